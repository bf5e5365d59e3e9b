"""Taking the needless moves out of a winning line."""

from collections.abc import Callable, Iterator
from functools import reduce

from cardsuite.patience.rules.moves import DRAW, HOME, Move, after, wins
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver.aims import Aim, Leg, Line, aims_of, follow, moves_of
from cardsuite.patience.solver.solving import never

_MOST_TRIALS = 1500
"""Counting the trials, not the time, gives the same line on every machine."""


def shortened(position: Position, line: Line, stop: Callable[[], bool] = never) -> Line:
    """A change to the line's aims is kept if they still win, in fewer moves."""
    legs = _tidied(position, follow(position, list(aims_of(position, line))) or [])
    length, trials = None, 0
    while length != (length := len(moves_of(legs))):
        for index in reversed(range(len(legs))):
            if trials < _MOST_TRIALS and index < len(legs) and not stop():
                legs[index:] = _improved(legs[index:])
                trials += 1
    line = min(moves_of(_tidied(position, legs)) or line, line, key=len)
    if not wins(position, line):
        raise ValueError("the line does not win")
    return line


def _tidied(position: Position, legs: list[Leg]) -> list[Leg]:
    """With safe cards sent home as soon as they can go, as a player would."""
    tidy = follow(position, [leg.aim for leg in legs], tidily=True)
    return tidy if tidy and len(moves_of(tidy)) <= len(moves_of(legs)) else legs


def _improved(legs: list[Leg]) -> list[Leg]:
    old = moves_of(legs)
    for aims in _changes(legs):
        changed = follow(legs[0].start, aims) or []
        new = moves_of(changed)
        if 0 < len(new) < len(old) and not _keeps_waiting(legs[0], old, new):
            return changed
    return legs


def _keeps_waiting(leg: Leg, old: Line, new: Line) -> bool:
    """Whether the new line turns the stock past a plainly good move, and saves no turn by it."""
    draws, move = len(leg.moves) - 1, leg.moves[-1]
    first = next((later for later in new[draws:] if later.card in (None, move.card)), None)
    good = gain(reduce(after, leg.moves[:-1], leg.start), move)
    return bool(good) and first == DRAW and new.count(DRAW) >= old.count(DRAW)


def _changes(legs: list[Leg]) -> Iterator[list[Aim]]:
    """Ways to do without the first aim: drop it, or do at once what its card does next."""
    first, *rest = (leg.aim for leg in legs)
    if first.move == DRAW or not (again := [a for a in rest if a.move.card is first.move.card]):
        return
    yield rest
    others = rest.copy()
    others.remove(again[0])
    yield [again[0], *others]
    # The same moves may still be legal, though they now land on other cards.
    if wins(legs[0].start, same := legs[0].moves[:-1] + moves_of(legs[1:])):
        yield list(aims_of(legs[0].start, same))


def gain(position: Position, move: Move) -> int:
    """How plainly good a move is: it turns up a card, sends one home or plays from the waste."""
    turns_up = after(position, move).hidden != position.hidden
    return 4 * turns_up + 2 * (move != DRAW and move.to == HOME) + (move.card in position.waste)
