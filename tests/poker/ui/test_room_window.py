"""The poker room through the window."""

import re
import shlex
import shutil
import sys
import threading

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from cardsuite.core.cards import parse_cards
from cardsuite.poker.histories.files import HistoryFile
from cardsuite.poker.histories.writing import history_of
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.session.formats import TABLES
from cardsuite.poker.session.options import ROOM_RULES, SEEN, seats_of
from cardsuite.poker.session.players import Player
from cardsuite.poker.ui.scene.commentary import seat_label
from cardsuite.poker.ui.table.seating import Seating
from tests.palace.careers import calling
from tests.poker.games import (
    ME,
    deal_to,
    give,
    play_hand_with,
    script,
)
from tests.poker.histories.test_reading import DEAL, DECLINED, NOBODY_SHOWS, phh
from tests.poker.ui.seat import Key, Seat, cells
from tests.support import (
    SHARED,
    choose_from_menu,
    click,
    click_button,
    dialog,
    drop,
    needs_shared_data,
    notice,
)


@pytest.fixture
def sit(launch, qtbot):
    def sit(game, seed=None, opponents=1, skill="fair", seen=True, command=""):
        sections = [(SEEN, {"instructions": seen})]
        for number, seat in seats_of(game).items():
            sections.append((seat.opponent, {"plays": number <= opponents, "skill": skill}))
            sections.append((seat.program, {"command": command}))
        return Seat(launch(game, seed, sections=sections), qtbot)

    return sit


def holding(seat, hands, *actions, then="", stacks=None):
    seat.view.solo.start(1)
    if stacks:
        give(seat.state, *stacks)
    deal_to(seat.state, *hands, then=then)
    script(seat.view.solo.state, *actions, on_change=seat.view.solo.record_change)
    seat.view.show_game()
    return seat


def play_hand(seat):
    seat.catch_up()
    while seat.state.in_hand:
        if seat.table.discarding:
            seat.click_card(0)
        click(next(each for each in seat.view.bar.buttons if each.objectName() == "obvious"))
        seat.catch_up()


@pytest.mark.parametrize(("seed", "game"), list(enumerate(TABLES, 1)))
def test_every_game_is_played_with_the_mouse(sit, game, seed):
    seat = sit(game, seed, opponents=seed % 7 + 1)
    money = sum(seat.state.cash.values())
    for _ in range(2):
        if QApplication.activeModalWidget():
            click_button(dialog(), "8   Omaha")
        play_hand(seat)
        scene, hand = seat.table.scene, seat.state.hand
        assert sum(each.cash for each in scene.seats.values()) + scene.pot == money
        shown = [n for n, each in scene.seats.items() if each.shown is not None or n == ME]
        seen = {card for n in shown for card in scene.seats[n].cards}
        seen |= {*hand.board, *(card for n in hand.live for card in hand.up[n])}
        assert seat.face_up() == seen
        assert not seat.table.grab().isNull()
        click_button(seat.view.bar, "Deal")
    assert seat.state.stats[ME].played == 2


@pytest.mark.parametrize("size", [(640, 360), (1920, 940), (900, 900), (1200, 690)])
@pytest.mark.parametrize("seats", range(2, 11))
def test_no_seat_covers_another_or_leaves_the_table(size, seats):
    for variant in map(variant_of, ("five-draw", "seven-stud", "omaha")):
        seating, areas = Seating(*size, range(seats), variant), []
        for seat in range(seats):
            corners, width = (
                seating.cards(seat, [True] * variant.hand_size),
                seating.card_width(seat),
            )
            cards = QRectF(corners[0], corners[-1]).adjusted(0, 0, width, width * 1.35)
            areas += [(seat, seating.plate(seat)), (seat, cards)]
        for seat, area in areas:
            assert 0 <= area.left() < area.right() <= size[0] and 0 <= area.top() < size[1]
            assert not any(area.intersects(other) for at, other in areas if at != seat)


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


