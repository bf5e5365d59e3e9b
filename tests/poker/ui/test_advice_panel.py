"""Ask, and the Advice panel."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from cardsuite.core.cards import parse_cards
from tests.poker.ui.seat import click_at, holding, river


@pytest.mark.parametrize("game", ["five-draw", "draw"])
def test_ask_marks_the_discard_and_is_cleared_when_the_player_acts(sit, qtbot, game):
    seat = holding(sit(game), ("Ah Kh 9h 4h 2c", "Qs Qd 7d 7c 3s"), "bet 10", "call 10")
    seat.keys("A")
    advice = seat.view.advice
    qtbot.waitUntil(lambda: bool(advice.reason.text()))
    assert (advice.verdict.text(), seat.table.marked) == ("Discard 2♣", parse_cards("2c"))
    seat.keys("D")
    assert advice.isVisible() and not advice.reason.text()


def test_ask_gives_the_action_the_chance_and_the_pot_odds(sit, qtbot):
    seat = river(sit)
    seat.keys("A")
    advice = seat.view.advice
    qtbot.waitUntil(lambda: bool(advice.reason.text()))
    assert advice.verdict.text() == "Raise to 40"
    assert "winning: 100%" in advice.figures.text() and "2 to 1" in advice.figures.text()


def test_good_advises_under_its_own_name_and_at_every_turn_if_wanted(sit, qtbot):
    seat = holding(sit("no-limit-holdem"), ("As Ah", "Ks Kh"), "call 5")
    seat.keys("A")
    advice = seat.view.advice
    assert advice.accessibleName() == advice.heading.text() == "Advice from Good"
    qtbot.waitUntil(advice.every_turn.isVisible)
    click_at(seat, advice.every_turn, QPoint(8, 8))
    holding(seat, ("7s 2h", "Ks Kh"), "raise 990")
    qtbot.waitUntil(lambda: advice.verdict.text() == "Fold")


def test_panels_stand_beside_the_table_and_leave_it_the_window_and_the_keys(sit, qtbot):
    seat = river(sit)
    seat.window.resize(640, 480)
    QApplication.processEvents()
    view, before = seat.view, (seat.window.geometry(), seat.view.bar.geometry())
    seat.keys("A", "O", "T")
    qtbot.waitUntil(lambda: view.table.geometry().right() < view.panels.x())
    assert [each.on_show for each in view.panels.panels] == [False, False, True]
    assert view.panels.geometry().bottom() < view.bar.y()
    click_at(seat, view.odds.heading)
    click_at(seat, view.odds.page)
    assert view.odds.on_show and view.table.hasFocus()
    assert (seat.window.geometry(), view.bar.geometry()) == before
    seat.keys("O")
    assert [each.isVisible() for each in sit("omaha").view.panels.panels] == [True, False, True]
