"""Review, of hands played and of histories."""

import re
import shutil
from decimal import Decimal

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMenu

from cardsuite.core.cards import parse_cards
from cardsuite.poker.advice.records import Grade, Judgement
from cardsuite.poker.histories.files import first_readable, read_hands
from cardsuite.poker.histories.history import History
from cardsuite.poker.histories.phh.writing import history_of
from cardsuite.poker.session.players import PICTURES
from cardsuite.poker.statistics.records import Statistics
from cardsuite.poker.statistics.tally import Tally
from cardsuite.poker.ui.review.analysis import Money, Row, Stakes, list_hands, reviewed_seat
from cardsuite.poker.ui.review.hand_model import Column, HandModel
from cardsuite.poker.ui.review.sources import FileSource
from cardsuite.poker.ui.review.steps import scene_after, steps_of
from cardsuite.poker.ui.review.window import ReviewWindow
from tests.palace.careers import folding
from tests.poker.games import deal_to, play_hand_with, script
from tests.poker.histories.test_files import pokerstars
from tests.poker.histories.test_reading import DEAL, DECLINED, NOBODY_SHOWS, phh
from tests.poker.ui.seat import Key, cells, play_hand, river
from tests.support import (
    SHARED,
    choose_from_menu,
    click_button,
    control,
    drop,
    needs_shared_data,
    notice,
    press,
)

SLOW = 30_000
THROWN_AWAY = f"{DEAL}, p3 f, p1 cbr 20, p2 cc, d db AcAd9h, p1 cc, p2 cbr 10, p1 f"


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


def review_of(window, qtbot):
    """The window that is open, once it lists all its hands."""

    def found():
        return [each for each in window.findChildren(ReviewWindow) if each.isVisible()]

    qtbot.waitUntil(lambda: bool(found()) and found()[0].listed is None, timeout=SLOW)
    (review,) = found()
    review.activateWindow()
    qtbot.waitUntil(review.isActiveWindow)
    return review


def judged(review, qtbot):
    def done():
        return review.hand.judgements is not None and 1 not in review.hands.unjudged

    qtbot.waitUntil(done, timeout=SLOW)
    return review


@pytest.fixture
def reviewing(launch, qtbot, tmp_path):
    def reviewing(*hands):
        text = "".join(f"[{number}]\n{hand}\n" for number, hand in enumerate(hands, 1))
        (path := tmp_path / "day.phhs").write_text(text, encoding="utf-8")
        drop(window := launch(size=(1280, 720)), path)
        return review_of(window, qtbot)

    return reviewing


def test_after_starting_with_a_history_the_picker_is_there_under_it(launch, qtbot, tmp_path):
    (path := tmp_path / "one.phh").write_text(phh(), encoding="utf-8")
    window = launch(histories=str(path))
    press(review_of(window, qtbot), Key.Key_Escape)
    qtbot.waitUntil(window.picker.isVisible)
    assert window.picker.isAncestorOf(window.focusWidget())


def listed(review, column):
    hands = review.hands
    return [hands.index(row, column).data() for row in range(hands.rowCount())]


def click_row(review, row):
    point = review.list.visualRect(review.hands.index(row, Column.POT)).center()
    QTest.mouseClick(review.list.viewport(), Qt.MouseButton.LeftButton, pos=point)


def click_heading(review, column):
    header = review.list.horizontalHeader()
    point = QPoint(header.sectionViewportPosition(column) + 20, 8)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=point)


def click_tab(tabs, tab):
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(tab).center())


def line(review):
    return review.hand.lines.currentItem().text()


def face_up(review):
    return {card for card, sprite in review.hand.table.sprites.items() if sprite.rest.face}


def test_review_marks_a_mistake_and_exports_the_hand(sit, qtbot, tmp_path):
    seat = river(sit)
    seat.keys("F")
    seat.catch_up()
    seat.keys("V")
    review = judged(review_of(seat.window, qtbot), qtbot)
    while not line(review).startswith("✗ Stranger folds. Costs"):
        before = line(review)
        press(review, Key.Key_M)
        assert line(review) != before
    assert review.hand.verdict.heading.text().endswith("Better: Raise to 40.")
    assert review.hand.verdict.worths.rows[-1] == ("Fold (played)", "0")
    click_tab(review.hand.verdict.tabs, 1)
    qtbot.waitUntil(review.hand.verdict.ranges.grid.isVisible, timeout=SLOW)
    assert listed(review, Column.RESULT) == ["\N{MINUS SIGN}10"]
    (hidden,) = parse_cards("9s")
    assert hidden not in face_up(review)
    QTest.keyClick(review.hand.open_hands, Key.Key_Space)
    assert hidden in face_up(review)
    click_button(review, "Export…")
    review.findChild(QFileDialog).fileSelected.emit(str(path := tmp_path / "mine.phh"))
    qtbot.waitUntil(lambda: "Exported" in review.hand.summary.text())
    assert first_readable([path]).history().finishing_stacks == [990, 1010]
    review.findChild(QFileDialog).close()


