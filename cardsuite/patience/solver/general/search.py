"""Deciding a position: small hasty searches first, and then one that leaves nothing out."""

import random
from collections.abc import Generator
from itertools import chain, cycle
from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver import Search, Solution
from cardsuite.patience.solver.compiling import compiled, entry_point
from cardsuite.patience.solver.general.costs import Weights, assess
from cardsuite.patience.solver.general.deadlock import is_deadlocked
from cardsuite.patience.solver.general.moving import take_step
from cardsuite.patience.solver.general.states import encode, line_of, start_of
from cardsuite.patience.solver.general.steps import list_steps, most_steps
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

_LATER_SIZES = (400_000, 1_000_000, 200_000)
_WORST = 2047


class Strategy(NamedTuple):
    """How a kind of game is searched."""

    sizes: tuple[int, ...]
    """The room for each hasty search before the exhaustive one."""
    weights: Weights


_WITHOUT_STOCK = Strategy(
    (5_000, 15_000, 50_000),
    Weights(
        away=20,
        filled=60,
        reserved=60,
        hidden=40,
        unbuilt=40,
        burying=10,
        blocking=20,
        blocking_suit=20,
        blocking_seat=20,
        step=1,
        roaming=10,
    ),
)
_ENDLESS_PASSES = Strategy(
    (5_000, 15_000),
    Weights(
        away=30,
        filled=120,
        reserved=100,
        hidden=60,
        unbuilt=40,
        blocking=4,
        step=1,
        roaming=12,
        dwell=4,
    ),
)
_FEW_PASSES = Strategy(
    (20_000, 50_000, 150_000, 400_000, 1_000_000),
    Weights(
        away=7,
        filled=30,
        reserved=50,
        hidden=20,
        unbuilt=36,
        burying=2,
        blocking=5,
        blocking_suit=10,
        blocking_seat=2,
        wasted=23,
        wasted_low=33,
        wasted_twin=152,
        wasted_first=15,
        wasted_blocking=36,
        wasted_wanted=13,
        held_up=26,
        missed=29,
        roaming=5,
        dwell=13,
    ),
)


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
    strategy = _FEW_PASSES if position.rules.passes else _ENDLESS_PASSES
    first_sizes, usual = strategy if tables.has_stock else _WITHOUT_STOCK
    most, haste_may_win = most_states(len(root)), True
    sizes = chain(first_sizes, [most], cycle(_LATER_SIZES))
    weights = _varied(usual, chance) if seed else usual
    while True:
        size = min(next(sizes), most)
        hasty = haste_may_win and size < most
        verdict, steps, states = yield from attempt(tables, root, weights, hasty, size, seed)
        if verdict == "winnable":
            return Solution(verdict, line_of(position, steps, states))
        if verdict == "unwinnable":
            if not hasty:
                return Solution(verdict)
            haste_may_win, sizes = False, chain([10 * size, most], cycle(_LATER_SIZES))
        weights = _varied(usual, chance)


def _varied(usual: Weights, chance: random.Random) -> Weights:
    weights = Weights(*(weight * chance.choice((4, 6, 8, 11, 14)) // 8 for weight in usual))
    return weights._replace(dwell=usual.dwell)


def attempt(
    tables: Tables, root: Bytes, weights: Weights, hasty: bool, size: int, seed: int = 0
) -> Generator[int, None, Outcome]:
    """One search, with room for so many states. If it is hasty, only a win is proved."""
    steps = np.empty(most_steps(tables), np.int64)
    game = Game(tables, weights, hasty, steps, np.empty_like(root))
    stages = len(root)  # It has more bytes than there can be stages.
    plan = Plan(size, len(steps), stages, _WORST, weights.roaming, weights.dwell, seed, pause=1500)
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
    return stage, cost + game.weights.step * tree.depth[number] >> 2


_best_first = best_first(_branch, _assess)


@entry_point
def _grow(game: Game, tree: Tree) -> int:
    return _best_first(game, tree)