def test_the_buttons_follow_the_forced_bets(sit):
    stud = holding(sit("seven-stud"), ("As Ah 2c", "Ks Kh 9d"))
    assert stud.buttons == ["Bring In 3", "Bet 10"]
    blind = holding(sit("holdem"), ("As Ah", "Ks Kh"), "call 5")
    assert blind.buttons == ["Check", "Raise to 20"]
    short = holding(sit("holdem"), ("As Ah", "Ks Kh"), "raise 10", stacks=(24, 99))
    assert short.buttons == ["Fold", "Call 10", "Raise to 24, All In"]
    weak = holding(sit("jacks-or-better"), ("Ts Th 9d 4c 3d", "Qs Qh 7d 7c 2s"))
    assert (weak.buttons, "Jacks" in weak.view.bar.prompt.text()) == (["Check"], True)


def test_side_pots_chances_and_the_five_that_win_are_shown(sit, qtbot):
    hands, board = ("As Ah", "Ks Kh", "Qs Qh"), "2c 7d 9h Jc 3s"
    actions = "raise 10", "call 5"
    seat = holding(sit("holdem", opponents=2), hands, *actions, then=board, stacks=(10, 20, 20))
    seat.keys("C")
    while not seat.table.scene.board:
        seat.step()
    seat.view.playback._timer.stop()
    scene = seat.table.scene
    assert scene.pots == (30, 20)
    qtbot.waitUntil(lambda: scene.seats[ME].chance is not None)
    assert 0.8 < scene.seats[ME].chance < 0.9 and "% to win" in seat_label(scene, ME)
    seat.step()
    seat.catch_up()
    assert scene.winning == set(parse_cards("As Ah Jc 9h 7d"))
    assert [each.won for each in scene.seats.values()] == [30, 20, None]


def test_a_broke_player_buys_in_again(sit):
    seat = sit("holdem")
    holding(seat, ("7c 2d", "As Ah"), "raise 10", then="Kd 9h 5c 4s Jd", stacks=(20, 1000))
    seat.keys("C")
    seat.catch_up()
    assert seat.buttons == ["Review", "Buy In Again"]
    seat.keys("B")
    assert (seat.state.hand.began.stacks[ME], seat.table.notes) == (
        1000,
        ["Bought in for 1,020"],
    )


def test_the_player_names_the_game_when_dealing(sit):
    seat = sit("dealers-choice", 1)
    while not QApplication.activeModalWidget():
        play_hand(seat)
        seat.keys("D")
    hands = seat.state.hands
    click_button(dialog(), "Cancel")
    assert seat.state.hands == hands
    click_button(seat.view.bar, "Deal")
    seat.qtbot.waitUntil(dialog().isActiveWindow)
    QTest.keyClick(dialog(), "6")
    seat.qtbot.waitUntil(lambda: seat.state.hands > hands)
    assert (seat.table.scene.variant.id, seat.table.scene.dealer) == ("chicago-low", ME)


def test_the_options_set_the_seats_the_stakes_and_a_program(sit):
    seat = sit("omaha")
    options = seat.options()
    options.rules.scale.selectAll()
    QTest.keyClicks(options.rules.scale, "4")
    for _ in range(6):
        QTest.keyClick(options.opponents.count, Key.Key_Up)
    QTest.keyClick(options.opponents.seats[6].pickers["skill"], Key.Key_End)
    click_button(options, "OK")
    assert "the command is empty" in options.error.text()
    QTest.keyClicks(options.opponents.seats[6].command, "my-player")
    click_button(options, "OK")
    assert QApplication.activeModalWidget() is None
    assert list(seat.state.cash.values()) == [4000] * 8
    assert seat.window.host.settings.get(ROOM_RULES).scale == 4
    assert seat.view.solo.commands() == {7: "my-player"}


def test_opponents_think_off_the_interface_thread(sit, monkeypatch):
    threads, choose = set(), Player.choose
    monkeypatch.setattr(
        Player, "choose", lambda *given: threads.add(threading.current_thread()) or choose(*given)
    )
    play_hand(sit("holdem", 2, opponents=3, skill="expert"))
    assert threads and threading.main_thread() not in threads


