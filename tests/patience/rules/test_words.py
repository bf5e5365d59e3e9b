"""Moves and rules, as the player is told them."""

import pytest

from cardsuite.patience import Base, Suits
from cardsuite.patience.help import rules_in_words
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.rules.notation import as_instruction, as_phrase, read_move
from tests.patience.support import GAMES, laid_out, rules_of


@pytest.mark.parametrize(
    ("move", "order", "deed"),
    [
        ("Ah-f", "Send the Ace of Hearts home.", "sending the Ace of Hearts home"),
        (
            "9h-3",
            "Put the Nine of Hearts on the Ten of Clubs.",
            "putting the Nine of Hearts on the Ten of Clubs",
        ),
        ("Tc-4", "Put the Ten of Clubs in the gap.", "putting the Ten of Clubs in the gap"),
        ("draw", "Turn the stock.", "turning the stock"),
    ],
)
def test_a_move_in_words(move, order, deed):
    position = laid_out(
        "blind-alley", "Ah", "9h", "2d Tc", stock="5s", home=(0,) * 4, house_rules=["any-gap"]
    )
    assert as_instruction(position, read_move(position, move)) == order
    assert as_phrase(position, read_move(position, move)) == deed


def test_a_draw_from_an_empty_stock_turns_the_waste_over():
    position = laid_out("klondike", waste="Ks")
    assert as_instruction(position, DRAW) == "Turn the waste over."
    assert as_phrase(position, DRAW) == "turning the waste over"


@pytest.mark.parametrize(
    ("words", "game", "other"),
    [
        ("A King goes on an Ace", "whitehead", "klondike"),
        ("A gap takes any card", "thirty-six", "klondike"),
        ("A gap takes only a King", "klondike", "thirty-six"),
        ("as often as you like", "klondike", "westcliff"),
        ("There is only one pass", "westcliff", "klondike"),
        ("There is no waste", "six-by-six", "thirty-six"),
    ],
)
def test_the_rules_say_what_sets_a_game_apart(words, game, other):
    assert words in str(rules_in_words(GAMES[game].rules()))
    assert words not in str(rules_in_words(GAMES[other].rules()))


def test_with_a_base_rank_a_gap_waits_for_the_rank_below_it():
    rules = rules_of(columns=[3] * 7, build=Suits.ANY, base=Base.NEXT_CARD)
    assert "only a card of the rank below the base" in str(rules_in_words(rules))
