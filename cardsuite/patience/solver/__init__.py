"""The patience solver. Importing this package loads neither NumPy nor Numba."""

from typing import Literal, NamedTuple

from cardsuite.patience.rules.moves import Line
from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.rules.rulebook import Rules

Verdict = Literal["winnable", "unwinnable", "unknown"]


class Solution(NamedTuple):
    """The answer about one position."""

    verdict: Verdict
    moves: Line = ()
    """A line that wins, if the verdict is `winnable`."""


def can_solve(rules: Rules) -> bool:
    """The search is made for one pack on like columns, with a stock and no other piles."""
    columns = [rules.piles[pile] for pile in rules.columns]
    alike = len({(each.face_up, each.accepts, each.run) for each in columns}) == 1
    others = rules.cells or rules.of_kind(Kind.RESERVE) or rules.coverable
    take_back = all(rules.piles[pile].lifts for pile in rules.foundations)
    return rules.packs == 1 and rules.stock is not None and alike and take_back and not others
