"""Making a winning line into one that a good player would choose.

The search takes any card of the stock to be as near as any other, so its lines turn the stock round
and round while moves on the table wait, and they have needless moves.
"""

from collections.abc import Callable, Iterator
from functools import reduce

from cardsuite.core.cards import Card
from cardsuite.patience.rules.moves import (
    DRAW,
    Line,
    Move,
    after,
    goes_home,
    legal_moves,
    winning_line,
)
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver.goals import Goal, Segment, follow, goals_of, moves_of
from cardsuite.patience.solver.solving import never_stop, quick_win

_ROUNDS = 4
"""Moves that are put first can make others needless, and leaving those out can free more."""
_MOST_TRIALS = 1500
"""Counting the trials, not the time, gives the same line on every machine."""


def polished(position: Position, line: Line, stop: Callable[[], bool] = never_stop) -> Line:
    """A win without needless moves, which plays on the table before it turns the stock."""
    if position.rules.clears:
        return line
    for done in range(_ROUNDS):
        before = line
        line = shortened(position, _table_first(position, line, stop, search=done < 2), stop)
        if line == before:
            break
    return line


def shortened(position: Position, line: Line, stop: Callable[[], bool] = never_stop) -> Line:
    """The line without needless moves: a change to its goals is kept if they win in fewer."""
    if position.rules.clears:
        return line
    segments = _tidied(position, follow(position, goals_of(position, line)) or [])
    length, trials = None, 0
    while length != (length := len(moves_of(segments))):
        for index in reversed(range(len(segments))):
            if trials < _MOST_TRIALS and index < len(segments) and not stop():
                segments[index:] = _improved(segments[index:])
                trials += 1
    line = min(moves_of(_tidied(position, segments)) or line, line, key=len)
    if winning_line(position, line) != line:
        raise ValueError("the line does not win")
    return line


def _gain(position: Position, move: Move) -> int:
    """How plainly good a move is: it turns up a card, sends one home or plays from the waste."""
    turns_up = after(position, move).hidden != position.hidden
    return 4 * turns_up + 2 * goes_home(position, move) + (move.source == position.rules.waste)


def _tidied(position: Position, segments: list[Segment]) -> list[Segment]:
    """With safe cards sent home as soon as they can go, as a player would."""
    tidy = follow(position, [segment.goal for segment in segments], tidily=True)
    return tidy if tidy and len(moves_of(tidy)) <= len(moves_of(segments)) else segments


def _improved(segments: list[Segment]) -> list[Segment]:
    old = moves_of(segments)
    for goals in _changes(segments):
        changed = follow(segments[0].start, goals) or []
        new = moves_of(changed)
        if 0 < len(new) < len(old) and not _keeps_waiting(segments[0], old, new):
            return changed
    return segments


def _keeps_waiting(segment: Segment, old: Line, new: Line) -> bool:
    """Whether the new line turns the stock past a plainly good move, and saves no turn by it."""
    *draws, move = segment.moves
    first = next((later for later in new[len(draws) :] if later.card in (None, move.card)), None)
    good = _gain(reduce(after, draws, segment.start), move)
    return bool(good) and first == DRAW and new.count(DRAW) >= old.count(DRAW)


def _changes(segments: list[Segment]) -> Iterator[list[Goal]]:
    """Ways to do without the first goal: drop it, or do at once what its card does next."""
    first, *rest = (segment.goal for segment in segments)
    again = next((goal for goal in rest if goal.card is first.card), None)
    start = segments[0].start
    if not first.card or (first.target in start.rules.foundations and not again):
        return
    yield rest
    if again:
        others = rest.copy()
        others.remove(again)
        yield [again, *others]
    # The same moves may still be legal, though they now land on other cards.
    if same := winning_line(start, segments[0].moves[:-1] + moves_of(segments[1:])):
        yield goals_of(start, same)


def _table_first(position: Position, line: Line, stop: Callable[[], bool], search: bool) -> Line:
    """The line with a move on the table put before each draw, wherever that still wins."""
    played: list[Move] = []
    tried: set[tuple[Card | None, int]] = set()
    while line:
        if line[0] == DRAW and not stop():
            for move in sorted(legal_moves(position), key=lambda m: -_gain(position, m)):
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
    (first,), gains = goals_of(position, [move]), _gain(position, move)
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
