"""Deals of two-player Hold'em."""

import numpy as np

from cardsuite.poker.equity.evaluation import values
from cardsuite.poker.equity.masks import Ints, masks
from cardsuite.poker.opponents.expert.buckets import holdem_buckets
from tools.training.regret import Deals

_SHUFFLES_A_BOARD, _PAIRS_A_SHUFFLE = 8, 11


def packs(count: int, luck: np.random.Generator, cards: int = 52) -> Ints:
    return luck.random((count, cards)).argsort()


def deal(count: int, luck: np.random.Generator) -> Deals:
    """About so many. A board serves many of them, as bucketing is paid for by the board."""
    buckets, finals = [], []
    for pack in packs(max(count // (_SHUFFLES_A_BOARD * _PAIRS_A_SHUFFLE), 1), luck):
        board, places = pack[:5], packs(_SHUFFLES_A_BOARD, luck, 47)[:, : 4 * _PAIRS_A_SHUFFLE]
        hands = pack[5:][places].reshape(-1, 2)
        buckets.append(np.stack([holdem_buckets(hands, board[:seen]) for seen in (0, 3, 4, 5)], 1))
        finals.append(values(masks(hands) | masks(board)))
    by_street, worth = np.reshape(buckets, (-1, 2, 4)), np.reshape(finals, (-1, 2))
    order, unused = luck.permutation(len(worth)), np.zeros_like(worth)
    return Deals(by_street[order], worth[order], unused, unused)
