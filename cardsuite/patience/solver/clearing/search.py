"""Depth-first search in the order of a sensible player, which can be paused.

Steps with fewer draws come first, so a line draws only where every play would lose. Each step takes
a card, so the search ends, and the states that it remembers only save it work: it may forget any.
"""

from typing import NamedTuple

import numpy as np

from cardsuite.core.cards import Card
from cardsuite.patience.rules.moves import DRAW, Line, Move, is_legal, move_onto, play
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver import Search, Solution
from cardsuite.patience.solver.clearing import MOST_CARDS
from cardsuite.patience.solver.clearing.steps import (
    DRAWS,
    MOST_STEPS,
    TAKEN,
    TIME_AFTER,
    fill_pairable,
    free_after,
    key_of,
    lacks_neighbours,
    lacks_partners,
    list_pairs,
    list_plays,
)
from cardsuite.patience.solver.clearing.tables import Start, Tables, encode, is_left_out
from cardsuite.patience.solver.compiling import compiled, count_bits, entry_point, lowest_bit
from cardsuite.patience.solver.tree import Numbers

_PAUSE = 6000
"""How many states are tried in about a millisecond."""
_FIRST_SLOTS, _MOST_SLOTS = 1 << 11, 1 << 21
_PAUSED, _EXHAUSTED = -1, -2
_LEFT, _FREE, _TOP, _TIME, _DEPTH, _COST = range(6)
_WAITING, _TRIED, _STORED, _RANDOM = range(4)
_DRAW_COST = 1 << 16


class Weights(NamedTuple):
    """What a player likes in a step. This orders the search and never decides a verdict."""

    chain: int = 8
    """Each card of the longest chain that the step begins."""
    foresight: int = 60
    """Not a gain: how many plays are imagined to find that chain."""
    taken: int = 8
    """Each card that it takes from the layout."""
    freed: int = 4
    whim: int = 0
    """Chance adds up to this much."""


_USUAL, _VARIED = Weights(), Weights(whim=64)


class Buffers(NamedTuple):
    """The memory of one search."""

    waiting: Numbers
    """A stack of the states still to be tried."""
    path: Numbers
    """By depth, the cards left on the way to the state that is being tried."""
    seen: Numbers
    """A hash table of keys, each with its earliest time. A new key takes the place of an old."""
    steps: Numbers
    talon: Numbers
    chain: Numbers
    counters: Numbers


def search(position: Position, seed: int = 0) -> Search:
    tables, start = encode(position)
    buffers, weights = _new_buffers(start, seed), _VARIED if seed else _USUAL
    depth = _PAUSED
    while depth == _PAUSED:
        if len(buffers.seen) < min(2 * buffers.counters[_STORED], _MOST_SLOTS):
            # A key's slot is the top bits of its hash, so its new slot is one of these copies.
            buffers = buffers._replace(seen=buffers.seen.repeat(4, axis=0))
        depth = _advance(tables, weights, buffers)
        yield int(buffers.counters[_TRIED])
    if depth == _EXHAUSTED:
        return Solution("unwinnable")
    steps = (buffers.path[:depth] ^ buffers.path[1 : depth + 1]).tolist()
    taken = [[card for n, card in start.cards.items() if step >> n & 1] for step in steps]
    return Solution("winnable", _line(position, taken))


def _new_buffers(start: Start, seed: int) -> Buffers:
    waiting = np.empty((MOST_CARDS * MOST_STEPS, 6), np.int64)
    waiting[0] = start.left, start.free, start.top, start.time, 0, 0
    return Buffers(
        waiting=waiting,
        path=np.empty(MOST_CARDS + 1, np.int64),
        seen=np.zeros((_FIRST_SLOTS, 2), np.int64),
        steps=np.empty((MOST_STEPS, 3), np.int64),
        talon=np.empty(52, np.int64),
        chain=np.empty((MOST_CARDS + 1, 3), np.int64),
        counters=np.array([1, 0, 0, seed], np.int64),
    )


def _line(position: Position, steps: list[list[Card]]) -> Line:
    """The moves that take each card or pair in turn, with the draws before them."""
    line = []
    for cards in steps:
        move = DRAW
        while move.card not in cards:
            move = _move_towards(position, cards)
            line.append(move)
            position = play(position, move)
    return tuple(line)


def _move_towards(position: Position, cards: list[Card]) -> Move:
    """The move that takes the cards if they can go, or else one that brings on the next card."""
    rules, home = position.rules, position.rules.foundations[0]
    target = position.pile_of(cards[1]) if len(cards) == 2 else home
    move = move_onto(position, cards[0], target)
    if (target == home or position.top(target) is cards[1]) and is_legal(position, move):
        return move
    for pile in (rules.waste, rules.stock):
        if pile in rules.routes and (top := position.top(pile)) and is_left_out(position, top):
            return Move(pile, home, 1, top)
    return DRAW


