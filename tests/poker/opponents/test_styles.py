from random import Random

import pytest

from benchmarks.poker_strength import first_rounds
from cardsuite.core.cards import PACK, parse_cards
from cardsuite.poker.opponents.character import RANDOM_SKILLS, SKILLS, STYLES
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import VARIANTS, variant_of
from tests.poker.rules.support import play


def hands_played(game, skill, count):
    """In per cent, for Loose, Normal and Tight."""
    names = [f"{skill}/{style}" for style in STYLES]
    return [played for played, _ in first_rounds(game, names * 2, count, seed=1).values()]


@pytest.mark.parametrize("game", ["holdem", "no-limit-holdem"])
@pytest.mark.parametrize("skill", RANDOM_SKILLS)
def test_each_style_plays_its_share_of_hands_at_six_seat_holdem(game, skill):
    loose, normal, tight = hands_played(game, skill, 400)
    assert 12 < tight < 23
    assert 20 < normal < 34
    assert loose > 42


@pytest.mark.parametrize("game", VARIANTS)
def test_the_styles_are_in_order_in_every_game(game):
    loose, normal, tight = hands_played(game, "fair", 120)
    assert loose > normal > tight


def test_the_expert_keeps_to_its_style():
    loose, _, tight = hands_played("holdem", "expert", 40)
    assert loose > 40
    assert tight < 26


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize(
    ("game", "script"), [("holdem", "raise 10"), ("no-limit-holdem", "raise 20")]
)
def test_tight_never_calls_a_raise_with_nine_three(skill, game, script):
    play(hand := Hand(variant_of(game), [1000] * 6, 0, PACK), script)
    view, rng = hand.view()._replace(cards=parse_cards("9d 3d")), Random(1)
    assert {opponent(skill, "tight").choose(view, rng).verb for _ in range(40)} == {"fold"}


@pytest.mark.parametrize(
    ("game", "script"),
    [("holdem", "raise 10, raise 10"), ("no-limit-holdem", "raise 40, raise 150")],
)
def test_even_tight_never_folds_kings_to_two_raises(game, script):
    play(hand := Hand(variant_of(game), [1000] * 10, 0, PACK), script)
    view, rng = hand.view()._replace(cards=parse_cards("Ks Kd")), Random(1)
    for skill in RANDOM_SKILLS:
        assert "fold" not in {opponent(skill, "tight").choose(view, rng).verb for _ in range(30)}
