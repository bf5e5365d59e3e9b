"""Draw poker through the window."""

import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from cardsuite.core.cards import spell
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.ranking import arranged
from cardsuite.poker.session import old_games
from cardsuite.poker.session.formats import DrawGame
from cardsuite.poker.session.options import DRAW_RULES, GENERAL, seats_of
from cardsuite.poker.ui.play import view as view_module
from cardsuite.poker.ui.scene.commentary import seat_label
from cardsuite.poker.ui.table import table as table_module
from tests.poker.games import (
    ME,
    deal_to,
    script,
)
from tests.poker.ui.seat import OTHERS, Key, Seat, cells
from tests.support import (
    choose_from_menu,
    click,
    click_button,
    control,
    dialog,
    drop,
    notice,
)


@pytest.fixture
def sit(launch, qtbot):
    def sit(seed=None, opponents=5, animate=False, general=None, **rules):
        absent = [(seats_of("draw")[n].opponent, {"plays": False}) for n in range(opponents + 1, 6)]
        sections = [(DRAW_RULES, rules), (GENERAL, general or {}), *absent]
        return Seat(launch("draw", seed, animate=animate, sections=sections), qtbot)

    return sit


def test_a_whole_game_is_played_with_the_mouse(sit, qtbot, hurry):
    seat = sit(opponents=2, cash=150, ante=25, animate=True)
    assert seat.buttons == ["Old Games", "Options", "New Game"]
    click_button(seat.view.bar, "New Game")
    for _ in range(2000):
        qtbot.waitUntil(lambda: seat.view.playback.idle)
        assert sum(s.cash for s in seat.table.scene.seats.values()) + seat.table.scene.pot == 450
        assert f"Hand {seat.state.hands} " in seat.window.windowTitle()
        if seat.state.finished:
            break
        if seat.table.discarding:
            seat.click_card(4)
        assert set(seat.table.own_cards()) <= seat.face_up()
        click(seat.view.bar.buttons[-1])
    assert seat.state.finished
    assert seat.buttons[-2:] == ["Quit", "New Game"]
    assert ("WinGame" if ME in seat.state.seated else "LoseGame") in seat.sounds


def test_only_legal_buttons_show(sit):
    cards, bets = "As Ah 9d 4c 3d", ["10", "25", "50"]
    assert sit(opponents=1).hold(cards).buttons == ["Check", "Bet", *bets]
    assert sit(opponents=1).hold(cards, "check", "bet 25").buttons == [
        "Fold",
        "Call 25",
        "Raise",
        *bets,
    ]
    banned = sit(opponents=1, check_raise=False).hold(cards, "check", "bet 25")
    assert banned.buttons == ["Fold", "Call 25"]
    assert sit(opponents=1, raises=1).hold(cards, "bet 10", "raise 50").buttons == [
        "Fold",
        "Call 50",
    ]


def test_the_arrows_and_esc_move_among_the_amounts(sit):
    seat = sit(opponents=1).hold("As Ah 9d 4c 3d")
    seat.keys("B", Key.Key_Right, Key.Key_Escape)
    assert seat.last_action is None
    seat.keys("B", Key.Key_Right, Key.Key_Right, Key.Key_Right, Key.Key_Left, Key.Key_Return)
    assert (seat.last_action, seat.sounds[-1]) == ("bet 25", "MedBet")
    assert seat_label(seat.table.scene, ME) == "Bet 25"


@pytest.mark.parametrize(
    ("key", "action"), [("F", "fold"), ("C", "call 25"), (Key.Key_Return, "call 25")]
)
def test_letters_and_enter(sit, key, action):
    seat = sit(opponents=1).hold("As Ah 9d 4c 3d", "check", "bet 25")
    seat.keys(key)
    assert seat.last_action == action