def test_a_program_that_answers_nonsense_folds_and_the_player_is_told(sit, qtbot):
    script = "import json, sys\nfor _ in sys.stdin: print(json.dumps({'action': 'x'}), flush=True)"
    command = shlex.join([sys.executable, "-c", script])
    seat = holding(sit("holdem", skill="program", command=command), ("As Ah", "Ks Kh"))
    seat.catch_up()
    assert [str(action) for action in seat.state.hand.actions] == ["fold"]
    qtbot.waitUntil(lambda: seat.state.opponents[1].name in notice(seat.window))
    assert seat.buttons[-1] == "Deal"


def test_odds_count_the_cards_to_come(sit, qtbot):
    actions = "call 5", "check", "check", "check"
    seat = holding(sit("holdem"), ("Ah Kh", "Qs Qd"), *actions, then="2h 7h 9c Js")
    seat.keys("O")
    qtbot.waitUntil(lambda: not seat.view.odds.worker.busy)
    assert cells(seat.view.odds.table)[0][:2] == ["Flush", "9 in 46"]


@pytest.mark.parametrize("game", ["five-draw", "draw"])
def test_ask_marks_the_discard_and_goes_when_the_player_acts(sit, qtbot, game):
    seat = holding(sit(game), ("Ah Kh 9h 4h 2c", "Qs Qd 7d 7c 3s"), "bet 10", "call 10")
    seat.keys("A")
    coach = seat.view.coach
    qtbot.waitUntil(lambda: bool(coach.reason.text()))
    assert (coach.verdict.text(), seat.table.marked) == ("Discard 2♣", parse_cards("2c"))
    seat.keys("D")
    assert coach.isHidden()


def river(sit):
    """The player has a royal flush, and faces a bet."""
    checks = "call 5", *["check"] * 6, "bet 20"
    return holding(sit("holdem"), ("Ah Kh", "9s 9d"), *checks, then="Qh Jh Th 2c 7d")


def test_ask_gives_the_action_the_chance_and_the_pot_odds(sit, qtbot):
    seat = river(sit)
    seat.keys("A")
    coach = seat.view.coach
    qtbot.waitUntil(lambda: bool(coach.reason.text()))
    assert coach.verdict.text() == "Raise"
    assert "winning: 100%" in coach.figures.text() and "2 to 1" in coach.figures.text()
    assert seat.table.rect().contains(coach.geometry())


def test_review_waits_for_the_result_of_a_showdown(sit):
    seat = sit("holdem", 1)
    play_hand(seat)
    deal_to(seat.state, "Ah Kh", "9s 9d")
    script(seat.state, "call 5", *["check"] * 6, "bet 20")
    seat.view.show_game()
    (review,) = (each.action for each in seat.view.commands if each.action.text() == "Re&view")
    assert review.isEnabled()
    seat.keys("C")
    assert not review.isEnabled()
    seat.catch_up()
    assert review.isEnabled()


def test_review_marks_a_costly_choice_and_exports_the_hand(sit, qtbot, tmp_path):
    seat = river(sit)
    seat.keys("F")
    seat.catch_up()
    seat.keys("V")
    review = seat.view.reviews.window
    qtbot.waitUntil(lambda: review.judgements is not None)
    lines = [review.lines.item(row).text() for row in range(review.lines.count())]
    (row,) = (n for n, line in enumerate(lines) if line.startswith("✗ Stranger folds. Costs"))
    while review.lines.currentRow() < row:
        click_button(review, "Next")
    assert review.verdict.text().startswith("Better: Raise")
    assert not review.table.sprites[parse_cards("9s")[0]].rest.face
    QTest.keyClick(review.open_hands, Key.Key_Space)
    assert review.table.sprites[parse_cards("9s")[0]].rest.face
    click_button(review, "Export…")
    review.findChild(QFileDialog).fileSelected.emit(str(path := tmp_path / "mine.phh"))
    qtbot.waitUntil(lambda: "exported" in notice(seat.window))
    assert HistoryFile(path).history(0).finishing_stacks == [990, 1010]
    review.findChild(QFileDialog).close()
    review.close()
    choose_from_menu(seat.window, "File", "Export Hands")
    seat.view.findChild(QFileDialog).fileSelected.emit(str(tmp_path))
    qtbot.waitUntil((tmp_path / "poker-hands-1/holdem-0001.phh").exists)


