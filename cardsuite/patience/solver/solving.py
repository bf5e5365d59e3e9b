"""Deciding whether a position can be won, within a limit of time or of states tried."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import lru_cache
from importlib import import_module
from math import inf

from cardsuite.patience.rules.moves import Line
from cardsuite.patience.rules.position import Position, deal_numbered
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver import Search, Solution, family_of

_QUICK_STATES = 60_000


def never_stop() -> bool:
    return False


@lru_cache(maxsize=256)
def warm_up(rules: Rules) -> None:
    """Compile the search for these rules, or load it from the cache."""
    solve_within(deal_numbered(rules, 1), 0)


def solve(position: Position, seconds: float, stop: Callable[[], bool] = never_stop) -> Solution:
    """The verdict, which is `unknown` once the seconds are over or `stop` returns true."""
    warm_up(position.rules)
    deadline = time.monotonic() + seconds
    return solve_within(position, inf, lambda: stop() or time.monotonic() >= deadline)[0]


def quick_win(position: Position) -> Line:
    """The line that a small search finds, if any. It takes some hundredths of a second."""
    return solve_within(position, _QUICK_STATES)[0].moves


def solve_within(
    position: Position, most_states: float, stop: Callable[[], bool] = never_stop, seed: int = 0
) -> tuple[Solution, int]:
    """The verdict and how many states were tried. Unless stopped, every machine gives the same."""
    if position.won:
        return Solution("winnable"), 0
    tried = 0
    with suppress(MemoryError), closing(_search(position, seed)) as search:
        try:
            while (tried := tried + next(search)) <= most_states and not stop():
                pass
        except StopIteration as end:
            return end.value, tried
    return Solution("unknown"), tried


def _search(position: Position, seed: int) -> Search:
    if not (family := family_of(position.rules)):
        raise ValueError("the solver cannot play by these rules")
    search: Search = import_module(f"..{family}.search", __name__).search(position, seed)
    return search
