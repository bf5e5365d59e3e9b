"""Deciding a position: ever wider beams look for a win, in turns with a search of every state."""

from itertools import count
from typing import NamedTuple

from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver import Search, Solution
from cardsuite.patience.solver.compiling import compiled, entry_point
from cardsuite.patience.solver.spider.beam import Phase, beam_search
from cardsuite.patience.solver.spider.costs import WORST, Costs, Weights, cost_of, costs_of
from cardsuite.patience.solver.spider.states import (
    DEAL_ROW,
    MOST_STEPS,
    NO_STEP,
    STOCK,
    Game,
    at,
    can_deal_row,
    game_of,
    is_won,
    line_of,
    list_steps,
    state_of,
    take_step,
)
from cardsuite.patience.solver.tree import (
    WON,
    Plan,
    Tree,
    add_child,
    best_first,
    explore,
    most_states,
)

_ORDERING = Weights()
_FILLING = _ORDERING._replace(gap=200, next_row=24)
_ENDING = _ORDERING._replace(suit=60)
_NARROWEST, _WIDEST = 8, 1024
_MOVE_COST = 4


class CostedGame(NamedTuple):
    """What the search of every state is given."""

    game: Game
    costs: Costs


def search(position: Position, seed: int = 0) -> Search:
    game, root, phases = game_of(position), state_of(position), phases_of(position)
    rows = len(phases) // 2
    costed = CostedGame(game, phases[-1].costs)
    plan = Plan(0, MOST_STEPS, stages=rows + 1, worst=WORST)
    # Both searches have to be compiled by the first yield.
    next(explore(grow, costed, root, plan._replace(pause=0)))
    for attempt in count():
        effort = _NARROWEST << attempt
        steps = yield from beam_search(
            game, root, phases, min(effort, _WIDEST), seed << 16 | attempt
        )
        if steps:
            break
        # Each row that is still to come makes a proof far less likely.
        size = min(effort << max(10 - 2 * rows, 2), most_states(len(root)))
        if size > plan.size:
            plan = plan._replace(size=size)
            verdict, steps, _ = yield from explore(grow, costed, root, plan)
            if verdict == "unwinnable":
                return Solution(verdict)
            if steps:
                break
    return Solution("winnable", line_of(position, steps))


def phases_of(position: Position) -> list[Phase]:
    rules = position.rules
    ordering = Phase(costs_of(rules, _ORDERING), DEAL_ROW, fills=False, patience=6, repeat=50)
    filling = Phase(costs_of(rules, _FILLING), NO_STEP, fills=True, patience=1, repeat=0)
    ending = ordering._replace(costs=costs_of(rules, _ENDING), patience=20)
    first, *others = [ordering, filling] * -(-len(position.stock) // len(rules.columns)) + [ending]
    return [first._replace(opening=NO_STEP), *others]


@compiled
def _branch(costed: CostedGame, tree: Tree, number: int) -> None:
    game, state = costed.game, tree.states[number]
    moves = list_steps(game, state)
    game.steps[moves] = DEAL_ROW
    for step in game.steps[: moves + can_deal_row(game, state)]:
        take_step(game, state, tree.states[add_child(tree, number, step)], step)


@compiled
def _assess(costed: CostedGame, tree: Tree, number: int) -> tuple[int, int]:
    game, state = costed.game, tree.states[number]
    rows = (at(state, STOCK) + game.columns - 1) // game.columns
    cost = cost_of(game, costed.costs, state) + _MOVE_COST * tree.depth[number]
    return WON if is_won(game, state) else rows, cost


_grow = best_first(_branch, _assess)


@entry_point
def grow(costed: CostedGame, tree: Tree) -> int:
    return _grow(costed, tree)
