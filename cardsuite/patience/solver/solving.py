"""Deciding whether a position can be won."""

import random
import time
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, cycle

from cardsuite.core.cards import PACK
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.moves import Line
from cardsuite.patience.rules.piles import Suits
from cardsuite.patience.rules.position import Position, deal
from cardsuite.patience.solver import Solution
from cardsuite.patience.solver.search import (
    EXHAUSTED,
    FULL,
    MOST_STATES,
    PAUSED,
    Weights,
    grow,
    new_search,
    steps_to,
)
from cardsuite.patience.solver.states import encode, line_of

_EFFORT = 2000
"""Steps between two looks at the clock: about a millisecond."""
_FIXED = Weights(
    away=4,
    unbuilt=9,
    unlinked=22,
    burying=4,
    blocking=4,
    blocking_suit=1,
    wasted=2,
    filled=22,
    step=1,
    roaming=11,
    dwell=14,
)
# The room for each search. All but the largest are hasty.
_LOOSE_SIZES = (15_000, 15_000, MOST_STATES)
_FIXED_SIZES = (40_000, 60_000, 100_000, 200_000, 300_000, 300_000, 600_000, MOST_STATES)
_LATER_SIZES = (200_000, 600_000, 2_000_000)
_QUICK_SIZE = 30_000


def never_stop() -> bool:
    return False


@cache
def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    any_game = Declaration(id="any", name="Any", columns=[1], build=Suits.ANY)
    rules, state = encode(deal(any_game.rules(), PACK))
    grow(rules, Weights(), new_search(state, 1, never_stop), 0)


def solve(position: Position, seconds: float, stop: Callable[[], bool] = never_stop) -> Solution:
    """The verdict, which is `unknown` once the seconds are over or `stop` returns true."""
    if position.won:
        return Solution("winnable")
    warm_up()
    deadline = time.monotonic() + seconds

    def check() -> None:
        if stop() or time.monotonic() >= deadline:
            raise TimeoutError

    try:
        return _decide(position, check)
    except (TimeoutError, MemoryError):
        return Solution("unknown")


def quick_win(position: Position) -> Line:
    """The line that one small search finds, if any. It takes some hundredths of a second."""
    weights = Weights() if encode(position)[0].loosens else _FIXED
    return _search(position, weights, _QUICK_SIZE, True, never_stop).moves


def _decide(position: Position, check: Callable[[], None]) -> Solution:
    """Search again and again: a win that one order buries, another often finds soon."""
    loosens = encode(position)[0].loosens
    usual, sizes = (Weights(), _LOOSE_SIZES) if loosens else (_FIXED, _FIXED_SIZES)
    haste_may_win = True
    for weights, size in zip(_variations(usual), chain(sizes, cycle(_LATER_SIZES)), strict=True):
        hasty = haste_may_win and size != MOST_STATES
        solution = _search(position, weights, size if hasty else MOST_STATES, hasty, check)
        if solution.verdict == "unwinnable" and hasty:
            haste_may_win = False
        elif solution.verdict != "unknown":
            break
    return solution


def _search(
    position: Position, weights: Weights, size: int, hasty: bool, check: Callable[[], object]
) -> Solution:
    """One search, with room for so many states. If it is hasty, only a win is proved."""
    rules, state = encode(position)
    rules, tree = rules._replace(hasty=hasty), new_search(state, size, check)
    while (outcome := grow(rules, weights, tree, _EFFORT)) == PAUSED:
        check()
    if outcome in (EXHAUSTED, FULL):
        return Solution("unwinnable" if outcome == EXHAUSTED else "unknown")
    return Solution("winnable", line_of(position, steps_to(tree, outcome), check))


def _variations(usual: Weights) -> Iterator[Weights]:
    yield usual
    chance = random.Random(0)
    while True:
        varied = Weights(*(round(weight * chance.lognormvariate(0, 0.5)) for weight in usual))
        yield varied._replace(dwell=chance.choice((0, usual.dwell, usual.dwell)))
