"""How much a fair player dislikes what is on the table. All sums are in whole numbers."""

from hashlib import shake_128
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsuite.patience.solver.compiling import compiled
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

_WHIMS = (60, 130, 200, 270)
_SUITS, _HEIGHTS = np.divmod(np.arange(52), 13)


class Taste(NamedTuple):
    """What each thing on the table costs."""

    away: int = 100
    """A card that is not home."""
    hasty: int = 3
    """A foundation's lead over the lowest, beyond two cards, squared."""
    misplaced: int = 250
    """A card on one that it does not build on."""
    unliftable: int = 230
    """A card on one that it builds on but does not lift with."""
    filled_gap: int = 35
    """A card on the felt, unless gaps are kept for its rank."""
    unturned: int = 100
    """A column's face-down cards, until the next is uncovered..."""
    deep: int = 80
    """...and each of them."""
    buried: int = 23
    """A card under a higher one..."""
    buried_low: int = 4
    """...and each rank that it is below the highest."""
    blocked: int = 47
    """A card under a higher one of its own suit."""
    wanted: int = 36
    """A card that is soon due home, for each run that lies on it."""
    wasted: int = 230
    """A card in the waste, in the last pass..."""
    waiting: int = 200
    """...and in an earlier one."""
    in_the_way: int = 14
    """A card in a column that the stock is still to be turned onto."""
    effort: int = 2
    """A move."""
    daring: int = 600
    """How much worse things may look on the way to something better."""
    whim: int = 0
    """The most that chance adds to the cost of one card lying on another."""


def taste_of(seed: int) -> Taste:
    """One player's taste: each cost is from half to one and a half times the usual."""
    shares = (50 + _chance("taste", seed, len(Taste._fields)) % 101).tolist()
    taste = Taste(*(usual * share // 100 for usual, share in zip(Taste(), shares, strict=True)))
    return taste._replace(whim=_WHIMS[seed % len(_WHIMS)])


def lying_costs(ways: Ways, taste: Taste, seed: int) -> Numbers:
    """What it costs one player that a card of a column lies on another, or on the felt."""
    costs = np.where(ways.fits & LIFTS, 0, taste.unliftable)
    costs = np.where(ways.fits & BUILDS, costs, taste.misplaced)
    costs[:, FELT] = taste.filled_gap * (ways.fits[0, FELT] | (ways.fits[:, FELT] == 0))
    whims = _chance("whims", seed, costs.size).reshape(costs.shape) % (taste.whim + 1)
    whimsical: Numbers = costs + whims
    return whimsical


def _chance(purpose: str, seed: int, count: int) -> Numbers:
    """Random numbers that are the same on every machine."""
    digest = shake_128(f"{purpose}:{seed}".encode()).digest(4 * count)
    return np.frombuffer(digest, "<u4").astype(np.int64)


@compiled
def home_cost(view: Bytes, taste: Taste) -> int:
    lowest = min(view[HOME], view[HOME + 1], view[HOME + 2], view[HOME + 3])
    total = 0
    for suit in range(4):
        lead = view[HOME + suit] - 2 - lowest
        total += taste.hasty * lead * lead * (lead > 0) - taste.away * view[HOME + suit]
    return total


@compiled
def pile_cost(view: Bytes, pile: int, ways: Ways, taste: Taste, lying: Numbers) -> int:
    """The cost of a column or the waste. It changes only with that pile and the foundations."""
    card = view[TOP + pile]
    if card == FACE_DOWN:
        return int(-taste.unturned - taste.deep * view[HIDDEN + pile])
    count = links = disorder = highest = above = runs = 0
    while card < FELT:
        suit, rank, beneath = _SUITS[card], _HEIGHTS[card], view[card]
        if rank < highest:
            disorder += taste.buried + taste.buried_low * (12 - rank)
            disorder += taste.blocked * ((above >> card) & (0x1FFF >> rank) != 0)
            disorder += taste.wanted * runs * max(3 - rank + view[HOME + suit], 0) // 2
        highest = max(highest, rank)
        above |= 1 << card
        runs += not ways.fits[card, beneath] & LIFTS
        links += lying[card, beneath]
        count += 1
        card = beneath
    if pile != WASTE:
        landing = pile == ways.landing and view[STOCK] > 0
        return links + disorder + count * taste.in_the_way * landing
    return count * (taste.wasted if last_pass(view, ways) else taste.waiting)
