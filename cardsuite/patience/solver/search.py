"""Best-first search over states, which can be paused.

Each stage of the stock has a queue, and the queues take turns, so that early choices keep being
questioned. Every state reached is kept whole and compared whole: when the queues run dry, all have
been tried.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsuite.patience.solver.compiled_rules import (
    ALL_CARDS,
    ENDLESS,
    FACE_DOWN,
    GROUND,
    LANDING,
    ONE_SUIT,
    Bytes,
    CompiledRules,
    Numbers,
    builds_on,
    due_home,
    lifts_with,
    lowest,
    read,
)
from cardsuite.patience.solver.compiling import compiled, entry_point
from cardsuite.patience.solver.states import (
    PASSES_LEFT,
    STATE_SIZE,
    WASTE_SIZE,
    CardSets,
    card_sets,
    list_talon,
)
from cardsuite.patience.solver.steps import MOST_STEPS, is_deadlocked, list_steps, take_step

_STAGES = 106
_WORST = 2047
PAUSED, EXHAUSTED, FULL = -1, -2, -3
MOST_STATES = 3_200_000
_NUMBER_BITS = 22
_NUMBER_MASK = (1 << _NUMBER_BITS) - 1
_ROOT = 1
_CLEARED_AT_ONCE = 1 << 18
_WORDS = STATE_SIZE // 8
_COUNT, _WAITING, _STAGE, _RANDOM, _READ_AHEAD = range(5)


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


class Tree(NamedTuple):
    """The states reached, by number. Number 0 stands for none."""

    states: Bytes
    words: Numbers
    """The same memory as `states`, eight bytes at a time."""
    parent: NDArray[np.int32]
    step: NDArray[np.uint16]
    depth: NDArray[np.int16]
    known: NDArray[np.int32]
    """A hash table of numbers, each under a few more bits of its hash."""
    first: NDArray[np.int32]
    """By stage and cost, the state that is next in the queue."""
    behind: NDArray[np.int32]
    cheapest: Numbers
    """By stage, a cost below which nothing waits."""
    counters: Numbers
    steps: Numbers
    hashes: Numbers
    pile: Bytes


def new_search(state: Bytes, size: int, check: Callable[[], object]) -> Tree:
    """A tree with room for about `size` states. `check` is called often, and may raise."""
    size += MOST_STEPS
    states = np.empty((size, STATE_SIZE), np.uint8)
    tree = Tree(
        states=states,
        words=states.view(np.int64),
        parent=np.empty(size, np.int32),
        step=np.empty(size, np.uint16),
        depth=np.empty(size, np.int16),
        known=np.empty(1 << (size * 3 // 2).bit_length(), np.int32),
        first=np.zeros((_STAGES, _WORST + 1), np.int32),
        behind=np.empty(size, np.int32),
        cheapest=np.full(_STAGES, _WORST + 1, np.int64),
        counters=np.array([_ROOT + 1, 1, 0, 0, 0], np.int64),
        steps=np.empty(MOST_STEPS, np.int64),
        hashes=np.empty(MOST_STEPS, np.int64),
        pile=np.empty(64, np.uint8),
    )
    # The system hands out memory at first touch, which is too slow to do in one go.
    for start in range(0, len(tree.known), _CLEARED_AT_ONCE):
        check()
        tree.known[start : start + _CLEARED_AT_ONCE] = 0
    states[_ROOT], tree.depth[_ROOT], tree.behind[_ROOT] = state, 0, 0
    tree.first[0, 0], tree.cheapest[0] = _ROOT, 0
    return tree


def steps_to(tree: Tree, number: int) -> list[tuple[int, int]]:
    """The card and the new seat of each step from the root to a state."""
    steps = []
    while number != _ROOT:
        seat, card = divmod(int(tree.step[number]), 256)
        steps.append((card, seat))
        number = int(tree.parent[number])
    return steps[::-1]


@compiled
def _copy(words: Numbers, number: int, to: int) -> None:
    for word in range(_WORDS):
        words[to, word] = words[number, word]


@compiled
def _branch(rules: CompiledRules, tree: Tree, number: int, sets: CardSets) -> int:
    """Put what each step leads to after the last state, with its hash, and count them."""
    count = list_steps(rules, tree.states[number], sets, tree.pile, tree.steps)
    for index in range(count):
        child, mixed = tree.counters[_COUNT] + index, 0
        _copy(tree.words, number, child)
        take_step(rules, tree.states[child], sets, tree.steps[index])
        for word in range(_WORDS):
            mixed = (mixed ^ tree.words[child, word]) * 0x2545F4914F6CDD1D
            mixed ^= mixed >> 32 & 0xFFFFFFFF
        tree.hashes[index] = mixed
    # Reading ahead what the look-ups will need lets their cache misses overlap.
    for index in range(count):
        entry = tree.known[tree.hashes[index] & (len(tree.known) - 1)]
        alike = entry >> _NUMBER_BITS == tree.hashes[index] >> 54 & 511
        other = alike * (entry & _NUMBER_MASK)
        tree.counters[_READ_AHEAD] ^= tree.words[other, 0] ^ tree.words[other, _WORDS - 1]
    return count


@compiled
def _is_new(words: Numbers, known: NDArray[np.int32], number: int, mixed: int) -> bool:
    """Enter a state in the hash table, unless its like is there."""
    tag, place = mixed >> 54 & 511, mixed & (len(known) - 1)
    while known[place]:
        if known[place] >> _NUMBER_BITS == tag:
            other, difference = known[place] & _NUMBER_MASK, 0
            for word in range(_WORDS):
                difference |= words[number, word] ^ words[other, word]
            if not difference:
                return False
        place = (place + 1) & (len(known) - 1)
    known[place] = tag << _NUMBER_BITS | number
    return True


@compiled
def _next_waiting(tree: Tree, roaming: int, dwell: int) -> int:
    """Take the cheapest state of the next stage that has any, or at times a dearer one."""
    tree.counters[_RANDOM] = tree.counters[_RANDOM] * 6364136223846793005 + 1
    chance = tree.counters[_RANDOM] >> 40 & 0xFFFF
    passed_over = (chance & 1) * (chance * roaming >> 16)
    stage = tree.counters[_STAGE]
    if stage == 0 and (chance >> 1 & 15) < dwell:
        stage += 1
    while True:
        stage = stage - 1 if stage else _STAGES - 1
        for cost in range(tree.cheapest[stage], _WORST + 1):
            if tree.first[stage, cost]:
                tree.cheapest[stage], tree.counters[_STAGE] = cost, stage
                taken = min(cost + passed_over, _WORST)
                while not tree.first[stage, taken]:
                    taken -= 1
                number: int = tree.first[stage, taken]
                tree.first[stage, taken] = tree.behind[number]
                tree.counters[_WAITING] -= 1
                return number
        tree.cheapest[stage] = _WORST + 1


@entry_point
def grow(rules: CompiledRules, weights: Weights, tree: Tree, effort: int) -> int:
    """Try about `effort` steps. Returns a won state's number, or why there is none."""
    while effort > 0:
        count: int = tree.counters[_COUNT]
        if not tree.counters[_WAITING]:
            return EXHAUSTED
        if count + MOST_STEPS > len(tree.parent):
            return FULL
        number = _next_waiting(tree, weights.roaming, weights.dwell)
        sets = card_sets(rules, tree.states[number])
        effort -= 4
        if is_deadlocked(rules, tree.states[number], sets, tree.pile):
            continue
        for index in range(_branch(rules, tree, number, sets)):
            effort -= 1
            _copy(tree.words, tree.counters[_COUNT] + index, count)
            if not _is_new(tree.words, tree.known, count, tree.hashes[index]):
                continue
            state = tree.states[count]
            tree.parent[count], tree.step[count] = number, tree.steps[index] & 0xFFFF
            tree.depth[count] = min(tree.depth[number] + 1, _WORST)
            reached = card_sets(rules, state)
            if reached.home == ALL_CARDS:
                return count
            stage, cost = _assess(rules, weights, state, reached, tree.pile)
            cost = min(cost + weights.step * tree.depth[count], _WORST)
            tree.behind[count] = tree.first[stage, cost]
            tree.first[stage, cost] = count
            tree.cheapest[stage] = min(tree.cheapest[stage], cost)
            tree.counters[_WAITING] += 1
            count += 1
        tree.counters[_COUNT] = count
    return PAUSED


@compiled
def _assess(
    rules: CompiledRules, weights: Weights, state: Bytes, sets: CardSets, pile: Bytes
) -> tuple[int, int]:
    """The stage, which is how far the stock has got, and the cost. `pile` is room to work in."""
    cost = weights.filled * (rules.columns - sets.spare_gaps)
    away, home = 52, sets.home
    while home:
        away, home = away - 1, home & (home - 1)
    cost += weights.away * away
    tops, due = sets.tops, due_home(sets.home)
    while tops:
        card = lowest(tops)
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
    size = list_talon(rules, sets.talon, pile)
    waste, passes = read(state, WASTE_SIZE), read(state, PASSES_LEFT)
    if passes == ENDLESS:
        return size, cost
    cost += weights.wasted * waste
    if passes:
        return _STAGES // 2 + size - waste, cost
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
