"""Starting, watching, keeping, resuming and ending games."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from cardsuite.core.cards import spell
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.session import saved_games
from cardsuite.poker.session.formats import DrawGame
from cardsuite.poker.session.options import SEEN
from tests.poker.games import (
    ME,
    deal_to,
    script,
)
from tests.poker.ui.seat import OTHERS, Key, Seat, cells, holding, last_hand
from tests.support import (
    choose_from_menu,
    click,
    click_button,
    control,
    dialog,
    drop,
    notice,
    press,
)


def test_a_new_game_started_while_discards_are_marked_has_none_marked(sit_draw):
    seat = sit_draw(opponents=1).hold("As Jh 9d 4c 3d", "bet 10", "call 10")
    seat.keys("4", "5", "N")
    click_button(dialog(), "Don’t Save")
    seat.catch_up()
    assert (seat.table.marked, seat.state.hands) == ((), 1)
    assert len({seat.table.sprites[card].pose.y for card in seat.table.own_cards()}) == 1


def watch(seat):
    seat.view.solo.start(4)
    seat.view.show_game()
    seat.keys("W")
    return seat


def test_watching_runs_at_full_speed_while_minimised_until_one_opponent_is_left(sit_draw, qtbot):
    seat = watch(sit_draw(cash=300))
    seat.window.showMinimized()
    qtbot.waitUntil(lambda: not seat.view.playback.watching, timeout=60_000)
    assert (len(seat.state.seated), seat.buttons) == (2, ["Review", "Deal"])


def test_quitting_while_watching_finishes_the_hand_and_offers_to_keep_the_game(sit_draw, qtbot):
    seat = watch(sit_draw())
    state = seat.state
    seat.keys("Q")
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    assert not state.in_hand
    click_button(dialog(), "Save")
    qtbot.waitUntil(seat.window.isHidden)
    (game,) = saved_games.saved_games(seat.window.host.store.folders)
    assert (game.state.cash, seat.sounds[-1]) == (state.cash, "Quit")


def test_the_window_plays_from_whichever_seat_the_game_gives_it(sit_draw):
    seat = sit_draw(opponents=2)
    first, second = seat.state.opponents.values()
    seat.view.solo.state = DrawGame(DrawRules(), {0: first, 4: second}, 3, people=[2])
    seat.keys("N")
    seat.catch_up()
    assert seat.face_up() == set(seat.state.hand.cards[2])
    assert seat.table.scene.player == 2
    while seat.state.in_hand:
        seat.keys("D" if seat.table.discarding else "C")
        seat.catch_up()
    assert sit_draw().view.seat == 2


def test_the_picker_resumes_a_hand_in_one_click(sit_draw, launch, qtbot):
    sit_draw(opponents=1).hold("As Jh 9d 4c 3d", "check", "bet 25")
    window = launch()
    click(window.picker.tiles[0])
    seat = Seat(window, qtbot)
    assert (spell(seat.table.own_cards()), seat.buttons[1]) == ("As Jh 9d 4c 3d", "Call 25")


def test_a_finished_game_is_listed_as_finished_and_resumes_where_it_was_kept(sit_draw, qtbot):
    seat = sit_draw(opponents=1, cash=100, ante=95).hold("As Ah Ad 4c 4d", "check", "bet 10")
    control(seat.window, Key.Key_S)
    seat.keys("F")
    seat.catch_up()
    assert seat.state.finished
    control(seat.window, Key.Key_O)
    qtbot.waitUntil(lambda: bool(dialog().games))
    assert cells(dialog().table)[0][-1] == "Finished"
    click_button(dialog(), "Resume")
    assert (spell(seat.table.own_cards()), seat.buttons[0]) == ("As Ah Ad 4d 4c", "Fold")


def test_saved_games_are_resumed_and_deleted(sit_draw, qtbot, home):
    seat = sit_draw(opponents=1)
    for seed in (1, 2, 3):
        seat.view.solo.start(seed)
        seat.view.solo.save_to_file()
    seat.window.host.store.flush()
    (home / "poker/bad.cardsuite").write_text("{")
    control(seat.window, Key.Key_O)
    old = dialog()
    qtbot.waitUntil(lambda: len(old.games) == 4)
    assert "bad.cardsuite: it is cut short" in cells(old.table)[3][2]
    QTest.keyClick(old, Key.Key_Delete, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(old, Key.Key_Delete)
    assert len(old.games) == 3
    click_button(dialog(), "Delete")
    wanted = old.games[0].state.seed
    click_button(old, "Resume")
    if QApplication.activeModalWidget():
        click_button(dialog(), "Don’t Save")
    assert (seat.state.seed, seat.sounds[-1]) == (wanted, "LoadSave")
    assert len(saved_games.saved_games(seat.window.host.store.folders)) == 2


def test_a_dropped_save_opens_and_a_bad_one_is_refused(sit_draw, launch, qtbot, tmp_path):
    seat = sit_draw(opponents=1).hold("As Jh 9d 4c 3d")
    choose_from_menu(seat.window, "Game", "Save Game")
    path = seat.view.solo.file
    seat.view.solo.start(9)
    seat.view.solo.save_to_file()
    drop(window := launch("klondike"), path)
    qtbot.waitUntil(lambda: window.game.id != "klondike")
    assert spell(window.view.table.own_cards()) == "As Jh 9d 4c 3d"
    (bad := tmp_path / "bad.cardsuite").write_text(
        json.dumps(json.loads(path.read_text()) | {"seats": []})
    )
    drop(window, bad)
    qtbot.waitUntil(lambda: "bad.cardsuite cannot be opened" in notice(window))


def test_a_disk_that_cannot_be_written_stops_no_game(sit_draw, home, qtbot):
    home.write_text("a file where the folder should be")
    seat = sit_draw(1)
    seat.catch_up()
    qtbot.waitUntil(lambda: "cannot save" in notice(seat.window))
    seat.keys(Key.Key_Return)
    assert seat.last_action


@pytest.mark.parametrize(
    ("cards", "headline"),
    [("As Ah Ad 4c 3d", "You win the game!"), ("As Jh 9d 4c 3d", "wins the game.")],
)
def test_the_ending_is_not_given_away_and_outlasts_enter(sit_draw, cards, headline):
    seat = last_hand(sit_draw, cards)
    seat.keys("C", "T")
    seat.refocus()
    (keep,) = (c.action for c in seat.view.commands if "Sa&ve" in c.action.text())
    assert (seat.table.ending, keep.isEnabled()) == (None, True)
    assert [row[0] for row in cells(seat.view.stats.players.money)] == ["100", "100"]
    seat.catch_up()
    seat.keys(Key.Key_Return)
    assert seat.table.ending.headline.endswith(headline)
    assert not seat.table.grab().isNull()
    seat.keys("N")
    assert seat.table.ending is None


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
def test_the_last_game_file_says_when_there_is_no_game(sit_draw, qtbot):
    seat = sit_draw()
    seat.view.solo.update_shortcut()
    seat.window.host.store.flush()
    drop(seat.window, saved_games.shortcut_path(seat.window.host.store.folders))
    qtbot.waitUntil(lambda: "no game to resume" in notice(seat.window))


def test_a_player_who_goes_broke_may_watch_the_others_to_the_end(sit_draw, qtbot):
    seat = sit_draw(opponents=2, cash=100, ante=40)
    seat.view.solo.start(1)
    deal_to(seat.state, "As Jh 9d 4c 3d", OTHERS, "Qd Qc 7h 7s 2h")
    script(
        seat.view.solo.state,
        "bet 50",
        "call 50",
        "call 50",
        *["discard"] * 3,
        *["check"] * 3,
        on_change=seat.view.solo.record_change,
    )
    seat.view.show_game()
    assert seat.table.ending.headline == "You are broke."
    assert seat.buttons == ["Watch", "Quit", "New Game"]
    seat.keys("W")
    assert seat.table.ending is None
    seat.window.showMinimized()
    qtbot.waitUntil(lambda: seat.table.ending is not None, timeout=60_000)
    assert seat.table.ending.headline.endswith("wins the game.")


def test_100_200_deals_at_once_with_instructions_the_first_time(sit, qtbot, home):
    (window := sit("holdem", seen=False).window).open_game("holdem-100-200")
    seat = Seat(window, qtbot)
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    assert any("200 on the turn" in label.text() for label in dialog().findChildren(QLabel))
    click_button(dialog(), "Deal")
    assert seat.state.hand.variant.blinds == (50, 100)
    assert seat.window.host.settings.get(SEEN).instructions
    seat.window.host.store.remove(home / "saves/holdem-100-200.json")
    seat.window.host.store.flush()
    seat.window.open_game("holdem-100-200")
    qtbot.waitUntil(lambda: seat.window.view.status.hands == 1)
    assert not QApplication.activeModalWidget()


def test_a_broke_player_buys_in_again(sit):
    seat = sit("holdem")
    holding(seat, ("7c 2d", "As Ah"), "raise 10", then="Kd 9h 5c 4s Jd", stacks=(20, 1000))
    seat.keys("C")
    seat.catch_up()
    assert seat.buttons == ["Review", "Buy In Again"]
    assert seat.table.ending.headline == "You are broke."
    seat.keys("B")
    assert seat.table.ending is None
    assert (seat.state.hand.began.stacks[ME], seat.table.notes) == (
        1000,
        ["Bought in for 1,020"],
    )


@pytest.mark.parametrize("game", ["draw", "holdem"])
def test_the_toolbar_has_what_is_used_in_play_and_the_rest_keeps_its_keys(launch, game):
    window = launch(game)
    shown = [each.text().replace("&", "") for each in window.menus.toolbar.actions() if each.text()]
    assert shown == ["All Games", "New Game", "Ask", "Review", "Odds", "Stats", "Sound"]
    press(window, Key.Key_H)
    assert window.help.manual.address.page == f"rules/{game}"
