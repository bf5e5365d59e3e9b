"""The patience solver. Importing this package loads neither NumPy nor Numba.

Each family of games has a package. Its `plays(rules)` admits the rules that it is right for, and
its module `search` has `search(position, seed=0)`, which gives a `Search`.
"""

from collections.abc import Generator
from functools import lru_cache
from importlib import import_module
from typing import Literal, NamedTuple

from cardsuite.patience.rules.moves import Line
from cardsuite.patience.rules.rulebook import Rules

FAMILIES = ("klondike", "freecell", "spider", "clearing", "general")
"""The first that plays some rules is the one to solve them."""

Verdict = Literal["winnable", "unwinnable", "unknown"]


class Solution(NamedTuple):
    """The answer about one position."""

    verdict: Verdict
    moves: Line = ()
    """A line that wins, if the verdict is `winnable`."""


Search = Generator[int, None, Solution]
"""About every millisecond it yields how many more states it has tried. It reads no clock."""


@lru_cache(maxsize=256)
def family_of(rules: Rules) -> str | None:
    return next(
        (name for name in FAMILIES if import_module(f".{name}", __name__).plays(rules)), None
    )


def can_solve(rules: Rules) -> bool:
    return family_of(rules) is not None
