"""Turning the search's steps into moves."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from cardsuite.core.cards import Card
from cardsuite.patience.rules.moves import DRAW, HOME, Move, after, legal_moves, play
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver.encoding import (
    FOUNDATION,
    GROUND,
    LANDING,
    LOOSE,
    TALON,
    card_numbered,
    lands_on_column,
    loose_cards,
)

_Finder = Callable[[Position], Move | None]


def line_of(position: Position, steps: Iterable[tuple[int, int]]) -> Iterator[Move]:
    """The moves that the steps stand for, each checked by the rules, which must end in a win."""
    for number, seat in steps:
        card = card_numbered(number, position.base)
        while seat != TALON and (card in position.stock or card in position.waste[:-1]):
            yield DRAW
            position = play(position, DRAW)
        for move in [DRAW] if seat == TALON else _making_room(position, partial(_move, card, seat)):
            yield move
            position = play(position, move)
    if not position.won:
        raise AssertionError("the solver's line does not win")


def _move(card: Card, seat: int, position: Position) -> Move | None:
    """A legal move that gives a card the seat."""
    places = [move.to for move in legal_moves(position) if move.card is card]
    if seat == FOUNDATION:
        return Move(card, HOME) if HOME in places else None
    for to in places:
        if to == HOME:
            continue
        if column := position.columns[to]:
            fits = seat < GROUND and column[-1] is card_numbered(seat, position.base)
        else:
            fits = seat == (LANDING if to == 0 and lands_on_column(position) else GROUND)
        if fits or seat == LOOSE:
            return Move(card, to)
    return None


def _making_room(position: Position, find: _Finder) -> tuple[Move, ...]:
    """The fewest shifts of loose cards that make a move possible, and then the move."""
    if move := find(position):
        return (move,)
    waiting: deque[tuple[Position, tuple[Move, ...]]] = deque([(position, ())])
    met = {position.likeness()}
    while waiting:
        position, shifts = waiting.popleft()
        for shift in _shifts(position):
            reached = after(position, shift)
            if reached.likeness() not in met:
                if move := find(reached):
                    return (*shifts, shift, move)
                met.add(reached.likeness())
                waiting.append((reached, (*shifts, shift)))
    raise AssertionError("the solver took a step that the rules do not allow")


def _shifts(position: Position) -> Iterator[Move]:
    loose = {card for n in range(len(position.columns)) for card in loose_cards(position, n)}
    return (move for move in legal_moves(position) if move.card in loose and move.to != HOME)