@pytest.mark.parametrize("unrecorded", [2, 51])
def test_review_is_offered_only_for_hands_that_have_a_record(sit, home, unrecorded):
    def play(seat, hands):
        for _ in range(hands):
            play_hand_with(seat.state, calling, seat.view.solo.record_change)
        seat.view.show_game()

    (seat := sit("holdem")).view.solo.start(1)
    play(seat, unrecorded)
    seat.window.host.store.flush()
    shutil.rmtree(home / "hands")
    seat = sit("holdem")
    seat.keys("V")
    assert ("Review" in seat.buttons, seat.view.reviews.window) == (False, None)
    play(seat, 52)
    click_button(seat.view.bar, "Review")
    number = seat.view.reviews.window.number
    assert (number.minimum(), number.value()) == (unrecorded + 1, unrecorded + 52)


def test_a_dropped_history_opens_in_review_and_a_bad_one_is_refused(sit, launch, qtbot, tmp_path):
    (seat := river(sit)).keys("F")
    text = history_of(seat.state.hand, {0: "<i>Ann", 1: "Bob"}, seen_by=0)
    (good := tmp_path / "good.PHH").write_text(text, encoding="utf-8-sig", newline="\r\n")
    (bad := tmp_path / "bad.phh").write_text(text.replace('"FT"', '"NT"'))
    drop(window := launch("klondike"), good)
    qtbot.waitUntil(lambda: window.game.id != "klondike" and window.view.reviews.window is not None)
    review = window.view.reviews.window
    assert review.player.currentText() == "<i>Ann"
    up = {card for card, sprite in review.table.sprites.items() if sprite.rest.face}
    assert up == set(parse_cards("Ah Kh"))
    drop(window, bad)
    qtbot.waitUntil(lambda: "NT" in notice(window))


def test_a_screen_reader_finds_the_seats_but_no_hidden_card(sit):
    seat = holding(sit("seven-stud"), ("As Ah 2c", "Ks Kh 9d"))
    table = QAccessible.queryAccessibleInterface(seat.table)

    def names(part):
        return [part.child(n).text(QAccessible.Text.Name) for n in range(part.childCount())]

    assert names(table)[0] == "Stranger has 998, to act" and "Pot 4" in names(table)
    assert names(table.child(1)) == ["Face down", "Face down", "Nine of Diamonds"]


@needs_shared_data
def test_supplied_histories_are_stepped_through_and_judged(sit, qtbot):
    files = sorted((SHARED / "poker").glob("*/*.phh"))[::9]
    assert files
    reviews = sit("holdem").view.reviews
    for file in files:
        reviews.open_history(file)
        qtbot.waitUntil(
            lambda file=file: bool(reviews.window) and reviews.window.windowTitle() == file.name
        )
        qtbot.waitUntil(lambda: reviews.window.judgements is not None, timeout=20_000)
        QTest.keyClick(reviews.window.lines, Key.Key_End)
        cash = [seat.cash for seat in reviews.window.table.scene.seats.values()]
        assert sorted(cash) == sorted(HistoryFile(file).history(0).finishing_stacks)


def test_pot_odds_count_only_what_a_short_stack_can_win(sit, qtbot):
    hands = "As Ah", "Ks Kh", "Qs Qh"
    seat = holding(sit("holdem", opponents=2), hands, "raise 10", stacks=(9, 99, 99))
    seat.keys("A", "O")
    assert seat.view.odds.pot_odds.text() == "Pot odds: 23 to 4, or 5.8 to 1."
    qtbot.waitUntil(lambda: "5.8 to 1" in seat.view.coach.figures.text())


