"""Every hand that a seat may hold, sorted into the classes that the solver tells apart."""

from functools import cache, cached_property
from itertools import combinations
from random import Random

import numpy as np
from numpy.typing import NDArray

from cardsuite.core.cards import PACK
from cardsuite.core.memos import memo
from cardsuite.poker.equity.evaluation import ranking_scores
from cardsuite.poker.equity.masks import (
    Floats,
    Ints,
    every,
    indices,
    joined,
    mask_of,
    masks,
    sample,
    unseen,
)
from cardsuite.poker.opponents.expert.big_bet.solver import Matchups
from cardsuite.poker.opponents.expert.samples import spread
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.variant import Variant

FINAL_TYPES = 10
"""In how many steps of strength the hands of a later round's showdown come."""
_OMAHA_HANDS = 3000
_BOARD = 5
_LEVELS, _RIVER_LEVELS = 4 * FINAL_TYPES, 15 * FINAL_TYPES
_STRENGTHS = 20
_SPREADS = (0.07, 0.17, 0.33)
"""How much a hand's strength hangs on the cards to come: from 0 to 1, for all or nothing."""
_STRONG = {2: (0.9, 0.65, 0.3), 4: (0.9,)}
"""By the cards held, the places above which a river hand is worth blocking.

Four cards block in so many ways that more places would make the classes too many to solve.
"""
_BLOCKING = (-0.7, 0, 0.8)
"""Steps of blocking, in standard deviations."""
_TWOS = every(np.arange(len(PACK)), 2).astype(np.intp)
SHOWDOWN = Matchups(
    np.ones((FINAL_TYPES, FINAL_TYPES)),
    np.sign(np.subtract.outer(np.arange(FINAL_TYPES), np.arange(FINAL_TYPES))).astype(float),
)


@cache
def all_hands(size: int) -> Ints:
    """(hands, size): all 1,326 of Hold'em, or a fixed sample of Omaha's."""
    return _TWOS if size == 2 else sample(np.arange(len(PACK)), size, _OMAHA_HANDS, Random(size))


