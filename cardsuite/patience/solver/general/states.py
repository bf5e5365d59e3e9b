"""A position as the search holds it, and the moves that its steps stand for.

A state is a row of bytes: the size of the waste, the passes left, the heights of each suit's two
foundations with the lower first, the place where each pile starts, and then the piles' faces. Like
piles are sorted by their bottom cards, so positions that differ only in their order are one. With
one pack, each suit's second foundation counts as finished.

A step is the place of a card in its state, the pile that it is in and the pile that it goes to.
"""

from collections.abc import Iterable
from itertools import accumulate

import numpy as np

from cardsuite.patience.rules.moves import DRAW, Line, Move, home_for, play
from cardsuite.patience.rules.piles import height
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver.card_bits import ONE_SUIT, number_of
from cardsuite.patience.solver.compiling import compiled
from cardsuite.patience.solver.general.tables import layout
from cardsuite.patience.solver.tree import Bytes, read

WASTE_SIZE, PASSES_LEFT, HEIGHTS, STARTS = 0, 1, 2, 10
FACE_DOWN = 64
FACE = FACE_DOWN - 1
"""The bits of a card's byte that are its face."""
ENDLESS = 255
HOME = 127
"""In place of a pile. The place of a card that comes back is that of its foundation's height."""
TURN = 0
"""The step that turns the stock."""


def encode(position: Position) -> Bytes:
    rules = position.rules
    piles = [
        pile
        for group in layout(rules)
        for pile in sorted((_bytes_of(position, n) for n in group), key=lambda p: p[:1] or b"\xff")
    ]
    piles.append(bytes(number_of(c, position.base) for c in position.waste + position.stock[::-1]))
    # No win needs more than a pass for each card.
    passes = position.passes_left
    if passes is None or passes >= len(rules.cards):
        passes = ENDLESS
    first = STARTS + len(piles) + 1
    starts = accumulate(map(len, piles), initial=first)
    state = bytes([len(position.waste), passes, *_heights(position), *starts]) + b"".join(piles)
    width = first + (len(rules.cards) if rules.takes_back else position.cards_left)
    return np.frombuffer(state.ljust(width + -width % 8, b"\0"), np.uint8)


def _heights(position: Position) -> bytes:
    heights: list[int] = []
    for of_suit in position.rules.suit_foundations:
        heights += sorted([len(position.piles[pile]) for pile in of_suit] + [13])[:2]
    return bytes(heights)


def _bytes_of(position: Position, pile: int) -> bytes:
    """A top card counts as face up, as it will be by the time that it can be played."""
    cards, base = position.piles[pile], position.base
    hidden = min(position.hidden[pile], len(cards) - 1)
    return bytes([number_of(card, base) + FACE_DOWN * (n < hidden) for n, card in enumerate(cards)])


def line_of(position: Position, steps: Iterable[int], states: Iterable[Bytes]) -> Line:
    """The moves that steps stand for, each checked by the rules. `states` are what they lead to."""
    line: list[Move] = []
    groups = [group for group in layout(position.rules) for _ in group]
    before = bytes(encode(position))
    for step, state in zip(steps, map(bytes, states), strict=True):
        for _ in range(_draws(position, step, before, len(groups))):
            line.append(DRAW)
            position = play(position, DRAW)
        move = _move(position, step, before, groups) if step != TURN else None
        while move := move or _safe_move(position, state):
            line.append(move)
            position, move = play(position, move), None
        before = state
    return tuple(line)


def _draws(position: Position, step: int, state: bytes, talon: int) -> int:
    if step >> 8 & 255 != talon or step == TURN:
        return step == TURN
    waste, drawn = (step & 255) + 1 - state[STARTS + talon], len(position.waste)
    turn, left = position.rules.turn, len(position.stock)
    if waste >= drawn and (waste - drawn) % turn == 0:
        return (waste - drawn) // turn
    to_the_end = -(-left // turn)
    return to_the_end if waste == drawn + left else to_the_end + 1 + waste // turn


def _move(position: Position, step: int, state: bytes, groups: list[tuple[int, ...]]) -> Move:
    place, source, target = step & 255, step >> 8 & 255, step >> 16
    rules, piles, count = position.rules, position.piles, 1

    def holding(number: int) -> int:
        cards = state[state[STARTS + number] : state[STARTS + number + 1]]
        as_long = (pile for pile in groups[number] if len(piles[pile]) == len(cards))
        return next(pile for pile in as_long if _bytes_of(position, pile) == cards)

    if source == HOME:
        of_suit = rules.suit_foundations[(place - HEIGHTS) // 2]
        pile = next(pile for pile in of_suit if len(piles[pile]) == state[place])
    elif source == len(groups):
        assert rules.waste is not None
        pile = rules.waste
    else:
        pile, count = holding(source), state[STARTS + source + 1] - place
    card = piles[pile][-count]
    return Move(pile, home_for(position, card) if target == HOME else holding(target), count, card)


def _safe_move(position: Position, state: bytes) -> Move | None:
    """The move of a card that has gone home by itself in the state, and not yet in the position."""
    rules, piles = position.rules, position.piles
    heights = _heights(position)
    if heights == state[HEIGHTS:STARTS]:
        return None
    sources = [*rules.columns, *rules.cells, *rules.reserves]
    if rules.waste is not None and not state[PASSES_LEFT]:
        sources.append(rules.waste)
    for pile in sources:
        if piles[pile] and not position.is_covered(pile):
            card = piles[pile][-1]
            rank, low = height(card, position.base), 2 * card.suit
            slot = low + (heights[low + 1] == rank)
            if heights[slot] == rank < state[HEIGHTS + slot]:
                return Move(pile, home_for(position, card), 1, card)
    raise AssertionError("the solver sent a card home that the rules do not let go")


@compiled
def write(state: Bytes, place: int, byte: int) -> None:
    """An unsigned place saves the test for one that counts from the end."""
    state[np.uint64(place)] = byte


@compiled
def start_of(state: Bytes, pile: int) -> int:
    return read(state, STARTS + pile)


@compiled
def filled_piles(state: Bytes, count: int) -> int:
    filled = 0
    for pile in range(count):
        filled |= (start_of(state, pile) < start_of(state, pile + 1)) << pile
    return filled


@compiled
def faces_home(state: Bytes, foundation: int) -> int:
    """The faces on the lower (0) or the higher (1) foundations."""
    home = 0
    for suit in range(4):
        home |= ONE_SUIT << suit & (1 << 4 * read(state, HEIGHTS + 2 * suit + foundation)) - 1
    return home


@compiled
def due_home(state: Bytes, foundation: int) -> int:
    """The faces that the lower (0) or the higher (1) foundations take next."""
    due = 0
    for suit in range(4):
        due |= 1 << 4 * read(state, HEIGHTS + 2 * suit + foundation) + suit
    return due
