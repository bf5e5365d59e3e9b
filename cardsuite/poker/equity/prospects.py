"""The figures of the Odds panel in the games without a draw."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import comb
from random import Random

import numpy as np

from cardsuite.core.cards import PACK, RANKS
from cardsuite.core.errors import BadInputError
from cardsuite.poker.equity.chances import Chance, Low, Prospects, overall, ways_to_draw
from cardsuite.poker.equity.evaluation import (
    low_values,
    omaha_values,
    ranking_scores,
    split,
    values,
)
from cardsuite.poker.equity.masks import (
    BITS,
    Floats,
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
from cardsuite.poker.equity.runouts import Runout, filled, seen_from_outside
from cardsuite.poker.rules.lowball import AceToFive
from cardsuite.poker.rules.ranking import Cards, Kind
from cardsuite.poker.rules.variant import Variant

_DEALS = 12_000
"""Played out for the chance of winning, shared among the kinds by how likely they are."""
_FEWEST_DEALS = 800
_KIND_SHIFT = 20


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
    last = variant.rankings[-1]
    lows = _lows(variant, last, runout) if isinstance(last, AceToFive) else []
    if isinstance(variant.rankings[0], AceToFive):
        return Prospects([], overall(lows), lows)
    kinds = _kinds(variant, cards, board, runout.stock, runout.first_gaps)
    rows, at_least, winning, scooping, rng = [], 0, 0.0, 0.0, runout.rng()
    for kind in reversed(Kind):
        ways = np.flatnonzero(kinds == kind.value)
        if not len(ways):
            continue
        chosen = ways[random_numbers(_deals(len(ways), len(kinds)), rng) % len(ways)]
        won = _parts_won(
            variant, runout, _combinations(runout.stock, runout.first_gaps, chosen), rng
        )
        winning += len(ways) * float(won.mean())
        scooping += len(ways) * float((won == 1).all(0).mean())
        at_least += len(ways)
        rows.append(Chance(kind, len(ways), at_least, len(kinds), float(won[0].mean())))
    return Prospects(rows, winning / len(kinds), lows, scooping / len(kinds))


def _lows(variant: Variant, ranking: AceToFive, runout: Runout) -> list[Chance]:
    """Suits do not count in a low, so one set of cards stands for all that have its ranks."""
    sets, ways = _sets_by_rank(runout.stock, runout.first_gaps)
    own, board = runout.hands[0], runout.board
    final = filled(own, sets), filled(board, sets[:, own.count(None) :])
    kinds = [Low.of(value) for value in low_values(variant, ranking, *final).tolist()]
    rows, at_least, total, rng = [], 0, int(ways.sum()), runout.rng()
    for kind in Low:
        places = [place for place, each in enumerate(kinds) if each is kind]
        if not (exactly := int(ways[places].sum())):
            continue
        wins = 0.0
        if kind is not Low.NONE:
            chosen = rng.choices(places, ways[places].tolist(), k=_deals(exactly, total))
            wins = float(_parts_won(variant, runout, sets[chosen], rng)[-1].mean())
        at_least += exactly
        rows.append(Chance(kind, exactly, at_least, total, wins))
    return rows


def _sets_by_rank(stock: Ints, count: int) -> tuple[Ints, Ints]:
    """One set of so many cards for each choice of ranks, and how many sets have those ranks."""
    of_rank: list[list[int]] = [[] for _ in RANKS]
    for card in stock.tolist():
        of_rank[PACK[card].rank].append(card)
    left, sets, ways = dict(enumerate(map(len, of_rank))), [], []
    for ranks in combinations_with_replacement(range(len(RANKS)), count):
        if alike := ways_to_draw(ranks, left):
            sets.append([card for rank, n in Counter(ranks).items() for card in of_rank[rank][:n]])
            ways.append(alike)
    return np.array(sets, np.intp), np.array(ways)


def _deals(ways: int, total: int) -> int:
    return max(_DEALS * ways // total, _FEWEST_DEALS)


def _parts_won(variant: Variant, runout: Runout, own: Ints, rng: Random) -> Floats:
    """(rankings, deals): the player's share of each part of the pot, given their cards to come."""
    parts = ranking_scores(variant, *runout.deal(_with_the_rest(runout, own, rng)))
    return np.array([split(scores)[0] for scores in parts])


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
