"""Statistics, the calendar and files, through the window."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit

from cardsuite.patience.session.saves import Deal
from cardsuite.patience.solver.client import SolverClient
from tests.patience.session.playing import entry, write_log
from tests.patience.support import GAMES, dealt, laid_out
from tests.patience.ui.hands import Hands
from tests.support import ROOT, click, click_button, control, dialog, notice, press

Key = Qt.Key
TODAY = date.today()


@pytest.fixture
def open_dialog(qtbot):
    def open_dialog(hands, key):
        hands.keys(key) if key == Key.Key_F4 else control(hands.window, key)
        shown = dialog()
        qtbot.waitUntil(lambda: shown.isActiveWindow() and shown.has_read_all)
        return shown

    return open_dialog


def rows_of(table):
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(row, n).data() for n in columns] for row in range(model.rowCount())]


def turn_to_past_deals(shown):
    press(shown, Key.Key_Right)
    shown.past.setFocus()


def test_statistics_show_a_win(open_game, open_dialog):
    hands = open_game()
    hands.lay(laid_out("klondike", "Kh"))
    hands.double_click(hands.on("Kh"))
    assert {"Final score", "10"} <= {
        label.text() for label in hands.board.panel.findChildren(QLabel)
    }
    hands.keys(Key.Key_F2)
    shown = open_dialog(hands, Key.Key_F4)
    assert "Won: 1 (100%), Won with aid: 0, Streak: 1" in shown.figures.accessibleName()
    rows = {row[0]: row[1:] for row in rows_of(shown.table)}
    assert (rows["Klondike"][:3], rows["Klondike"][-1]) == (["1", "1 (100%)", "1"], "10")
    assert rows["Whitehead"] == ["0", "0", "0", "–", "–", "–"]
    assert len(rows) == len(GAMES)


def test_ten_thousand_attempts_are_charted_and_listed(store, open_game, open_dialog, qtbot):
    write_log(store, "klondike", (entry(n, n > 5000, grade="easy") for n in range(1, 10_001)))
    shown = open_dialog(open_game(deal=10**6), Key.Key_F4)
    qtbot.waitUntil(lambda: bool(shown.chart.shares))
    shown.grab()
    assert (shown.chart.shares[0], shown.chart.shares[-1]) == (0, 1)
    assert shown.chart.accessibleName() == "Last 300 games: 100% won"
    assert rows_of(shown.kinds)[1] == ["Easy", "10,000", "5,000 (50%)", "1:00"]
    turn_to_past_deals(shown)
    assert shown.past.chosen().deal == 10_000
    QTest.keyClick(shown.only_unwon, Key.Key_Space)
    assert (shown.past.model().rowCount(), shown.past.chosen().deal) == (5000, 5000)


@pytest.mark.parametrize("key", [Key.Key_F4, Key.Key_L])
def test_the_dialogs_fit_a_screen_of_480_by_360(store, open_game, open_dialog, monkeypatch, key):
    write_log(store, "klondike", [entry(1, True, ("turn-three", "vegas"), day=TODAY)])
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(480, 360))
    shown = open_dialog(open_game(), key)
    assert shown.width() <= 480
    assert shown.height() <= 330


def test_a_past_deal_of_another_game_is_played_again_as_it_was(store, open_game, open_dialog):
    past = [entry(number, house_rules=("two-suits",), grade="hard") for number in (41, 42)]
    write_log(store, "spider", past)
    shown = open_dialog(hands := open_game(), Key.Key_F4)
    QTest.keyClicks(shown.game, "Spi")
    QTest.keyClick(shown.house_rules, Key.Key_Down)
    turn_to_past_deals(shown)
    press(shown, Key.Key_Down)
    press(shown, Key.Key_Return)
    assert Hands(hands.window).position == dealt("spider", 41, ["two-suits"])
    assert hands.window.view.status.kind.text() == "Hard"


@pytest.mark.parametrize(
    ("answer", "left"),
    [(None, [1, 1]), ("Reset Klondike", [0, 1]), ("Reset All Patience Games", [0, 0])],
)
def test_a_reset_asks_first(store, open_game, open_dialog, qtbot, answer, left):
    for id in ("klondike", "golf"):
        write_log(store, id, [entry(1, True)])
    click_button(shown := open_dialog(open_game(), Key.Key_F4), "Reset…")
    qtbot.waitUntil((question := dialog()).isActiveWindow)
    click_button(question, answer) if answer else press(question, Key.Key_Return)
    assert dialog() is shown
    shown.close()
    shown = open_dialog(open_game(), Key.Key_F4)
    assert [shown.statistics[GAMES[id]].totals(()).played for id in ("klondike", "golf")] == left


@pytest.fixture
def asked(monkeypatch):
    """The questions for a day's deal, which the test answers in place of the solver."""
    asked = []
    monkeypatch.setattr(SolverClient, "find_days_deal", lambda _, *question: asked.append(question))
    return asked


