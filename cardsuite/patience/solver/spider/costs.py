"""How far from a win a state looks. Only the order of the search depends on it.

Each card costs something for what it lies on, and nothing on the next card of its suit. A misfit
is a card on one that is face down or would not accept it. Once moved it cannot go back, so the
misfits that are left tell how a state differs from others in more than the arrangement of runs.

A rating holds the cost in its low bits and a hash of the misfits above them. Both are sums over
the cards, so one addition changes both.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.compiling import compiled
from cardsuite.patience.solver.spider.states import (
    CODES,
    FACE,
    FACE_DOWN,
    FIRST_CARD,
    KING,
    Game,
    next_card,
    rule_tables,
    start_of,
)
from cardsuite.patience.solver.tree import Bytes

COST_BITS, HASHES = 13, 4096
WORST = (1 << COST_BITS) - 1


class Weights(NamedTuple):
    """What things cost, tuned for the wins of a narrow beam. No state may cost over `WORST`."""

    other_suit: int = 37
    """A card on one that accepts it, but is of another suit."""
    misfit: int = 26
    """A card on one that would not accept it. It is the cheaper, as it uses up no place."""
    face_down: int = 18
    """More for any card on one that is face down."""
    filled: int = 24
    """A column that is no gap."""
    gap: int = 0
    suit: int = 17
    """Each suit's worth of cards in the columns."""
    next_row: int = 7
    """How much of the cost of the next row's cards is counted beforehand, in sixteenths."""


class Costs(NamedTuple):
    """Weights as tables, by the code of a card and then of the card on it."""

    lying: NDArray[np.int32]
    """Ratings."""
    waiting: NDArray[np.int32]
    """For a column's top card and what the next row puts on it."""
    suit: int


@lru_cache(maxsize=64)
def costs_of(rules: Rules, weights: Weights) -> Costs:
    below, card = np.indices((CODES, FACE + 1), np.int64)
    fits = rule_tables(rules)[0][below & FACE] >> card & 1
    lying = np.where(fits, weights.other_suit, weights.misfit)
    lying += weights.face_down * (below >= FACE_DOWN)
    lying[(below == card + 1) | (below == 0) | (card == 0)] = 0
    waiting = (lying * weights.next_row >> 4) + np.where(below, weights.filled, weights.gap)
    hashes = card**2 * 0x9E3779B1 >> 16 & HASHES - 1
    is_misfit = (below >= FACE_DOWN) | ((below > 0) & (fits == 0))
    lying += hashes * is_misfit << COST_BITS
    return Costs(lying.astype(np.int32), waiting.astype(np.int32), weights.suit)


@compiled
def rating_of(game: Game, costs: Costs, state: Bytes) -> int:
    rating = (start_of(state, game.columns) - FIRST_CARD) // KING * costs.suit
    for column in range(game.columns):
        below = 0
        for code in state[start_of(state, column) : start_of(state, column + 1)]:
            rating += costs.lying[below & CODES - 1, code & FACE]
            below = code
        rating += costs.waiting[below, next_card(game, state, column)]
    return rating
