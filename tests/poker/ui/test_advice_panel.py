"""Ask, and the Advice panel."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from cardsuite.core.cards import parse_cards
from tests.poker.ui.seat import click_at, holding, river

SLOW = 30_000


def advice_of(seat, qtbot):
    panel = seat.view.advice
    qtbot.waitUntil(lambda: bool(panel.view and panel.view.isVisible()), timeout=SLOW)
    return panel.view


@pytest.mark.parametrize("game", ["five-draw", "draw"])
def test_ask_marks_the_discard_and_is_cleared_when_the_player_acts(sit, qtbot, game):
    seat = holding(sit(game), ("Ah Kh 9h 4h 2c", "Qs Qd 7d 7c 3s"), "bet 10", "call 10")
    assert seat.view.advice.view is None
    seat.keys("A")
    advice = advice_of(seat, qtbot)
    assert (advice.heading.text(), seat.table.marked) == ("Discard 2♣", parse_cards("2c"))
    seat.keys("D")
    assert seat.view.advice.isVisible() and not advice.isVisible()


def test_ask_gives_the_action_the_figures_the_worths_and_the_skills(sit, qtbot):
    (seat := river(sit)).keys("A")
    advice = advice_of(seat, qtbot)
    assert advice.heading.text() == "Raise to 40"
    assert "winning: 100%" in advice.figures.text() and "2 to 1" in advice.figures.text()
    assert advice.worths.rows[1:] == [("Call 20", "+40"), ("Fold", "0")]
    qtbot.waitUntil(advice.skills.isVisible, timeout=SLOW)
    assert [skill for skill, _ in advice.skills.rows] == ["Bonehead", "Fair", "Good", "Expert"]


def test_ask_shows_a_rivals_range_and_leaves_the_keys_with_the_table(sit, qtbot):
    (seat := river(sit)).keys("A")
    advice, before = advice_of(seat, qtbot), seat.window.geometry()
    QApplication.processEvents()
    click_at(seat, advice.tabs, advice.tabs.tabRect(1).center())
    qtbot.waitUntil(advice.ranges.grid.isVisible, timeout=SLOW)
    assert advice.ranges.rival.currentText() == seat.table.faces[1].name
    assert "Straight" in dict(advice.ranges.breakdowns[0].rows)
    assert not advice.ranges.grid.grab().isNull()
    assert seat.table.hasFocus() and seat.window.geometry() == before


def test_a_tall_panel_shows_the_range_under_the_advice(sit, qtbot):
    (seat := river(sit)).window.resize(1400, 1200)
    seat.keys("A")
    advice = advice_of(seat, qtbot)
    qtbot.waitUntil(advice.ranges.grid.isVisible, timeout=SLOW)
    assert advice.worths.isVisible() and not advice.tabs.isVisible()


def test_it_advises_at_every_turn_if_wanted(sit, qtbot):
    seat = holding(sit("no-limit-holdem"), ("As Ah", "Ks Kh"), "call 5")
    seat.keys("A")
    advice, panel = advice_of(seat, qtbot), seat.view.advice
    click_at(seat, panel.every_turn, QPoint(8, 8))
    holding(seat, ("7s 2h", "Ks Kh"), "raise 990")
    qtbot.waitUntil(lambda: advice.heading.text() == "Fold", timeout=SLOW)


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
