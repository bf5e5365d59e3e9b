"""What each bet is worth: the rest of the round is searched, against the rivals as they are read.

Rivals reply all at once. Either none raises, and each folds or stays by itself, or the likeliest
raises and the others are still to answer. Between two players that is exact.
"""

from collections.abc import Callable, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.opponents.expert.later import Later
from cardsuite.poker.opponents.expert.ranges import Picture
from cardsuite.poker.opponents.expert.replies import replies, usual_size
from cardsuite.poker.opponents.expert.spots import Course
from cardsuite.poker.rules.actions import AGGRESSIVE, Action
from cardsuite.poker.rules.betting import UNLIMITED
from cardsuite.poker.rules.seat_view import SeatView

_Worth = Callable[[list[float]], float]
"""A line's worth in chips, once those of all the ends are known."""
_TOO_RARE = 0.015
_WARY, _WARY_AFTER_A_DRAW = 0.85, 0.65
"""The search seeks out whatever the reading overrates, so the odds of a fold are marked down."""


class Rival(NamedTuple):
    ladder: Floats
    room: int
    """How many more of its chips one could win."""
    present: float = 1.0
    adds: int = 0
    """What it has called, if it is present."""


class Line(NamedTuple):
    """One way in which the round may go on."""

    course: Course
    rivals: dict[int, Rival]
    pot: int
    room: int
    """How many more of one's own chips can be lost."""
    spent: int = 0


class Forecast(NamedTuple):
    worth: list[float]
    """Of each action, in chips from now on: a fold is 0."""
    taking: list[float]
    """The chance that all fold to it."""
    winning: float


def forecast(picture: Picture) -> Forecast:
    view, search, start = picture.view, _Search(picture), opening_line(picture)
    search.ends.append(start)
    lines = [search.acted(start, action) for action in view.legal]
    equity, alone, pots = equities(picture, search.ends)
    worth = (equity @ picture.endings) * pots
    winning = float(equity[0] @ picture.endings)
    if view.street + 1 < len(view.variant.streets):
        later = Later(picture, view.street + 1)
        threats = [
            later.threat(end.course, able(end), pot, room_left(end))
            for end, pot in zip(search.ends, pots.tolist(), strict=True)
        ]
        worth = later.worth(equity, picture.endings, pots, threats)
    ends = [
        alone * end.pot + (1 - alone) * each - end.spent
        for end, alone, each in zip(search.ends, alone.tolist(), worth.tolist(), strict=True)
    ]
    if _redealt_if_unopened(view):
        share = view.pot / len(view.live)
        ends = [
            each if end.course.pushes else share
            for end, each in zip(search.ends, ends, strict=True)
        ]
    taking = [search.taking.get(action, 0.0) for action in view.legal]
    return Forecast([line(ends) for line in lines], taking, winning)


def _redealt_if_unopened(view: SeatView) -> bool:
    all_in = view.variant.table_stakes and not all(view.stacks[seat] for seat in view.live)
    return view.variant.redeal_unopened and not view.street and not all_in


def opening_line(picture: Picture) -> Line:
    view = picture.view
    stacks = [(each or 0) if view.variant.table_stakes else UNLIMITED for each in view.stacks]
    reach = {seat: stacks[seat] + view.put_in[seat] for seat in view.live}
    most = min(reach.pop(view.seat), max(reach.values()))
    rivals = {
        seat: Rival(held.ladder, max(min(reach[seat], most) - view.put_in[seat], 0))
        for seat, held in picture.rivals.items()
    }
    room = max(most - view.put_in[view.seat], 0)
    return Line(picture.course, rivals, view.winnable(room), room)


def able(line: Line) -> dict[int, float]:
    return {seat: rival.present for seat, rival in line.rivals.items() if rival.room}


def room_left(line: Line) -> int:
    return min(line.room, max(rival.room for rival in line.rivals.values()))