@pytest.mark.parametrize(("cards", "drew"), [("As Ah 9d 4c 3d", None), ("Ad 5h 4d 3c 2d", 0)])
def test_enter_discards_none_only_with_a_pat_hand(sit, cards, drew):
    seat = sit(opponents=1).hold(cards, "bet 10", "call 10")
    assert seat.buttons == ["Discard None"]
    seat.keys(Key.Key_Return)
    assert seat.state.hand.drew[ME] == drew


def test_too_many_discards_are_refused_with_the_reason(sit):
    seat = sit(opponents=1).hold("As Jh 9d 4c 3d", "bet 10", "call 10")
    seat.keys("1", "2", "3", "4")
    assert "At most three cards" in seat.view.bar.prompt.text()
    assert (seat.sounds[-1], seat.buttons) == ("NoDitch", ["Discard 3"])
    seat.keys("1", "4", "5", Key.Key_Return)
    assert seat.state.hand.drew[ME] == 4


def test_discards_are_marked_for_the_player_and_the_hand_is_named_as_it_changes(sit):
    seat = sit(opponents=1, general={"mark_discards": True})
    seat.hold("3s 4h 4d 5c 6d", "bet 10", "call 10")
    assert seat.view.bar.hand.text() == "Outside Straight"
    assert spell(seat.table.marked) in ("4h", "4d")
    seat.click_card(seat.table.own_cards().index(seat.table.marked[0]))
    seat.keys("D")
    assert seat.view.bar.hand.text() == "Pair of Fours"


def test_a_new_game_started_while_discards_are_marked_has_none_marked(sit):
    seat = sit(opponents=1).hold("As Jh 9d 4c 3d", "bet 10", "call 10")
    seat.keys("4", "5", "N")
    click_button(dialog(), "Don’t Keep")
    seat.catch_up()
    assert (seat.table.marked, seat.state.hands) == ((), 1)
    assert len({seat.table.sprites[card].pose.y for card in seat.table.own_cards()}) == 1


def test_show_all_hands_and_sorting_are_toggled_in_every_phase(sit):
    seat = sit(2, opponents=2, redeal=False)
    settings, scene, phases = seat.window.host.settings, seat.table.scene, set()
    while not scene.over:
        for on in (True, False):
            settings.change(GENERAL, show_all_hands=on, sort_as_dealt=on)
            seat.view.options_changed()
            scene = seat.table.scene
            seen = [s for n, s in scene.seats.items() if on or n == ME or s.shown]
            assert seat.face_up() == {card for each in seen for card in each.cards}
            if on or scene.seats[ME].sorted:
                assert seat.table.own_cards() == arranged(seat.table.own_cards())
        phases.add((len(seat.table.own_cards()), scene.seats[ME].drew))
        if not seat.view.playback.idle:
            seat.step()
        else:
            seat.keys(*["5"] * seat.table.discarding, Key.Key_Return)
    assert {(3, None), (5, None), (4, 1), (5, 1)} <= phases


def test_showing_or_hiding_all_hands_turns_the_cards_over_where_they_lie(sit, qtbot):
    seat = sit(opponents=1, animate=True)
    seat.hold("As Jh 9d 4c 3d", "bet 10", "call 10", "discard", "discard 2s")
    for on in (True, False):
        qtbot.waitUntil(lambda: not seat.table.moving)
        seat.window.host.settings.change(GENERAL, show_all_hands=on)
        seat.view.options_changed()
        moving = [sprite for sprite in seat.table.sprites.values() if sprite.moving]
        assert {sprite.card for sprite in moving} == set(seat.state.hand.cards[1])
        assert all(s.pose.y == s.rest.y and s.pose.face != s.rest.face == on for s in moving)
    seat.keys("C")
    while seat.state.in_hand or not seat.view.playback.idle:
        seat.catch_up()
        seat.keys("F")
    seat.keys("D")
    seat.catch_up()
    assert {card for card in seat.table.sprites if card.face} == set(seat.state.hand.cards[ME])


