import re
from random import Random

import pytest

from cardsuite.core.cards import PACK
from cardsuite.poker.advice.advisers import advise, adviser, judge
from cardsuite.poker.advice.wording import advice_figures, advice_title, in_the_imperative, verdict
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import FOLD, parse_action
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.variant import UNLIMITED, PotLimit
from tests.poker.rules.support import play, sit

NEW_GAMES = "no-limit-holdem", "pot-limit-omaha", "omaha-hi-lo", "stud-hi-lo", "razz"


def first_to_act(cards, *actions):
    """At six seats of no-limit, after these actions."""
    others = ["Kd 3h", "Qc 4s", "Jd 5h", "Tc 6s", "9d 8s"]
    others.insert(2 + len(actions), cards)
    hand = sit("no-limit-holdem", *others)
    for action in actions:
        play(hand, action)
    return hand.view()


def on_the_river(cards, bet):
    hand = sit("no-limit-holdem", cards, board="Qs Js Ts 4d 2c", stacks=[1000] * 2)
    play(hand, "raise 20, call 20" + ", check" * 5 + f", bet {bet}")
    return hand.view()


def on_the_flop(cards, bet):
    """Facing a bet into a pot of 200, with 900 behind."""
    hand = sit("no-limit-holdem", cards, board="8s Th 5d Kc 3h", stacks=[1000] * 2)
    play(hand, f"raise 20, raise 70, call 70, check, bet {bet}")
    return hand.view()


def test_good_advises_under_its_own_name():
    view = first_to_act("As Ah")
    judgement = judge(view, FOLD)
    said = advice_title(view.variant) + verdict(view, advise(view).action, judgement)
    assert "Good" in said
    assert "Expert" not in said
    assert {adviser(variant_of(game)) for game in NEW_GAMES[:2]} == {"good"}
    assert adviser(variant_of("holdem")) == "expert"


def test_aces_are_raised_by_a_usual_size():
    advice = advise(view := first_to_act("As Ah"))
    assert re.fullmatch(r"Raise to [234]\d", in_the_imperative(advice.action, view))
    assert in_the_imperative(parse_action("raise 990"), view) == "All in 1,000"
    assert in_the_imperative(parse_action("raise 15"), view, lambda n: f"${n}") == "Raise to $25"


@pytest.mark.parametrize(
    ("view", "action", "least", "most"),
    [
        (first_to_act("As Ah"), "fold", 5, 100),
        (first_to_act("7c 2d"), "call 10", 1, 10),
        (first_to_act("7c 2d"), "raise 990", 30, 300),
        (first_to_act("7c 2d", "raise 20"), "call 30", 5, 30),
        (first_to_act("Jc 4d", "raise 990"), "call 1000", 50, 900),
        (on_the_river("As Ks", 60), "fold", 110, 120),
        (on_the_river("5c 3d", 60), "call 60", 50, 60),
        (on_the_river("As Ks", 60), "call 60", 10, 60),
        (on_the_river("5c 3d", 900), "raise 70", 500, 970),
        (on_the_flop("7c 2d", 150), "raise 680", 100, 500),
        (on_the_flop("7c 2d", 150), "call 150", 50, 150),
    ],
)
def test_a_clear_mistake_has_a_cost(view, action, least, most):
    advice, cost, costly = judge(view, parse_action(action))
    assert costly
    assert least <= cost <= most
    assert advice.action.verb != parse_action(action).verb


@pytest.mark.parametrize(
    ("view", "actions"),
    [
        (first_to_act("As Ah"), "call 10, raise 10, raise 25, raise 60"),
        (first_to_act("7h 6h"), "fold, call 10, raise 15"),
        (first_to_act("As Qd", "raise 20"), "fold, call 30, raise 60"),
        (on_the_river("Qh 9h", 45), "fold, call 45"),
        (on_the_river("5c 3d", 30), "fold, raise 100"),
        (on_the_flop("9c 7d", 150), "call 150, raise 750"),
        (on_the_flop("8c 8d", 150), "call 150, raise 750"),
        (on_the_flop("7c 2d", 50), "fold, raise 100"),
    ],
)
def test_ordinary_plays_and_sizes_are_not_marked(view, actions):
    assert not any(judge(view, parse_action(each)).costly for each in actions.split(", "))


def test_a_stack_is_not_bet_at_the_blinds_with_a_small_pair():
    play(
        hand := sit("no-limit-holdem", "Ks 6d", board="Qd Ah 6s", stacks=[1000] * 2),
        "call 5, check",
    )
    assert judge(hand.view(), parse_action("bet 990")).costly
    assert not judge(hand.view(), parse_action("bet 15")).costly


def test_a_split_pot_is_given_as_a_share():
    assert advice_figures(sit("omaha-hi-lo").view(), 0.4).startswith("Share of the pot: 40%.")


@pytest.mark.parametrize("game", [*NEW_GAMES, "pot-limit"])
def test_advice_is_legal_steady_and_true_to_its_figures(game):
    """Also as histories have it: a straddle, unequal antes, and stacks that are not known."""
    rng = Random(game)
    variant = variant_of("omaha-hi-lo" if game == "pot-limit" else game)
    if game == "pot-limit":
        variant = variant._replace(
            structure=PotLimit(), recorded=True, blinds=(5, 10, 20), antes=(0, 9), dead_antes=True
        )
    for seats in (2, 3, 10 if variant.board_size else 8):
        stacks = [
            rng.choice([25, 90, 1000, UNLIMITED if variant.recorded else 400]) for _ in range(seats)
        ]
        hand = Hand(variant, stacks, 0, rng.sample(PACK, 52))
        while not hand.over:
            view = hand.view()
            action = opponent(rng.choice(["good", "caller", "caller"])).choose(view, rng)
            advice = advise(view)
            assert judge(view, advice.action) == (advice, 0, False)
            assert view.allowed.allows(advice.action)
            if found := re.search(r"(\d+)% is (short|enough)\D+(\d+)%", advice.reason):
                assert found[1] == f"{100 * advice.winning:.0f}"
                assert (int(found[1]) < int(found[3])) == (found[2] == "short")
            hand.act(action)
