"""The Stats panel, and the figures at the seats."""

import shutil
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardsuite.poker.rules.events import Won
from cardsuite.poker.statistics.records import Statistics
from cardsuite.poker.statistics.tally import Tally
from cardsuite.poker.statistics.tournaments import Finish, with_finish
from cardsuite.poker.ui.stats.graphs import round_figures
from cardsuite.poker.ui.stats.record_view import RecordView
from tests.poker.ui.seat import cells, holding, play_hand, river
from tests.support import ROOT, click, click_button, dialog


def choose(tabs, text):
    (index,) = (n for n in range(tabs.count()) if tabs.tabText(n) == text)
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(index).center())


def figures(listed):
    return {each.name: each.value for each in listed.figures}


def counted(seat):
    """Show the hand to its end, and let it be counted."""
    seat.catch_up()
    seat.qtbot.waitUntil(lambda: not seat.view.solo.uncounted_hands)
    return seat.view.stats


def test_stats_follow_the_play_and_stay_open(sit_draw):
    seat = sit_draw(opponents=1).hold("As Jh 9d 4c 3d", "check", "bet 10")
    seat.keys("T", "F")
    stats = counted(seat)
    assert stats.record.headline.accessibleName() == "−100  small bets per 100 hands"
    choose(stats.tabs, "Players")
    players = stats.players
    assert cells(players.money)[0] == ["990", "0", "–"]
    assert players.money.verticalHeaderItem(0).text() == "Stranger"
    choose(players.switch, "Hands")
    assert players.hands.isVisible()
    assert cells(players.hands)[0] == ["1", "0", "1", "0"]
    assert cells(players.manner) == [
        ["0%", "0%", "–", "1"],
        ["100%", "100%", "–", "1"],
    ]
    choose(stats.tabs, "Cash")
    assert stats.graph.lines == {0: [1000, 990], 1: [1000, 1010]}
    assert "Stranger: from 1,000 to 990" in stats.graph.accessibleDescription()
    assert not stats.graph.grab().isNull()
    assert sit_draw().view.stats.isVisible()


@pytest.mark.parametrize("period", ["This Game", "All Time"])
def test_nothing_gives_a_result_away_before_the_table_does(sit, period):
    cards, board = ("As Ah", "Kd Kc"), "Ks 7d 2c 3h 9s"
    seat = sit("no-limit-holdem", seat_figures=True)
    holding(seat, cards, "raise 990", then=board)
    seat.keys("T")
    stats = seat.view.stats
    choose(stats.period, period)
    seat.view.playback.act(seat.view.playback.view.allowed.check_or_call)
    seat.qtbot.waitUntil(lambda: not seat.view.solo.uncounted_hands)
    assert any(isinstance(each, Won) for each in seat.state.hand.events)
    while seat.view.status.in_hand:
        assert stats.record.note.isVisible()
        assert not seat.table.figures
        seat.step()
    assert stats.record.headline.value.text() == "−10,000"
    assert float(figures(stats.record.figures)["All-in luck"][1:]) == pytest.approx(162.5, abs=2)
    assert "−100 in all, or +6" in stats.record.graph.accessibleDescription()
    assert not stats.record.graph.grab().isNull()
    assert seat.table.figures == {1: "100/100 · – · 1"}
    assert "Puts money in (VPIP): 100% (1 of 1)" in seat.table.figure_tips[1]


def test_all_time_has_every_game_and_is_reset_only_after_a_question(sit, sit_draw):
    seat = sit_draw(opponents=1).hold("As Jh 9d 4c 3d", "check", "bet 10")
    seat.keys("T", "F")
    counted(seat)
    (seat := river(sit)).keys("C")
    record = (stats := counted(seat)).record
    assert not seat.table.figures
    choose(stats.period, "All Time")
    names = [record.chooser.itemText(n) for n in range(record.chooser.count())]
    assert names == ["All variants", "Draw Poker", "Texas Hold’em"]
    assert record.chooser.currentText() == "Texas Hold’em"
    assert figures(record.figures)["Showdowns won"] == "100%"
    QTest.keyClick(record.chooser, Qt.Key.Key_Home)
    assert (figures(record.figures)["Hands"], record.headline.basis.text()) == ("2", "± 200")
    for answer, left in (("Cancel", True), ("Reset", False)):
        click(stats.reset)
        click_button(dialog(), answer)
        assert record.figures.isVisible() is left
    choose(stats.period, "This Game")
    assert figures(record.figures)["Hands"] == "1"


def test_a_game_from_before_hands_were_recorded_says_what_is_left_out(home, sit_draw):
    shutil.copytree(ROOT / "tests/samples/poker-1", home)
    (seat := sit_draw()).keys("T")
    play_hand(seat)
    stats = counted(seat)
    assert figures(stats.record.figures)["Hands"] == "1"
    assert stats.note.text().startswith(f"{seat.state.stats[0].played - 1} earlier hands have no")


def test_tournaments_show_their_results(qtbot):
    results = {}
    for place, prize in ((1, 450), (6, 0)):
        results = with_finish(results, Finish("razz", date(2026, 3, 1), 8, place, 100, prize))
    qtbot.addWidget(view := RecordView())
    view.show_statistics(Statistics().plus("razz", Tally(hands=1), tournament=True), results)
    assert view.chooser.currentText() == "Razz tournaments"
    assert list(figures(view.totals).values()) == ["2", "50%", "50%", "3.5", "+250"]
    assert figures(view.latest) == {"6th of 8": "−100", "1st of 8": "+350"}


@pytest.mark.parametrize(("low", "high"), [(0, 0), (-0.5, 0), (990, 1010), (-31_337, 4), (-1, 1e9)])
@pytest.mark.parametrize("most", [0.3, 3, 8])
def test_a_scale_takes_in_every_amount_with_few_marks(low, high, most):
    marks = round_figures(low, high, most)
    assert marks[0] <= low <= high <= marks[-1]
    assert 2 <= len(marks) <= most + 3
