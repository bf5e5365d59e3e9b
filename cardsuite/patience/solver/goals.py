"""A line read as goals, such as "this card onto that one".

Goals keep their meaning when other moves are left out or put first. Draws onto a waste are no
goals: they are made when a card is wanted. The games that clear have no goals.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.patience.rules.auto_moves import safe_move
from cardsuite.patience.rules.moves import (
    DRAW,
    Line,
    Move,
    after,
    can_draw,
    home_for,
    is_legal,
    move_onto,
)
from cardsuite.patience.rules.position import Position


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


def line_after(before: Position, line: Line, step: Line, reached: Position) -> Line:
    """A win from where a step has led, made from one that starts before it; nothing if none is.

    The step need not be the line's. Its first move is taken back if the line cannot do with it.
    """
    if before.rules.clears:
        return ()
    gone_home = {move.card for move in step[1:]}
    goals, made = goals_of(before, line), goals_of(before, step[:1])
    if made and made[0] in goals:
        goals.remove(made[0])
    segments = follow(reached, [goal for goal in goals if goal.card not in gone_home])
    source, _, count, card = step[0]
    if segments is None and card and step[0] != line[0]:
        under = before.piles[source][-count - 1 : -count]
        back = Goal(card, source, under[0] if under else None)
        others = (goal for goal in goals_of(before, line) if goal.card not in gone_home)
        segments = follow(reached, [back, *others])
    return moves_of(segments or ())


def goals_of(position: Position, moves: Iterable[Move]) -> list[Goal]:
    goals = []
    for move in moves:
        if move != DRAW or position.rules.waste is None:
            onto = position.top(move.target) if move.target in position.rules.columns else None
            goals.append(Goal(move.card, move.target, onto))
        position = after(position, move)
    return goals


def moves_of(segments: Sequence[Segment]) -> Line:
    return tuple(move for segment in segments for move in segment.moves)


def follow(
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
    rules, card = position.rules, goal.card
    if card is None:
        return ((DRAW,), after(position, DRAW)) if can_draw(position) else None
    move = move_onto(position, card, goal.target)
    if _is_met(position, goal, move):
        return (), position
    if (target := _place_for(position, goal, card)) is None:
        return None
    move, draws = Move(move.source, target, move.count, card), 0
    if rules.waste is not None and move.source in (rules.stock, rules.waste):
        last_pass = position.turnovers + 1
        while position.top(rules.waste) is not card:
            if not can_draw(position) or position.turnovers > last_pass:
                return None
            position, draws = after(position, DRAW), draws + 1
        move = Move(rules.waste, target, 1, card)
    return ((DRAW,) * draws + (move,), after(position, move)) if is_legal(position, move) else None


def _is_met(position: Position, goal: Goal, move: Move) -> bool:
    rules, source = position.rules, move.source
    if source in rules.foundations:
        return goal.target in rules.foundations or not rules.takes_back
    if goal.target not in rules.columns or source not in rules.columns:
        return goal.target in rules.cells and source in rules.cells
    if under := position.piles[source][-move.count - 1 : -move.count]:
        return under[0] is goal.onto
    # Gaps are alike, unless the stock is still to land on a column.
    alike = rules.waste is not None or not position.stock
    return not goal.onto and (alike or source == goal.target)


def _place_for(position: Position, goal: Goal, card: Card) -> int | None:
    rules = position.rules
    if goal.target in rules.foundations:
        return home_for(position, card)
    if position.top(goal.target) is goal.onto:
        return goal.target
    like = rules.cells if goal.target in rules.cells else rules.columns[::-1]
    return next((pile for pile in like if position.top(pile) is goal.onto), None)
