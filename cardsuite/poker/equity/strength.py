"""The strength of draw hands, from a table that `tools.training` makes.

Before the draw a hand belongs to a class, its holding, and after the draw to a grade. No NumPy.
"""

import json
from bisect import bisect_left, bisect_right
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardsuite.core.memos import memo
from cardsuite.poker.rules.draws import Draw, lone_ace, name_before_draw
from cardsuite.poker.rules.ranking import (
    Cards,
    Kind,
    kind_of,
    least_value,
    ranks_of,
    value,
)

_WORTH_KEEPING = 11
"""The lowest pair that is not broken for a straight or a flush: Jacks."""
_NAMED_BY_RANK = (Kind.PAIR, Kind.TWO_PAIR, Kind.THREE_OF_A_KIND)

GRADES = tuple(
    least_value(kind, high_rank)
    for kind, high_ranks in {
        Kind.RUNT: (0, 13, 14),
        Kind.PAIR: (2, 5, 7, 9, 11, 12, 13, 14),
        Kind.TWO_PAIR: (3, 9, 12, 14),
        Kind.THREE_OF_A_KIND: (2, 7, 11),
        Kind.STRAIGHT: (5,),
        Kind.FLUSH: (7,),
        Kind.FULL_HOUSE: (2,),
        Kind.FOUR_OF_A_KIND: (2,),
    }.items()
    for high_rank in high_ranks
)
"""The value at which each grade of final hand begins."""

ACE_HIGH = "Ace high"
DRAW_TABLE = Path(__file__).with_name("draw_strength.json")


def grade_of(hand_value: int) -> int:
    return bisect_right(GRADES, hand_value) - 1


@memo(64)
def holding_of(cards: Cards) -> str:
    """What five cards are played as before the draw: `Baby Flush`, or `Pair 12` for Queens."""
    name, hand_value = name_before_draw(cards), value(cards)
    lead = ranks_of(hand_value)[0]
    high_pair = kind_of(hand_value) is Kind.PAIR and lead >= _WORTH_KEEPING
    if name in _NAMED_BY_RANK or (high_pair and name is not Draw.BABY_STRAIGHT_FLUSH):
        return f"{kind_of(hand_value).label} {lead}"
    return ACE_HIGH if name is Kind.RUNT and lone_ace(cards) else name.label


class HoldingStats(NamedTuple):
    """What is known of one holding before the draw."""

    share: float
    """Of all the hands that are dealt."""
    draws: int
    """How many cards it usually draws."""
    grades: list[float]
    """Its chance of ending in each grade."""


@cache
def _draw_table() -> Any:
    return json.loads(DRAW_TABLE.read_bytes())


def share_beaten(value: int) -> float:
    """The share of hands, after the usual draw, that a final value beats."""
    table = _draw_table()
    place = bisect_left(table["values"], value)
    return float(table["beaten"][place]) if place < len(table["values"]) else 1.0


@cache
def holding_stats() -> dict[str, HoldingStats]:
    return {name: HoldingStats(**known) for name, known in _draw_table()["holdings"].items()}