def test_review_lists_the_hands_that_have_a_record_and_have_been_seen(sit, home, qtbot):
    def play(seat, hands):
        for _ in range(hands):
            play_hand_with(seat.state, folding, seat.view.solo.record_change)

    (seat := sit("holdem")).view.solo.start(1)
    play(seat, 2)
    seat.window.host.store.flush()
    shutil.rmtree(home / "hands")
    seat = sit("holdem")
    seat.keys("V")
    assert ("Review" in seat.buttons, seat.view.reviews.window) == (False, None)
    play(seat, 52)
    seat.view.show_game()
    seat.window.host.store.flush()
    play(seat, 1)  # The table has yet to show this one.
    click_button(seat.view.bar, "Review")
    review = review_of(seat.window, qtbot)
    assert listed(review, Column.NUMBER) == [*map(str, range(3, 55))]
    assert review.list.currentIndex().data() == "54"


def test_the_list_chooses_no_hand_by_getting_the_focus(reviewing, qtbot):
    review = reviewing(phh(THROWN_AWAY), phh(THROWN_AWAY))
    review.hand.lines.setFocus()
    review.list.reset()  # As it is until the hand on show has been listed.
    with qtbot.assertNotEmitted(review.list.chosen):
        review.list.setFocus(Qt.FocusReason.ActiveWindowFocusReason)
    assert review.list.hasFocus()


def test_review_knows_of_the_rivals_what_the_table_knew_then(sit, qtbot):
    (seat := sit("holdem")).view.solo.start(1)
    known = []
    for _ in range(4):
        known.append(seat.state.habits)
        play_hand_with(seat.state, calling, seat.view.solo.record_change)
    seat.view.show_game()
    seat.keys("V")
    review = review_of(seat.window, qtbot)
    for habits in reversed(known):
        judgements = judged(review, qtbot).hand.judgements.values()
        assert all(each.advice.view.habits == habits for each in judgements) and judgements
        press(review, Key.Key_Up)


def calling(table):
    return table.hand.allowed.check_or_call


def test_dropped_histories_open_over_the_game_and_a_bad_one_is_refused(
    sit, launch, qtbot, tmp_path
):
    (seat := river(sit)).keys("F")
    text = history_of(seat.state.hand, {0: "<i>Ann", 1: "Bob"}, seen_by=0)
    (good := tmp_path / "good.PHH").write_text(text, encoding="utf-8-sig", newline="\r\n")
    (bad := tmp_path / "bad.txt").write_text("Winamax Poker - CashGame")
    drop(window := launch("klondike"), good)
    review = review_of(window, qtbot)
    assert (window.game.id, review.hand.player.currentText()) == ("klondike", "<i>Ann")
    assert face_up(review) - set(seat.state.hand.board) == set(parse_cards("Ah Kh"))
    drop(window, bad)
    qtbot.waitUntil(lambda: "from Winamax" in notice(window))


def test_a_file_that_is_dropped_on_review_takes_its_place_or_is_refused_there(
    reviewing, qtbot, tmp_path
):
    window = (review := reviewing(phh())).parentWidget()
    (bad := tmp_path / "bad.txt").write_text("Winamax Poker - CashGame")
    drop(review, bad)
    qtbot.waitUntil(review.hand.fault.isVisible)
    assert "from Winamax" in review.hand.fault.text()
    click_row(review, 0)
    assert review.hand.table.isVisible()
    (good := tmp_path / "good.txt").write_text(pokerstars(8), "utf-8")
    with qtbot.waitSignal(review.finished):
        drop(review, good)
    assert listed(review_of(window, qtbot), Column.NUMBER) == ["8"]


def test_a_folder_opens_from_the_picker(launch, qtbot, tmp_path):
    (folder := tmp_path / "hands" / "May").mkdir(parents=True)
    for name in ("a", "b"):
        (folder / f"{name}.phh").write_text(phh())
    choose_from_menu(window := launch(), "File", "Open Folder of Hands")
    window.findChild(QFileDialog).fileSelected.emit(str(folder.parent))
    window.findChild(QFileDialog).close()
    assert listed(review_of(window, qtbot), Column.NUMBER) == ["a", "b"]


