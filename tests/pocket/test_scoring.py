"""Scoring and advice, against figures that are worked out in other ways."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, factorial, perm

import pytest

from cardsuite.pocket.advice import advise
from cardsuite.pocket.rules import Hand, Run, Score, score


def digits(text):
    return tuple(map(int, text))


def test_all_59049_hands_score_as_combinatorics_says():
    in_a_row = 5 * factorial(5)
    expected = {
        (Score.FIVE_OF_A_KIND, 10 + 1): 9,
        (Score.FOUR_OF_A_KIND, 6 + 1): comb(5, 4) * perm(9, 2),
        (Score.FULL_HOUSE, 4 + 1): comb(5, 3) * perm(9, 2),
        (Score.THREE_OF_A_KIND, 3 + 1): comb(5, 3) * perm(9, 3),
        (Score.TWO_PAIR, 2 + 1): comb(9, 2) * comb(5, 2) * comb(3, 2) * 7,
        (Score.ONE_PAIR, 1 + 1): comb(5, 2) * perm(9, 4),
        (Score.FIVE_IN_A_ROW, 7): in_a_row,
        (Score.NOTHING, -2): perm(9, 5) - in_a_row,
    }
    assert sum(expected.values()) == 59_049
    scores = map(score, product(range(1, 10), repeat=5))
    assert Counter((kind, kind.times) for kind in scores) == expected


def test_four_hands_make_the_running_total():
    run = Run("1")
    rows = (
        (5, "95955", 25, 25),
        (10, "84999", 40, 65),
        (25, "97685", 175, 240),
        (100, "47745", 300, 540),
    )
    for bet, final, gain, total in rows:
        run = run._replace(hand=Hand(bet, digits(final), ())).settle()
        assert (run.hand.gain, run.total) == (gain, total)
    run = run._replace(hand=Hand(7, digits("12346"), ())).settle()
    assert (run.wins, run.losses, run.total) == (4, 1, 526)


def after_pressing(hand, free, key):
    """By plain search of every order of keys."""
    hands = ((*hand[:key], new, *hand[key + 1 :]) for new in range(1, 10))
    return Fraction(sum(best(each, free - {key}) for each in hands), 9)


def best(hand, free):
    return max([score(hand).times, *(after_pressing(hand, free, key) for key in free)])


@pytest.mark.parametrize(
    ("hand", "free"),
    [("12349", "034"), ("22569", "234"), ("44477", "234"), ("33881", "024"), ("23455", "134")],
)
def test_advice_is_the_best_of_every_order_of_keys(hand, free):
    hand, free = digits(hand), set(digits(free))
    advice = advise(hand, set(range(5)) - free)
    assert advice.gain == best(hand, free)
    taken = after_pressing(hand, free, advice.keys[0]) if advice.keys else score(hand).times
    assert taken == advice.gain


def test_advice_for_hands_that_can_be_worked_out_on_paper():
    assert advise(digits("97685"), ()) == ((), 7)
    assert advise(digits("55955"), ()) == ((2,), Fraction(8 * 7 + 11, 9))
    assert advise(digits("13468"), range(5)) == ((), -2)
    assert advise(digits("91992"), ()).keys == (1, 4)
