"""Deciding whether a position can be won."""

import random
import time
from collections.abc import Callable, Iterator
from functools import cache

from cardsuite.core.cards import PACK
from cardsuite.patience.rules.position import Position, deal
from cardsuite.patience.solver.encoding import laws_of, layout_of
from cardsuite.patience.solver.lines import line_of
from cardsuite.patience.solver.outlook import Weights
from cardsuite.patience.solver.search import (
    EXHAUSTED,
    FULL,
    MOST_LAYOUTS,
    PAUSED,
    grow,
    planted,
    steps_to,
)
from cardsuite.patience.solver.solution import Solution
from cardsuite.patience.variants.klondike import KLONDIKE

_EFFORT = 4000
"""Steps between two looks at the clock: a millisecond or two."""
_WEIGHTS = Weights(away=2, unbuilt=4, blocking=4, blocking_suit=2, wasted=4, filled=4, step=1)


def never() -> bool:
    return False


@cache
def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    position = deal(KLONDIKE.rules(()), PACK)
    grow(laws_of(position), _WEIGHTS, planted(layout_of(position), 1), 0)


def solve(position: Position, seconds: float, stop: Callable[[], bool] = never) -> Solution:
    """The verdict, which is `unknown` once the seconds are over or `stop` returns true."""
    if position.won:
        return Solution("winnable")
    warm_up()
    deadline = time.monotonic() + seconds

    def must_stop() -> bool:
        return stop() or time.monotonic() >= deadline

    try:
        for weights, size in _attempts():
            if solution := _attempt(position, weights, size, must_stop):
                return solution
    except MemoryError:
        pass
    return Solution("unknown")


def _attempts() -> Iterator[tuple[Weights, int]]:
    """Weights and room for each search. A win that one order buries, another often finds soon."""
    chance = random.Random(0)

    def shaken() -> Weights:
        return Weights(*(round(weight * chance.uniform(0.2, 1.8)) for weight in _WEIGHTS))

    yield _WEIGHTS, 40_000
    for size in (40_000, 160_000, MOST_LAYOUTS):
        yield shaken(), size
    while True:
        yield shaken(), 600_000


def _attempt(
    position: Position, weights: Weights, size: int, must_stop: Callable[[], bool]
) -> Solution | None:
    """The outcome of one search; None if it ran out of room."""
    laws, tree = laws_of(position), planted(layout_of(position), size)
    outcome = PAUSED
    while outcome == PAUSED:
        if must_stop():
            return Solution("unknown")
        outcome = grow(laws, weights, tree, _EFFORT)
    if outcome == FULL:
        return None
    if outcome == EXHAUSTED:
        return Solution("unwinnable")
    return Solution("winnable", line_of(position, steps_to(tree, outcome)))
