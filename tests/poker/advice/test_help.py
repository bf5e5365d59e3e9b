import pytest

from cardsuite.poker.help import page_of
from cardsuite.poker.rules.ranking import Kind
from cardsuite.poker.rules.room import GAMES, variant_of


def text_of(game):
    return " ".join(line for lines in page_of(game).values() for line in lines)


@pytest.mark.parametrize("game", GAMES)
def test_a_page_tells_its_own_betting_in_the_words_of_the_room(game):
    text, variant = text_of(game), variant_of(game)
    assert ("Bets and raises are fixed" in text) == variant.is_limit
    assert ("with the slider" in text) != variant.is_limit
    assert ("bring it in" in text) == bool(variant.bring_in)
    assert "Tournaments" in page_of(game)
    assert not {"runt,", "baby"} & set(text.lower().split())


def test_draw_poker_keeps_its_runts():
    assert "Runt: A♥ Q♣" in text_of("draw")


def test_each_kind_of_hand_has_an_example_from_the_best_down():
    named = [line.partition(":")[0] for line in page_of("holdem")["Hands"][1:11]]
    assert named == [kind.in_words for kind in reversed(Kind)]
