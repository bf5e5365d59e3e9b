"""Best-first search over layouts, which can be paused.

Each stage of the stock has a queue, and the queues take turns, so that early choices keep being
questioned. Every layout reached is kept whole and compared whole: when the queues run dry, all have
been tried.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsuite.patience.solver.compiling import compiled, entry_point, source_digest
from cardsuite.patience.solver.deadlock import is_deadlocked
from cardsuite.patience.solver.encoding import LAYOUT_SIZE, Bytes, Laws, Numbers
from cardsuite.patience.solver.outlook import STAGES, WORST, Weights, assess
from cardsuite.patience.solver.steps import MOST_STEPS, list_steps, take_step
from cardsuite.patience.solver.survey import ALL_CARDS, survey

PAUSED, EXHAUSTED, FULL = -1, -2, -3
MOST_LAYOUTS = 3_200_000
_NUMBER_BITS = 22
_ROOT = 1
_WORDS = LAYOUT_SIZE // 8
_COUNT, _WAITING, _STAGE = range(3)


class Tree(NamedTuple):
    """The layouts reached, by number. Number 0 stands for none."""

    layouts: Bytes
    words: Numbers
    """The same memory as `layouts`, eight bytes at a time."""
    parent: NDArray[np.int32]
    step: NDArray[np.uint16]
    depth: NDArray[np.uint16]
    known: NDArray[np.int32]
    """A hash table of numbers, each under a few more bits of its hash."""
    first: NDArray[np.int32]
    """By stage and cost, the layout that is next in the queue."""
    behind: NDArray[np.int32]
    cheapest: Numbers
    """By stage, a cost below which nothing waits."""
    tally: Numbers
    steps: Numbers
    pile: Bytes


def planted(layout: Bytes, size: int) -> Tree:
    """A tree with room for about `size` layouts."""
    size += MOST_STEPS
    layouts = np.empty((size, LAYOUT_SIZE), np.uint8)
    tree = Tree(
        layouts=layouts,
        words=layouts.view(np.int64),
        parent=np.zeros(size, np.int32),
        step=np.zeros(size, np.uint16),
        depth=np.zeros(size, np.uint16),
        known=np.zeros(1 << (size * 3 // 2).bit_length(), np.int32),
        first=np.zeros((STAGES, WORST + 1), np.int32),
        behind=np.zeros(size, np.int32),
        cheapest=np.full(STAGES, WORST + 1, np.int64),
        tally=np.array([_ROOT + 1, 1, 0], np.int64),
        steps=np.empty(MOST_STEPS, np.int64),
        pile=np.empty(64, np.uint8),
    )
    layouts[_ROOT] = layout
    tree.first[0, 0], tree.cheapest[0] = _ROOT, 0
    return tree


def steps_to(tree: Tree, number: int) -> list[tuple[int, int]]:
    """The card and the new seat of each step from the root to a layout."""
    steps = []
    while number != _ROOT:
        seat, card = divmod(int(tree.step[number]), 256)
        steps.append((card, seat))
        number = int(tree.parent[number])
    return steps[::-1]


@compiled
def _is_new(words: Numbers, known: NDArray[np.int32], number: int) -> bool:
    """Enter a layout in the hash table, unless its like is there."""
    mixed = 0
    for word in range(_WORDS):
        mixed = (mixed ^ words[number, word]) * 0x2545F4914F6CDD1D
        mixed ^= mixed >> 32 & 0xFFFFFFFF
    tag, place = mixed >> 54 & 511, mixed & (len(known) - 1)
    while known[place]:
        if known[place] >> _NUMBER_BITS == tag:
            other, difference = known[place] & ((1 << _NUMBER_BITS) - 1), 0
            for word in range(_WORDS):
                difference |= words[number, word] ^ words[other, word]
            if not difference:
                return False
        place = (place + 1) & (len(known) - 1)
    known[place] = tag << _NUMBER_BITS | number
    return True


@compiled
def _next_waiting(tree: Tree) -> int:
    """Take the cheapest layout of the next stage that has any."""
    stage = tree.tally[_STAGE]
    while True:
        stage = stage - 1 if stage else STAGES - 1
        for cost in range(tree.cheapest[stage], WORST + 1):
            number: int = tree.first[stage, cost]
            if number:
                tree.first[stage, cost] = tree.behind[number]
                tree.cheapest[stage], tree.tally[_STAGE] = cost, stage
                tree.tally[_WAITING] -= 1
                return number
        tree.cheapest[stage] = WORST + 1


def _grower(digest: int) -> Callable[[Laws, Weights, Tree, int], int]:
    # Numba's cache watches only this file, but its key includes what a function closes over.
    def grow(laws: Laws, weights: Weights, tree: Tree, effort: int) -> int:
        """Try about `effort` steps. Returns a won layout's number, or why there is none."""
        while effort > 0 * digest:
            count: int = tree.tally[_COUNT]
            if not tree.tally[_WAITING]:
                return EXHAUSTED
            if count + MOST_STEPS > len(tree.parent):
                return FULL
            number = _next_waiting(tree)
            seen = survey(laws, tree.layouts[number])
            effort -= 4
            if is_deadlocked(laws, tree.layouts[number], seen, tree.pile):
                continue
            for index in range(list_steps(laws, tree.layouts[number], seen, tree.pile, tree.steps)):
                effort -= 1
                for word in range(_WORDS):
                    tree.words[count, word] = tree.words[number, word]
                layout = tree.layouts[count]
                take_step(laws, layout, seen, tree.steps[index])
                if not _is_new(tree.words, tree.known, count):
                    continue
                tree.parent[count], tree.step[count] = number, tree.steps[index] & 0xFFFF
                tree.depth[count] = tree.depth[number] + 1
                reached = survey(laws, layout)
                if reached.home == ALL_CARDS:
                    return count
                stage, cost = assess(laws, weights, layout, reached, tree.pile)
                cost = min(cost + weights.step * np.int64(tree.depth[count]), WORST)
                tree.behind[count] = tree.first[stage, cost]
                tree.first[stage, cost] = count
                tree.cheapest[stage] = min(tree.cheapest[stage], cost)
                tree.tally[_WAITING] += 1
                count += 1
            tree.tally[_COUNT] = count
        return PAUSED

    return entry_point(grow)


grow = _grower(source_digest())