def test_options_apply_at_once_and_cancel_changes_nothing(sit):
    seat = sit(opponents=1).hold("As Jh 9d 4c 3d")
    for button, up in (("Cancel", 5), ("OK", 10)):
        page = seat.options().general
        QTest.keyClick(page.switches["show_all_hands"], Key.Key_Space)
        QTest.keyClick(page.switches["show_character"], Key.Key_Space)
        click_button(dialog(), button)
        seat.refocus()
        assert len(seat.face_up()) == up
    assert seat.table.faces[1].name == seat.state.opponents[1].name_and_character


@pytest.mark.parametrize(
    ("key", "text", "why"),
    [
        ("cash", "99", "from 100 to 999,999"),
        ("ante", "1.5", "The ante must be a whole number"),
        ("raises", "11", "from 1 to 10"),
        ("large_bet", "25", "larger than the one before"),
    ],
)
def test_an_option_out_of_range_cannot_be_confirmed(sit, key, text, why):
    options = sit().options()
    options.rules.figures[key].selectAll()
    QTest.keyClicks(options.rules.figures[key], text)
    click_button(options, "OK")
    assert (options.isVisible(), options.tabs.currentWidget()) == (True, options.rules)
    assert why in options.error.text()
    click_button(options, "Reset to Defaults")
    assert options.rules.fault() is None


def test_rules_changed_while_watching_wait_for_the_next_game(sit, launch):
    seat = sit(1)
    seat.catch_up()
    seat.keys("F" if "Fold" in seat.buttons else "C")
    while not seat.table.scene.over or not seat.view.playback.idle:
        seat.keys("K", "F", "D" if seat.table.discarding else "C")
    seat.keys("W")
    QTest.keyClicks(seat.options().rules.figures["ante"], "0")
    click_button(dialog(), "OK")
    click_button(dialog(), "Later")
    seat.refocus()
    cash, hands = seat.state.cash[ME], seat.state.hands
    while seat.state.hands < hands + 2:
        seat.step()
    seat.keys("W")
    seat.catch_up()
    assert (seat.state.rules.ante, seat.state.cash[ME], seat.buttons[-1]) == (
        10,
        cash,
        "Deal",
    )
    seat.keys("N")
    click_button(dialog(), "Don’t Keep")
    assert seat.state.rules.ante == launch().host.settings.get(DRAW_RULES).ante == 100


def watch(seat):
    seat.view.solo.start(4)
    seat.view.show_game()
    seat.keys("W")
    return seat


def test_watching_runs_at_full_speed_while_minimised_until_one_opponent_is_left(sit, qtbot):
    seat = watch(sit(cash=300))
    seat.window.showMinimized()
    qtbot.waitUntil(lambda: not seat.view.playback.watching, timeout=60_000)
    assert (len(seat.state.seated), seat.buttons) == (2, ["Review", "Deal"])


def test_quitting_while_watching_finishes_the_hand_and_offers_to_keep_the_game(sit, qtbot):
    seat = watch(sit())
    state = seat.state
    seat.keys("Q")
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    assert not state.in_hand
    click_button(dialog(), "Keep")
    qtbot.waitUntil(seat.window.isHidden)
    (game,) = old_games.old_games(seat.window.host.store.folders)
    assert (game.state.cash, seat.sounds[-1]) == (state.cash, "Quit")


def facing_a_called_bet(sit):
    seat = sit(opponents=2)
    seat.view.solo.start(1)
    deal_to(seat.state, "As Jh 9d 4c 3d", OTHERS, "Ks Kh Kd 5c 6s")
    script(
        seat.view.solo.state, "check", "bet 10", "call 10", on_change=seat.view.solo.record_change
    )
    seat.view.show_game()
    return seat


def test_after_folding_one_key_skips_to_the_end(sit):
    seat = facing_a_called_bet(sit)
    seat.keys("F", "K")
    seat.qtbot.waitUntil(lambda: not seat.state.in_hand)
    assert "wins" in seat.table.log.toPlainText().splitlines()[-1]
    assert seat.buttons == ["Watch", "Review", "Deal"]