def test_the_calendar_shows_the_days_won_and_has_no_future(store, open_game, open_dialog):
    days = [TODAY - timedelta(n) for n in range(6)]
    write_log(store, "golf", [entry(1, True, day=day) for day in (days[1], *days[3:])])
    write_log(store, "yukon", [entry(1, day=days[1]), entry(2, True, day=days[0])])
    shown = open_dialog(open_game(), Key.Key_L)
    shown.grab()
    assert shown.figures.accessibleName() == "Days in a row: 2, Longest streak: 3, Days won: 5"
    for key in (Key.Key_Right, Key.Key_Down, Key.Key_Left):
        press(shown, key)
    assert shown.month.selectedDate().toPython() == days[1]
    played = [row[:2] for row in rows_of(shown.table) if row[1]]
    assert played == [["Golf", "✓ Won"], ["Yukon", "Not won"]]
    click(shown.earlier)
    assert shown.month.monthShown() == (days[1].replace(day=1) - timedelta(1)).month


def test_a_missed_day_is_played_under_the_house_rules_and_taken_up_again(
    open_game, open_dialog, asked, qtbot
):
    hands = open_game(house_rules=("klondike/turn-three",))
    yesterday = Deal(77, ("turn-three",), day=TODAY - timedelta(1))
    for moves in ("", "draw"):
        shown = open_dialog(hands, Key.Key_L)
        press(shown, Key.Key_Left)
        press(shown, Key.Key_Return)
        if not moves:
            rules, day, then = asked.pop()
            assert (rules.turn, day) == (3, yesterday.day)
            assert hands.board.panel.label.text().startswith("Looking for the deal of")
            then(77)
        assert (hands.session.attempt.deal, hands.moves) == (yesterday, moves)
        assert hands.view.status.kind.text().startswith(f"Daily: {yesterday.day.day} ")
        hands.window.activateWindow()
        qtbot.waitUntil(hands.window.isActiveWindow)
        hands.keys("D", Key.Key_F2)


def test_the_pickers_daily_deal_is_taken_up_again_and_loses_no_other_game(open_game, asked):
    hands = open_game()
    hands.keys("D")
    for answer in ("Play On", "Today’s Deal"):
        hands.view.start_with("daily")
        assert not asked
        click_button(dialog(), answer)
    asked.pop()[2](77)
    assert hands.session.attempt.deal == Deal(77, day=TODAY)
    assert "brings back the game you left" in hands.remark
    hands.keys("D", "D")
    hands = open_game(deal=None)
    hands.view.start_with("daily")
    assert (hands.session.attempt.number, hands.moves, asked) == (77, "draw draw", [])
    assert hands.session.abandoned.number == 1


def test_the_calendar_goes_to_another_game(open_game, open_dialog, asked):
    shown = open_dialog(hands := open_game(), Key.Key_L)
    for key in (Key.Key_Tab, Key.Key_G, Key.Key_Return):
        press(shown, key)
    asked.pop()[2](77)
    assert hands.window.game.id == "golf"
    assert hands.window.view.session.attempt.deal == Deal(77, day=TODAY)


def choose_file(qtbot, window, key, path):
    qtbot.waitUntil(window.isActiveWindow)
    control(window, key)
    chooser = dialog()
    assert isinstance(chooser, QFileDialog)
    name = chooser.findChild(QLineEdit, "fileNameEdit")
    name.selectAll()
    QTest.keyClicks(name, str(path))
    QTest.keyClick(name, Key.Key_Return)


def test_a_game_is_saved_and_opens_from_another_game(open_game, qtbot, tmp_path):
    hands = open_game("spider", 12)
    hands.keys("D")
    position = hands.position
    choose_file(qtbot, hands.window, Key.Key_S, tmp_path / "mine")
    qtbot.waitUntil(lambda: notice(hands.window) == "The game is saved as mine.cardsuite")
    open_game("spider", 13)
    window = open_game("golf").window
    choose_file(qtbot, window, Key.Key_O, tmp_path / "mine.cardsuite")
    qtbot.waitUntil(lambda: window.game.id == "spider")
    assert (Hands(window).position, window.view.session.attempt.counts) == (position, True)


def test_a_file_that_cannot_be_written_is_reported(open_game, qtbot, tmp_path):
    (tmp_path / "mine.cardsuite.part").mkdir()
    choose_file(qtbot, window := open_game().window, Key.Key_S, tmp_path / "mine")
    qtbot.waitUntil(lambda: "mine.cardsuite cannot be saved" in notice(window))


def test_a_game_from_elsewhere_says_that_it_does_not_count(open_game, qtbot):
    hands = open_game("klondike", 4)
    hands.drag_move("draw")
    choose_file(qtbot, hands.window, Key.Key_O, ROOT / "tests/samples/format-1/saves/klondike.json")
    qtbot.waitUntil(lambda: hands.session.attempt.number == 9)
    assert (hands.session.abandoned.number, hands.view.status.kind.text()) == (4, "Not counted")
    assert "counts only if you restart it" in notice(hands.window)
    hands.assert_drawn_true()