def equities(picture: Picture, ends: Sequence[Line]) -> tuple[Floats, Floats, Floats]:
    """For each end: one's share by ending if anyone is left; the chance that nobody is; the pot."""
    endings, view = picture.endings, picture.view
    pots = np.array([end.pot for end in ends], float)
    beaten, alone, paying = np.ones(()), np.ones(len(ends)), np.zeros(len(ends))
    for seat, (_, won) in picture.rivals.items():
        rivals = [end.rivals[seat] for end in ends]
        ladders = np.array([rival.ladder for rival in rivals], won.dtype)
        equity = (ladders[:, 1:] - ladders[:, :-1]) @ won
        present, adds = np.array([rival[2:] for rival in rivals]).T
        if len(picture.rivals) == 1:
            return _by_ending(equity, endings).clip(0, 1), 1 - present, pots + adds
        if view.variant.table_stakes and not view.stacks[seat]:
            # Who is all in contests only a part of the pot.
            main = view.pot - sum(max(paid - view.put_in[seat], 0) for paid in view.put_in)
            present = np.minimum(main / pots, 1)
        lost = present[:, None] * (1 - equity.clip(0, 1))
        beaten, alone = beaten * (1 - lost), alone * (1 - present)
        if adds.any():
            # A pot that one wins has fewer callers than the average pot.
            missed = _by_ending(lost, endings) @ endings
            paying += adds * (present - missed) / np.maximum(1 - missed, 1e-9)
    beaten = _by_ending(beaten, endings)
    whole = beaten @ endings
    pots += paying * whole / np.maximum(whole - alone, 1e-9)
    contested = (beaten - alone[:, None]) / np.maximum(1 - alone, 1e-9)[:, None]
    return contested.clip(0, 1), alone, pots


def _by_ending(shares: Floats, endings: Floats) -> Floats:
    """Joins the two halves of a Chicago pot."""
    count = len(endings)
    return shares if shares.shape[1] == count else (shares[:, :count] + shares[:, count:]) / 2


class _Search:
    def __init__(self, picture: Picture) -> None:
        self._picture, self._me = picture, picture.view.seat
        street = picture.view.variant.streets[picture.view.street]
        self._sizes, self._wary = street.bets, _WARY_AFTER_A_DRAW if street.discards else _WARY
        self._most_raises = 2 if len(picture.rivals) == 1 and len(self._sizes) == 1 else 1
        self._in_turn = sorted(picture.rivals, key=lambda seat: (seat < self._me, seat))
        self.ends: list[Line] = []
        self.taking: dict[Action, float] = {}

    def acted(self, line: Line, action: Action, raises: int = 0) -> _Worth:
        """`raises` is how many bets and raises of rivals have been supposed so far."""
        if action.verb == "fold":
            return lambda _: -line.spent
        due = action.amount + line.course.owed(self._me) * (action.verb == "raise")
        paid, course = min(due, line.room), line.course.after(self._me, action.verb, due)
        line = Line(course, line.rivals, line.pot + paid, line.room - paid, line.spent + paid)
        quiet, pushes, sure = dict(line.rivals), {}, 1.0
        left = float(len(quiet))
        for seat in self._in_turn:
            rival = line.rivals[seat]
            if rival.room and seat not in course.settled:
                adds = min(course.owed(seat), rival.room)
                may_push = (
                    raises < self._most_raises and rival.room > adds and course.may_raise(seat)
                )
                reading, spot = self._picture.readings[seat], course.spot(seat)
                if (rivals := max(round(left - 0.2), 1)) != spot.rivals:
                    spot = spot._replace(rivals=rivals)
                pushed, stays = replies(rival.ladder, reading, spot, may_push, self._wary)
                pushing, staying = float(pushed[-1]), float(stays[-1])
                if pushing:
                    pushes[seat] = pushed
                present = min(staying / (1 - pushing), 1.0)
                quiet[seat] = Rival(stays / staying, rival.room - adds, present, adds)
                sure, left = sure * (1 - pushing), left - 1 + present
        if not raises and action.verb in AGGRESSIVE:
            self.taking[action] = sure * prod(1 - rival.present for rival in quiet.values())
        end = len(self.ends)
        self.ends.append(line._replace(rivals=quiet))
        if sure > 1 - _TOO_RARE:
            return lambda ends: ends[end]
        seat = max(pushes, key=lambda seat: pushes[seat][-1])
        answers = self._answers(line, seat, pushes[seat], raises + 1)
        return lambda ends: sure * ends[end] + (1 - sure) * max(each(ends) for each in answers)

    def _answers(self, line: Line, seat: int, pushed: Floats, raises: int) -> list[_Worth]:
        size = round(usual_size(self._picture.readings[seat], self._sizes))
        room = line.rivals[seat].room
        paid = min(line.course.owed(seat) + size, room)
        course = line.course.after(seat, "raise", paid)
        rivals = line.rivals | {seat: Rival(pushed / float(pushed[-1]), room - paid)}
        line = line._replace(course=course, rivals=rivals, pot=line.pot + paid)
        actions = [Action("fold"), Action("call", course.owed(self._me))]
        if course.may_raise(self._me) and line.room > actions[1].amount and len(rivals) < 3:
            actions.append(Action("raise", self._sizes[-1]))
        return [self.acted(line, action, raises) for action in actions]
