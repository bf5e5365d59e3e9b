"""The chance of winning in a draw game, or before the flop, against what rivals' tells suggest."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import prod
from operator import mul

from cardsuite.core.memos import memo
from cardsuite.poker.equity.strength import (
    GRADES,
    grade_of,
    holding_stats,
    preflop_odds,
    preflop_table,
    share_beaten,
)
from cardsuite.poker.opponents.heuristic.tells import RivalTells, Tell, likelihood
from cardsuite.poker.rules.ranking import Cards

GradeRange = tuple[float, ...]
"""The chance of ending below each grade, and lastly 1."""

_DOUBT = 0.05
"""The chance that a rival's betting means nothing, so that always betting does not pay."""
_DOUBT_PER_BET = 0.08
"""What one large bet or raise adds to it. Two add four times as much."""
_DOUBT_IF_PAT = 0.25
"""Pat hands are so rare that many who stand pat are pretending."""
_MOST_DOUBT = 0.7
_PREFLOP_DOUBT = 0.1
_ODD_DRAW = (0.002, 0.03, 0.08, 0.03, 0.003, 0.001)
"""How likely each number of cards is to be drawn to a holding that usually draws another."""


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
        weight = holding.share * likelihood(tells.opening, _shares_above()[name], closing=False)
        if tells.drew is not None and tells.drew != holding.draws:
            weight *= _ODD_DRAW[tells.drew]
        weights.append(0 if any(holding.grades[: grade_of(tells.least)]) else weight)
    columns = zip(*(holding.grades for holding in holding_stats().values()), strict=True)
    return [sum(map(mul, weights, column)) for column in columns]


@cache
def _shares_above() -> dict[str, float]:
    """For each holding, the share of dealt hands that fare better in a pot of four."""
    shares, above, field = {}, 0.0, [unknown_range()] * 3
    for name in sorted(holding_stats(), key=lambda name: -chance_before_draw(name, field)):
        shares[name] = above + holding_stats()[name].share / 2
        above += holding_stats()[name].share
    return shares


@memo(512)
def _rivals_odds(size: int, tells: tuple[Tell, ...]) -> float:
    """The odds of the mean hand of so many cards with which a sensible player would act so."""
    shares: list[float] = preflop_table(size)["downwards"]
    weights = [likelihood(tells, (n + 0.5) / len(shares), False) for n in range(len(shares))]
    share: float = (1 - _PREFLOP_DOUBT) * sum(map(mul, weights, shares)) / sum(weights)
    share += _PREFLOP_DOUBT / 2
    return share / (1 - share)


def chance_before_flop(cards: Cards, rivals: Iterable[tuple[Tell, ...]]) -> float:
    """Against several rivals, each hand wins about in proportion to its odds."""
    own = preflop_odds(cards)
    return own / (own + sum([_rivals_odds(len(cards), tells) for tells in rivals]))