def test_the_list_sorts_and_goes_to_mistakes(reviewing, qtbot):
    walk = phh(f"{DEAL}, p3 f, p1 f".replace("AsAh", "8s3h"))
    review = judged(reviewing(walk, phh(THROWN_AWAY), phh(), "?", phh(THROWN_AWAY)), qtbot)
    assert listed(review, Column.POT) == ["10", "40", "80", "", "40"]
    assert listed(review, Column.CARDS)[0] == "Eight of Spades, Three of Hearts"
    for column, order in [
        (Column.POT, "32514"),
        (Column.POT, "12534"),
        (Column.RESULT, "31254"),
        (Column.BOARD, "31254"),
    ]:
        click_heading(review, column)
        assert "".join(listed(review, Column.NUMBER)) == order
        assert review.list.currentIndex().data() == "1"
    menu = review.findChild(QMenu)
    menu.popup(review.mapToGlobal(QPoint()))
    qtbot.waitUntil(menu.isVisible)
    QTest.keyClick(menu, Key.Key_M)  # The menu's own, and not Next Mistake.
    review.activateWindow()
    first, second, *_ = listed(review, Column.NUMBER)
    assert {first, second} == {"2", "5"}
    click_row(review, 0)
    assert line(judged(review, qtbot)).startswith("✗ Player 1")
    QTest.keyClick(review.hand.lines, Key.Key_End)
    click_button(review, "Next Mistake")
    assert review.list.currentIndex().data() == second
    assert line(judged(review, qtbot)).startswith("✗ Player 1")
    QTest.keyClick(review.list, Key.Key_3)
    assert review.list.currentIndex().data() == "3"
    for key, row in ((Key.Key_End, 4), (Key.Key_Home, 0)):
        QTest.keyClick(review.list, key)
        assert review.list.currentIndex().row() == row


