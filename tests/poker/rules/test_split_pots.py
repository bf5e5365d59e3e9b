"""The split games against a plain reference, which shares no code with the engine."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from benchmarks.poker_judged import random_hand
from cardsuite.poker.rules.events import Won
from cardsuite.poker.rules.room import Stakes, variant_of
from tests.poker.rules.support import told


def high(five):
    ranks = Counter("23456789TJQKA".index(card[0]) for card in five)
    order = sorted(ranks, key=lambda rank: (ranks[rank], rank), reverse=True)
    order = [3, 2, 1, 0, -1] if order == [12, 3, 2, 1, 0] else order
    shape = sorted(ranks.values(), reverse=True)
    straight = len(order) == 5 and order[0] - order[4] == 4
    flush = len({card[1] for card in five}) == 1
    if straight or flush:
        shape = [5] if straight and flush else [3, 1, 3] if flush else [3, 1, 2]
    return shape, order


def low(five):
    ranks = {"A23456789TJQK".index(card[0]) + 1 for card in five}
    qualifies = len(ranks) == 5 and max(ranks) <= 8
    return [-rank for rank in sorted(ranks, reverse=True)] if qualifies else []


def choices(game, own, board):
    own, board = list(map(str, own)), list(map(str, board))
    if game == "stud-hi-lo":
        return list(combinations(own + board, 5))
    return [two + three for two in combinations(own, 2) for three in combinations(board, 3)]


def winnings(game, hand):
    """Each chip goes to the pot of those who put in as many. Odd chips go to the first winner."""
    fives = {seat: choices(game, hand.cards[seat], hand.board) for seat in hand.live}
    highs = {seat: max(map(high, fives[seat])) for seat in hand.live}
    lows = {seat: max(map(low, fives[seat])) for seat in hand.live}
    pots, won = Counter(), Counter()
    top = max(hand.put_in[seat] for seat in hand.live)
    for chip in range(1, max(hand.put_in) + 1):
        seats = tuple(seat for seat in hand.live if hand.put_in[seat] >= min(chip, top))
        pots[seats] += sum(paid >= chip for paid in hand.put_in)
    for seats, pot in pots.items():
        low_half = pot // 2 if any(lows[seat] for seat in seats) else 0
        for amount, hands in (pot - low_half, highs), (low_half, lows):
            winners = [seat for seat in seats if hands[seat] == max(map(hands.get, seats))]
            won[winners[0]] += amount % len(winners)
            for seat in winners:
                won[seat] += amount // len(winners)
    return won


@pytest.mark.parametrize("game", ["omaha-hi-lo", "stud-hi-lo"])
def test_split_pots_are_paid_as_the_reference_pays_them(game):
    chance, seen = Random(game), Counter()
    variant = variant_of(game, Stakes(5, 9, 2, 5, 1, 2))
    for _ in range(250):
        if len((hand := random_hand(variant, chance)).live) > 1:
            won = winnings(game, hand)
            assert hand.outcome().won == tuple(won[n] - paid for n, paid in enumerate(hand.put_in))
            paid = told(hand, Won)
            halves = Counter(each.pot for each in paid)
            seen["a low in one pot only"] += len(set(halves.values())) > 1
            seen["a quarter"] += any(each.ranking and len(each.shares) > 1 for each in paid)
            seen["an odd chip"] += any(len(set(dict(each.shares).values())) > 1 for each in paid)
    assert seen["a low in one pot only"]
    assert game == "stud-hi-lo" or all(seen.values())
