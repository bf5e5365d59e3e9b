"""The orders in which states are tried. They never decide a verdict."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import chain, cycle
from typing import NamedTuple

from cardsuite.patience.rules.piles import Suits
from cardsuite.patience.solver.freecell.states import STATE_SIZE
from cardsuite.patience.solver.tree import most_states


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


QUICK = Weights(52, 22, 31, 8, 40, 1, 16, 50, 17, 14, 15, 6, 5, 9)
"""Tuned on FreeCell, for short lines that are found soon."""
_WARY = Weights(72, 21, 38, 7, 76, 1, 61, 82, 16, 11, 11, 2, 1, 2)
"""Tuned on the deals that `QUICK` does not win soon."""
_IN_SUIT = Weights(61, 8, 29, 7, 127, 0, 10, 82, 15, 18, 18, 1, 4, 19)
"""Tuned on Baker's Game."""
_LATER_SIZES = (300_000, 100_000, 100_000, most_states(STATE_SIZE))


def attempts(build: Suits | None, seed: int) -> Iterator[tuple[int, Weights]]:
    """The room and the weights for one search after another, without end."""
    # Building in suit loses many deals, and a search that proves it needs room for all states.
    if build is Suits.SAME_SUIT:
        tuned, sizes = [_IN_SUIT], [40_000]
    else:
        tuned, sizes = [QUICK, _WARY], [2000, 6000, 6000, 10_000, 40_000, 40_000, 40_000]
    for index, size in enumerate(chain(sizes, cycle(_LATER_SIZES))):
        weights = tuned[min(index, len(tuned) - 1)]
        yield size, _varied(weights, seed, index) if seed or index >= len(tuned) else weights


def _varied(weights: Weights, seed: int, attempt: int) -> Weights:
    """Each weight changed by up to a half."""
    chances = sha256(f"{seed}:{attempt}".encode()).digest()
    pairs = zip(weights, chances, strict=False)
    return Weights(*(weight * (128 + chance) >> 8 for weight, chance in pairs))
