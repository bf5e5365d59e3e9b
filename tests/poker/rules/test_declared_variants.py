"""Games that the room lacks, declared here and played through `Hand` as it is."""

import pytest

from cardsuite.poker.rules.actions import IllegalActionError
from cardsuite.poker.rules.betting import UNLIMITED, BettingState
from cardsuite.poker.rules.events import Won
from cardsuite.poker.rules.ranking import fives
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.showdown import HighHand
from cardsuite.poker.rules.variant import Claim
from tests.poker.rules.support import call_down, gains, legal, play, sit, told


class NoLimit:
    raises = None

    def sizes(self, street, largest_raise, pot):
        return range(max(street.bets[0], largest_raise), UNLIMITED)


class PotLimit:
    raises = None

    def sizes(self, street, largest_raise, pot):
        return range(max(street.bets[0], largest_raise), pot + 1)


class EightOrBetter:
    def claim(self, variant, own, up, board):
        lows = [
            Claim(tuple(sorted(-card.rank for card in five)), five)
            for five in fives(own, board, variant.own_cards)
            if len({card.rank for card in five if card.rank < 8}) == 5
        ]
        return max(lows, key=lambda low: low.strength, default=None)


@pytest.mark.parametrize(("structure", "most"), [(NoLimit(), 1000), (PotLimit(), 105)])
def test_a_raise_may_be_any_amount_in_a_range(structure, most):
    hand = sit("holdem", stacks=[1000] * 4, structure=structure)
    play(hand, "raise 20")
    assert hand.view().allowed.raise_to == range(50, most + 1)
    assert legal(hand) == ["fold", "call 30", "raise 20", f"raise {most - 30}"]
    for refused in ("raise 19", f"raise {most - 29}", "bet 47"):
        with pytest.raises(IllegalActionError):
            play(hand, refused)
    play(hand, "raise 47")
    assert hand.put_in == [5, 10, 30, 77]


def test_without_a_cap_raising_goes_on():
    play(hand := sit("holdem", structure=NoLimit()), ",".join(["raise 10"] * 8))
    assert hand.view().allowed.raise_to[0] == 100


@pytest.mark.parametrize(
    ("stacks", "script", "may_raise"),
    [
        ([1000, 1000, 160, 1000], "raise 50, call 150", False),
        ([1000, 1000, 160, 210], "raise 50, raise 50", True),
    ],
)
def test_short_all_ins_reopen_no_limit_betting_only_if_they_add_up(stacks, script, may_raise):
    hand = sit("holdem", stacks=stacks, structure=NoLimit())
    play(hand, "call 10, call 10, call 5, check, bet 100, call 100, " + script)
    assert (hand.seat, bool(hand.view().allowed.raise_to)) == (0, may_raise)


def test_a_stack_short_of_the_least_raise_may_only_go_all_in():
    hand = sit("holdem", stacks=[1000, 1000, 14], structure=NoLimit())
    assert hand.view().allowed.raise_to == range(14, 15)


@pytest.mark.parametrize(
    ("board", "won", "rankings"),
    [("3c 4d 8h Kd Ks", [5, -5], [0, 1]), ("3c 4d 9h Kd Ks", [10, -10], [0])],
)
def test_a_second_ranking_takes_half_if_anyone_qualifies(board, won, rankings):
    hands = "Ac 2c Kh Qh", "Ad 2d Jh Js"
    hand = call_down(sit("omaha", *hands, board=board, rankings=(HighHand(), EightOrBetter())))
    assert gains(hand) == won
    assert [each.ranking for each in told(hand, Won)] == rankings


def test_a_copy_of_the_betting_goes_on_by_itself():
    betting = BettingState(variant_of("holdem"), 1, {0: 100, 1: 100}, {}, pot=20)
    before = betting.legal_actions()
    bet = betting.after(0, "bet", 10)
    assert (bet.seat, bet.pot, bet.stacks[0], bet.legal_actions().call) == (1, 30, 90, 10)
    assert (betting.seat, betting.pot, betting.stacks[0], betting.owed(0)) == (0, 20, 100, 0)
    assert betting.legal_actions() == before
