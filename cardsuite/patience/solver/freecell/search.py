"""Best-first searches in differing orders, which start small. Any one that runs dry is a proof."""

from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver import Search, Solution
from cardsuite.patience.solver.card_bits import ALL_CARDS, due_home
from cardsuite.patience.solver.compiling import compiled, count_bits, entry_point, lowest_bit
from cardsuite.patience.solver.freecell.states import (
    AT_HOME,
    GROUND,
    IN_CELLS,
    ON_TOP,
    compile_rules,
    encode,
    line_of,
)
from cardsuite.patience.solver.freecell.steps import (
    MOST_STEPS,
    Game,
    branch,
    moves_in,
    new_game,
    seatings_of,
)
from cardsuite.patience.solver.freecell.weights import attempts
from cardsuite.patience.solver.tree import WON, Plan, Tree, best_first, explore, read

_MOST_MOVES_COUNTED = 200


def search(position: Position, seed: int = 0) -> Search:
    rules, root = compile_rules(position), encode(position)
    opening = seatings_of(rules, root, [])
    if position.cards_home + len(opening) == 52:
        yield 1
        return Solution("winnable", line_of(position, opening))
    build = position.rules.piles[position.rules.columns[0]].accepts.build
    for size, weights in attempts(build, seed):
        plan = Plan(size, MOST_STEPS, pause=4000)
        verdict, steps, _ = yield from explore(grow, new_game(rules, weights), root, plan)
        if verdict != "unknown":
            break
    if verdict == "unwinnable":
        return Solution(verdict)
    return Solution(verdict, line_of(position, opening + seatings_of(rules, root, steps)))


@compiled
def _assess(game: Game, tree: Tree, number: int) -> tuple[int, int]:
    """The one stage, and the cost. A state's depth becomes the moves that led to it."""
    rules, weights, covers = game
    state, words = tree.states[number], tree.words[number]
    tops, in_cells, home = words[ON_TOP], words[IN_CELLS], words[AT_HOME]
    if home == ALL_CARDS:
        return WON, 0
    moves = tree.depth[tree.parent[number]] + moves_in(tree.step[number])
    tree.depth[number] = min(moves, _MOST_MOVES_COUNTED)
    room = rules.cells + rules.columns - count_bits(tops | in_cells)
    cost = weights.move * moves + weights.away * (52 - count_bits(home))
    cost += weights.cramped * (room <= 1)
    blocking = unbuilt = 0
    while tops:
        card, above = lowest_bit(tops), 0
        tops &= tops - 1
        while True:
            covers[card], seat = above, read(state, card)
            blocking |= above & -2 << (card | 3)
            unbuilt |= (~rules.parents[card] >> seat & 1) << card
            if seat == GROUND:
                break
            card, above = seat, above | 1 << card
        cost += weights.column + weights.low_ground * (12 - (card >> 2))
    while in_cells:
        card = lowest_bit(in_cells)
        in_cells &= in_cells - 1
        covers[card] = 0
        cost += weights.cell + weights.high_cell * (card >> 2)
    due, lowest = due_home(home), lowest_bit(~home) >> 2
    burying, burying_next, nearest = 0, 0, 52
    while due:
        card = lowest_bit(due)
        due &= due - 1
        burying |= covers[card]
        burying_next |= covers[card + 4] if card + 4 < GROUND else 0
        nearest = min(nearest, count_bits(covers[card]))
        cost += weights.burying_lowest * count_bits(covers[card]) * (card >> 2 == lowest)
    cost += (
        weights.unbuilt * count_bits(unbuilt)
        + weights.blocking * count_bits(blocking)
        + weights.unbuilt_blocking * count_bits(unbuilt & blocking)
        + weights.burying * count_bits(burying)
        + weights.burying_next * count_bits(burying_next)
        + weights.out_of_reach * max(nearest - room, 0)
    )
    return 0, cost >> 3


_best_first = best_first(branch, _assess)


@entry_point
def grow(game: Game, tree: Tree) -> int:
    return _best_first(game, tree)
