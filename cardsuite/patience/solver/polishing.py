"""Making a winning line into one that a good player would choose.

The search takes any card of the stock to be as near as any other, so its lines turn the stock
round and round while moves on the table wait.
"""

from collections.abc import Callable

from cardsuite.patience.rules.moves import DRAW, HOME, Move, after, legal_moves
from cardsuite.patience.rules.position import WASTE, Position
from cardsuite.patience.solver.aims import Line, aims_of, follow, moves_of
from cardsuite.patience.solver.shortening import gain, shortened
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
    tried = {DRAW}
    while line:
        if line[0] == DRAW and not stop():
            for move in sorted(legal_moves(position), key=lambda m: -gain(position, m)):
                if move not in tried and (other := _starting_with(move, position, line, search)):
                    line = other
                    break
                tried.add(move)
        if line[0] != DRAW or position.landing != WASTE:
            tried = {DRAW}  # A draw onto the waste makes no move better.
        played.append(line[0])
        position, line = after(position, line[0]), line[1:]
    return tuple(played)


def _starting_with(move: Move, position: Position, line: Line, search: bool) -> Line:
    """A win that starts with the move, if the line makes it later or it is plainly good."""
    (first,), gains = aims_of(position, [move]), gain(position, move)
    if not gains and move not in line:
        return ()
    aims = list(aims_of(position, line))
    if move.to == HOME:
        aims = [aim for aim in aims if aim.move.card is not move.card]
    elif first in aims:
        aims.remove(first)
    elif not (gains and search):
        return ()
    reached = after(position, move)
    rest = moves_of(follow(reached, aims) or ()) or (quick_win(reached) if gains and search else ())
    taken_back = move.to == HOME and any(later.card is move.card for later in rest)
    return (move, *rest) if rest and not taken_back else ()
