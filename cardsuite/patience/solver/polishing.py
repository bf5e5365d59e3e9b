"""Making a winning line into one that a good player would choose.

The search takes any card of the stock to be as near as any other, so its lines turn the stock
round and round while moves on the table wait.
"""

from collections.abc import Callable

from cardsuite.core.cards import Card
from cardsuite.patience.rules.moves import DRAW, Line, Move, after, goes_home, legal_moves
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver.shortening import follow, gain, goals_of, moves_of, shortened
from cardsuite.patience.solver.solving import never, quick_win

_ROUNDS = 4
"""Moves that are put first can make others needless, and leaving those out can free more."""


def polished(position: Position, line: Line, stop: Callable[[], bool] = never) -> Line:
    """A win without needless moves, which plays on the table before it turns the stock."""
    for done in range(_ROUNDS):
        before = line
        line = shortened(position, _table_first(position, line, stop, search=done < 2), stop)
        if line == before:
            break
    return line


def _table_first(position: Position, line: Line, stop: Callable[[], bool], search: bool) -> Line:
    """The line with a move on the table put before each draw, wherever that still wins."""
    played: list[Move] = []
    tried: set[tuple[Card | None, int]] = set()
    while line:
        if line[0] == DRAW and not stop():
            for move in sorted(legal_moves(position), key=lambda m: -gain(position, m)):
                if move == DRAW or (move.card, move.target) in tried:
                    continue
                if other := _starting_with(move, position, line, search):
                    line = other
                    break
                tried.add((move.card, move.target))
        if line[0] != DRAW or position.rules.waste is None:
            tried.clear()  # A draw onto the waste makes no move better.
        played.append(line[0])
        position, line = after(position, line[0]), line[1:]
    return tuple(played)


def _starting_with(move: Move, position: Position, line: Line, search: bool) -> Line:
    """A win that starts with the move, if the line makes it later or it is plainly good."""
    (first,), gains = goals_of(position, [move]), gain(position, move)
    if not gains and not any((each.card, each.target) == (move.card, move.target) for each in line):
        return ()
    goals, homing = goals_of(position, line), goes_home(position, move)
    if homing:
        goals = [goal for goal in goals if goal.card is not move.card]
    elif first in goals:
        goals.remove(first)
    elif not (gains and search):
        return ()
    reached = after(position, move)
    rest = moves_of(follow(reached, goals) or ()) or (
        quick_win(reached) if gains and search else ()
    )
    taken_back = homing and any(later.card is move.card for later in rest)
    return (move, *rest) if rest and not taken_back else ()