def test_the_costliest_habits_lead_to_their_hands(reviewing, qtbot):
    walk = phh(f"{DEAL}, p3 f, p1 f".replace("AsAh", "8s3h"))
    review = judged(reviewing(walk, phh(THROWN_AWAY), walk, phh(THROWN_AWAY)), qtbot)
    click_tab(review.tabs, 1)
    title, table = review.habits.titles[0].text(), review.habits.tables[0]
    assert re.fullmatch(r"Giving up too soon, .*: 2 times, about [\d.]+ big blinds", title)
    assert sorted(row[0] for row in cells(table)) == ["2", "4"]
    point = table.visualItemRect(table.item(1, 0)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert review.list.isVisible() and review.list.currentIndex().data() == cells(table)[1][0]
    assert line(judged(review, qtbot)).startswith("✗ Player 1 folds")
    click_tab(review.tabs, 1)
    QTest.keyClick(table, Key.Key_Up)
    QTest.keyClick(table, Key.Key_Return)
    assert review.list.isVisible() and review.list.currentIndex().data() == cells(table)[0][0]


def test_other_stakes_sort_by_money_within_a_currency_or_by_big_blinds():
    hands = HandModel()
    dollars, chips = Money(Decimal("0.01"), "$"), Money()
    pots = [(dollars, 10, 525), (chips, 100, 3000), (dollars, 200, 1000), (chips, 20, 2000)]
    row = Row(None, "", "", has_choices=True)
    hands.add(
        [replace(row, stakes=Stakes("", money, blind), pot=pot) for money, blind, pot in pots]
    )

    def sorted_pots():
        hands.sort_by(Column.POT, descending=True)
        return [hands.text(hand, Column.POT) for hand in hands.order]

    assert sorted_pots() == ["$10", "$5.25", "3,000", "2,000"]
    for hand, cost in enumerate((0, 50, 70, 0)):
        grade = Grade.MISTAKE if cost else Grade.BEST
        hands.set_judged(hand, {0: Judgement(None, 0, cost, grade, None)})
    hands.sort_by(Column.COST, descending=True)
    assert [hands.text(hand, Column.COST) for hand in hands.order] == ["$0.70", "50", "✓", "✓"]
    hands.in_big_blinds = True
    assert sorted_pots() == ["100.0 BB", "52.5 BB", "30.0 BB", "5.0 BB"]


def test_review_ends_where_the_history_does(reviewing):
    cases = [
        (phh(DECLINED, finishing_stacks=None), "Player 2 wins 80", [60, 140, 100]),
        (phh(NOBODY_SHOWS, finishing_stacks=None), "split", [100, 100, 100]),
        (phh(finishing_stacks=[139, 60, 100]), "The house takes a rake of 1.", [140, 60, 100]),
        (phh(), "The file gives a different result.", [140, 60, 100]),
        (phh(f"{DEAL}, p3 f, p1 cc, p2 cc"), "The history ends here", [90, 90, 100]),
        (phh(starting_stacks="[inf, 100, inf]", finishing_stacks=None), "Player 1 wins", [60]),
    ]
    review = reviewing(*(text for text, _, _ in cases))
    for _, last_line, stacks in cases:
        QTest.keyClick(review.hand.lines, Key.Key_End)
        scene = review.hand.table.scene
        assert last_line in line(review)
        assert [s.cash for n, s in scene.seats.items() if n not in scene.unknown_stacks] == stacks
        assert len(scene.board) == 5 * ("ends here" not in last_line)
        control(review, Key.Key_Right)


def test_hands_that_cannot_be_read_are_listed_with_the_reason(reviewing):
    review = reviewing(phh(variant="'XX'"), phh(), phh()[:200], phh())
    assert (review.list.currentIndex().data(), "2 unreadable" in review.status.text()) == (
        "2",
        True,
    )
    assert "'XX'" in listed(review, Column.CARDS)[0]
    press(review, Key.Key_Down)
    assert re.search("day.phhs · 3 .* not PHH text, at line 28", review.hand.fault.text())
    assert not review.hand.table.isVisible()
    for key in (Key.Key_Right, Key.Key_M, Key.Key_Down):
        press(review, key)
    assert review.hand.table.isVisible() and review.hand.lines.count()


def test_the_player_of_a_pokerstars_file_gets_its_money_and_statistics(launch, qtbot, tmp_path):
    (path := tmp_path / "hands.txt").write_text("".join(map(pokerstars, (1, 2, 2))), "utf-8")
    drop(window := launch(size=(1280, 720)), path)
    review = review_of(window, qtbot)
    assert (review.hand.player.currentText(), line(review)[-10:]) == ("Zoë", "Zoë folds.")
    assert listed(review, Column.RESULT) == ["\N{MINUS SIGN}€1"] * 3
    assert listed(review, Column.DATE)[0] == "2024-05-01 20:15"
    click_tab(review.tabs, 2)
    assert review.statistics.isVisible()
    *_, last = list_hands(FileSource((path,)), with_statistics=True)
    folded = Tally(hands=1, hands_with_blinds=1, had_choice=1, net=-0.5, net_squared=0.25)
    once = Statistics().plus("no-limit-holdem", folded, tournament=False)
    assert last.statistics == once.plus("no-limit-holdem", folded, tournament=False)


@needs_shared_data
@pytest.mark.parametrize("folder", ["poker-mixed", "poker-site"])
def test_supplied_hands_step_through_to_their_stacks(folder):
    hands = [each.outcome for each in read_hands([SHARED / folder]) if each.path.stem != "no-limit"]
    histories = [each for each in hands if isinstance(each, History)]
    assert len(histories) > 40
    for history in histories:
        steps = steps_of(history)
        choices = [step.choice for step in steps if step.choice is not None]
        assert choices == list(range(len(history.hand.actions)))
        seats = scene_after(history, reviewed_seat(history), steps[-1].so_far).seats
        assert [seats[n].cash for n in history.names] == [
            history.hand.stacks[n] for n in history.names
        ]


@pytest.mark.parametrize("game", ["no-limit-holdem", "seven-stud"])
def test_a_full_table_is_whole_in_the_smallest_window(sit, qtbot, game):
    seat = sit(game, 1, opponents=9 if "holdem" in game else 7)
    seat.window.resize(640, 480)
    play_hand(seat)
    seat.keys("V")
    table = review_of(seat.window, qtbot).hand.table
    drawn = [table.seating.stakes, *(each.plate for each in table.seating.seats.values())]
    assert all(table.rect().toRectF().contains(each) for each in drawn)


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ('["man-3", "woman-8", "man-3"]', ["man-3", "woman-8", "man-3"]),
        ('["../man-3", "", "nobody"]', None),
        ('["man-3", 2, []]', None),
        ('"man-3"', None),
    ],
)
def test_a_file_may_name_the_supplied_portraits_and_no_others(reviewing, given, shown):
    faces = reviewing(f"{phh(THROWN_AWAY)}\n_pictures = {given}").hand.table.faces
    pictures = [face.picture for _, face in sorted(faces.items())]
    assert pictures == shown if shown else set(pictures) <= set(PICTURES)
