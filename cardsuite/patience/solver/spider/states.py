"""Positions as rows of bytes, and the rules for them in compiled code.

A state holds the count of the stock, the place where each column starts, the place where the last
ends, and then the cards of the columns, each from the bottom up. Like cards have the same code.

Once the stock is empty the columns are kept sorted. They all have the same rules and nothing more
is dealt onto them, so their order makes no difference to what can be won.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from cardsuite.core.cards import PACK, Card
from cardsuite.patience.rules.moves import DRAW, Line, Move, play
from cardsuite.patience.rules.piles import Gap, Lift
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import MOST_COLUMNS, Rules
from cardsuite.patience.solver.compiling import compiled, inlined
from cardsuite.patience.solver.tree import Bytes, Numbers, read

RANK, FACE, FACE_DOWN, CODES = 15, 63, 64, 128
"""A card's code is 16 times its suit, plus its rank from 1 to 13. Code 0 is an empty place."""
ACE, KING = 1, 13
STOCK, _STARTS, FIRST_CARD = 0, 1, MOST_COLUMNS + 2
NO_STEP, DEAL_ROW = 0, 1
"""Any other step has 4 bits for its source, 4 for its target, and then its count of cards."""
MOST_STEPS = 104 * MOST_COLUMNS


class Game(NamedTuple):
    """The rules as tables, with the stock and room for what `list_steps` finds."""

    columns: int
    accepted: Numbers
    """By code, a bit for the code of each card that may be put on it."""
    carried: Numbers
    """By code, a bit for each card that lifts with it."""
    by_room: bool
    room_per_gap: int
    """How often a gap doubles the length of a run that can go by room."""
    stock: Numbers
    """Its top card is the last. Before the first come empty places, for a row that is short."""
    steps: Numbers
    tops: Numbers


def game_of(position: Position) -> Game:
    rules = position.rules
    column = rules.piles[rules.columns[0]]
    return Game(
        len(rules.columns),
        *rule_tables(rules),
        by_room=column.lift is Lift.BY_ROOM,
        room_per_gap=int(column.accepts.gap is Gap.ANY),
        stock=np.array([0] * MOST_COLUMNS + [_code(card) for card in position.stock], np.int64),
        steps=np.empty(MOST_STEPS, np.int64),
        tops=np.empty(len(rules.columns), np.int64),
    )


@lru_cache(maxsize=16)
def rule_tables(rules: Rules) -> tuple[Numbers, Numbers]:
    """A game's `accepted` and `carried`."""

    def bits(faces: Iterable[Card]) -> int:
        return sum(1 << _code(face) for face in faces)

    column, (accepted, carried) = rules.columns[0], np.zeros((2, CODES), np.int64)
    accepted[0] = bits(rules.accepted(column, None, 0))
    for card in PACK:
        accepted[_code(card)] = bits(rules.accepted(column, card, 0))
        carried[_code(card)] = bits(rules.carried(column, card, 0))
    return accepted, carried


def _code(card: Card) -> int:
    return card.suit * 16 + card.rank + 1


def _column(position: Position, pile: int) -> list[int]:
    hidden = position.hidden[pile]
    return [_code(card) + FACE_DOWN * (n < hidden) for n, card in enumerate(position.piles[pile])]


