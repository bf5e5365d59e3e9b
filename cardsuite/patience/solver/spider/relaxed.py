"""Proving a state with an empty stock lost, by losing a relaxed game that has far fewer states.

In the relaxed game a card stays where it is until it first moves. From then on it is loose: it
lies wherever suits best, on any card of the next rank or in a gap, and changes places for nothing.
So a state says only which cards have not moved, and how many suits have gone home.

Every line of the real game is a line of this one, provided that only runs in suit lift. In both,
a card that has moved lies on the next rank or in a gap, and a run moves only if nothing is on it
and every card that has moved has a place afterwards. The relaxed game asks no more than that.
"""

from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.piles import Lift, Suits
from cardsuite.patience.rules.rulebook import MOST_COLUMNS, Rules
from cardsuite.patience.solver.compiling import compiled, inlined
from cardsuite.patience.solver.spider.states import (
    ACE,
    FACE,
    FACE_DOWN,
    KING,
    RANK,
    Game,
    card_below,
    start_of,
)
from cardsuite.patience.solver.tree import Bytes, Numbers, read

_HOME = MOST_COLUMNS
_MOST_CHILDREN, _STACK = (KING + 1) * MOST_COLUMNS, 2048
_TOP, _SEARCHES = range(2)


class Relaxed(NamedTuple):
    """The room for one depth-first search of the relaxed game after another."""

    most_tried: int
    stack: Bytes
    """A state has the place where each column's unmoved cards end, then each suit's count home."""
    words: Numbers
    """The same memory as `stack`, eight bytes at a time."""
    known: Numbers
    """A hash table of states, each with the number of the search that tried it."""
    loose: Numbers
    """By code, how many such cards are loose."""
    spare: Numbers
    """By rank, the cards that it can lie on, less the loose cards that need one of them."""
    counters: Numbers


def relaxed_for(rules: Rules, most_tried: int) -> Relaxed:
    """Room for so many states. There is none, and so no proof, where other runs lift."""
    column = rules.piles[rules.columns[0]]
    most_tried *= column.run is Suits.SAME_SUIT and column.lift is not Lift.ANY_CARD
    stack = np.empty((_STACK + _MOST_CHILDREN, 16), np.uint8)
    return Relaxed(
        most_tried=most_tried,
        stack=stack,
        words=stack.view(np.int64),
        known=np.zeros((1 << (most_tried * 3 // 2).bit_length(), 3), np.int64),
        loose=np.zeros(FACE + 1, np.int64),
        spare=np.zeros(KING + 1, np.int64),
        counters=np.zeros(2, np.int64),
    )


@inlined
def prove_lost(game: Game, relaxed: Relaxed, real: Bytes) -> tuple[bool, int]:
    """Whether every state was tried without a win, and how many were tried."""
    counters, tried = relaxed.counters, 0
    counters[_SEARCHES] += 1
    counters[_TOP] = relaxed.words[0, 0] = relaxed.words[0, 1] = 0
    for column in range(game.columns):
        relaxed.stack[0, column] = start_of(real, column + 1)
    while 0 <= counters[_TOP] < _STACK and tried < relaxed.most_tried:
        if not _is_new(relaxed, counters[_TOP]):
            counters[_TOP] -= 1
            continue
        tried += 1
        cleared = _count_loose(game, relaxed, real, relaxed.stack[counters[_TOP]])
        if cleared == game.columns:
            break
        _branch(game, relaxed, real, counters[_TOP], cleared)
    return counters[_TOP] < 0, tried


@inlined
def _is_new(relaxed: Relaxed, number: int) -> bool:
    """Whether this search has not tried a state. From now on it has."""
    known, search = relaxed.known, relaxed.counters[_SEARCHES]
    low, high = relaxed.words[number, 0], relaxed.words[number, 1]
    mixed = low * 0x2545F4914F6CDD1D
    place = (mixed ^ mixed >> 32 ^ high) * 0x2545F4914F6CDD1D >> 40 & len(known) - 1
    while known[place, 0] == search:
        if known[place, 1] == low and known[place, 2] == high:
            return False
        place = place + 1 & len(known) - 1
    known[place, 0], known[place, 1], known[place, 2] = search, low, high
    return True


@inlined
def _count_loose(game: Game, relaxed: Relaxed, real: Bytes, state: Bytes) -> int:
    """Fill in `loose` and `spare`, and count the columns that have no unmoved card."""
    loose, spare, cleared = relaxed.loose, relaxed.spare, 0
    for rank in range(ACE, KING + 1):
        spare[rank] = 0
        for suit in range(4):
            loose[16 * suit + rank] = -read(state, _HOME + suit)
    for column in range(game.columns):
        for code in real[read(state, column) : start_of(real, column + 1)]:
            loose[code & FACE] += 1
        top = card_below(real, column, read(state, column))
        if top:
            spare[(top & RANK) - 1] += 1
        else:
            cleared += 1
    for rank in range(ACE, KING + 1):
        count = loose[rank] + loose[16 + rank] + loose[32 + rank] + loose[48 + rank]
        spare[rank] -= count
        spare[rank - 1] += count
    spare[0] = 1  # Nothing needs to lie on an Ace.
    return cleared


@inlined
def _branch(game: Game, relaxed: Relaxed, real: Bytes, number: int, gaps: int) -> None:
    stack, loose, spare = relaxed.stack, relaxed.loose, relaxed.spare
    for rank in range(ACE, KING + 1):
        gaps += min(spare[rank], 0)
    for column in range(game.columns):
        place = read(stack[number], column)
        card = lowest = card_below(real, column, place) & FACE
        if not card:
            continue
        # Loose cards of its suit may go with a run. What could lie on the last needs another place.
        needs_gap = spare[(card & RANK) - 1] <= 0
        while loose[lowest - 1]:
            lowest -= 1
            needs_gap &= spare[(lowest & RANK) - 1] <= 0
        while True:
            place -= 1
            below = card_below(real, column, place)
            if gaps - needs_gap >= (spare[card & RANK] <= 0):
                stack[_push_copy(relaxed, number), column] = place
                # A card that lies on the next rank or in a gap can be loose and stay there. So
                # whatever else is possible in this state is possible in that one too.
                if not below or below & (FACE_DOWN | RANK) == (card & RANK) + 1:
                    return
            if below != card + 1:
                break
            card = below
        if card & RANK == KING and lowest & RANK == ACE:
            child = _push_copy(relaxed, number)
            stack[child, column] = place
            stack[child, _HOME + (card >> 4)] += 1
    for suit in range(4):
        code = 16 * suit + KING
        while loose[code]:
            code -= 1
        if not code & RANK:
            stack[_push_copy(relaxed, number), _HOME + suit] += 1


@compiled
def _push_copy(relaxed: Relaxed, number: int) -> int:
    relaxed.counters[_TOP] += 1
    top: int = relaxed.counters[_TOP]
    for word in range(2):
        relaxed.words[top, word] = relaxed.words[number, word]
    return top
