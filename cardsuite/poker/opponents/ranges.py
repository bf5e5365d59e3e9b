"""What a rival may hold, judged by its bets and its draw, and how one's own hand fares."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import prod
from operator import mul

from cardsuite.core.memos import memo
from cardsuite.poker.opponents.holdings import GRADES, grade_of
from cardsuite.poker.opponents.strength import prospects, share_beaten
from cardsuite.poker.opponents.tells import Story, likelihood

Range = tuple[float, ...]
"""The chance of ending below each grade, and lastly 1."""

_DOUBT = 0.05
"""The chance that a rival's betting means nothing, which is what keeps bullies from winning."""
_DOUBT_OF_BLUSTER = 0.08
"""What one large bet or raise adds to it. Two add four times as much."""
_DOUBT_OF_PAT = 0.25
"""Pat hands are so rare that many who stand pat are pretending."""
_MOST_DOUBT = 0.7
_ODD_DRAW = (0.002, 0.03, 0.08, 0.03, 0.003, 0.001)
"""How likely each number of cards is to be drawn to a holding that usually draws another."""


@cache
def _edges() -> Range:
    return *(share_beaten(worth) for worth in GRADES), 1.0


def unread_range() -> Range:
    """A rival of whom nothing is known."""
    return _edges()


def chance_before_draw(holding: str, rivals: Iterable[Range]) -> float:
    beaten = [prod(below) for below in zip(*rivals, strict=True)]
    grades = prospects()[holding].grades
    return float(sum(map(mul, grades, beaten)) + sum(map(mul, grades, beaten[1:]))) / 2


def chance_after_draw(worth: int, rivals: Iterable[Range]) -> float:
    grade = grade_of(worth)
    low, high = _edges()[grade : grade + 2]
    part = (share_beaten(worth) - low) / (high - low)
    return prod([rival[grade] * (1 - part) + rival[grade + 1] * part for rival in rivals])


@memo(768)
def range_of(story: Story) -> Range:
    grades = _grades_drawn_to(story._replace(closing=()))
    told = [
        share * likelihood(story.closing, 1 - (low + high) / 2, closing=True)
        for share, (low, high) in zip(grades, pairwise(_edges()), strict=True)
    ]
    whole = sum(told)
    doubt = _DOUBT + _DOUBT_OF_BLUSTER * story.bluster**2 + _DOUBT_OF_PAT * (story.drew == 0)
    doubt = min(doubt, _MOST_DOUBT)
    floor = _edges()[grade_of(story.least)]
    return tuple(
        (1 - doubt) * below / whole + doubt * max(unread - floor, 0) / (1 - floor)
        for below, unread in zip(accumulate(told, initial=0.0), _edges(), strict=True)
    )


@memo(384)
def _grades_drawn_to(story: Story) -> Sequence[float]:
    """How likely each grade is, not to scale, from the opening bets and the draw."""
    weights = []
    for name, holding in prospects().items():
        weight = holding.share * likelihood(story.opening, _shares_above()[name], closing=False)
        if story.drew is not None and story.drew != holding.draws:
            weight *= _ODD_DRAW[story.drew]
        weights.append(0 if any(holding.grades[: grade_of(story.least)]) else weight)
    columns = zip(*(holding.grades for holding in prospects().values()), strict=True)
    return [sum(map(mul, weights, column)) for column in columns]


@cache
def _shares_above() -> dict[str, float]:
    """For each holding, the share of dealt hands that fare better in a pot of four."""
    shares, above = {}, 0.0
    for name in sorted(prospects(), key=lambda name: -chance_before_draw(name, [_edges()] * 3)):
        shares[name] = above + prospects()[name].share / 2
        above += prospects()[name].share
    return shares