def test_the_session_plays_on_while_the_table_stands_still(sit, qtbot):
    seat = facing_a_called_bet(sit)
    seat.keys("F")
    seat.view.playback._timer.start(10**6)
    qtbot.waitUntil(lambda: not seat.state.in_hand)
    assert (seat.table.scene.over, seat.view.status.in_hand) == (False, True)
    assert (seat.buttons, seat.view.reviews.has_hands) == (["Skip to the End"], False)
    assert [row[1] for row in cells(seat.view.stats.table)] == ["1,000"] * 3


def test_no_hidden_card_reaches_the_table(sit):
    seat = facing_a_called_bet(sit)
    assert {card for card in seat.table.sprites if card.face} == set(seat.state.hand.cards[ME])


def test_the_window_plays_from_whichever_seat_the_game_gives_it(sit):
    seat = sit(opponents=2)
    first, second = seat.state.opponents.values()
    seat.view.solo.state = DrawGame(DrawRules(), {0: first, 4: second}, 3, people=[2])
    seat.keys("N")
    seat.catch_up()
    assert seat.face_up() == set(seat.state.hand.cards[2])
    assert seat.table.seating.player == 2
    while seat.state.in_hand:
        seat.keys("D" if seat.table.discarding else "C")
        seat.catch_up()
    assert sit().view.seat == 2


def test_the_picker_resumes_a_hand_in_one_click(sit, launch, qtbot):
    sit(opponents=1).hold("As Jh 9d 4c 3d", "check", "bet 25")
    window = launch()
    click(window.picker.tiles[0])
    seat = Seat(window, qtbot)
    assert (spell(seat.table.own_cards()), seat.buttons[1]) == ("As Jh 9d 4c 3d", "Call 25")


def test_odds_follow_the_marks_and_show_the_pot_odds(sit):
    seat = sit(opponents=1).hold("Kh 9h 6h 3h Jc", "check", "bet 10")
    seat.keys("O")
    seat.refocus()
    seat.keys("2")
    odds = seat.view.odds
    seat.qtbot.waitUntil(lambda: not odds.worker.busy)
    assert cells(odds.table)[0][:4] == ["Flush", "9 in 47", "4.2 to 1", "4.2 to 1"]
    assert odds.pot_odds.text() == "Pot odds: 30 to 10, or 3 to 1."
    for _ in range(4):
        QTest.keyClick(odds.subject, Key.Key_Down)
    seat.qtbot.waitUntil(lambda: not odds.worker.busy)
    assert cells(odds.table)[0][:2] == ["Straight", "8 in 47"]


def test_stats_follow_the_play_and_remember_their_place(sit):
    seat = sit(opponents=1).hold("As Jh 9d 4c 3d", "check", "bet 10")
    seat.keys("T")
    seat.view.stats.setGeometry(60, 70, 500, 300)
    seat.refocus()
    seat.keys("F")
    seat.catch_up()
    assert cells(seat.view.stats.table)[0] == ["Stranger", "990", "1", "0", "1", "0", "0", "–"]
    graph = seat.view.stats.graph
    assert graph.lines == {0: [1000, 990], 1: [1000, 1010]}
    assert graph.scale()[0] <= 990 < 1010 <= graph.scale()[-1]
    assert not graph.grab().isNull()
    seat = sit()
    seat.keys("T")
    assert seat.view.stats.geometry().getRect() == (60, 70, 500, 300)


def test_a_finished_game_is_listed_as_finished_and_resumes_where_it_was_kept(sit, qtbot):
    seat = sit(opponents=1, cash=100, ante=95).hold("As Ah Ad 4c 4d", "check", "bet 10")
    control(seat.window, Key.Key_S)
    seat.keys("F")
    seat.catch_up()
    assert seat.state.finished
    control(seat.window, Key.Key_O)
    qtbot.waitUntil(lambda: bool(dialog().games))
    assert cells(dialog().table)[0][-1] == "Finished"
    click_button(dialog(), "Resume")
    assert (spell(seat.table.own_cards()), seat.buttons[0]) == ("As Ah Ad 4d 4c", "Fold")


