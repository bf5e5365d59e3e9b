"""No-limit and pot-limit betting."""

import pytest

from cardsuite.poker.rules.actions import IllegalActionError
from cardsuite.poker.rules.betting import BettingState
from cardsuite.poker.rules.room import variant_of
from tests.poker.rules.support import legal, play, sit

NO_LIMIT = "no-limit-holdem"


@pytest.mark.parametrize(("game", "most"), [(NO_LIMIT, 1000), ("pot-limit-omaha", 105)])
def test_a_raise_may_be_any_amount_in_a_range(game, most):
    hand = sit(game, stacks=[1000] * 4)
    play(hand, "raise 20")
    assert hand.view().allowed.raise_to == range(50, most + 1)
    assert legal(hand) == ["fold", "call 30", "raise 20", f"raise {most - 30}"]
    for refused in ("raise 19", f"raise {most - 29}", "bet 47"):
        with pytest.raises(IllegalActionError):
            play(hand, refused)
    play(hand, "raise 47")
    assert hand.put_in == [5, 10, 30, 77]


@pytest.mark.parametrize(
    ("stacks", "script", "totals"),
    [
        ([1000] * 3, "", range(20, 36)),
        ([1000] * 2, "", range(20, 31)),
        ([1000] * 3, "call 10, call 5, check", range(10, 31)),
        ([1000] * 3, "call 10, call 5, check, bet 30", range(60, 121)),
        ([1000] * 3, "call 10, call 5, check, bet 10, raise 50, fold", range(110, 211)),
    ],
)
def test_the_largest_raise_in_pot_limit_is_the_pot_after_the_call(stacks, script, totals):
    hand = sit("pot-limit-omaha", stacks=stacks)
    if script:
        play(hand, script)
    assert hand.allowed.raise_to == totals


def test_without_a_cap_raising_goes_on():
    play(hand := sit(NO_LIMIT), ",".join(["raise 10"] * 8))
    assert hand.view().allowed.raise_to[0] == 100


@pytest.mark.parametrize(
    ("stacks", "script", "may_raise"),
    [
        ([1000, 1000, 160, 1000], "raise 50, call 150", False),
        ([1000, 1000, 160, 210], "raise 50, raise 50", True),
    ],
)
def test_short_all_ins_reopen_no_limit_betting_only_if_they_add_up(stacks, script, may_raise):
    hand = sit(NO_LIMIT, stacks=stacks)
    play(hand, "call 10, call 10, call 5, check, bet 100, call 100, " + script)
    assert (hand.seat, bool(hand.view().allowed.raise_to)) == (0, may_raise)


def test_a_stack_short_of_the_least_raise_may_only_go_all_in():
    hand = sit(NO_LIMIT, stacks=[1000, 1000, 14])
    assert hand.view().allowed.raise_to == range(14, 15)


def test_a_copy_of_the_betting_goes_on_by_itself():
    betting = BettingState(variant_of("holdem"), 1, {0: 100, 1: 100}, {}, pot=20)
    before = betting.legal_actions()
    bet = betting.after(0, "bet", 10)
    assert (bet.seat, bet.pot, bet.stacks[0], bet.legal_actions().call) == (1, 30, 90, 10)
    assert (betting.seat, betting.pot, betting.stacks[0], betting.owed(0)) == (0, 20, 100, 0)
    assert betting.legal_actions() == before


def test_an_amount_out_of_range_is_refused_with_the_range():
    with pytest.raises(IllegalActionError, match="from 10 to 990"):
        play(sit(NO_LIMIT), "raise 9")


def test_an_all_in_under_the_least_bet_lets_nobody_check_and_raise():
    hand = sit(NO_LIMIT, stacks=[1000, 14, 1000])
    play(hand, "call 10, call 5, check, check, bet 4")
    assert hand.view().allowed.raise_to[0] == 14
    play(hand, "call 4")
    assert legal(hand) == ["fold", "call 4"]


def test_a_further_short_all_in_does_not_close_betting_that_was_reopened():
    hand = sit(NO_LIMIT, stacks=[1000, 1000, 160, 220, 230])
    play(hand, "call 10, call 10, call 10, call 5, check")
    play(hand, "bet 100, call 100, raise 50, raise 60, raise 10")
    assert (hand.seat, hand.view().allowed.raise_to[0]) == (0, 320)
