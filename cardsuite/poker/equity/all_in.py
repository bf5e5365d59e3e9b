"""Each hand's chance when all are turned up."""

from collections.abc import Sequence
from itertools import permutations
from math import comb, perm

import numpy as np

from cardsuite.core.errors import BadInputError
from cardsuite.poker.equity.chances import has_odds
from cardsuite.poker.equity.evaluation import shares, values
from cardsuite.poker.equity.masks import every, every_mask, mask_of, sample
from cardsuite.poker.equity.runouts import Runout
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.showdown import HighHand
from cardsuite.poker.rules.variant import Variant

_DEALS = 12_000
"""The most that are played out. As a sample, it gives an error of half a per cent at most."""


def holdem_equity(
    first: Cards, second: Cards, board: Cards = (), dead: Cards = ()
) -> tuple[int, int, int]:
    """On how many of all the boards that can come the first Hold'em hand wins, ties and loses."""
    if len(first) != 2 or len(second) != 2:
        raise BadInputError("a Hold'em hand is two cards")
    runout = Runout(variant_of("holdem"), (first, second), board, dead)
    ours, theirs = mask_of((*first, *board)), mask_of((*second, *board))
    wins = losses = 0
    for boards in every_mask(runout.stock, runout.gaps):
        lead = values(boards | ours) - values(boards | theirs)
        wins += int(np.count_nonzero(lead > 0))
        losses += int(np.count_nonzero(lead < 0))
    return wins, comb(len(runout.stock), runout.gaps) - wins - losses, losses


def pot_shares(
    variant: Variant, hands: Sequence[Cards], board: Cards, dead: Cards = (), exact: bool = True
) -> list[float]:
    """What each hand, in the order dealt, can expect of a pot that they all contest.

    It is exact wherever few deals remain, and if `exact` for two Hold'em hands too. Otherwise it
    is a seeded sample. A game without `has_odds` gets an empty list.
    """
    if not has_odds(variant):
        return []
    runout = Runout(variant, hands, board, dead)
    stock, gaps = runout.stock, runout.gaps
    holdem = variant.board_size and variant.rankings == (HighHand(),) and not variant.own_cards
    if exact and holdem and [len(hand) for hand in hands] == [2, 2]:
        wins, ties, losses = holdem_equity(hands[0], hands[1], board, dead)
        share = (wins + ties / 2) / (wins + ties + losses)
        return [share, 1 - share]
    if gaps == runout.board.count(None) and comb(len(stock), gaps) <= _DEALS:
        dealt = every(stock, gaps)
    elif perm(len(stock), gaps) <= _DEALS:
        dealt = np.array(list(permutations(stock.tolist(), gaps)))
    else:
        dealt = sample(stock, gaps, _DEALS, runout.rng())
    return [float(share) for share in shares(variant, *runout.deal(dealt)).mean(1)]