def test_old_games_are_resumed_and_deleted(sit, qtbot, home):
    seat = sit(opponents=1)
    for seed in (1, 2, 3):
        seat.view.solo.start(seed)
        seat.view.solo.keep()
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
        click_button(dialog(), "Don’t Keep")
    assert (seat.state.seed, seat.sounds[-1]) == (wanted, "LoadSave")
    assert len(old_games.old_games(seat.window.host.store.folders)) == 2


def test_a_save_dropped_on_the_window_opens_and_a_bad_one_is_refused(sit, launch, qtbot, tmp_path):
    seat = sit(opponents=1).hold("As Jh 9d 4c 3d")
    choose_from_menu(seat.window, "Game", "Keep")
    path = seat.view.solo.file
    seat.view.solo.start(9)
    seat.view.solo.keep()
    drop(window := launch("klondike"), path)
    qtbot.waitUntil(lambda: window.game.id != "klondike")
    assert spell(window.view.table.own_cards()) == "As Jh 9d 4c 3d"
    (bad := tmp_path / "bad.cardsuite").write_text(
        json.dumps(json.loads(path.read_text()) | {"seats": []})
    )
    drop(window, bad)
    qtbot.waitUntil(lambda: "bad.cardsuite cannot be opened" in notice(window))


def test_f1_opens_the_help_at_what_has_the_focus(sit):
    seat = sit(opponents=1).hold("As Jh 9d 4c 3d", "bet 10", "call 10")
    seat.keys(Key.Key_F1)
    assert seat.window.help.manual.address == ("rules/draw", "the-draw")


def test_a_player_who_does_not_move_is_reminded(sit, qtbot, monkeypatch):
    monkeypatch.setattr(view_module, "IDLE_TIMEOUT", 20)
    seat = sit(opponents=1).hold("As Jh 9d 4c 3d")
    qtbot.waitUntil(lambda: seat.sounds == ["Wait"])


@pytest.mark.parametrize("device", ["null", "none"])
def test_the_speaker_switches_unless_there_is_no_device(sit, qtbot, monkeypatch, device):
    monkeypatch.setenv("CARDSUITE_AUDIO", device)
    seat = sit()
    (switch,) = (each for each in seat.window.menus.toolbar.actions() if each.text() == "&Sound")
    if device == "none":
        qtbot.waitUntil(lambda: not switch.isEnabled())
        assert "no sound device" in seat.options().general.sound.findChild(QLabel).text().lower()
        return
    for on in (False, True):
        seat.keys("S")
        qtbot.wait(10)
        assert switch.isChecked() == on
    assert seat.sounds[-1] == "SoundOn"


def test_a_disk_that_cannot_be_written_stops_no_game(sit, home, qtbot):
    home.write_text("a file where the folder should be")
    seat = sit(1)
    seat.catch_up()
    qtbot.waitUntil(lambda: "cannot save" in notice(seat.window))
    seat.keys(Key.Key_Return)
    assert seat.last_action


def test_cards_that_lie_face_down_are_never_sorted(sit):
    seat = sit(opponents=1, general={"sort_as_dealt": True})
    seat.view.solo.start(1)
    deal_to(seat.state, "As Jh 9d 4c 3d", "2s Qs 7d Qh 8c")
    script(seat.view.solo.state, "bet 10", "call 10", on_change=seat.view.solo.record_change)
    seat.view.show_game()
    assert [card.number for card in seat.table.held(1)] == [1, 3, 5, 7, 9]
    seat.keys("D")
    seat.catch_up()
    held = seat.table.held(1)
    assert (list(held), [card.face for card in held]) == (sorted(held), [None] * 5)


