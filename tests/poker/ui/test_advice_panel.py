"""Ask, and the Advice panel."""

import pytest

from cardsuite.core.cards import parse_cards
from tests.poker.ui.seat import holding, river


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
