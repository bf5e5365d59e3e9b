"""The order of the search: what a state costs, and the attempts that follow one another."""

import random
from collections.abc import Generator, Iterator
from itertools import chain, cycle
from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver import Search, Solution
from cardsuite.patience.solver.card_bits import ALL_CARDS, ONE_SUIT, due_home
from cardsuite.patience.solver.compiling import compiled, count_bits, entry_point, lowest_bit
from cardsuite.patience.solver.klondike.compiled_rules import (
    ENDLESS,
    FACE_DOWN,
    GROUND,
    LANDING,
    CompiledRules,
    builds_on,
    lifts_with,
)
from cardsuite.patience.solver.klondike.relaxed import RelaxedGame, is_lost, relaxed_game
from cardsuite.patience.solver.klondike.states import (
    PASSES_LEFT,
    STATE_SIZE,
    WASTE_SIZE,
    CardSets,
    card_sets,
    encode,
    line_of,
    list_talon,
)
from cardsuite.patience.solver.klondike.steps import (
    MOST_STEPS,
    TURN_ONTO_COLUMN,
    is_deadlocked,
    list_steps,
    take_step,
)
from cardsuite.patience.solver.tree import (
    ROOT,
    WON,
    Bytes,
    Numbers,
    Outcome,
    Plan,
    Tree,
    add_child,
    best_first,
    count_tried,
    explore,
    most_states,
    read,
)

_STAGES = 106
_HASTY, _THOROUGH = True, False
# Each attempt's kind, and its room in thousands of states.
_MOST = most_states(STATE_SIZE) // 1000
_LOOSE_ATTEMPTS = ((_HASTY, 15), (_HASTY, 15), (_THOROUGH, 30), (_THOROUGH, _MOST))
_FIXED_ATTEMPTS = (
    *[(_HASTY, 20), (_THOROUGH, 15)] * 2,
    *[(_HASTY, 70), (_THOROUGH, 60), (_HASTY, 100), (_THOROUGH, _MOST)],
)
_LATER_ATTEMPTS = ((_THOROUGH, 100), (_HASTY, 200), (_THOROUGH, 300), (_HASTY, 1000))
_SIXTEENTHS = (7, 10, 12, 14, 16, 18, 21, 26, 36)
"""By how much a weight is varied."""
_RELAXED_TO_A_STATE = 4
"""How many states of the relaxed game take as long as one that is tried in the tree."""


class Weights(NamedTuple):
    """What each fault of a state costs. This orders the search and never decides a verdict.

    The defaults are for games whose top runs are loose.
    """

    away: int = 5
    """A card that is not home."""
    unbuilt: int = 3
    """A card in a column that could not have been put where it lies."""
    unlinked: int = 6
    """A card in a column that does not lift with the one under it."""
    burying: int = 1
    """A card that lies above one that is due home."""
    blocking: int = 7
    """A card that lies above a lower one."""
    blocking_suit: int = 8
    """A card that lies above a lower one of its suit."""
    wasted: int = 7
    """A card in the pile that the stock lands on."""
    filled: int = 16
    """A column that is not a gap."""
    step: int = 0
    """Each step taken to get here."""
    roaming: int = 10
    """Not a cost: every other turn passes over the cheapest states, by up to this much."""
    dwell: int = 13
    """Not a cost: how often in 16 the last stage has another turn."""


_FIXED = Weights(
    away=4,
    unbuilt=7,
    unlinked=20,
    burying=2,
    blocking=3,
    blocking_suit=1,
    wasted=2,
    filled=28,
    step=1,
    roaming=8,
    dwell=14,
)


class Game(NamedTuple):
    """What one attempt works with."""

    rules: CompiledRules
    weights: Weights
    relaxed: RelaxedGame
    steps: Numbers
    pile: Bytes


def search(position: Position, seed: int = 0) -> Search:
    """Search again and again: a win that one order buries, another often finds soon."""
    rules, state = encode(position)
    relaxed = relaxed_game(position.rules)
    usual, first = (Weights(), _LOOSE_ATTEMPTS) if rules.loosens else (_FIXED, _FIXED_ATTEMPTS)
    attempts = chain(first, cycle(_LATER_ATTEMPTS))
    haste_may_win = True
    # What endless passes cannot win, fewer cannot. Turning one card, they have far fewer states.
    endless_may_lose = rules.turn == 1 and 0 < state[PASSES_LEFT] < ENDLESS
    for weights, (hasty, thousands) in zip(_variations(usual, seed), attempts, strict=True):
        if hasty and not haste_may_win:
            continue
        size = 1000 * thousands
        if endless_may_lose and thousands == _MOST:
            endless = state.copy()
            endless[PASSES_LEFT] = ENDLESS
            if (yield from attempt(rules, relaxed, endless, usual, size)).verdict == "unwinnable":
                break
        chosen = rules._replace(hasty=hasty)
        verdict, steps, _ = yield from attempt(chosen, relaxed, state, weights, size)
        if verdict == "winnable":
            return Solution(verdict, line_of(position, ((s & 255, s >> 8 & 255) for s in steps)))
        if verdict == "unwinnable" and not hasty:
            break
        haste_may_win &= verdict == "unknown"
    return Solution("unwinnable")


