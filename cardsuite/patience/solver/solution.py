"""What the solver answers."""

from typing import Literal, NamedTuple

from cardsuite.patience.rules.moves import Move

Verdict = Literal["winnable", "unwinnable", "unknown"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()
    """A line that wins, if the verdict is `winnable`."""
