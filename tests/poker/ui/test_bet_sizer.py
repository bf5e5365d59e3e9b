"""Sizing a bet in no-limit and pot-limit."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from cardsuite.core.language import speak
from tests.poker.ui.seat import Key, click_at, holding


@pytest.fixture
def seat(sit):
    """In the big blind with 3,000, facing a raise to 30."""
    return holding(sit("no-limit-holdem"), ("As Ah", "Ks Kh"), "raise 20", stacks=(3000, 5000))


def turn_wheel(seat, widget, angle):
    spot = QPointF(widget.mapTo(seat.view, widget.rect().center()))
    how = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(
        seat.view, QWheelEvent(spot, spot, QPoint(), QPoint(0, angle), *how, False)
    )


def test_every_way_of_sizing_sets_the_button_and_bets_nothing(seat):
    sizer, seen = seat.view.bar.sizer, []
    assert seat.buttons == ["Fold", "Call 20", "Raise to 50"]
    for preset in sizer.presets:
        click_at(seat, preset)
        seen.append(seat.buttons[-1])
    assert seen == ["Raise to 60", "Raise to 75", "Raise to 90", "All In 3,000"]
    keys = {Key.Key_Home: 50, Key.Key_Up: 55, Key.Key_PageUp: 60, Key.Key_Left: 55, "I": 3000}
    for key, total in keys.items():
        seat.keys(key)
        assert sizer.total == total
    click_at(seat, sizer.slider)
    assert 250 < sizer.total < 600
    seat.keys(Key.Key_Home)
    for widget, angle in ((seat.table, 240), (seat.table, 60), (sizer.field, 60), (sizer, -120)):
        turn_wheel(seat, widget, angle)
    assert (sizer.total, seat.last_action) == (60, None)
    click_at(seat, seat.view.bar.buttons[-1])
    assert seat.last_action == "raise 30"


@pytest.mark.parametrize(
    ("language", "typed"), [("en", "1250"), ("en", "1,250"), ("de", "1.250"), ("de", "1 250")]
)
def test_a_typed_amount_is_bet_with_enter(seat, language, typed):
    speak(language)
    try:
        seat.keys(*typed, Key.Key_Return)
    finally:
        speak("en")
    assert (seat.last_action, QApplication.focusWidget()) == ("raise 1220", seat.table)


@pytest.mark.parametrize("typed", ["49", "3001", "60.5", "6,0", "0", "9" * 25])
def test_an_amount_out_of_range_is_refused_with_the_range(seat, typed):
    seat.keys(*typed, Key.Key_Return, "R")
    click_at(seat, seat.view.bar.buttons[-1])
    assert (seat.last_action, seat.buttons[-1]) == (None, "Raise")
    assert seat.view.bar.prompt.text() == "Raise to between 50 and 3,000."
    seat.keys("7", "0", Key.Key_Up, "R")
    assert seat.last_action == "raise 45"


def test_escape_drops_the_amount_and_letters_work_while_typing(seat):
    seat.keys("8", "0", "O")
    assert (seat.view.odds.on_show, seat.buttons[-1]) == (True, "Raise to 80")
    seat.keys(Key.Key_Escape, Key.Key_Return)
    assert seat.last_action == "call 20"


@pytest.mark.parametrize(("stack", "most"), [(1000, "Raise to 90"), (80, "All In 80")])
def test_pot_limit_offers_all_in_only_if_it_is(sit, stack, most):
    hands = "As Ah 2c 3c", "Ks Kh 7d 8d"
    seat = holding(sit("pot-limit-omaha"), hands, "raise 20", stacks=(stack, 1000))
    assert seat.view.bar.sizer.presets[-1].isEnabled() == (stack == 80)
    seat.keys(Key.Key_End)
    assert seat.buttons[-1] == most
