"""Deciding a position: small hasty searches first, and then one that leaves nothing out."""

import random
from collections.abc import Generator
from itertools import chain, cycle
from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver import Search, Solution
from cardsuite.patience.solver.compiling import compiled, entry_point
from cardsuite.patience.solver.general.costs import STAGES, Weights, assess
from cardsuite.patience.solver.general.deadlock import is_deadlocked
from cardsuite.patience.solver.general.moving import take_step
from cardsuite.patience.solver.general.states import encode, line_of, start_of
from cardsuite.patience.solver.general.steps import MOST_STEPS, list_steps
from cardsuite.patience.solver.general.tables import Tables, tables_of
from cardsuite.patience.solver.tree import (
    WON,
    Bytes,
    Numbers,
    Outcome,
    Plan,
    Tree,
    add_child,
    best_first,
    explore,
    most_states,
)

_WITHOUT_STOCK = Weights(
    away=10,
    filled=30,
    reserved=30,
    hidden=20,
    unbuilt=20,
    burying=5,
    blocking=10,
    blocking_suit=10,
    blocking_seat=10,
    step=2,
    roaming=10,
)
_MANY_PASSES = Weights(
    away=15, filled=60, reserved=50, hidden=30, unbuilt=20, blocking=2, step=1, roaming=12, dwell=4
)
_FEW_PASSES = Weights(
    away=5,
    uneven=10,
    filled=25,
    reserved=40,
    hidden=20,
    unbuilt=10,
    burying=3,
    blocking=5,
    blocking_suit=10,
    wasted=12,
    wasted_low=25,
    wasted_twin=120,
    wasted_first=28,
    wasted_blocking=35,
    held_up=11,
    missed=30,
    idle=12,
    roaming=6,
    dwell=8,
)
_FIRST_SIZES = (10_000, 30_000, 100_000)
_LATER_SIZES = (200_000, 500_000, 1_200_000)


class Game(NamedTuple):
    """All that one search goes by, and its room to work in."""

    tables: Tables
    weights: Weights
    hasty: bool
    steps: Numbers
    spare_bytes: Bytes


def search(position: Position, seed: int = 0) -> Search:
    """Search again and again: a win that one order buries, another often finds soon."""
    tables, root, chance = tables_of(position.rules), encode(position), random.Random(seed)
    usual = _FEW_PASSES if position.rules.passes else _MANY_PASSES
    weights = usual = usual if tables.has_stock else _WITHOUT_STOCK
    most, haste_may_win = most_states(len(root)), True
    for size in chain(_FIRST_SIZES, [most], cycle(_LATER_SIZES)):
        if seed or size != _FIRST_SIZES[0]:
            weights = Weights(*(weight * chance.randint(10, 22) // 16 for weight in usual))
        hasty = haste_may_win and size != most
        outcome = yield from attempt(tables, root, weights, hasty, min(size, most), seed + size)
        if outcome.verdict == "winnable":
            return Solution("winnable", line_of(position, outcome.steps, outcome.states))
        if outcome.verdict == "unwinnable":
            if not hasty:
                break
            haste_may_win = False
    return Solution("unwinnable")


def attempt(
    tables: Tables, root: Bytes, weights: Weights, hasty: bool, size: int, seed: int = 0
) -> Generator[int, None, Outcome]:
    """One search, with room for so many states. If it is hasty, only a win is proved."""
    game = Game(tables, weights, hasty, np.empty(MOST_STEPS, np.int64), np.empty_like(root))
    plan = Plan(size, MOST_STEPS, STAGES, 4095, weights.roaming, weights.dwell, seed, pause=1500)
    return explore(_grow, game, root, plan)


@compiled
def _branch(game: Game, tree: Tree, number: int) -> None:
    state = tree.states[number]
    if not is_deadlocked(game.tables, state, game.spare_bytes):
        for index in range(list_steps(game.tables, state, game.hasty, game.steps)):
            child = add_child(tree, number, game.steps[index])
            take_step(game.tables, tree.states[child], game.steps[index], game.spare_bytes)


@compiled
def _assess(game: Game, tree: Tree, number: int) -> tuple[int, int]:
    state = tree.states[number]
    if start_of(state, 0) == start_of(state, game.tables.talon + 1):
        return WON, 0
    stage, cost = assess(game.tables, game.weights, state)
    return stage, cost + (game.weights.step * tree.depth[number] >> 2) >> 1


_best_first = best_first(_branch, _assess)


@entry_point
def _grow(game: Game, tree: Tree) -> int:
    return _best_first(game, tree)
