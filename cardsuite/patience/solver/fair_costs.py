"""What a position costs in a fair player's judgement. All sums are in whole numbers."""

from functools import lru_cache
from hashlib import shake_128
from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.compiled_rules import (
    FACE_DOWN,
    GROUND,
    ONE_SUIT,
    Bytes,
    CompiledRules,
    Numbers,
    compile_rules,
    lifts_with,
    read,
)
from cardsuite.patience.solver.compiling import compiled
from cardsuite.patience.solver.fair_view import HIDDEN, HOME, PASSES, STOCK, TOP, WASTE, landing

_NOISE = (60, 130, 200, 270)
_CARDS = np.arange(52)

DRAWING_ORDER = np.full(FACE_DOWN + 1, 53)
"""Each seat's turn for a random number: suit by suit, the ground, and then a face-down card.

The supplied lists of graded deals depend on it.
"""
DRAWING_ORDER[: GROUND + 1] = [*(_CARDS % 4 * 13 + _CARDS // 4), 52]


class FairWeights(NamedTuple):
    """What each thing on the table costs."""

    away: int = 100
    """A card that is not home."""
    hasty: int = 3
    """A foundation's lead over the lowest, beyond two cards, squared."""
    misplaced: int = 250
    """A card on one that it does not build on."""
    unliftable: int = 230
    """A card on one that it builds on but does not lift with."""
    filled_gap: int = 35
    """A card on the ground, unless gaps are kept for its rank."""
    unturned: int = 100
    """A column's face-down cards, until the next is uncovered..."""
    deep: int = 80
    """...and each of them."""
    buried: int = 23
    """A card under a higher one..."""
    buried_low: int = 4
    """...and each rank that it is below the highest."""
    blocked: int = 47
    """A card under a higher one of its own suit."""
    wanted: int = 36
    """A card that is soon due home, for each run that lies on it."""
    wasted: int = 230
    """A card in the waste, in the last pass..."""
    waiting: int = 200
    """...and in an earlier one."""
    in_the_way: int = 14
    """A card in a column that the stock is still to be turned onto."""
    effort: int = 2
    """A move."""
    daring: int = 600
    """How much worse things may look on the way to something better."""
    noise: int = 0
    """The most that chance adds to the cost of one card lying on another."""


class Judge(NamedTuple):
    """All that one seeded player judges a position by."""

    rules: CompiledRules
    weights: FairWeights
    seat_costs: Numbers
    """What it costs that a card of a column has a seat, by card and seat."""


@lru_cache(maxsize=256)
def judge_of(rules: Rules, seed: int) -> Judge:
    compiled_rules, weights = compile_rules(rules), _weights(seed)
    return Judge(compiled_rules, weights, _seat_costs(compiled_rules, weights, seed))


def _weights(seed: int) -> FairWeights:
    """One player's weights: each is from half to one and a half times the usual."""
    shares = (50 + _random_numbers("taste", seed, len(FairWeights._fields)) % 101).tolist()
    varied = (usual * share // 100 for usual, share in zip(FairWeights(), shares, strict=True))
    return FairWeights(*varied)._replace(noise=_NOISE[seed % len(_NOISE)])


def _seat_costs(rules: CompiledRules, weights: FairWeights, seed: int) -> Numbers:
    costs = np.full((52, FACE_DOWN + 1), weights.misplaced)
    builds, lifts = (masks[:, None] >> _CARDS & 1 for masks in (rules.parents, rules.carriers))
    costs[:, :GROUND] = np.where(builds, np.where(lifts, 0, weights.unliftable), weights.misplaced)
    costs[:, GROUND] = weights.filled_gap
    if rules.lowest_in_gap:
        costs[rules.lowest_in_gap :, GROUND] = 0
    noise = _random_numbers("whims", seed, 52 * 54).reshape(52, 54) % (weights.noise + 1)
    costs += noise[DRAWING_ORDER[:52, None], DRAWING_ORDER]
    return costs


def _random_numbers(purpose: str, seed: int, count: int) -> Numbers:
    """Random numbers that are the same on every machine."""
    digest = shake_128(f"{purpose}:{seed}".encode()).digest(4 * count)
    return np.frombuffer(digest, "<u4").astype(np.int64)


@compiled
def home_cost(view: Bytes, weights: FairWeights) -> int:
    lowest = min(view[HOME], view[HOME + 1], view[HOME + 2], view[HOME + 3])
    total = 0
    for suit in range(4):
        lead = view[HOME + suit] - 2 - lowest
        total += weights.hasty * lead * lead * (lead > 0) - weights.away * view[HOME + suit]
    return total


@compiled
def pile_cost(view: Bytes, pile: int, judge: Judge) -> int:
    """The cost of a column or the waste. It changes only with that pile and the foundations."""
    rules, weights, card = judge.rules, judge.weights, read(view, TOP + pile)
    if card == FACE_DOWN:
        return int(-weights.unturned - weights.deep * view[HIDDEN + pile])
    count = links = disorder = highest = above = runs = 0
    while card < GROUND:
        suit, rank, seat = card & 3, card >> 2, read(view, card)
        if rank < highest:
            disorder += weights.buried + weights.buried_low * (12 - rank)
            disorder += weights.blocked * (above >> card & ONE_SUIT != 0)
            disorder += weights.wanted * runs * max(3 - rank + view[HOME + suit], 0) // 2
        highest = max(highest, rank)
        above |= 1 << card
        runs += not lifts_with(rules, card, seat)
        links += judge.seat_costs[card, seat]
        count += 1
        card = seat
    if pile == WASTE:
        return count * (weights.waiting if view[PASSES] else weights.wasted)
    in_the_way = pile == landing(rules) and view[STOCK] > 0
    return links + disorder + (count * weights.in_the_way if in_the_way else 0)
