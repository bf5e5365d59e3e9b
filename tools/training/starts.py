"""How the starting hands of no-limit and pot-limit fare, and what they become."""

from itertools import pairwise, permutations
from random import Random
from typing import Any

import numpy as np
from numba import njit

from cardsuite.core.cards import PACK
from cardsuite.poker.equity.evaluation import hand_values, values
from cardsuite.poker.equity.masks import Floats, Ints, every_mask, masks, suits
from cardsuite.poker.opponents.expert.big_bet.hand_classes import (
    FINAL_TYPES,
    SHOWDOWN,
    Runouts,
    all_hands,
    graded,
    strength_and_spread,
)
from cardsuite.poker.opponents.expert.big_bet.starts import OMAHA_STARTS, Starts, kinds_of
from cardsuite.poker.rules.variant import Variant
from tools.training.deals import packs

_STRENGTHS, _DRAWING = 9, 0.17
"""Hands on the flop and turn come in so many strengths, each with or without this much spread."""
_TYPES = 2 * _STRENGTHS


def starting_matchups(variant: Variant, boards: int, seed: int) -> Starts:
    """What hands become is counted on so many boards."""
    rng = np.random.default_rng(seed)
    if variant.hand_size == 2:
        possible, margin = exact_holdem_matchups(variant)
    else:
        possible, margin = _sampled_matchups(variant, 400 * boards, rng)
    shares = np.bincount(kinds_of(variant, all_hands(variant.hand_size)), minlength=len(margin))
    order = _weakest_first(margin, possible, shares)
    to_flop, to_turn, to_river = _changes(variant, len(margin), boards, rng)
    turn_margin = to_river @ SHOWDOWN.margin @ to_river.T
    return Starts(
        classes=order.argsort(),
        possible=possible[order][:, order],
        margin=margin[order][:, order],
        to_flop=to_flop[order],
        flop_margin=to_turn @ turn_margin @ to_turn.T,
        to_turn=to_turn,
        turn_margin=turn_margin,
        to_river=to_river,
    )


def _weakest_first(margin: Floats, possible: Floats, shares: Ints) -> Ints:
    """By their share against the better hands, which are the ones that they will meet."""
    against_any = margin @ shares / (possible @ shares)
    better = shares * np.exp(7 * against_any)
    return np.asarray((margin @ better / (possible @ better)).argsort())


def exact_holdem_matchups(variant: Variant) -> tuple[Floats, Floats]:
    """Over every board. Of those that differ only in their suits, one stands for all."""
    by_suit = np.concatenate([suits(each) for each in every_mask(np.arange(len(PACK)), 5)])
    boards, ways = np.unique(np.sort(by_suit).view("<i8"), return_counts=True)
    hands = all_hands(2)
    held, wins = masks(hands), np.zeros((len(hands), len(hands)), np.int32)
    for start in range(0, len(boards), 512):
        some = boards[start : start + 512, None]
        scores = np.where(held & some, 0, values(held | some)).astype(np.int32)
        _count_wins(scores, ways[start : start + 512].astype(np.int32), wins)
    apart = held & held[:, None] == 0
    members = np.eye(169)[kinds_of(variant, hands)]
    members /= members.sum(0)
    lead = (wins - wins.T) * apart / 1_712_304  # The boards that two hands leave.
    return members.T @ apart @ members / apart.mean(), members.T @ lead @ members / apart.mean()


@njit
def _count_wins(scores: Any, ways: Any, wins: Any) -> None:
    """A score of 0 is that of a hand which the board rules out."""
    for hand in range(len(wins)):
        for board in range(len(ways)):
            row, own, weight = scores[board], scores[board, hand], ways[board]
            for other in range(len(wins)):
                wins[hand, other] += weight * np.int32((row[other] > 0) & (row[other] < own))


def _sampled_matchups(
    variant: Variant, deals: int, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Eleven hands share each board. Rare pairs of classes are evened out by their neighbours."""
    count = OMAHA_STARTS
    met, lead = np.zeros((2, count * count))
    first, second = np.transpose(list(permutations(range(11), 2)))
    for done in range(0, deals, 10_000):
        pack = packs(min(deals - done, 10_000), rng)
        hands = pack[:, 5:49].reshape(len(pack), 11, 4)
        kinds = kinds_of(variant, hands.reshape(-1, 4)).reshape(len(pack), 11)
        scores = hand_values(variant, hands, pack[:, None, :5])
        cells = (kinds[:, first] * count + kinds[:, second]).ravel()
        met += np.bincount(cells, minlength=count**2)
        lead += np.bincount(cells, np.sign(scores[:, first] - scores[:, second]).ravel(), count**2)
    near = 0.05 ** np.abs(np.subtract.outer(np.arange(count), np.arange(count)))
    met, lead = (near @ each.reshape(count, count) @ near for each in (met, lead))
    return np.ones((count, count)), lead / met


def _changes(variant: Variant, kinds: int, boards: int, rng: np.random.Generator) -> list[Floats]:
    """From kinds of start to types on the flop, from those to the turn's, and to the river's."""
    sizes = kinds, _TYPES, _TYPES, FINAL_TYPES
    counts = [np.full(shape, 1e-6) for shape in pairwise(sizes)]
    shuffler, size = Random(int(rng.integers(1 << 60))), variant.hand_size
    for _ in range(boards):
        cards = tuple(shuffler.sample(PACK, 5 + size))
        hands = all_hands(2) if size == 2 else packs(1500, rng)[:, :size]
        types = [kinds_of(variant, hands)]
        for seen in (3, 4, 5):
            runouts = Runouts(variant, hands, cards[:seen], cards[5:])
            places = runouts.places(np.ones(len(hands)))
            mean, spread = strength_and_spread(places, runouts.possible)
            drawing = graded(mean, _STRENGTHS) * 2 + (spread > _DRAWING)
            types.append((drawing if seen < 5 else graded(mean, FINAL_TYPES))[:-1])
        dealt = runouts.possible[0, :-1]
        for count, before, after in zip(counts, types, types[1:], strict=False):
            np.add.at(count, (before[dealt], after[dealt]), 1)
    return [count / count.sum(1, keepdims=True) for count in counts]
