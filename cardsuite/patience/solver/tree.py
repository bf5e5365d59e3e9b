"""Best-first search over states, for any family of games.

A state is a row of bytes, a multiple of eight long. Each stage of a game has a queue, and the
queues take turns, so that early choices keep being questioned. Every state reached is kept whole
and compared whole: when the queues run dry, all have been tried.

A family hands its moves and its costs to `best_first`, calls the result from an `entry_point` of
its own, and has `explore` drive that.
"""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from cardsuite.patience.solver import Verdict
from cardsuite.patience.solver.compiling import compiled, inlined

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.int64]
_Game = TypeVar("_Game")

ROOT = 1
WON = -1
"""In place of a stage: the search ends here."""
_PAUSED, _EXHAUSTED, _FULL = -1, -2, -3
_NUMBER_BITS = 24
_NUMBER_MASK = (1 << _NUMBER_BITS) - 1
_TAG_MASK = (1 << 31 - _NUMBER_BITS) - 1
_DEEPEST = 32767
_CLEARED_AT_ONCE = 1 << 18
_COUNT, _CHILDREN, _WAITING, _STAGE, _RANDOM, _TRIED, _READ_AHEAD = range(7)


class Plan(NamedTuple):
    """The room for one search, and how it picks the next state."""

    size: int
    """How many states it may keep. Small searches are quicker to set up, and per state."""
    most_children: int
    stages: int = 1
    worst: int = 2047
    """Costs are cut to the range from 0 to this."""
    roaming: int = 0
    """Every other turn passes over the cheapest states, by up to this much."""
    dwell: int = 0
    """How often in 16 stage 0, which is nearest to the win, has another turn."""
    seed: int = 0
    pause: int = 2000
    """How many states are tried in about a millisecond."""


class Tree(NamedTuple):
    """The states reached, by number. Number 0 stands for none."""

    plan: Plan
    states: Bytes
    words: Numbers
    """The same memory as `states`, eight bytes at a time."""
    parent: NDArray[np.int32]
    step: NDArray[np.int32]
    """How the state was reached from its parent, as the family writes it. The root's is 0."""
    depth: NDArray[np.int16]
    known: NDArray[np.int32]
    """A hash table of numbers, each under a few more bits of its hash."""
    first: NDArray[np.int32]
    """By stage and cost, the state that is next in the queue. The newest comes first."""
    behind: NDArray[np.int32]
    cheapest: Numbers
    """By stage, a cost below which nothing waits."""
    counters: Numbers
    hashes: Numbers


class Outcome(NamedTuple):
    """How a search ended: `unwinnable` if every state was tried, `unknown` if the room ran out."""

    verdict: Verdict
    steps: list[int]
    """The steps from the root to the win."""
    states: Bytes
    """The state after each of them."""


