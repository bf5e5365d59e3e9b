"""A fair player's next few moves: a short best-first search among the cards in view."""

from typing import NamedTuple

import numpy as np

from cardsuite.patience.solver.compiling import compiled
from cardsuite.patience.solver.fair_judgement import Numbers, Taste, home_cost, pile_cost
from cardsuite.patience.solver.fair_view import (
    BUILDS,
    FACE_DOWN,
    FELT,
    FOUNDATION,
    HOME,
    LIFTS,
    TOP,
    WASTE,
    WIDTH,
    Bytes,
    Ways,
    copy_view,
    shift,
)

GLANCE = 40
"""How many positions are imagined while there is still a card to draw."""
STUDY = 400
"""How many are imagined before giving up."""

# The fields of a step: the move that leads to an imagined position, and what is thought of it.
PARENT, CARD, SOURCE, TARGET, DEPTH, COST, KEY = range(7)

_MOST_MOVES = 52 * 6
_SLOTS = 2048
_ALL_PILES = -1


class Mind(NamedTuple):
    """Room to think. Position 0 is the real one."""

    views: Bytes
    steps: Numbers
    costs: Numbers
    """For each position, the cost of each pile."""
    moves: Numbers
    waiting: Numbers
    """The positions whose moves are still to be tried, each as `cost << 16 | position`."""
    slots: Numbers
    """For a key's last bits, the position that last had them."""


def empty_mind() -> Mind:
    return Mind(
        np.zeros((STUDY, WIDTH), np.uint8),
        np.zeros((STUDY, KEY + 1), np.int64),
        np.zeros((STUDY, WASTE + 1), np.int64),
        np.zeros((_MOST_MOVES, 3), np.int64),
        np.zeros(STUDY, np.int64),
        np.zeros(_SLOTS, np.int64),
    )


@compiled
def plan(mind: Mind, ways: Ways, taste: Taste, lying: Numbers, patience: int) -> int:
    """The best of so many imagined positions, or 0. A plan ends where it uncovers a card."""
    views, steps, costs, moves, waiting, slots = mind
    steps[0, COST] = _judge(views[0], costs[0], costs[0], _ALL_PILES, ways, taste, lying)
    daring = taste.daring * (1 if patience == GLANCE else 4)
    waiting[0] = slots[0] = best = 0
    count = waiting_count = 1
    while waiting_count and count < patience:
        parent = _take_least(waiting, waiting_count) & 0xFFFF
        waiting_count -= 1
        view = views[parent]
        for number in range(_list_moves(view, ways, moves)):
            card, source, target = moves[number, 0], moves[number, 1], moves[number, 2]
            key = steps[parent, KEY] ^ _key(card, source, view[card], ways)
            key ^= _key(card, target, view[TOP + target], ways)
            twin = slots[key % _SLOTS]
            if key == 0 or count == patience or (twin < count and steps[twin, KEY] == key):
                continue
            copy_view(view, views[count])
            shift(views[count], card, source, target)
            depth = steps[parent, DEPTH] + 1
            homing = FOUNDATION in (source, target)
            changed = _ALL_PILES if homing else 1 << source | 1 << target
            worth = _judge(views[count], costs[count], costs[parent], changed, ways, taste, lying)
            worth += taste.effort * depth
            if worth > steps[0, COST] + daring:
                continue
            for field, value in enumerate((parent, card, source, target, depth, worth, key)):
                steps[count, field] = value
            slots[key % _SLOTS] = count
            if worth < steps[best, COST]:
                best = count
            if source == FOUNDATION or view[card] != FACE_DOWN:
                waiting[waiting_count] = worth << 16 | count
                waiting_count += 1
            count += 1
    return best


@compiled
def _judge(
    view: Bytes,
    costs: Numbers,
    old: Numbers,
    changed: int,
    ways: Ways,
    taste: Taste,
    lying: Numbers,
) -> int:
    """A position's cost. `changed` has a bit for each pile whose old cost no longer holds."""
    total = home_cost(view, taste)
    for place in range(ways.columns + 1):
        pile = place if place < ways.columns else WASTE
        costs[pile] = (
            pile_cost(view, pile, ways, taste, lying) if changed >> pile & 1 else old[pile]
        )
        total += costs[pile]
    return total


@compiled
def _take_least(values: Numbers, count: int) -> int:
    least = 0
    for place in range(1, count):
        if values[place] < values[least]:
            least = place
    taken: int = values[least]
    values[least] = values[count - 1]
    return taken


@compiled
def _key(card: int, pile: int, beneath: int, ways: Ways) -> int:
    """A number for a card's place. All gaps are alike, unless the stock lands in one."""
    if pile == FOUNDATION:
        return 0
    mixed = (
        card * 128 + beneath + 64 * (pile == ways.landing and beneath == FELT) + 1
    ) * 0x2F0B4C47
    mixed = (mixed ^ mixed >> 17) % 0x7FFFFFFF
    return mixed * mixed >> 13


@compiled
def _list_moves(view: Bytes, ways: Ways, moves: Numbers) -> int:
    """Fill in the card, source and target of each move but a draw, and count them."""
    count = 0
    for place in range(ways.columns + 5):
        suit = place - ways.columns - 1
        source = place if place < ways.columns else WASTE if suit < 0 else FOUNDATION
        if source == FOUNDATION:
            card = 13 * suit + view[HOME + suit] - 1 if view[HOME + suit] > 2 else FELT
        else:
            card = np.int64(view[TOP + source])
            if card < FELT and card % 13 == view[HOME + card // 13]:
                moves[count, 0], moves[count, 1], moves[count, 2] = card, source, FOUNDATION
                count += 1
        while card < FELT:
            gap_tried = False
            for target in range(ways.columns - 1, -1, -1):
                top = view[TOP + target]
                if ways.fits[card, top] & BUILDS and not (top == FELT and gap_tried):
                    gap_tried |= top == FELT
                    moves[count, 0], moves[count, 1], moves[count, 2] = card, source, target
                    count += 1
            lifts = source < WASTE and ways.fits[card, view[card]] & LIFTS
            card = np.int64(view[card]) if lifts else FELT
    return count
