"""The Odds panel."""

import pytest
from PySide6.QtTest import QTest

from tests.poker.ui.seat import Key, cells, holding


def test_odds_follow_the_marks_and_show_the_pot_odds(sit_draw):
    seat = sit_draw(opponents=1).hold("Kh 9h 6h 3h Jc", "check", "bet 10")
    seat.keys("O")
    seat.refocus()
    seat.keys("2")
    odds = seat.view.odds
    seat.qtbot.waitUntil(lambda: not odds.worker.busy)
    assert cells(odds.table)[0][:3] == ["Flush", "4.2 to 1", "4.2 to 1"]
    assert cells(odds.table)[-1][0] == "Runt"
    assert odds.pot_odds.text() == "Pot odds: 30 to 10, or 3 to 1. A call must win 25% of the time."
    QTest.keyClick(odds.form, Key.Key_Down)
    assert cells(odds.table)[0][:2] == ["Flush", "9 in 47"]
    for _ in range(4):
        QTest.keyClick(odds.subject, Key.Key_Down)
    seat.qtbot.waitUntil(lambda: not odds.worker.busy)
    assert cells(odds.table)[0][:2] == ["Straight", "8 in 47"]


def test_the_chance_of_winning_says_when_it_leaves_out_the_draw(sit_draw):
    seat = sit_draw().hold("7h 5h 4h 3h 2c")
    seat.keys("O")
    seat.refocus()
    odds = seat.view.odds
    seat.qtbot.waitUntil(lambda: odds.overall.text() == "Hardly ever wins without a draw")
    seat.keys("5")
    seat.qtbot.waitUntil(lambda: odds.overall.text().startswith("Wins about"))
    assert "draw" not in odds.overall.text()


@pytest.mark.parametrize(("own", "wins"), [("8c 2c", "split"), ("Ac Kc", "100%")])
def test_a_royal_flush_that_only_the_board_can_make_is_called_split(sit, qtbot, own, wins):
    seat = holding(sit("holdem"), (own, "7s 2d"), "call 5")
    seat.keys("O")
    qtbot.waitUntil(lambda: not seat.view.odds.worker.busy)
    best = cells(seat.view.odds.table)[0]
    assert (best[0], best[-1]) == ("Royal Flush", wins)


def test_odds_count_the_cards_to_come(sit, qtbot):
    actions = "call 5", "check", "check", "check"
    seat = holding(sit("holdem"), ("Ah Kh", "Qs Qd"), *actions, then="2h 7h 9c Js")
    seat.keys("O")
    qtbot.waitUntil(lambda: not seat.view.odds.worker.busy)
    rows = cells(seat.view.odds.table)
    assert (rows[0][:2], rows[-1][0]) == (["Flush", "20%"], "High Card")
    assert seat.view.odds.outs.text() == "Nut flush draw (9 outs)\nAny ♥: 20%."


def test_odds_in_a_split_game_count_the_low(sit, qtbot):
    hands = "Ac 2d Kh Kd", "Qs Qd Jc Jd"
    seat = holding(sit("omaha-hi-lo"), hands, "call 5", "check", "check", then="7h 8c Ks")
    seat.keys("O")
    odds = seat.view.odds
    qtbot.waitUntil(lambda: not odds.worker.busy)
    assert odds.overall.text().endswith("of the pot")
    assert "Wins both halves" in odds.notes.text()
    assert "Makes a low 59% of the time." in odds.notes.text()
    assert odds.outs.text().startswith("8-7-2-A low draw (16 outs)\nAny 3, 4, 5, 6: 36% on")
    assert [row[0] for row in cells(odds.table)[-3:]] == ["Seven Low", "Eight Low", "No Low"]


def test_the_room_has_no_runts_or_baby_flushes(sit, qtbot):
    seat = sit("five-draw", 1)
    seat.keys("O")
    subject = seat.view.odds.subject
    kinds = {subject.itemText(place) for place in range(subject.count())}
    assert {"High Card", "Flush Draw", "Gutshot"} < kinds
    assert not {"Runt", "Baby Flush"} & kinds


def test_pot_odds_count_only_what_a_short_stack_can_win(sit, qtbot):
    hands = "As Ah", "Ks Kh", "Qs Qh"
    seat = holding(sit("holdem", opponents=2), hands, "raise 10", stacks=(9, 99, 99))
    seat.keys("A", "O")
    assert (
        seat.view.odds.pot_odds.text()
        == "Pot odds: 23 to 4, or 5.8 to 1. A call must win 15% of the time."
    )
    qtbot.waitUntil(lambda: seat.view.advice.view is not None)
    assert "5.8 to 1" in seat.view.advice.view.figures.text()
