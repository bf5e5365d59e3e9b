"""Making a winning line into one that a good player would choose.

The search takes any card of the stock to be as near as any other, so its lines turn the stock round
and round while moves on the table wait, and they have needless moves.

To change a line, it is read as goals, such as "this card onto that one", which keep their meaning
when other moves are left out or put first. Draws onto a waste are no goals: they are made when a
card is wanted.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.patience.rules.auto_moves import safe_move
from cardsuite.patience.rules.moves import (
    DRAW,
    Line,
    Move,
    after,
    can_draw,
    goes_home,
    is_legal,
    legal_moves,
    move_onto,
    winning_line,
)
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver.solving import never_stop, quick_win

_ROUNDS = 4
"""Moves that are put first can make others needless, and leaving those out can free more."""
_MOST_TRIALS = 1500
"""Counting the trials, not the time, gives the same line on every machine."""


class Goal(NamedTuple):
    """What a move is for. Without a card, it is a draw onto a column."""

    card: Card | None
    target: int
    onto: Card | None
    """The card that it is to lie on in a column, which may have moved from `target`."""


class Segment(NamedTuple):
    """A goal as it was reached: any draws, and then its move."""

    start: Position
    goal: Goal
    moves: Line


def polished(position: Position, line: Line, stop: Callable[[], bool] = never_stop) -> Line:
    """A win without needless moves, which plays on the table before it turns the stock."""
    for done in range(_ROUNDS):
        before = line
        line = shortened(position, _table_first(position, line, stop, search=done < 2), stop)
        if line == before:
            break
    return line


def shortened(position: Position, line: Line, stop: Callable[[], bool] = never_stop) -> Line:
    """The line without needless moves: a change to its goals is kept if they win in fewer."""
    segments = _tidied(position, _follow(position, _goals_of(position, line)) or [])
    length, trials = None, 0
    while length != (length := len(_moves_of(segments))):
        for index in reversed(range(len(segments))):
            if trials < _MOST_TRIALS and index < len(segments) and not stop():
                segments[index:] = _improved(segments[index:])
                trials += 1
    line = min(_moves_of(_tidied(position, segments)) or line, line, key=len)
    if winning_line(position, line) != line:
        raise ValueError("the line does not win")
    return line


def _gain(position: Position, move: Move) -> int:
    """How plainly good a move is: it turns up a card, sends one home or plays from the waste."""
    turns_up = after(position, move).hidden != position.hidden
    return 4 * turns_up + 2 * goes_home(position, move) + (move.source == position.rules.waste)


def _goals_of(position: Position, moves: Iterable[Move]) -> list[Goal]:
    goals = []
    for move in moves:
        if move != DRAW or position.rules.waste is None:
            onto = position.top(move.target) if move.target in position.rules.columns else None
            goals.append(Goal(move.card, move.target, onto))
        position = after(position, move)
    return goals


def _moves_of(segments: Sequence[Segment]) -> Line:
    return tuple(move for segment in segments for move in segment.moves)


def _follow(
    position: Position, goals: Sequence[Goal], *, tidily: bool = False
) -> list[Segment] | None:
    """Reach the goals that are not met already. None if they do not win."""
    segments = []
    settled = set()
    for goal in goals:
        while tidily and (safe := safe_move(position)):
            segments.append(Segment(position, Goal(safe.card, safe.target, None), (safe,)))
            settled.add(safe.card)
            position = after(position, safe)
        if goal.card in settled:
            continue
        if (outcome := _reach(position, goal)) is None:
            return None
        if outcome[0]:
            segments.append(Segment(position, goal, outcome[0]))
            position = outcome[1]
    return segments if position.won else None


def _reach(position: Position, goal: Goal) -> tuple[Line, Position] | None:
    """The moves, if any, that a goal takes, and where they lead. None if they are illegal."""
    rules, piles, (card, target, onto) = position.rules, position.piles, goal
    if card is None:
        return ((DRAW,), after(position, DRAW)) if can_draw(position) else None
    move = move_onto(position, card, target)
    if target in rules.foundations:
        if move.source == target:
            return (), position
    else:
        if move.source in rules.columns:
            under = piles[move.source][-move.count - 1 : -move.count]
            # Gaps are alike, unless the stock lands on a column.
            in_gap = not under and not onto and (rules.waste is not None or move.source == target)
            if in_gap or under == (onto,):
                return (), position
        if position.top(target) is not onto:
            if not (places := [pile for pile in rules.columns if position.top(pile) is onto]):
                return None
            move = move._replace(target=places[-1])
    draws = 0
    if rules.waste is not None and move.source in (rules.stock, rules.waste):
        last_pass = position.turnovers + 1
        while position.top(rules.waste) is not card:
            if not can_draw(position) or position.turnovers > last_pass:
                return None
            position, draws = after(position, DRAW), draws + 1
        move = Move(rules.waste, move.target, 1, card)
    return ((DRAW,) * draws + (move,), after(position, move)) if is_legal(position, move) else None


def _tidied(position: Position, segments: list[Segment]) -> list[Segment]:
    """With safe cards sent home as soon as they can go, as a player would."""
    tidy = _follow(position, [segment.goal for segment in segments], tidily=True)
    return tidy if tidy and len(_moves_of(tidy)) <= len(_moves_of(segments)) else segments


def _improved(segments: list[Segment]) -> list[Segment]:
    old = _moves_of(segments)
    for goals in _changes(segments):
        changed = _follow(segments[0].start, goals) or []
        new = _moves_of(changed)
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
    if not first.card or not (again := [goal for goal in rest if goal.card is first.card]):
        return
    yield rest
    others = rest.copy()
    others.remove(again[0])
    yield [again[0], *others]
    # The same moves may still be legal, though they now land on other cards.
    start = segments[0].start
    if same := winning_line(start, segments[0].moves[:-1] + _moves_of(segments[1:])):
        yield _goals_of(start, same)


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
    (first,), gains = _goals_of(position, [move]), _gain(position, move)
    if not gains and not any((each.card, each.target) == (move.card, move.target) for each in line):
        return ()
    goals, homing = _goals_of(position, line), goes_home(position, move)
    if homing:
        goals = [goal for goal in goals if goal.card is not move.card]
    elif first in goals:
        goals.remove(first)
    elif not (gains and search):
        return ()
    reached = after(position, move)
    rest = _moves_of(_follow(reached, goals) or ()) or (
        quick_win(reached) if gains and search else ()
    )
    taken_back = homing and any(later.card is move.card for later in rest)
    return (move, *rest) if rest and not taken_back else ()