@entry_point
def _advance(tables: Tables, weights: Weights, buffers: Buffers) -> int:
    """Search for a while. The result is the depth of a win, `_EXHAUSTED` or `_PAUSED`."""
    counters = buffers.counters
    counters[_TRIED] = 0
    # A small table fills soon, and can grow only in a pause.
    while counters[_TRIED] < min(_PAUSE, len(buffers.seen)):
        if not counters[_WAITING]:
            return _EXHAUSTED
        left, free, top, time, depth = _next_waiting(buffers)
        counters[_TRIED] += 1
        buffers.path[depth] = left
        if not left & tables.layout:
            return depth
        if tables.pairs:
            if not depth:
                fill_pairable(tables)
            if lacks_partners(tables, left):
                continue
        elif lacks_neighbours(tables, left, top, time):
            continue
        if _is_new(buffers, key_of(tables, left, top, time), time):
            if tables.pairs:
                size = list_pairs(tables, left, free, time, buffers.steps, buffers.talon)
            else:
                size = list_plays(tables, free, top, time, buffers.steps)
            _push_steps(tables, weights, buffers, left, free, depth, size)
    return _PAUSED


@compiled
def _next_waiting(buffers: Buffers) -> tuple[int, int, int, int, int]:
    """Take the cheapest of the deepest states from the stack."""
    waiting = buffers.waiting
    buffers.counters[_WAITING] -= 1
    best = other = last = buffers.counters[_WAITING]
    while other and waiting[other - 1, _DEPTH] == waiting[last, _DEPTH]:
        other -= 1
        if waiting[other, _COST] <= waiting[best, _COST]:
            best = other
    row = waiting[best]
    state = row[_LEFT], row[_FREE], row[_TOP], row[_TIME], row[_DEPTH]
    for column in range(_COST + 1):
        row[column] = waiting[last, column]
    return state


@compiled
def _is_new(buffers: Buffers, key: int, time: int) -> bool:
    """Remember a state, unless one at least as good has been tried, and so is lost."""
    seen = buffers.seen
    slot = (key * 0x2545F4914F6CDD1D >> 32 & 0xFFFFFFFF) * len(seen) >> 32
    if seen[slot, 0] == key and seen[slot, 1] <= time:
        return False
    buffers.counters[_STORED] += seen[slot, 0] != key
    seen[slot, 0], seen[slot, 1] = key, time
    return True


@compiled
def _push_steps(
    tables: Tables, weights: Weights, buffers: Buffers, left: int, free: int, depth: int, size: int
) -> None:
    """Put the states that the listed steps lead to on the stack, with their costs."""
    steps, counters = buffers.steps, buffers.counters
    for index in range(size):
        taken, draws = steps[index, TAKEN], steps[index, DRAWS]
        row = buffers.waiting[counters[_WAITING] + index]
        row[_LEFT], row[_FREE] = left ^ taken, free_after(tables, left ^ taken, free, taken)
        row[_TOP], row[_TIME] = tables.rank[lowest_bit(taken)], steps[index, TIME_AFTER]
        row[_DEPTH], row[_COST] = depth + 1, draws * _DRAW_COST
        if (index and steps[index - 1, DRAWS] == draws) or (
            index + 1 < size and steps[index + 1, DRAWS] == draws
        ):
            counters[_RANDOM] = counters[_RANDOM] * 6364136223846793005 + 1442695040888963407
            gain = (counters[_RANDOM] >> 40 & 0xFFFF) * weights.whim >> 16
            gain += weights.freed * count_bits(row[_FREE] & ~free)
            if tables.pairs:
                gain += weights.taken * count_bits(taken & tables.layout)
            else:
                gain += weights.chain * _longest_chain(
                    tables, row, weights.foresight, buffers.chain
                )
            row[_COST] -= gain
    counters[_WAITING] += size


@compiled
def _longest_chain(tables: Tables, state: Numbers, foresight: int, chain: Numbers) -> int:
    """The most cards that can go without a draw, as far as so many imagined plays show."""
    left, free = state[_LEFT], state[_FREE]
    untried = free & tables.matches[state[_TOP]]
    length = longest = 0
    while foresight and (untried or length):
        if untried:
            taken = untried & -untried
            chain[length, 0], chain[length, 1], chain[length, 2] = left, free, untried ^ taken
            left ^= taken
            free = free_after(tables, left, free, taken)
            untried = free & tables.matches[tables.rank[lowest_bit(taken)]]
            length += 1
            longest = max(longest, length)
            foresight -= 1
        else:
            length -= 1
            left, free, untried = chain[length, 0], chain[length, 1], chain[length, 2]
    return longest
