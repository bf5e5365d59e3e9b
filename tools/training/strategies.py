"""Trains one game's strategy, as the arrays that are stored."""

from functools import partial

import numpy as np

from cardsuite.poker.opponents.expert.buckets import GRADES, HOLDEM_BUCKETS, SEEN_THROWS
from cardsuite.poker.opponents.expert.trained import Holdings, Strategy
from cardsuite.poker.rules.variant import Variant
from tools.training import draw, holdem
from tools.training.regret import minimise
from tools.training.tree import grow


def train(variant: Variant, known: Holdings, deals: int, seed: int, rounds: int = 100) -> Strategy:
    luck, batch = np.random.default_rng(seed), max(deals // rounds, 1)
    if variant.discards:
        held = len(known.share)
        tree = grow(variant, (held, len(GRADES) * SEEN_THROWS**2), held * SEEN_THROWS)
        deal = partial(draw.deal, variant, known, batch, luck)
    else:
        tree, deal = grow(variant, HOLDEM_BUCKETS), partial(holdem.deal, batch, luck)
    return Strategy(tree.child, tree.row, minimise(tree, deal, rounds, seed))