class Runouts:
    """How some hands rank once the board is complete. Each half of a split pot has its own rows.

    The last hand is `own`. The boards do not depend on it, so that the classes do not either.
    """

    def __init__(self, variant: Variant, hands: Ints, board: Cards, own: Cards) -> None:
        stock, to_come = unseen(board), _BOARD - len(board)
        rounds = 2 if to_come > 1 and len(own) == 2 else 1
        more = spread(stock, to_come, rounds, Random(mask_of(board)))[: None if to_come else 1]
        boards, self.hands = joined(board, more), np.vstack([hands, indices(own)])
        scores = np.vstack(ranking_scores(variant, _TWOS[None], boards[:, None]))
        low, high = np.sort(self.hands[:, list(combinations(range(len(own)), 2))]).T
        self.scores: Ints = scores.take(high * (high - 1) // 2 + low, 1).max(1)
        apart = masks(self.hands) & masks(boards)[:, None] == 0
        self.possible = np.tile(apart, (len(variant.rankings), 1))
        self.halves = len(variant.rankings)

    def places(self, weights: Floats) -> Floats:
        """(boards, hands): the share of all hands, by these weights, that each is above."""
        rows, count = self.scores.shape
        # With the hand's number in the low bits, a plain sort serves for a far slower argsort.
        keyed = np.sort(self.scores.astype(np.int64) << 16 | np.arange(count))
        order = ((keyed & 0xFFFF) + np.arange(rows)[:, None] * count).ravel()
        scores, starts = keyed >> 16, np.ones(keyed.shape, bool)
        starts[:, 1:] = scores[:, 1:] != scores[:, :-1]
        held = self.possible * np.append(weights, 0)
        held /= held.sum(1, keepdims=True)
        firsts = np.flatnonzero(starts)
        level = np.add.reduceat(held.take(order), firsts)
        middles = level.cumsum() - level / 2 - firsts // count
        places = np.empty(rows * count)
        places[order] = middles.repeat(np.diff(firsts, append=rows * count))
        return places.reshape(rows, count).clip(0, 1 - 1e-9)

    @cached_property
    def own_results(self) -> tuple[Floats, Floats]:
        """(boards, hands): whether `own` can meet each, and if so its share against it."""
        held = masks(self.hands)
        meets = self.possible[:, :-1] & self.possible[:, -1:] & (held[:-1] & held[-1] == 0)
        won = (np.sign(self.scores[:, -1:] - self.scores[:, :-1]) + 1) * meets
        return meets.astype(np.float32), won.astype(np.float32) / 2

    def own_shares(self, ranges: list[Floats]) -> Floats:
        """Of each half of a pot that rivals with these ranges contest."""
        weights = np.array(ranges, np.float32).T
        meets, won = (each @ weights for each in self.own_results)
        meets, won = (each.prod(1, dtype=float).reshape(self.halves, -1) for each in (meets, won))
        return np.asarray(won.sum(1) / np.maximum(meets.sum(1), 1e-300))


def graded(places: Floats, steps: int) -> Ints:
    """Places from 0 to 1 in so many steps, which are finer among the best hands."""
    return np.asarray(steps * (1 - np.sqrt(1 - places)), np.intp)


def strength_and_spread(places: Floats, possible: Floats) -> tuple[Floats, Floats]:
    """Each hand's mean place, and how much that varies from board to board."""
    boards, places = np.maximum(possible.sum(0), 1), places * possible
    mean, squares = places.sum(0) / boards, np.einsum("bh,bh->h", places, places) / boards
    return mean, (squares - mean**2) / np.maximum(mean * (1 - mean), 1e-9)


class HandClasses:
    """The hands of one round in classes, which are numbered from the weakest up."""

    def __init__(self, of_hand: Ints, matchups: list[Matchups]) -> None:
        self.of_hand = of_hand
        self.matchups = matchups
        """For this round and the later ones. Player 0 may have one more row: its very hand."""
        self.count: int = matchups[0].possible.shape[1]

    def shares(self, weights: Floats) -> Floats:
        """A range of hands as a range of classes, none of which is quite ruled out."""
        shares = np.bincount(self.of_hand, weights, self.count) / weights.sum() + 1e-9
        return np.asarray(shares)


class BoardClasses(HandClasses):
    """By strength against the two ranges, and by how much the cards to come may change that."""

    def __init__(self, runouts: Runouts, ranges: Floats, is_river: bool) -> None:
        self.runouts, possible = runouts, runouts.possible
        places = runouts.places(ranges.sum(0))
        mean, spread = strength_and_spread(places, possible)
        steps = _RIVER_LEVELS if is_river else _LEVELS
        levels = graded(places, steps)
        if len(places) == 1:
            kinds = levels[0]
            for least in _STRONG[runouts.hands.shape[1]]:
                kinds = kinds * 4 + _blocking(runouts, ranges.sum(0), places[0, :-1] > least)
        else:
            kinds = graded(mean, _STRENGTHS) * 4 + np.searchsorted(_SPREADS, spread)
        dealt = possible[:, :-1].any(0)
        found = np.unique(kinds[:-1][dealt])
        numbers = np.abs(kinds[:, None] - found).argmin(1)
        weights = ranges * dealt + 1e-12
        weights /= [np.bincount(numbers[:-1], each)[numbers[:-1]] for each in weights]
        looks = np.bincount(numbers[:-1], weights[1] * (mean**2 + spread * mean * (1 - mean))[:-1])
        numbers = looks.argsort().argsort()[numbers]
        of_hand, self.own_class, count = numbers[:-1], int(numbers[-1]), len(found)

        cells = (of_hand * len(places) + np.arange(len(places))[:, None]) * steps + levels[:, :-1]
        ours, theirs = (
            np.bincount(
                cells.ravel(), (possible[:, :-1] * each).ravel(), count * len(places) * steps
            )
            .astype(np.float32)
            .reshape(count, -1, steps)
            for each in weights
        )
        beats = np.sign(np.subtract.outer(np.arange(steps), np.arange(steps))).astype(np.float32)
        lead = (ours.reshape(-1, steps) @ beats).reshape(count, -1) @ theirs.reshape(count, -1).T
        lead /= np.maximum(ours.sum(2) @ theirs.sum(2).T, 1e-9)
        together = _together(runouts.hands[:-1], of_hand, weights, count)

        meets, won = (
            np.bincount(of_hand, each.sum(0) * weights[1]) for each in runouts.own_results
        )
        scale = max(possible[:, -1].sum() * theirs.sum((1, 2)).mean() / len(places), 1e-9)
        typical = together.mean()
        matchups = Matchups(
            np.vstack([together, meets / scale]) / typical,
            np.vstack([together * lead, (2 * won - meets) / scale]) / typical,
        )
        if is_river:
            super().__init__(of_hand, [matchups])
            return
        own = np.bincount(levels[:, -1], possible[:, -1], steps)
        becomes = _final_types(np.vstack([ours.sum(1), own])), _final_types(theirs.sum(1))
        super().__init__(of_hand, [matchups._replace(becomes=becomes), SHOWDOWN])


def _blocking(runouts: Runouts, weights: Floats, strong: NDArray[np.bool_]) -> Ints:
    """From 0 to 3: how far a river hand's cards rule out strong hands rather than weak ones."""
    hands, weights = runouts.hands, weights * runouts.possible[0, :-1]
    weights /= weights.sum()
    leaning = (weights * (strong - weights @ strong)).repeat(hands.shape[1])
    blocked = np.bincount(hands[:-1].ravel(), leaning, len(PACK))[hands].sum(1)
    blocked -= weights @ blocked[:-1]
    deviation = np.sqrt(weights @ blocked[:-1] ** 2) + 1e-12
    return np.asarray(np.searchsorted(_BLOCKING, blocked / deviation))


def _together(hands: Ints, of_hand: Ints, weights: Floats, count: int) -> Floats:
    """The chance that hands of two classes have no card in common. It is exact for Hold'em."""
    size = hands.shape[1]
    cells = (of_hand[:, None] * len(PACK) + hands).ravel()
    ours, theirs = (
        np.bincount(cells, each.repeat(size), count * len(PACK)).reshape(count, -1)
        for each in weights
    )
    shared = ours @ theirs.T - (size - 1) * np.diag(np.bincount(of_hand, weights.prod(0)))
    return np.asarray((1 - shared).clip(0) if size == 2 else np.exp(-shared))


def _final_types(levels: Floats) -> Floats:
    types = levels.reshape(len(levels), FINAL_TYPES, -1).sum(2) + 1e-12
    return np.asarray(types / types.sum(1, keepdims=True), float)


@memo(12)
def board_classes(variant: Variant, board: Cards, own: Cards, ranges: bytes) -> BoardClasses:
    """`ranges` are the bytes of two rows of weights for `all_hands`: one's own, and the rivals'."""
    runouts = Runouts(variant, all_hands(len(own)), board, own)
    return BoardClasses(runouts, np.frombuffer(ranges).reshape(2, -1), len(board) == _BOARD)
