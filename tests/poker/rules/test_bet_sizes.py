"""Parts of the pot, and the round amounts between the least bet and the most."""

from fractions import Fraction
from itertools import pairwise

import pytest

from cardsuite.core.cards import PACK
from cardsuite.poker.rules.actions import parse_action
from cardsuite.poker.rules.bet_sizes import is_all_in, pot_bet, round_bets
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import variant_of

SHARES = Fraction(1, 2), Fraction(3, 4), Fraction(1)


def view_after(*actions, game="no-limit-holdem", stack=1000):
    hand = Hand(variant_of(game), [stack] * 4, 3, list(PACK))
    for action in actions:
        hand.act(parse_action(action))
    return hand.view()


@pytest.mark.parametrize(
    ("actions", "totals"),
    [
        ((), [23, 29, 35]),
        (("raise 20",), [68, 86, 105]),
        (("raise 20", "fold"), [65, 83, 100]),
        (("call 10", "call 10", "call 5", "check"), [20, 30, 40]),
        (("raise 390",), [808, 1000, 1000]),
    ],
    ids=["first in", "raised", "small blind", "flop", "more than the stack"],
)
def test_a_part_of_the_pot_counts_the_call(actions, totals):
    assert [pot_bet(view_after(*actions), share) for share in SHARES] == totals


@pytest.mark.parametrize("actions", [(), ("raise 20",), ("raise 20", "fold", "call 25")])
def test_the_whole_pot_is_the_most_in_pot_limit(actions):
    view = view_after(*actions, game="pot-limit-omaha")
    assert pot_bet(view, Fraction(1)) == view.allowed.raise_to[-1]
    assert not is_all_in(view, view.allowed.raise_to[-1])


def test_all_in_counts_what_is_in_front_of_the_seat():
    view = view_after("raise 20", "fold")
    assert (is_all_in(view, 1000), is_all_in(view, 995)) == (True, False)


@pytest.mark.parametrize("stack", [21, 1000, 1003, 10**9])
def test_round_bets_are_fine_at_the_bottom_and_few_in_all(stack):
    totals = round_bets(view_after(stack=stack))
    assert (totals[0], totals[-1]) == (20, stack)
    assert all(0 < high - low <= max(5, low / 10) for low, high in pairwise(totals))
    assert all(total % 5 == 0 for total in totals[:-1])
    assert len(totals) < 35 * len(str(stack))
