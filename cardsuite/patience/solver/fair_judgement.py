"""How much a fair player dislikes what is on the table. All sums are in whole numbers."""

from hashlib import shake_128
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsuite.patience.solver.fair_compiled import compiled
from cardsuite.patience.solver.fair_view import (
    BUILDS,
    FACE_DOWN,
    FELT,
    HIDDEN,
    HOME,
    LIFTS,
    STOCK,
    TOP,
    WASTE,
    Bytes,
    Ways,
    last_pass,
)

Numbers = NDArray[np.int64]


class Taste(NamedTuple):
    """What each thing on the table costs."""

    away: int = 40
    """A card that is not home."""
    hasty: int = 15
    """A foundation's lead over the lowest, beyond two cards, squared."""
    misplaced: int = 60
    """A card on one that it does not build on."""
    unliftable: int = 25
    """A card on one that it builds on but does not lift with."""
    off_suit: int = 4
    """A card on one of another suit."""
    filled_gap: int = 70
    """A card on the felt..."""
    low_footing: int = 4
    """...and each rank that it is below the highest."""
    unturned: int = 100
    """A column's face-down cards, until the next is uncovered..."""
    deep: int = 15
    """...and each of them."""
    buried: int = 20
    """A card under a higher one..."""
    buried_low: int = 3
    """...and each rank that it is below the highest."""
    blocked: int = 20
    """A card under a higher one of its own suit."""
    wanted: int = 10
    """A card that is soon due home, for each run that lies on it."""
    wasted: int = 70
    """A card in the waste, in the last pass..."""
    waiting: int = 50
    """...and in an earlier one."""
    waste_order: int = 8
    """How much the order of the last pass's waste counts, in eighths of a column's."""
    in_the_way: int = 20
    """A card in a column that the stock is still to be turned onto."""
    effort: int = 2
    """A move."""
    whim: int = 16
    """The most that chance adds to the cost of one card lying on another."""


def whims(seed: int) -> Numbers:
    """A random number for each card and what it may lie on, the same on every machine."""
    digest = shake_128(f"whims:{seed}".encode()).digest(52 * (FACE_DOWN + 1) * 4)
    return np.frombuffer(digest, "<u4").astype(np.int64).reshape(52, -1)


def lying_costs(ways: Ways, taste: Taste, seed: int) -> Numbers:
    """What it costs one player that a card of a column lies on another, or on the felt."""
    cards, beneath = np.indices(ways.fits.shape)
    costs = np.where(ways.fits & LIFTS, 0, taste.unliftable)
    costs = np.where(ways.fits & BUILDS, costs, taste.misplaced)
    costs += taste.off_suit * (cards // 13 != beneath // 13)
    costs[:, FELT] = taste.low_footing * (12 - cards[:, FELT] % 13)
    costs[:, FELT] += taste.filled_gap * (ways.fits[0, FELT] | (ways.fits[:, FELT] == 0))
    whimsical: Numbers = costs + whims(seed) % (taste.whim + 1)
    return whimsical


@compiled
def cost(view: Bytes, ways: Ways, taste: Taste, lying: Numbers) -> int:
    lowest = min(view[HOME], view[HOME + 1], view[HOME + 2], view[HOME + 3])
    total = 0
    for suit in range(4):
        lead = max(np.int64(view[HOME + suit]) - np.int64(lowest) - 2, 0)
        total += taste.hasty * lead * lead - taste.away * view[HOME + suit]
    for column in range(ways.columns):
        total += _disorder(view, column, ways, taste)
        crowding = taste.in_the_way if column == ways.landing and view[STOCK] else 0
        card = view[TOP + column]
        if card == FACE_DOWN:
            total -= taste.unturned + taste.deep * view[HIDDEN + column]
        while card < FELT:
            total += lying[card, view[card]] + crowding
            card = view[card]
    final = last_pass(view, ways)
    if final:
        total += _disorder(view, np.int64(WASTE), ways, taste) * taste.waste_order // 8
    card = view[TOP + WASTE]
    while card < FELT:
        total += taste.wasted if final else taste.waiting
        card = view[card]
    return total


@compiled
def _disorder(view: Bytes, pile: int, ways: Ways, taste: Taste) -> int:
    """The cost of a pile's cards that lie under ones that go home later."""
    total = highest = above = runs = 0
    card = np.int64(view[TOP + pile])
    while card < FELT:
        suit, rank = card // 13, card % 13
        if rank < highest:
            total += taste.buried + taste.buried_low * (12 - rank)
            total += taste.blocked * ((above >> card) & (0x1FFF >> rank) != 0)
            total += taste.wanted * runs * max(3 - rank + view[HOME + suit], 0) // 2
        highest = max(highest, rank)
        above |= 1 << card
        beneath = np.int64(view[card])
        runs += not ways.fits[card, beneath] & LIFTS
        card = beneath
    return total
