"""The search of every state, which proves losses and finds the wins that a beam passes by."""

from collections.abc import Generator
from typing import NamedTuple

from cardsuite.patience.solver.compiling import compiled, entry_point, inlined
from cardsuite.patience.solver.spider.costs import WORST, Costs, rating_of
from cardsuite.patience.solver.spider.relaxed import Relaxed, prove_lost
from cardsuite.patience.solver.spider.states import (
    DEAL_ROW,
    MOST_STEPS,
    STOCK,
    Game,
    can_deal_row,
    card_below,
    is_won,
    list_steps,
    start_of,
    take_step,
)
from cardsuite.patience.solver.tree import (
    ROOT,
    WON,
    Bytes,
    Outcome,
    Plan,
    Tree,
    add_child,
    best_first,
    count_tried,
    explore,
    read,
)

_MOVE_COST = 4
"""It keeps lines short."""


class _Tables(NamedTuple):
    game: Game
    costs: Costs
    relaxed: Relaxed


def exhaustive_search(
    game: Game, root: Bytes, costs: Costs, relaxed: Relaxed, size: int
) -> Generator[int, None, Outcome]:
    """It keeps at most so many states, in a queue for each number of rows left."""
    rows = -(-int(root[STOCK]) // game.columns)
    plan = Plan(size, MOST_STEPS, stages=rows + 1, worst=WORST)
    return explore(grow, _Tables(game, costs, relaxed), root, plan)


@compiled
def _branch(tables: _Tables, tree: Tree, number: int) -> None:
    game, state = tables.game, tree.states[number]
    # A step that can be taken back changes nothing that could be proved.
    if not state[STOCK] and (number == ROOT or _is_for_good(game, tree, number)):
        is_lost, tried = prove_lost(game, tables.relaxed, state)
        count_tried(tree, tried)
        if is_lost:
            return
    moves = list_steps(game, state)
    game.steps[moves] = DEAL_ROW
    for step in game.steps[: moves + can_deal_row(game, state)]:
        take_step(game, state, tree.states[add_child(tree, number, step)], step)


@inlined
def _is_for_good(game: Game, tree: Tree, number: int) -> bool:
    """Whether the step to a state dealt a row or moved a misfit."""
    step, before = tree.step[number], tree.states[tree.parent[number]]
    if step == DEAL_ROW:
        return True
    place = start_of(before, (step & 15) + 1) - (step >> 8)
    return not game.accepted[card_below(before, step & 15, place)] >> read(before, place) & 1


@compiled
def _assess(tables: _Tables, tree: Tree, number: int) -> tuple[int, int]:
    game, state = tables.game, tree.states[number]
    rows = (read(state, STOCK) + game.columns - 1) // game.columns
    cost = (rating_of(game, tables.costs, state) & WORST) + _MOVE_COST * tree.depth[number]
    return WON if is_won(game, state) else rows, cost


_grow = best_first(_branch, _assess)


@entry_point
def grow(tables: _Tables, tree: Tree) -> int:
    return _grow(tables, tree)
