import pytest

from cardsuite.poker.help import page_of
from cardsuite.poker.rules.room import GAMES, variant_of


def text_of(game):
    return " ".join(line for lines in page_of(game).values() for line in lines)


@pytest.mark.parametrize("game", GAMES)
def test_a_page_tells_its_own_betting_in_the_words_of_the_room(game):
    text, variant = text_of(game), variant_of(game)
    assert ("Bets and raises are fixed" in text) == variant.is_limit
    assert ("slider, the wheel" in text) != variant.is_limit
    assert ("bring it in" in text) == bool(variant.bring_in)
    assert "Tournaments" in page_of(game)
    assert not {"runt,", "baby"} & set(text.lower().split())


def test_draw_poker_keeps_its_runts():
    assert "Upwards: Runt, Pair" in text_of("draw")
