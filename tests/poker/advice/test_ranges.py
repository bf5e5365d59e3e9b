"""The rivals' ranges as they are shown."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks.poker_advice import GAMES, spots
from cardsuite.core.cards import parse_cards
from cardsuite.poker.advice.ranges import summarise_ranges, summary_of
from cardsuite.poker.equity.masks import indices
from cardsuite.poker.opponents.expert.records import RivalRange
from tests.poker.advice.spots import facing_a_flop_bet
from tests.poker.rules.support import play, sit


def summary(view, weights):
    hands = np.array([indices(parse_cards(each)) for each in weights])
    return summary_of(view, 1, RivalRange(np.array(list(weights.values())), hands))


def test_holdem_hands_go_by_what_they_are_on_the_board():
    weights = {"7c 7d": 0.1, "Js Jc": 0.2, "Ks Ts": 0.1, "8c 7s": 0.15, "Kh 3h": 0.2, "9c 8d": 0.25}
    (breakdown,), grid = summary(facing_a_flop_bet("Ac Ad"), weights)
    assert breakdown.shares == [
        ("Three of a Kind", 10),
        ("Top pair or overpair", 30),
        ("A lower pair", 15),
        ("Flush Draw", 20),
        ("Straight Draw", 25),
    ]
    king, ten, nine, eight = 1, 4, 5, 6
    assert (grid[eight][nine], grid[king][ten], grid[0][0]) == (1, pytest.approx(0.4), 0)


def test_a_split_game_has_a_breakdown_for_each_half():
    hand = sit("chicago-high", "Ks 2d 9c", "4c 4d 3h")
    play(hand, "bring-in 3")
    (high, spade), grid = summary(hand.view(), {"As 3c": 0.25, "Qs Qd": 0.25, "Ah 8c": 0.5})
    assert dict(high.shares) == {
        "Pair, Jacks or better": 25,
        "Pair, Tens or lower": 25,
        "No pair": 50,
    }
    assert [share for _, share in spade.shares] == [25, 25, 50]
    assert (spade.shares[0][0], grid) == ("A better spade than yours", None)


def test_razz_hands_go_by_their_low_cards():
    play(hand := sit("razz", "As 2d 5c", "4c 4d 8h"), "bring-in 3")
    (low,), _ = summary(hand.view(), {"Ac 3c": 0.7, "8s 2c": 0.2, "Kh 2c": 0.1})
    assert low.shares == [("Three cards to a low", 70), ("Too few low cards", 30)]


@pytest.mark.parametrize("game", ["holdem", "no-limit-holdem"])
def test_a_raiser_is_put_on_better_hands_and_any_hand_on_one_who_has_not_acted(game):
    play(hand := sit(game, "", "", "", "8c 3d", "", ""), "raise 10")
    ranges = summarise_ranges(hand.view())
    assert ranges[2].grid[0][0] > 5 * ranges[2].grid[12][7]
    assert min(map(min, ranges[4].grid)) > 0.9


@pytest.mark.parametrize("game", GAMES)
def test_every_range_adds_up(game):
    for view, *_ in islice(spots(game, Random(game)), 10):
        ranges = summarise_ranges(view)
        assert sorted(ranges) == sorted(view.rivals)
        for breakdowns, _ in ranges.values():
            assert len(breakdowns) == len(view.variant.rankings)
            assert all(96 <= sum(dict(each.shares).values()) <= 104 for each in breakdowns)
