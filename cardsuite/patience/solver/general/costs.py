"""How far from a win a state seems. This orders the search and never decides a verdict."""

from typing import NamedTuple

from cardsuite.patience.solver.card_bits import ONE_SUIT
from cardsuite.patience.solver.compiling import compiled, lowest_bit
from cardsuite.patience.solver.general.states import (
    FACE,
    FACE_DOWN,
    PASSES_LEFT,
    WASTE_SIZE,
    due_home,
    start_of,
)
from cardsuite.patience.solver.general.tables import COLUMN, FACES, KIND, Tables
from cardsuite.patience.solver.tree import Bytes, read

_HORIZON = 16
"""How many cards of the stock are looked at."""


class Weights(NamedTuple):
    """What each fault of a state costs, in quarters."""

    away: int = 0
    """A card that is not home."""
    filled: int = 0
    """A column that is not a gap."""
    reserved: int = 0
    """A card in a cell or a reserve."""
    hidden: int = 0
    """A face-down card in a column."""
    unbuilt: int = 0
    """A card in a column that could not have been put where it lies."""
    burying: int = 0
    """A card above one that is due home."""
    blocking: int = 0
    """A card above a lower one."""
    blocking_suit: int = 0
    """A card above a lower one of its suit."""
    blocking_seat: int = 0
    """An unbuilt card above one that it could go on."""
    wasted: int = 0
    """A card in the waste in the last pass. The next six are for such cards too."""
    wasted_low: int = 0
    """Each eight ranks by which it is below the highest."""
    wasted_twin: int = 0
    """The same, if its twin is in the waste too."""
    wasted_first: int = 0
    """Its twin is still in the stock."""
    wasted_blocking: int = 0
    """It lies above a lower one of its suit."""
    wasted_wanted: int = 0
    """A column's top card is waiting for it."""
    held_up: int = 0
    """It is the lowest of its suit there: for each card that must go home after it."""
    missed: int = 0
    """A card soon to be turned in the last pass that would find no place. The sooner, the more."""
    step: int = 0
    """Each step taken to get here."""
    roaming: int = 0
    """Not a cost, and nor is the next: see `Plan`."""
    dwell: int = 0


@compiled
def assess(tables: Tables, weights: Weights, state: Bytes) -> tuple[int, int]:
    """The stage and the cost.

    The stage is how many cards of the talon are still to come. Without a stock, it is how many
    cards are unbuilt.
    """
    start, end = start_of(state, tables.talon), start_of(state, tables.talon + 1)
    due = due_home(state, 0) | due_home(state, 1)
    cost = weights.away * (end - start_of(state, 0))
    unbuilt = wanted = 0
    for pile in range(tables.talon):
        bottom, top = start_of(state, pile), start_of(state, pile + 1)
        if tables.piles[pile, KIND] != COLUMN:
            cost += weights.reserved * (top - bottom)
        elif bottom < top:
            cost += weights.filled
            wanted |= tables.accepted[pile, read(state, top - 1)]
            under = 0
            for place in range(bottom + 1, top):
                seat, card = read(state, place - 1), read(state, place) & FACE
                under |= 1 << (seat & FACE)
                lower = under & (1 << (card & ~3)) - 1
                seats = tables.parents[card] & under
                is_unbuilt = (seat >= FACE_DOWN) | (seats >> (seat & FACE) & 1 == 0)
                unbuilt += is_unbuilt
                cost += weights.hidden * (seat >= FACE_DOWN)
                cost += weights.burying * (under & due != 0)
                cost += weights.blocking * (lower != 0)
                cost += weights.blocking_suit * (lower & ONE_SUIT << (card & 3) != 0)
                cost += weights.blocking_seat * (is_unbuilt & (seats != 0))
    cost += weights.unbuilt * unbuilt
    if not tables.has_stock:
        return unbuilt, cost
    if read(state, PASSES_LEFT):
        return end - start, cost
    stock = start + read(state, WASTE_SIZE)
    return end - stock, cost + _last_pass_cost(tables, weights, state, due, wanted)


@compiled
def _last_pass_cost(tables: Tables, weights: Weights, state: Bytes, due: int, wanted: int) -> int:
    """`wanted` is the faces that the columns take."""
    start, end = start_of(state, tables.talon), start_of(state, tables.talon + 1)
    stock = start + read(state, WASTE_SIZE)
    to_come = waste = missed = low = 0
    tops = wanted
    for place in range(stock, end):
        card = read(state, place)
        bit = 1 << card
        to_come |= bit
        if place < stock + _HORIZON:
            if due & bit:
                due = due ^ bit | bit << 4
            elif wanted & bit:
                wanted = wanted ^ bit | tables.accepted[0, card]
            else:
                missed += stock + _HORIZON - place
    cost = weights.wasted * (stock - start) + weights.missed * missed // _HORIZON
    for place in range(start, stock):
        card = read(state, place)
        lower = waste & (1 << card) - 1 & ONE_SUIT << (card & 3)
        low += (weights.wasted_low + weights.wasted_twin * (waste >> card & 1)) * (12 - (card >> 2))
        cost += weights.wasted_first * (to_come >> card & 1)
        cost += weights.wasted_blocking * (lower != 0)
        cost += weights.wasted_wanted * (tops >> card & 1)
        waste |= 1 << card
    for suit in range(4):
        cost += weights.held_up * (13 - (lowest_bit(waste & ONE_SUIT << suit | 1 << FACES) >> 2))
    return cost + (low >> 3)
