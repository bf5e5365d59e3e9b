"""Turning the search's steps into moves."""

from collections.abc import Callable, Iterable, Iterator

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
from cardsuite.patience.solver.states import lands_on_column, loose_cards


def line_of(
    position: Position, steps: Iterable[tuple[int, int]], check: Callable[[], object]
) -> Line:
    """The moves that the steps stand for, each checked by the rules, which must end in a win."""
    line: list[Move] = []
    for number, seat in steps:
        for move in moves_for_step(position, number, seat):
            check()
            line.append(move)
            position = play(position, move)
    if not position.won:
        raise AssertionError("the solver's line does not win")
    return tuple(line)


def moves_for_step(position: Position, number: int, seat: int) -> Line:
    """The draws that show the card, the shifts that make room for it, and its move."""
    if seat == TALON:
        return (DRAW,)
    card, draws = card_numbered(number, position.base), []
    while card in position.stock or card in position.waste[:-1]:
        draws.append(DRAW)
        position = play(position, DRAW)
    for reached, shifts in _rearrangements(position):
        for move in legal_moves(reached):
            if move.card is card:
                given = _seat_on(reached, move.target)
                if given == seat or (seat == LOOSE and given != FOUNDATION):
                    return (*draws, *shifts, move)
    raise AssertionError("the solver took a step that the rules do not allow")


def _seat_on(position: Position, pile: int) -> int:
    if pile in position.rules.foundations:
        return FOUNDATION
    if top := position.top(pile):
        return number_of(top, position.base)
    return LANDING if pile == position.rules.landing and lands_on_column(position) else GROUND


def _rearrangements(start: Position) -> Iterator[tuple[Position, Line]]:
    """Each position that shifting loose cards leads to, with the shifts, the fewest first."""
    found: list[tuple[Position, Line]] = [(start, ())]
    yield start, ()
    met = {start.canonical_key()}
    for position, shifts in found:
        loose = {card for pile in start.rules.columns for card in loose_cards(position, pile)}
        for move in legal_moves(position):
            if move.card in loose and not goes_home(position, move):
                reached = after(position, move)
                if reached.canonical_key() not in met:
                    met.add(reached.canonical_key())
                    found.append((reached, (*shifts, move)))
                    yield found[-1]