def attempt(
    rules: CompiledRules, relaxed: RelaxedGame, state: Bytes, weights: Weights, size: int
) -> Generator[int, None, Outcome]:
    """One search, with room for so many states. If it is hasty, only a win is proved."""
    game = Game(rules, weights, relaxed, np.empty(MOST_STEPS, np.int64), np.empty(64, np.uint8))
    plan = Plan(size, MOST_STEPS, _STAGES, roaming=weights.roaming, dwell=weights.dwell)
    return explore(grow, game, state, plan)


def _variations(usual: Weights, seed: int) -> Iterator[Weights]:
    if not seed:
        yield usual
    chance = random.Random(seed)
    while True:
        varied = Weights(*((weight * chance.choice(_SIXTEENTHS) + 8) // 16 for weight in usual))
        yield varied._replace(dwell=chance.choice((0, usual.dwell, usual.dwell)))


@compiled
def _branch(game: Game, tree: Tree, number: int) -> None:
    rules, state = game.rules, tree.states[number]
    sets = card_sets(rules, state)
    if is_deadlocked(rules, state, sets, game.pile):
        return
    if _is_worth_relaxing(rules, tree, number):
        lost, tried = is_lost(game.relaxed, state, sets)
        count_tried(tree, tried // _RELAXED_TO_A_STATE)
        if lost:
            return
    for index in range(list_steps(rules, state, sets, game.pile, game.steps)):
        step = game.steps[index]
        take_step(rules, tree.states[add_child(tree, number, step)], sets, step)


@compiled
def _is_worth_relaxing(rules: CompiledRules, tree: Tree, number: int) -> bool:
    """Whether the relaxed game may well be lost, though that of the state's parent was not."""
    if rules.has_waste and tree.states[number, PASSES_LEFT] == 0:
        return False  # Here the order of the talon matters most, which it ignores.
    if number == ROOT or tree.step[number] == TURN_ONTO_COLUMN:
        return True
    card = tree.step[number] & 255
    left = read(tree.states[tree.parent[number]], card)
    return left >= FACE_DOWN or (left < GROUND and not builds_on(rules, card, left))


@compiled
def _assess(game: Game, tree: Tree, number: int) -> tuple[int, int]:
    state = tree.states[number]
    sets = card_sets(game.rules, state)
    if sets.home == ALL_CARDS:
        return WON, 0
    stage, cost = _stage_and_cost(game.rules, game.weights, state, sets, game.pile)
    return stage, cost + game.weights.step * tree.depth[number]


_grow = best_first(_branch, _assess)


@entry_point
def grow(game: Game, tree: Tree) -> int:
    return _grow(game, tree)


@compiled
def _stage_and_cost(
    rules: CompiledRules, weights: Weights, state: Bytes, sets: CardSets, pile: Bytes
) -> tuple[int, int]:
    """The stage, which is how far the stock has got, and the cost. `pile` is room to work in."""
    cost = weights.filled * (rules.columns - sets.spare_gaps)
    cost += weights.away * (52 - count_bits(sets.home))
    tops, due = sets.tops, due_home(sets.home)
    while tops:
        card = lowest_bit(tops)
        tops &= tops - 1
        bottom = len(pile)
        while card < GROUND:
            bottom -= 1
            pile[bottom] = card
            seat = read(state, card)
            if seat != GROUND:
                cost += weights.unlinked * (not lifts_with(rules, card, seat))
                cost += weights.unbuilt * (not builds_on(rules, card, seat))
            card = seat & (FACE_DOWN - 1)
        cost += weights.wasted * (card == LANDING) * (len(pile) - bottom)
        cost += _disorder(weights, pile, bottom, len(pile), due)
    size = count_bits(sets.talon)
    waste, passes = read(state, WASTE_SIZE), read(state, PASSES_LEFT)
    if passes == ENDLESS:
        return size, cost
    cost += weights.wasted * waste
    if passes:
        return _STAGES // 2 + size - waste, cost
    list_talon(rules, sets.talon, pile)
    return size - waste, cost + _disorder(weights, pile, 0, waste, due)


@compiled
def _disorder(weights: Weights, pile: Bytes, bottom: int, top: int, due: int) -> int:
    cost = under = 0
    for index in range(bottom, top):
        card = read(pile, index)
        lower = under & ((1 << (card & ~3)) - 1)
        cost += weights.blocking * (lower != 0)
        cost += weights.blocking_suit * (lower & ONE_SUIT << (card & 3) != 0)
        cost += weights.burying * (under & due != 0)
        under |= 1 << card
    return cost
