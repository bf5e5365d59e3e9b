"""How promising a state looks. This orders the search and never decides a verdict."""

from typing import NamedTuple

from cardsuite.patience.solver.compiled_rules import (
    ENDLESS,
    FACE_DOWN,
    GROUND,
    LANDING,
    ONE_SUIT,
    Bytes,
    CompiledRules,
    builds_on,
    due_home,
    lifts_with,
    lowest,
    read,
)
from cardsuite.patience.solver.compiling import compiled
from cardsuite.patience.solver.states import (
    PASSES_LEFT,
    WASTE_SIZE,
    CardSets,
    gaps_for_all,
    list_talon,
)

STAGES = 106
WORST = 2047


class Weights(NamedTuple):
    """What each fault of a state costs."""

    away: int
    """A card that is not home."""
    unbuilt: int
    """A card in a column that could not have been put where it lies."""
    unlinked: int
    """A card in a column that does not lift with the one under it."""
    burying: int
    """A card that lies above one that is due home."""
    blocking: int
    """A card that lies above a lower one."""
    blocking_suit: int
    """A card that lies above a lower one of its suit."""
    wasted: int
    """A card in the pile that the stock lands on."""
    filled: int
    """A column that is not a gap."""
    step: int
    """Each step taken to get here."""
    roaming: int
    """Not a cost: every other turn passes over the cheapest states, by up to this much."""
    dwell: int
    """Not a cost: how often in 16 the last stage has another turn."""


@compiled
def assess(
    rules: CompiledRules, weights: Weights, state: Bytes, sets: CardSets, pile: Bytes
) -> tuple[int, int]:
    """The stage, which is how far the stock has got, and the cost. `pile` is room to work in."""
    seats = sets.tops | sets.loose
    cost = weights.filled * (rules.columns - sets.gaps + gaps_for_all(rules, sets.loose, seats))
    away, home = 52, sets.home
    while home:
        away, home = away - 1, home & (home - 1)
    cost += weights.away * away
    tops, due = sets.tops, due_home(sets.home)
    while tops:
        card = lowest(tops)
        tops &= tops - 1
        bottom = len(pile)
        while card < GROUND:
            bottom -= 1
            pile[bottom] = card
            seat = read(state, card)
            if seat != GROUND:
                cost += weights.unlinked * (not lifts_with(rules, card, seat))
                cost += weights.unbuilt * (not builds_on(rules, card, seat))
            card = seat & (FACE_DOWN - 1)
        cost += weights.wasted * (card == LANDING) * (len(pile) - bottom)
        cost += _disorder(weights, pile, bottom, len(pile), due)
    size = list_talon(rules, sets.talon, pile)
    waste, passes = read(state, WASTE_SIZE), read(state, PASSES_LEFT)
    if passes == ENDLESS:
        return size, cost
    cost += weights.wasted * waste
    if passes:
        return STAGES // 2 + size - waste, cost
    return size - waste, cost + _disorder(weights, pile, 0, waste, due)


@compiled
def _disorder(weights: Weights, pile: Bytes, bottom: int, top: int, due: int) -> int:
    cost = under = 0
    for index in range(bottom, top):
        card = read(pile, index)
        lower = under & ((1 << (card & ~3)) - 1)
        cost += weights.blocking * (lower != 0)
        cost += weights.blocking_suit * (lower & ONE_SUIT << (card & 3) != 0)
        cost += weights.burying * (under & due != 0)
        under |= 1 << card
    return cost