def most_states(width: int, megabytes: int = 220) -> int:
    """How many states of so many bytes fit, with their links and the hash table."""
    room = megabytes * 1_000_000
    return max(
        min((room - (4 << bits)) // (width + 14), (1 << bits) * 3 // 5) for bits in range(25)
    )


def explore(
    grow: Callable[[_Game, Tree], int], game: _Game, root: Bytes, plan: Plan
) -> Generator[int, None, Outcome]:
    """One search from a state that is not won. It yields the counts of states tried."""
    tree = _new_tree(root, plan)
    # The system hands out memory at first touch, which is too slow to do in one go.
    for start in range(0, len(tree.known), _CLEARED_AT_ONCE):
        if start:
            yield 0
        tree.known[start : start + _CLEARED_AT_ONCE] = 0
    number = _PAUSED
    while number == _PAUSED:
        number = grow(game, tree)
        yield int(tree.counters[_TRIED])
    verdict: Verdict = "winnable"
    if number < 0:
        verdict = "unknown" if number == _FULL else "unwinnable"
    path = []
    while number > ROOT:
        path.append(number)
        number = int(tree.parent[number])
    path.reverse()
    return Outcome(verdict, tree.step[path].tolist(), tree.states[path])


def _new_tree(root: Bytes, plan: Plan) -> Tree:
    size = min(plan.size + plan.most_children + ROOT + 1, _NUMBER_MASK)
    states = np.empty((size, len(root)), np.uint8)
    tree = Tree(
        plan=plan,
        states=states,
        words=states.view(np.int64),
        parent=np.empty(size, np.int32),
        step=np.empty(size, np.int32),
        depth=np.empty(size, np.int16),
        known=np.empty(1 << (size * 3 // 2).bit_length(), np.int32),
        first=np.zeros((plan.stages, plan.worst + 1), np.int32),
        behind=np.empty(size, np.int32),
        cheapest=np.full(plan.stages, plan.worst + 1, np.int64),
        counters=np.array([ROOT + 1, 0, 1, 0, plan.seed, 0, 0], np.int64),
        hashes=np.empty(plan.most_children, np.int64),
    )
    states[ROOT] = root
    tree.parent[ROOT] = tree.step[ROOT] = tree.depth[ROOT] = tree.behind[ROOT] = 0
    tree.first[0, 0], tree.cheapest[0] = ROOT, 0
    return tree


def best_first(
    branch: Callable[[_Game, Tree, int], None],
    assess: Callable[[_Game, Tree, int], tuple[int, int]],
) -> Callable[[_Game, Tree], int]:
    """The search's loop, around two compiled functions that are each given a state's number.

    `branch` calls `add_child` for each step that is worth trying. `assess` gives a new state's
    stage and cost; its parent, step and depth are set by then.
    """

    @inlined
    def grow(game: _Game, tree: Tree) -> int:
        counters = tree.counters
        counters[_TRIED] = 0
        while counters[_TRIED] < tree.plan.pause:
            count: int = counters[_COUNT]
            if not counters[_WAITING]:
                return _EXHAUSTED
            if count + tree.plan.most_children > len(tree.parent):
                return _FULL
            number = _next_waiting(tree)
            counters[_CHILDREN] = 0
            branch(game, tree, number)
            counters[_TRIED] += 1 + counters[_CHILDREN]
            _hash_children(tree)
            for index in range(counters[_CHILDREN]):
                if _is_kept(tree, number, index, count):
                    stage, cost = assess(game, tree, count)
                    if stage == WON:
                        return count
                    _enqueue(tree, count, stage, cost)
                    count += 1
            counters[_COUNT] = count
        return _PAUSED

    return grow


@compiled
def read(state: Bytes, place: int) -> int:
    """A byte as a signed number, since Numba mixes signed and unsigned ones into floats.

    The place cannot count from the end, which saves a test.
    """
    return np.int64(state[np.uint64(place)])  # type: ignore[return-value]


@compiled
def add_child(tree: Tree, number: int, step: int) -> int:
    """The number of a copy of a state, for the caller to take the step in. A step has 31 bits."""
    child: int = tree.counters[_COUNT] + tree.counters[_CHILDREN]
    tree.counters[_CHILDREN] += 1
    tree.step[child] = step
    _copy(tree.words, number, child)
    return child


@compiled
def count_tried(tree: Tree, states: int) -> None:
    """Count states that `branch` has tried outside the tree."""
    tree.counters[_TRIED] += states


@compiled
def _copy(words: Numbers, number: int, to: int) -> None:
    for word in range(words.shape[1]):
        words[to, word] = words[number, word]


@compiled
def _hash_children(tree: Tree) -> None:
    words, counters = tree.words, tree.counters
    for index in range(counters[_CHILDREN]):
        mixed = 0
        for word in range(words.shape[1]):
            mixed = (mixed ^ words[counters[_COUNT] + index, word]) * 0x2545F4914F6CDD1D
            mixed ^= mixed >> 32 & 0xFFFFFFFF
        tree.hashes[index] = mixed
    # Reading ahead what the look-ups will need lets their cache misses overlap.
    for index in range(counters[_CHILDREN]):
        entry = tree.known[tree.hashes[index] & (len(tree.known) - 1)]
        alike = entry >> _NUMBER_BITS == tree.hashes[index] >> 54 & _TAG_MASK
        other = alike * (entry & _NUMBER_MASK)
        counters[_READ_AHEAD] ^= words[other, 0] ^ words[other, words.shape[1] - 1]


@compiled
def _is_kept(tree: Tree, parent: int, index: int, number: int) -> bool:
    """Keep a child under this number, unless its like is in the hash table."""
    words, known, child = tree.words, tree.known, tree.counters[_COUNT] + index
    tag, place = tree.hashes[index] >> 54 & _TAG_MASK, tree.hashes[index] & (len(known) - 1)
    while known[place]:
        if known[place] >> _NUMBER_BITS == tag:
            other, difference = known[place] & _NUMBER_MASK, 0
            for word in range(words.shape[1]):
                difference |= words[child, word] ^ words[other, word]
            if not difference:
                return False
        place = (place + 1) & (len(known) - 1)
    known[place] = tag << _NUMBER_BITS | number
    _copy(words, child, number)
    tree.parent[number], tree.step[number] = parent, tree.step[child]
    tree.depth[number] = min(tree.depth[parent] + 1, _DEEPEST)
    return True


@compiled
def _enqueue(tree: Tree, number: int, stage: int, cost: int) -> None:
    place = max(min(cost, tree.plan.worst), 0)
    tree.behind[number] = tree.first[stage, place]
    tree.first[stage, place] = number
    tree.cheapest[stage] = min(tree.cheapest[stage], place)
    tree.counters[_WAITING] += 1


@compiled
def _next_waiting(tree: Tree) -> int:
    """Take the cheapest state of the next stage that has any, or at times a dearer one."""
    plan = tree.plan
    tree.counters[_RANDOM] = tree.counters[_RANDOM] * 6364136223846793005 + 1
    chance = tree.counters[_RANDOM] >> 40 & 0xFFFF
    passed_over = (chance & 1) * (chance * plan.roaming >> 16)
    stage = tree.counters[_STAGE]
    if stage == 0 and (chance >> 1 & 15) < plan.dwell:
        stage += 1
    while True:
        stage = stage - 1 if stage else plan.stages - 1
        for cost in range(tree.cheapest[stage], plan.worst + 1):
            if tree.first[stage, cost]:
                tree.cheapest[stage], tree.counters[_STAGE] = cost, stage
                taken = min(cost + passed_over, plan.worst)
                while not tree.first[stage, taken]:
                    taken -= 1
                number: int = tree.first[stage, taken]
                tree.first[stage, taken] = tree.behind[number]
                tree.counters[_WAITING] -= 1
                return number
        tree.cheapest[stage] = plan.worst + 1
