"""Taking the needless moves out of a winning line.

The line is read as aims, such as "this card onto that one", which keep their meaning when other
moves are left out. Draws onto a waste are no aims: they are made when a card is wanted. A change to
the aims is kept if they still win, in fewer moves.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.patience.rules.homeward import safe_move
from cardsuite.patience.rules.moves import DRAW, HOME, Move, after, can_draw, play, run_from
from cardsuite.patience.rules.position import WASTE, Position
from cardsuite.patience.rules.rulebook import Gap, height

_MOST_TRIALS = 25_000
"""Moves tried in all. Counting them, not the time, gives the same line on every machine."""


class _Aim(NamedTuple):
    move: Move
    onto: Card | None


class _Leg(NamedTuple):
    """An aim as it was carried out."""

    start: Position
    aim: _Aim
    moves: tuple[Move, ...]


def shortened(position: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
    """A winning line that is no longer than the given one."""
    line = _Shortener().shortest(position, list(_aims(position, moves))) or tuple(moves)
    if len(line) > len(moves):
        line = tuple(moves)
    if not reduce(play, line, position).won:
        raise ValueError("the line does not win")
    return line


def _aims(position: Position, moves: Sequence[Move]) -> Iterator[_Aim]:
    for move in moves:
        if move != DRAW or position.landing != WASTE:
            column = () if move.to == HOME else position.columns[move.to]
            yield _Aim(move, column[-1] if column else None)
        position = after(position, move)


def _length(legs: Sequence[_Leg]) -> int:
    return sum(len(leg.moves) for leg in legs)


def _changes(aims: list[_Aim]) -> Iterator[list[_Aim]]:
    """Ways to do without the first aim: drop it, or do at once what its card does next."""
    first, *rest = aims
    if first.move == DRAW or not (again := [a for a in rest if a.move.card is first.move.card]):
        return
    yield rest
    others = rest.copy()
    others.remove(again[0])
    yield [again[0], *others]


class _Shortener:
    def __init__(self) -> None:
        self._trials = 0

    def shortest(self, position: Position, aims: list[_Aim]) -> tuple[Move, ...]:
        legs = self._tidied(position, self._follow(position, aims) or [])
        length = None
        while length != (length := _length(legs)):
            for index in reversed(range(len(legs))):
                if self._trials < _MOST_TRIALS and index < len(legs):
                    legs[index:] = self._improved(legs[index:])
        return tuple(move for leg in self._tidied(position, legs) for move in leg.moves)

    def _tidied(self, position: Position, legs: list[_Leg]) -> list[_Leg]:
        """With safe cards sent home as soon as they can go, as a player would."""
        tidy = self._follow(position, [leg.aim for leg in legs], tidily=True)
        return tidy if tidy is not None and _length(tidy) <= _length(legs) else legs

    def _improved(self, legs: list[_Leg]) -> list[_Leg]:
        for aims in _changes([leg.aim for leg in legs]):
            changed = self._follow(legs[0].start, aims)
            if changed is not None and _length(changed) < _length(legs):
                return changed
        return legs

    def _follow(
        self, position: Position, aims: list[_Aim], *, tidily: bool = False
    ) -> list[_Leg] | None:
        """Carry out the aims that are not met already. None if they do not win."""
        legs = []
        settled = set()
        for aim in aims:
            while tidily and (safe := safe_move(position)):
                legs.append(_Leg(position, _Aim(safe, None), (safe,)))
                settled.add(safe.card)
                position = after(position, safe)
            if aim.move.card in settled or _is_met(position, aim):
                continue
            ready, draws = _drawn_to(position, aim.move.card)
            self._trials += 1 + draws // 3
            if (move := _move_for(ready, aim)) is None:
                return None
            legs.append(_Leg(position, aim, (DRAW,) * draws + (move,)))
            position = after(ready, move)
        return legs if position.won else None


def _is_met(position: Position, aim: _Aim) -> bool:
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


def _move_for(position: Position, aim: _Aim) -> Move | None:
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
