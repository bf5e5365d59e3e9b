"""The figures of the Odds window in the games without a draw."""

from collections.abc import Sequence
from math import comb
from random import Random
from typing import NamedTuple

import numpy as np

from cardsuite.core.errors import BadInputError
from cardsuite.poker.equity.chances import Chance
from cardsuite.poker.equity.evaluation import omaha_values, ranking_scores, split, values
from cardsuite.poker.equity.masks import (
    BITS,
    Ints,
    every,
    every_mask,
    indices,
    joined,
    mask_of,
    masks,
    random_numbers,
    sample,
)
from cardsuite.poker.equity.runouts import Runout, seen_from_outside
from cardsuite.poker.rules.ranking import Cards, Kind
from cardsuite.poker.rules.variant import Variant

_DEALS = 12_000
"""Played out for the chance of winning, shared among the kinds by how likely they are."""
_FEWEST_DEALS = 800
_KIND_SHIFT = 20


class Prospects(NamedTuple):
    """What a hand may become, and its chance of winning."""

    rows: list[Chance]
    """Exact counts of each kind, downwards. Its `wins` is for the best hand, ties shared."""
    winning: float
    """About what share of the pot to expect, Chicago's spade half included."""


def prospects(
    variant: Variant, cards: Cards, board: Cards, rivals: Sequence[Cards], dead: Cards
) -> Prospects:
    """What a hand may become, and how it then fares against rivals who stay to the end.

    `cards` are the player's own in the order dealt, `rivals` the face-up cards of each opponent
    who is still in, and `dead` the other cards that have been seen.
    """
    if len(cards) < variant.streets[0].down + variant.streets[0].up:
        raise BadInputError("the first cards have not all been dealt")
    hands = [cards, *(seen_from_outside(variant, up) for up in rivals)]
    runout = Runout(variant, hands, board, dead)
    kinds = _kinds(variant, cards, board, runout.stock, runout.first_gaps)
    rows, at_least, winning, rng = [], 0, 0.0, runout.rng()
    for kind in reversed(Kind):
        ways = np.flatnonzero(kinds == kind.value)
        if not len(ways):
            continue
        deals = max(_DEALS * len(ways) // len(kinds), _FEWEST_DEALS)
        chosen = ways[random_numbers(deals, rng) % len(ways)]
        own = _combinations(runout.stock, runout.first_gaps, chosen)
        parts = ranking_scores(variant, *runout.deal(_with_the_rest(runout, own, rng)))
        won = [float(split(scores)[0].mean()) for scores in parts]
        winning += len(ways) * sum(won) / len(won)
        at_least += len(ways)
        rows.append(Chance(kind, len(ways), at_least, len(kinds), won[0]))
    return Prospects(rows, winning / len(kinds))


def _kinds(variant: Variant, cards: Cards, board: Cards, stock: Ints, count: int) -> Ints:
    """The final kind for each set of `count` more cards, in the order of `every`."""
    if not variant.own_cards:
        held = mask_of((*cards, *board))
        return np.concatenate([_kind(values(more | held)) for more in every_mask(stock, count)])
    at_once = min(count, 3)
    kinds = _kind(omaha_values(indices(cards), joined(board, every(stock, at_once))))
    for size in range(at_once, count):
        kinds = _with_one_more(kinds, len(stock), size)
    return kinds


def _kind(hand_value: Ints) -> Ints:
    return (hand_value >> _KIND_SHIFT).astype(np.int8)


def _with_one_more(kinds: Ints, cards: int, size: int) -> Ints:
    """An Omaha board is as good as the best of those within it that are one card shorter."""
    sets = every(np.arange(cards), size).T
    before = [_sets_before(cards, place + 1) for place in range(size)]
    shorter = [
        sum(before[place][card] for place, card in enumerate(np.delete(sets, dropped, 0)))
        for dropped in range(size)
    ]
    blocks = []
    for last in range(size, cards):
        length = comb(last, size)
        with_last = [kinds[length:].take(np.asarray(places)[:length]) for places in shorter]
        blocks.append(np.max([kinds[:length], *with_last], 0))
    return np.concatenate(blocks)


def _sets_before(cards: int, size: int) -> Ints:
    """For each card, how many sets of this size `every` gives before it uses that card."""
    return np.array([comb(card, size) for card in range(cards)])


def _combinations(stock: Ints, count: int, numbers: Ints) -> Ints:
    """`every(stock, count)[numbers]`, without making the others."""
    sets = np.empty((len(numbers), count), np.intp)
    for place in reversed(range(count)):
        before = _sets_before(len(stock), place + 1)
        sets[:, place] = np.searchsorted(before, numbers, side="right") - 1
        numbers = numbers - before[sets[:, place]]
    return stock[sets]


def _with_the_rest(runout: Runout, own: Ints, rng: Random) -> Ints:
    """The player's cards to come, in any order, and after them other cards for the rivals."""
    own = np.take_along_axis(own, random_numbers(own.size, rng).reshape(own.shape).argsort(), 1)
    others = sample(runout.stock, runout.gaps, len(own), rng)
    taken = BITS.take(others) & masks(own)[:, None] != 0
    others = np.take_along_axis(others, taken.argsort(kind="stable"), 1)
    return np.hstack([own, others])
