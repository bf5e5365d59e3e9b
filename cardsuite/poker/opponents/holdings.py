"""Sorting hands into the few classes that an opponent thinks in."""

from bisect import bisect_right

from cardsuite.core.memos import memo
from cardsuite.poker.rules.draws import Draw, lone_ace, name_before_draw
from cardsuite.poker.rules.ranking import Cards, Kind, kind_of, least_value, powers_of, value

_WORTH_KEEPING = 11
"""The lowest pair that is not broken for a straight or a flush: Jacks."""
_BY_POWER = (Kind.PAIR, Kind.TWO_PAIR, Kind.THREE_OF_A_KIND)

GRADES = tuple(
    least_value(kind, power)
    for kind, powers in {
        Kind.RUNT: (0, 13, 14),
        Kind.PAIR: (2, 5, 7, 9, 11, 12, 13, 14),
        Kind.TWO_PAIR: (3, 9, 12, 14),
        Kind.THREE_OF_A_KIND: (2, 7, 11),
        Kind.STRAIGHT: (5,),
        Kind.FLUSH: (7,),
        Kind.FULL_HOUSE: (2,),
        Kind.FOUR_OF_A_KIND: (2,),
    }.items()
    for power in powers
)
"""The value at which each grade of final hand begins."""

ACE_HIGH = "Ace high"


def grade_of(worth: int) -> int:
    return bisect_right(GRADES, worth) - 1


@memo(64)
def holding_of(cards: Cards) -> str:
    """What five cards are played as before the draw: `Baby Flush`, or `Pair 12` for Queens."""
    name, worth = name_before_draw(cards), value(cards)
    lead = powers_of(worth)[0]
    high_pair = kind_of(worth) is Kind.PAIR and lead >= _WORTH_KEEPING
    if name in _BY_POWER or (high_pair and name is not Draw.BABY_STRAIGHT_FLUSH):
        return f"{kind_of(worth).label} {lead}"
    return ACE_HIGH if name is Kind.RUNT and lone_ace(cards) else name.label