def state_of(position: Position) -> Bytes:
    """It is no wider than the cards that are not home need."""
    columns = [_column(position, pile) for pile in position.rules.columns]
    if not position.stock:
        columns.sort()
    state = np.zeros((FIRST_CARD + position.cards_left + 7) // 8 * 8, np.uint8)
    starts = list(accumulate(map(len, columns), initial=FIRST_CARD))
    state[: len(starts) + _STARTS] = [len(position.stock), *starts]
    state[FIRST_CARD : starts[-1]] = [code for column in columns for code in column]
    return state


def line_of(position: Position, steps: Iterable[int]) -> Line:
    """The moves that steps stand for, each checked by the rules."""
    piles, line = position.rules.columns, []
    columns: dict[int, list[int]] = {}
    for step in steps:
        move = DRAW
        if step != DEAL_ROW:
            order = list(piles)
            if not position.stock:
                columns |= {n: _column(position, n) for n in piles if n not in columns}
                order.sort(key=columns.__getitem__)
            source, target, count = order[step & 15], order[step >> 4 & 15], step >> 8
            move = Move(source, target, count, position.piles[source][-count])
            columns.pop(source, None)
            columns.pop(target, None)
        position = play(position, move)
        line.append(move)
    assert position.won
    return tuple(line)


@compiled
def start_of(state: Bytes, column: int) -> int:
    """Where a column starts, which is where the one before it ends."""
    return read(state, _STARTS + column)


@compiled
def card_below(state: Bytes, column: int, place: int) -> int:
    return read(state, place - 1) if place > start_of(state, column) else 0


@compiled
def top_of(state: Bytes, column: int) -> int:
    return card_below(state, column, start_of(state, column + 1))


@compiled
def next_card(game: Game, state: Bytes, column: int) -> int:
    """What the next row puts on a column, if anything."""
    return int(game.stock[MOST_COLUMNS + read(state, STOCK) - 1 - column])


@compiled
def is_won(game: Game, state: Bytes) -> bool:
    return start_of(state, game.columns) + read(state, STOCK) == FIRST_CARD


@compiled
def can_deal_row(game: Game, state: Bytes) -> bool:
    has_gap = False
    for column in range(game.columns):
        has_gap |= top_of(state, column) == 0
    could_fill = start_of(state, game.columns) - FIRST_CARD >= game.columns
    return read(state, STOCK) > 0 and not (has_gap and could_fill)


@compiled
def list_steps(game: Game, state: Bytes) -> int:
    """Put every legal move between columns in `game.steps`, and count them. It sets `tops`."""
    wanted = gaps = count = 0
    for column in range(game.columns):
        top = game.tops[column] = top_of(state, column)
        wanted |= game.accepted[top]
        gaps += top == 0
    for source in range(game.columns):
        end = start_of(state, source + 1)
        for place in range(end - 1, start_of(state, source) - 1, -1):
            card = read(state, place)
            for target in range(game.columns if wanted >> card & 1 else 0):
                top = game.tops[target]
                if game.accepted[top] >> card & 1 and target != source:
                    room = 1 << (gaps - (top == 0)) * game.room_per_gap
                    if not game.by_room or end - place <= room:
                        game.steps[count] = source | target << 4 | end - place << 8
                        count += 1
            if not game.carried[card_below(state, source, place)] >> card & 1:
                break
    return count


@compiled
def take_step(game: Game, before: Bytes, state: Bytes, step: int) -> None:
    """Change a copy of a state by a legal step, with all that follows by itself."""
    first = last = step >> 4 & 15
    if step == DEAL_ROW:
        _deal_row(game, before, state)
        last = min(game.columns, read(before, STOCK)) - 1
    else:
        _move(before, state, step & 15, first, step >> 8)
    for column in range(first, last + 1):
        _sweep(game, state, column)
    if not state[STOCK]:
        _sort(game, state)


@inlined
def _move(before: Bytes, state: Bytes, source: int, target: int, count: int) -> None:
    """The run changes places with the cards that lie between it and the target's top."""
    run_end, landing = start_of(before, source + 1), start_of(before, target + 1)
    if source < target:
        start, middle, end, shift = run_end - count, run_end, landing, -count
    else:
        start, middle, end, shift = landing, run_end - count, run_end, count
    for place in range(start, end):
        state[place + (end - middle if place < middle else start - middle)] = before[place]
    for column in range(min(source, target), max(source, target)):
        state[_STARTS + column + 1] += shift
    _turn_up(state, source)


@inlined
def _deal_row(game: Game, before: Bytes, state: Bytes) -> None:
    end = FIRST_CARD
    for column in range(game.columns):
        for place in range(start_of(before, column), start_of(before, column + 1)):
            state[end] = before[place]
            end += 1
        if column < read(before, STOCK):
            state[end] = next_card(game, before, column)
            end += 1
        state[_STARTS + column + 1] = end
    state[STOCK] = max(read(before, STOCK) - game.columns, 0)


@inlined
def _sweep(game: Game, state: Bytes, column: int) -> None:
    """Take a whole suit from the top of a column, if one is there."""
    end, top = start_of(state, column + 1), top_of(state, column)
    if top & RANK != ACE or end - start_of(state, column) < KING:
        return
    for depth in range(1, KING):
        if read(state, end - 1 - depth) != top + depth:
            return
    last = start_of(state, game.columns)
    for place in range(end, last + KING):
        state[place - KING] = read(state, place) if place < last else 0
    for later in range(column, game.columns):
        state[_STARTS + later + 1] -= KING
    _turn_up(state, column)


@compiled
def _turn_up(state: Bytes, column: int) -> None:
    if top_of(state, column):
        state[start_of(state, column + 1) - 1] &= FACE


@inlined
def _sort(game: Game, state: Bytes) -> None:
    """Sort the columns as lists of codes. A move seldom changes their order."""
    column = 1
    while column < game.columns:
        start, middle = start_of(state, column - 1), start_of(state, column)
        end = start_of(state, column + 1)
        left, right = start, middle
        while left < middle and right < end and state[left] == state[right]:
            left += 1
            right += 1
        if left == middle or (right < end and state[left] < state[right]):
            column += 1
            continue
        if middle < end:
            # To reverse each of two neighbours, and then both, is to swap them.
            _reverse(state, start, middle)
            _reverse(state, middle, end)
            _reverse(state, start, end)
        state[_STARTS + column] = start + end - middle
        column = max(column - 1, 1)


@compiled
def _reverse(state: Bytes, start: int, end: int) -> None:
    while start + 1 < end:
        end -= 1
        state[start], state[end] = state[end], state[start]
        start += 1
