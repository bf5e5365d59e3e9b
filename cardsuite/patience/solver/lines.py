"""Turning the search's steps into moves."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from cardsuite.core.cards import Card
from cardsuite.patience.rules.moves import DRAW, Line, Move, after, goes_home, legal_moves, play
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver.compiled_rules import (
    FOUNDATION,
    GROUND,
    LANDING,
    LOOSE,
    TALON,
    card_numbered,
    number_of,
)
from cardsuite.patience.solver.states import (
    lands_on_column,
    loose_cards,
)

_Finder = Callable[[Position], Move | None]


def line_of(position: Position, steps: Iterable[tuple[int, int]]) -> Iterator[Move]:
    """The moves that the steps stand for, each checked by the rules, which must end in a win."""
    for number, seat in steps:
        for move in moves_for_step(position, number, seat):
            yield move
            position = play(position, move)
    if not position.won:
        raise AssertionError("the solver's line does not win")


def moves_for_step(position: Position, number: int, seat: int) -> Line:
    """The draws that show the card, the shifts that make room for it, and its move."""
    if seat == TALON:
        return (DRAW,)
    card, draws = card_numbered(number, position.base), []
    while card in position.stock or card in position.waste[:-1]:
        draws.append(DRAW)
        position = play(position, DRAW)
    return (*draws, *_making_room(position, partial(_move, card, seat)))


def _move(card: Card, seat: int, position: Position) -> Move | None:
    """A legal move that gives a card the seat."""
    for move in legal_moves(position):
        if move.card is card:
            given = _seat_on(position, move.target)
            if given == seat or (seat == LOOSE and given != FOUNDATION):
                return move
    return None


def _seat_on(position: Position, pile: int) -> int:
    if pile in position.rules.foundations:
        return FOUNDATION
    if top := position.top(pile):
        return number_of(top, position.base)
    return LANDING if pile == position.rules.landing and lands_on_column(position) else GROUND


def _making_room(position: Position, find: _Finder) -> Line:
    """The fewest shifts of loose cards that make a move possible, and then the move."""
    if move := find(position):
        return (move,)
    waiting: deque[tuple[Position, Line]] = deque([(position, ())])
    met = {position.canonical_key()}
    while waiting:
        position, shifts = waiting.popleft()
        for shift in _shifts(position):
            reached = after(position, shift)
            if reached.canonical_key() not in met:
                if move := find(reached):
                    return (*shifts, shift, move)
                met.add(reached.canonical_key())
                waiting.append((reached, (*shifts, shift)))
    raise AssertionError("the solver took a step that the rules do not allow")


def _shifts(position: Position) -> Iterator[Move]:
    loose = {card for column in position.rules.columns for card in loose_cards(position, column)}
    return (m for m in legal_moves(position) if m.card in loose and not goes_home(position, m))
