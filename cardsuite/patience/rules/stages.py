"""The positions that a move passes through as the table shows it, a card at a time."""

from collections.abc import Iterable, Iterator, Sequence

from cardsuite.patience.rules.moves import Move, after, moved, targets
from cardsuite.patience.rules.piles import Lift
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Turned

_Carry = tuple[int, int]
"""The pile that one card leaves, and the pile that it goes to."""


def stages(position: Position, move: Move) -> list[list[Position]]:
    """The positions of the move itself, and then those of what follows by itself, if anything does.

    Only the last of all is a position to play from.
    """
    rules, made, end = position.rules, moved(position, move), after(position, move)
    carries: Iterable[_Carry] = ()
    if move.card is None and rules.turned is Turned.EVERY_COLUMN:
        carries = _arrivals(position, made)
    elif move.count > 1 and rules.piles[move.source].lift is Lift.BY_ROOM:
        takers = targets(position, position.piles[move.source][-1])
        empty = [pile for pile in takers if pile != move.target and not position.piles[pile]]
        cells = [pile for pile in empty if pile in rules.cells]
        gaps = [pile for pile in empty if pile in rules.columns]
        carries = _through_room(move.count, move.source, move.target, cells, gaps)
    shown = [_card_by_card(position, carries, made)]
    return shown if end == made else [*shown, _card_by_card(made, _arrivals(made, end), end)]


def _arrivals(start: Position, end: Position) -> Iterator[_Carry]:
    """The way of each card that a pile gains."""
    for pile, (had, has) in enumerate(zip(start.piles, end.piles, strict=True)):
        for card in has[len(had) :]:
            yield start.pile_of(card), pile


def _through_room(
    count: int, source: int, target: int, cells: Sequence[int], gaps: Sequence[int]
) -> Iterator[_Carry]:
    """A short run waits singly in cells and gaps. Part of a longer one is first built in a gap."""
    if count <= 1 + len(cells) + len(gaps):
        waiting = [*cells, *gaps][: count - 1]
        yield from ((source, pile) for pile in waiting)
        yield source, target
        yield from ((pile, target) for pile in reversed(waiting))
        return
    gap, *others = gaps
    parked = max(count - ((1 + len(cells)) << len(others)), 1)
    yield from _through_room(parked, source, gap, cells, others)
    yield from _through_room(count - parked, source, target, cells, others)
    yield from _through_room(parked, gap, target, cells, others)


def _card_by_card(start: Position, carries: Iterable[_Carry], end: Position) -> list[Position]:
    """The position after each carry. The last is `end`, where uncovered cards are face up."""
    piles, passed = list(start.piles), []
    for source, target in carries:
        piles[target] += piles[source][-1:]
        piles[source] = piles[source][:-1]
        passed.append(start._replace(piles=tuple(piles)))
    return [*passed[:-1], end]