def test_an_open_table_reviews_a_file_of_several_hands_itself(sit, qtbot, tmp_path):
    (seat := river(sit)).keys("F")
    text = history_of(seat.state.hand, {0: "Ann", 1: "Bob"})
    (path := tmp_path / "two.phhs").write_text(f"[1]\n{text}\n[2]\n{text}")
    seat = sit("omaha")
    drop(seat.window, path)
    qtbot.waitUntil(lambda: seat.view.reviews.window is not None)
    assert (seat.window.game.id, seat.view.reviews.window.number.maximum()) == ("omaha", 2)


def reviewing(sit, qtbot, path, text):
    path.write_text(text)
    drop((seat := sit("holdem")).window, path)
    qtbot.waitUntil(lambda: seat.view.reviews.window is not None)
    return seat.view.reviews.window


@pytest.mark.parametrize(
    ("text", "last_line", "seats"),
    [
        (phh(DECLINED, finishing_stacks=None), "Player 2 wins 80.", "60 140 100"),
        (phh(NOBODY_SHOWS, finishing_stacks=None), "The pot is split.", "100 100 100"),
        (phh(finishing_stacks=[139, 60, 100]), "The house takes a rake of 1.", "140 60 100"),
        (phh(), "The file records other finishing stacks.", "140 60 100"),
        (phh(f"{DEAL}, p3 f, p1 cc, p2 cc"), "The history ends here", "90 90 100"),
        (phh(starting_stacks="[inf, 100, inf]", finishing_stacks=None), "Player 1 wins", "- 60 -"),
    ],
    ids=["declined", "nobody shows", "raked", "disputed", "unfinished", "unknown stacks"],
)
def test_review_ends_where_the_history_does(text, last_line, seats, sit, qtbot, tmp_path):
    review = reviewing(sit, qtbot, tmp_path / "hand.phh", text)
    qtbot.waitUntil(lambda: bool(review.judgements), timeout=20_000)
    QTest.keyClick(review.lines, Key.Key_End)
    assert review.lines.currentItem().text().startswith(last_line)
    cash = [re.search(r"has (\d+)", part.name) for part in review.table.parts()[:3]]
    assert " ".join(each[1] if each else "-" for each in cash) == seats
    assert len(review.table.scene.board) == 5 * ("ends here" not in last_line)


def test_a_player_who_declines_to_show_is_not_said_to_have_folded(sit, qtbot, tmp_path):
    review = reviewing(sit, qtbot, tmp_path / "hand.phh", phh(DECLINED))
    QTest.keyClick(review.lines, Key.Key_End)
    assert [seat_label(review.table.scene, seat) for seat in (0, 2)] == ["Did not show", "Folded"]


def test_review_leafs_past_hands_that_cannot_be_read(sit, qtbot, tmp_path):
    hands = [phh(variant="'NT'"), phh(), phh()[:200], phh()]
    text = "".join(f"[{number}]\n{hand}\n" for number, hand in enumerate(hands, 1))
    review = reviewing(sit, qtbot, tmp_path / "day.phhs", text)
    assert review.number.value() == 2
    QTest.keyClick(review.number, Key.Key_Up)
    assert re.search("hand '3'.* not PHH text, at line 28", review.summary.text())
    assert (review.lines.count(), review.table.faces) == (0, {})
    click_button(review, "Next")
    QTest.keyClick(review.number, Key.Key_Up)
    qtbot.waitUntil(lambda: "costly" in review.summary.text(), timeout=20_000)
    assert review.lines.count() and len(review.table.faces) == 3


def test_the_spade_that_wins_half_is_named(sit):
    hands = "As 2d 3c 7h 9d Jc Kh", "Qh Qd 4c 4d 8h Tc 6d"
    seat = holding(sit("chicago-high"), hands, "bring-in 3", "call 3", *["check"] * 8)
    assert (seat_label(seat.table.scene, 0), seat_label(seat.table.scene, 1)) == (
        "A♠ +5",
        "Two Pair +5",
    )
