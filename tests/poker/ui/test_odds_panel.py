"""The Odds panel."""

from PySide6.QtTest import QTest

from tests.poker.ui.seat import Key, cells, holding


def test_odds_follow_the_marks_and_show_the_pot_odds(sit_draw):
    seat = sit_draw(opponents=1).hold("Kh 9h 6h 3h Jc", "check", "bet 10")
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


def test_odds_count_the_cards_to_come(sit, qtbot):
    actions = "call 5", "check", "check", "check"
    seat = holding(sit("holdem"), ("Ah Kh", "Qs Qd"), *actions, then="2h 7h 9c Js")
    seat.keys("O")
    qtbot.waitUntil(lambda: not seat.view.odds.worker.busy)
    assert cells(seat.view.odds.table)[0][:2] == ["Flush", "9 in 46"]


def test_pot_odds_count_only_what_a_short_stack_can_win(sit, qtbot):
    hands = "As Ah", "Ks Kh", "Qs Qh"
    seat = holding(sit("holdem", opponents=2), hands, "raise 10", stacks=(9, 99, 99))
    seat.keys("A", "O")
    assert seat.view.odds.pot_odds.text() == "Pot odds: 23 to 4, or 5.8 to 1."
    qtbot.waitUntil(lambda: "5.8 to 1" in seat.view.advice.figures.text())
