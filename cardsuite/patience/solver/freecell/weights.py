"""The orders in which states are tried. They never decide a verdict."""

import random
from collections.abc import Iterator
from typing import NamedTuple


class Weights(NamedTuple):
    """What each fault of a state costs."""

    move: int
    """Each move made so far, which keeps lines short."""
    away: int
    """A card that is not home."""
    column: int
    """A column that is not a gap."""
    low_ground: int
    """Each rank by which the card on a column's ground is below a King."""
    cell: int
    """A card in a cell."""
    high_cell: int
    """Each rank of such a card."""
    cramped: int
    """There is at most one empty cell or gap."""
    unbuilt: int
    """A card that could not have been put where it lies."""
    blocking: int
    """A card that lies above a lower one."""
    unbuilt_blocking: int
    """A card that is both."""
    burying: int
    """A card that lies above one that is due home."""
    burying_lowest: int
    """The same, where no lower card is left."""
    burying_next: int
    """A card that lies above one that is due after those."""
    out_of_reach: int
    """Each cell that is lacking to dig out any card that is due."""


SHORT = Weights(52, 22, 31, 8, 40, 1, 16, 50, 17, 14, 15, 6, 5, 9)
"""Tuned for short lines that are found soon."""
WARY = SHORT
"""Tuned on the deals that `SHORT` does not win soon."""


def orders(seed: int) -> Iterator[Weights]:
    """The weights for one search after another."""
    if not seed:
        yield SHORT
        yield WARY
    chance = random.Random(seed)
    if seed:
        yield _varied(SHORT, chance)
    while True:
        yield _varied(WARY, chance)


def _varied(weights: Weights, chance: random.Random) -> Weights:
    return Weights(*(weight * (40 + chance.getrandbits(6)) // 72 for weight in weights))