def test_a_double_click_does_not_press_the_button_that_takes_the_place(sit):
    seat = facing_a_called_bet(sit)
    seat.keys("F")
    (skip,) = seat.view.bar.buttons
    point = skip.mapTo(seat.window, skip.rect().bottomRight() - QPoint(20, 10))
    QTest.mouseDClick(seat.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    seat.catch_up()
    assert (seat.state.hands, seat.buttons) == (1, ["Watch", "Review", "Deal"])


def last_hand(sit, cards, **options):
    """Two players have everything in the pot, and the player is to call."""
    seat = sit(opponents=1, cash=100, ante=90, **options)
    return seat.hold(cards, "bet 10", "call 10", "discard", "discard", "check", "bet 10")


@pytest.mark.parametrize(
    ("cards", "headline"),
    [("As Ah Ad 4c 3d", "You win the game!"), ("As Jh 9d 4c 3d", "wins the game.")],
)
def test_the_ending_is_not_given_away_and_outlasts_enter(sit, cards, headline):
    seat = last_hand(sit, cards)
    seat.keys("C", "T")
    seat.refocus()
    (keep,) = (c.action for c in seat.view.commands if "Keep" in c.action.text())
    assert (seat.table.ending, keep.isEnabled()) == (None, True)
    assert [row[1] for row in cells(seat.view.stats.table)] == ["100", "100"]
    seat.catch_up()
    seat.keys(Key.Key_Return)
    assert seat.table.ending.headline.endswith(headline)
    assert not seat.table.grab().isNull()
    seat.keys("N")
    assert seat.table.ending is None


@pytest.mark.parametrize("leave", [False, True])
def test_winning_the_game_is_celebrated_until_a_key_or_leaving(sit, qtbot, monkeypatch, leave):
    monkeypatch.setattr(table_module, "_LAST_LOOK", 0)
    seat = last_hand(sit, "As Ah Ad 4c 3d", animate=True)
    seat.keys("C")
    seat.catch_up()
    qtbot.waitUntil(lambda: seat.table.celebration is not None)
    if leave:
        seat.window.open_picker()
    else:
        seat.keys(Key.Key_Space)
    assert seat.table.celebration is None


def test_the_log_shows_its_last_line_when_the_window_shrinks(sit, qtbot):
    seat = sit(1)
    while not seat.table.scene.over:
        seat.catch_up()
        seat.keys("D" if seat.table.discarding else "C")
    seat.window.resize(640, 480)
    qtbot.wait(20)
    scroll = seat.table.log.verticalScrollBar()
    assert scroll.value() == scroll.maximum() > 0


def test_a_name_written_from_right_to_left_does_not_turn_the_log_round(sit):
    seat = sit(opponents=1, general={"name": "שרה"}).hold("As Jh 9d 4c 3d")
    seat.keys("C")
    assert seat.table.log.document().lastBlock().textDirection() == Qt.LayoutDirection.LeftToRight


def test_ctrl_tab_turns_the_pages_of_the_options(sit, qtbot):
    options = sit().options()
    qtbot.waitUntil(options.isActiveWindow)
    control(options, Key.Key_Tab)
    assert options.tabs.currentWidget() is options.rules


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
def test_the_last_game_file_says_when_there_is_no_game(sit, qtbot):
    seat = sit()
    seat.view.solo.update_shortcut()
    seat.window.host.store.flush()
    drop(seat.window, old_games.shortcut_path(seat.window.host.store.folders))
    qtbot.waitUntil(lambda: "no game to resume" in notice(seat.window))


def test_ok_keeps_a_card_back_that_the_library_has_not_found(sit):
    seat = sit(general={"back": "player/Later.png"})
    click_button(seat.options(), "OK")
    assert seat.window.host.settings.get(GENERAL).back == "player/Later.png"


def test_a_player_who_goes_broke_may_watch_the_others_to_the_end(sit, qtbot):
    seat = sit(opponents=2, cash=100, ante=40)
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
