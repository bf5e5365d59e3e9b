"""A line read as aims, such as "this card onto that one".

Aims keep their meaning when other moves are left out or put first. Draws onto a waste are no aims:
they are made when a card is wanted.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.patience.rules.homeward import safe_move
from cardsuite.patience.rules.moves import DRAW, HOME, Move, after, can_draw, run_from
from cardsuite.patience.rules.position import WASTE, Position
from cardsuite.patience.rules.rulebook import Gap, height

Line = tuple[Move, ...]


class Aim(NamedTuple):
    move: Move
    onto: Card | None


class Leg(NamedTuple):
    """An aim as it was carried out."""

    start: Position
    aim: Aim
    moves: tuple[Move, ...]


def aims_of(position: Position, moves: Sequence[Move]) -> Iterator[Aim]:
    for move in moves:
        if move != DRAW or position.landing != WASTE:
            column = () if move.to == HOME else position.columns[move.to]
            yield Aim(move, column[-1] if column else None)
        position = after(position, move)


def moves_of(legs: Sequence[Leg]) -> Line:
    return tuple(move for leg in legs for move in leg.moves)


def follow(position: Position, aims: Sequence[Aim], *, tidily: bool = False) -> list[Leg] | None:
    """Carry out the aims that are not met already. None if they do not win."""
    legs = []
    settled = set()
    for aim in aims:
        while tidily and (safe := safe_move(position)):
            legs.append(Leg(position, Aim(safe, None), (safe,)))
            settled.add(safe.card)
            position = after(position, safe)
        if aim.move.card in settled or _is_met(position, aim):
            continue
        ready, draws = _drawn_to(position, aim.move.card)
        if (move := _move_for(ready, aim)) is None:
            return None
        legs.append(Leg(position, aim, (DRAW,) * draws + (move,)))
        position = after(ready, move)
    return legs if position.won else None


def _is_met(position: Position, aim: Aim) -> bool:
    card, to = aim.move
    if card is None or to == HOME:
        return card is not None and position.is_home(card)
    for number, column in enumerate(position.columns):
        if card in column:
            if row := column.index(card):
                return column[row - 1] is aim.onto
            return aim.onto is None and (position.landing == WASTE or number == to)
    return False


def _drawn_to(position: Position, card: Card | None) -> tuple[Position, int]:
    """The position once a card of the stock or the waste shows, and the draws that takes."""
    draws, last_pass = 0, position.turnovers + 1
    while position.landing == WASTE and (card in position.stock or card in position.waste[:-1]):
        if not can_draw(position) or position.turnovers > last_pass:
            break
        position, draws = after(position, DRAW), draws + 1
    return position, draws


def _move_for(position: Position, aim: Aim) -> Move | None:
    card, to = aim.move
    if card is None:
        return DRAW if position.stock else None
    if not (run := run_from(position, card)):
        return None
    rank = height(card, position.base)
    if to == HOME:
        return aim.move if len(run) == 1 and rank == position.home[card.suit] else None
    if aim.onto is None and position.rules.gap is Gap.KING and rank != 12:
        return None
    wanted = (aim.onto,) if aim.onto else ()
    places = [number for number, column in enumerate(position.columns) if column[-1:] == wanted]
    return Move(card, to if to in places else places[-1]) if places else None
