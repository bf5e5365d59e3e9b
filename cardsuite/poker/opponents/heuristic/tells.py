"""What each rival has been seen to do, and the hands that this suggests.

From that follows the chance of winning in a draw game.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import prod
from operator import mul
from typing import NamedTuple

from cardsuite.core.memos import memo
from cardsuite.poker.equity.strength import (
    GRADES,
    grade_of,
    holding_stats,
    share_beaten,
)
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.seat_view import SeatView

Tell = tuple[str, int, int, int]
"""A check, call, bet or raise; how many bets the round had seen, up to three; the size of the
latest, from 0 for small to 2 for large; and against how many rivals, up to three."""

_BETTING_SHARE = (0.34, 0.12, 0.05, 0.025)
"""The share of hands that are bet, raised, raised again and so on."""
_CALLING_SHARE = (1.0, 0.5, 0.3, 0.2)
_BLUFFS = (0.1, 0.03, 0.02, 0.02)
_BY_SIZE = (1.25, 1.0, 0.72)
_BY_RIVALS = {1: 1.8, 2: 1.3, 3: 1.0}
_AFTER_THE_DRAW = 0.42
_AGGRESSION = (0.6, 0.8, 1.0)
"""What a bet of each size counts for, beside a large one."""

GradeRange = tuple[float, ...]
"""The chance of ending below each grade, and lastly 1."""

_DOUBT = 0.05
"""The chance that a rival's betting means nothing, so that always betting does not pay."""
_DOUBT_PER_BET = 0.08
"""What one large bet or raise adds to it. Two add four times as much."""
_DOUBT_IF_PAT = 0.25
"""Pat hands are so rare that many who stand pat are pretending."""
_MOST_DOUBT = 0.7
_ODD_DRAW = (0.002, 0.03, 0.08, 0.03, 0.003, 0.001)
"""How likely each number of cards is to be drawn to a holding that usually draws another."""


class RivalTells(NamedTuple):
    """A rival's last two actions of each round, and its draw between them."""

    opening: tuple[Tell, ...]
    drew: int | None
    closing: tuple[Tell, ...]
    least: int = 0
    """The value that it must hold, having opened where that takes openers."""

    @property
    def aggression(self) -> float:
        """How hard the rival has bet, in large bets and raises."""
        tells = self.opening + self.closing
        return sum(_AGGRESSION[size] for verb, _, size, _ in tells if verb in AGGRESSIVE)


def tells_so_far(view: SeatView) -> Iterator[tuple[int, int, Tell]]:
    """The seat, the street and the tell of each choice so far that kept a player in."""
    rivals = view.dealt_in - 1
    this_street, bets, size = 0, 0, 1
    for seat, street, (verb, amount, _), _ in view.history:
        if street != this_street:
            this_street, bets, size = street, 0, 1
        if aggressive := verb in AGGRESSIVE:
            sizes = view.variant.streets[street].bets
            size = 1 + (amount > sizes[0]) - (amount < sizes[-1])
        if verb == "fold":
            rivals -= 1
        elif verb != "bring-in":
            yield seat, street, (verb, bets, size, min(rivals, 3))
        if aggressive and bets < 3:
            bets += 1


def rival_tells(view: SeatView) -> list[RivalTells]:
    """One for each rival who is still in."""
    tells: dict[int, list[tuple[Tell, ...]]] = {seat: [(), ()] for seat in view.live}
    opener = None
    for seat, street, tell in tells_so_far(view):
        if rounds := tells.get(seat):
            rounds[street > 0] = (*rounds[street > 0][-1:], tell)
        if view.variant.openers and not street and tell[0] == "bet":
            opener = seat
    return [
        RivalTells(opening, view.drew[seat], closing, view.variant.openers if seat == opener else 0)
        for seat, (opening, closing) in tells.items()
        if seat != view.seat
    ]


def likelihood(tells: tuple[Tell, ...], above: float, closing: bool) -> float:
    """How likely a sensible player is to act so with a hand that this share of hands beat."""
    chance = 1.0
    for verb, bets, size, rivals in tells:
        scale = _BY_SIZE[size] * _BY_RIVALS[rivals] * (_AFTER_THE_DRAW if closing else 1)
        strong = _within(above, _BETTING_SHARE[bets] * scale)
        if verb == "check":
            chance *= 1 - 0.85 * strong
        elif verb == "call":
            chance *= (0.08 + _within(above, _CALLING_SHARE[bets] * scale)) * (1 - 0.75 * strong)
        else:
            chance *= _BLUFFS[bets] + strong
    return chance


def _within(above: float, top: float) -> float:
    """Near 1 for a hand well inside the top share, and near 0 for one well outside."""
    return 1 / (1 + (above / top) ** 4)


@cache
def unknown_range() -> GradeRange:
    """A rival of whom nothing is known."""
    return *map(share_beaten, GRADES), 1.0


def chance_before_draw(holding: str, rivals: Iterable[GradeRange]) -> float:
    beaten = [prod(below) for below in zip(*rivals, strict=True)]
    grades = holding_stats()[holding].grades
    return float(sum(map(mul, grades, beaten)) + sum(map(mul, grades, beaten[1:]))) / 2


def chance_after_draw(hand_value: int, rivals: Iterable[GradeRange]) -> float:
    grade = grade_of(hand_value)
    low, high = unknown_range()[grade : grade + 2]
    part = (share_beaten(hand_value) - low) / (high - low)
    return prod([rival[grade] * (1 - part) + rival[grade + 1] * part for rival in rivals])


@memo(768)
def range_of(tells: RivalTells) -> GradeRange:
    grades = _grades_drawn_to(tells._replace(closing=()))
    weights = [
        share * likelihood(tells.closing, 1 - (low + high) / 2, closing=True)
        for share, (low, high) in zip(grades, pairwise(unknown_range()), strict=True)
    ]
    whole = sum(weights)
    pat = _DOUBT_IF_PAT if tells.drew == 0 else 0
    doubt = min(_DOUBT + _DOUBT_PER_BET * tells.aggression**2 + pat, _MOST_DOUBT)
    floor = unknown_range()[grade_of(tells.least)]
    return tuple(
        (1 - doubt) * below / whole + doubt * max(unknown - floor, 0) / (1 - floor)
        for below, unknown in zip(accumulate(weights, initial=0.0), unknown_range(), strict=True)
    )


@memo(384)
def _grades_drawn_to(tells: RivalTells) -> Sequence[float]:
    """How likely each grade is, not to scale, from the opening bets and the draw."""
    weights = []
    for name, holding in holding_stats().items():
        weight = holding.share * likelihood(tells.opening, holdings_above()[name], closing=False)
        if tells.drew is not None and tells.drew != holding.draws:
            weight *= _ODD_DRAW[tells.drew]
        weights.append(0 if any(holding.grades[: grade_of(tells.least)]) else weight)
    columns = zip(*(holding.grades for holding in holding_stats().values()), strict=True)
    return [sum(map(mul, weights, column)) for column in columns]


@cache
def holdings_above() -> dict[str, float]:
    """For each holding, the share of dealt hands that fare better in a pot of four."""
    shares, above, field = {}, 0.0, [unknown_range()] * 3
    for name in sorted(holding_stats(), key=lambda name: -chance_before_draw(name, field)):
        shares[name] = above + holding_stats()[name].share / 2
        above += holding_stats()[name].share
    return shares
