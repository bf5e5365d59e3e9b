"""How far from a win a state looks. Only the order of the search depends on it.

Each card costs something for what it lies on, and nothing on the next card of its suit. The sum
is a column's disorder, of which the first part counts most: a column that is nearly in order is
nearly a gap.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.compiling import compiled
from cardsuite.patience.solver.spider.states import (
    CODES,
    FACE,
    FACE_DOWN,
    FIRST_CARD,
    KING,
    RANK,
    Game,
    next_card,
    rule_tables,
    start_of,
)
from cardsuite.patience.solver.tree import Bytes, Numbers

WORST = 8191
_WITHOUT_GAPS = 700
"""What keeps a cost above 0, when gaps take from it."""
_MOST_DISORDER = 2047


class Weights(NamedTuple):
    """What things cost. They were tuned for the share of wins by a narrow beam."""

    other_suit: int = 32
    """A card on one that accepts it, but of another suit."""
    misfit: int = 36
    """A card on one that would not accept it."""
    rising: int = 12
    """More for a misfit, in eighths, for each rank that it is too high."""
    high: int = 4
    """More for a misfit, in eighths, for each rank above the Seven."""
    face_down: int = 12
    """More for a misfit on a card that is face down."""
    bottom: int = 6
    """The bottom card of a column, unless it is a King."""
    first_disorder: int = 117
    """The most that is added to a column's disorder."""
    knee: int = 156
    """The disorder for which half of that is added."""
    gap: int = -20
    suit: int = 10
    """Each suit's worth of cards in the columns."""
    next_row: int = 3
    """How much of the cost of the next row's cards is counted beforehand, in sixteenths."""


class Costs(NamedTuple):
    """Weights as tables, and what `cost_of` last found in each column."""

    lying: Numbers
    """By the code of a card, and then of the card on it."""
    disorder: Numbers
    gap: int
    suit: int
    next_row: int
    found: Numbers


_DISORDER, _COST, RUN_HEAD = range(3)
"""The rows of `Costs.found`. The last has the rank that heads the suit on top of the column."""


def costs_of(rules: Rules, weights: Weights) -> Costs:
    found = np.empty((3, len(rules.columns)), np.int64)
    return Costs(*_tables(rules, weights), weights.gap, weights.suit, weights.next_row, found)


@lru_cache(maxsize=16)
def _tables(rules: Rules, weights: Weights) -> tuple[Numbers, Numbers]:
    below, card = np.indices((CODES, FACE + 1), np.int64)
    rank, rise = card & RANK, (card & RANK) - (below & RANK)
    misfit = weights.misfit + weights.face_down * (below >= FACE_DOWN)
    misfit += (weights.rising * np.maximum(rise, 0) + weights.high * (rank - 7)) // 8
    fits = rule_tables(rules)[0][below & FACE] >> card & 1
    lying = np.where(fits, weights.other_suit, np.maximum(misfit, 0))
    lying[below == card + 1] = 0
    lying[0] = weights.bottom * (rank[0] != KING)
    lying[:, 0] = 0
    plain = np.arange(_MOST_DISORDER + 1, dtype=np.int64)
    return lying, plain + weights.first_disorder * plain // (plain + weights.knee)


@compiled
def cost_of(game: Game, costs: Costs, state: Bytes) -> int:
    total = _WITHOUT_GAPS + (start_of(state, game.columns) - FIRST_CARD) // KING * costs.suit
    for column in range(game.columns):
        below = disorder = head = 0
        for code in state[start_of(state, column) : start_of(state, column + 1)]:
            disorder += costs.lying[below, code & FACE]
            head = head if below == code + 1 else code & RANK
            below = code
        cost = _column_cost(costs, disorder, below, next_card(game, state, column))
        costs.found[_DISORDER, column], costs.found[_COST, column] = disorder, cost
        costs.found[RUN_HEAD, column] = head
        total += cost
    return total


@compiled
def change_of(costs: Costs, column: int, added: int, top: int, coming: int) -> int:
    """What a column of the state last costed would cost more, with more disorder and a new top."""
    disorder = costs.found[_DISORDER, column] + added
    return int(_column_cost(costs, disorder, top, coming) - costs.found[_COST, column])


@compiled
def _column_cost(costs: Costs, disorder: int, top: int, coming: int) -> int:
    cost = costs.disorder[min(disorder, _MOST_DISORDER)] + costs.gap * (top == 0)
    return int(cost + (costs.lying[top, coming] * costs.next_row >> 4))
