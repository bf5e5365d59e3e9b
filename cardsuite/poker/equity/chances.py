"""The figures of the Odds window."""

from typing import NamedTuple

from cardsuite.core.cards import parse_cards
from cardsuite.core.language import figure, tr
from cardsuite.core.memos import memo
from cardsuite.poker.opponents.strength import share_beaten
from cardsuite.poker.rules.draws import name_before_draw
from cardsuite.poker.rules.odds import outcomes
from cardsuite.poker.rules.ranking import Cards, Kind, kind_of

_TYPICAL = (
    *("Kd Jc 8h 5s 2c", "9h 8c 6d 5s Kc", "9h 9c Kd 6s 2c", "9h 8c 7d 6s 2c", "Kh 9h 6h 3h Jc"),
    *("9h 8h 7h 6h 2c", "Jh Jc 6d 6s 2c", "8h 8c 8d Ks 3c", "Th 9c 8d 7s 6c", "Kh Jh 8h 5h 2h"),
    *("9h 9c 9d 4s 4c", "8h 8c 8d 8s Kc", "9h 8h 7h 6h 5h", "Ah Kh Qh Jh Th"),
)
EXAMPLES = {name_before_draw(cards).in_words: cards for cards in map(parse_cards, _TYPICAL)}
"""A typical hand of each kind, the draws included, upwards."""


class Chance(NamedTuple):
    kind: Kind
    exactly: int
    at_least: int
    total: int
    wins: float
    """About how often the hand, once made, beats all the opponents."""


@memo(16)
def chances(cards: Cards, thrown: Cards, opponents: int) -> list[Chance]:
    """Each final hand that the draw can make, downwards."""
    counts = outcomes(cards, thrown)
    made: dict[Kind, int] = {}
    won: dict[Kind, float] = {}
    for worth, count in counts.items():
        kind = kind_of(worth)
        made[kind] = made.get(kind, 0) + count
        won[kind] = won.get(kind, 0) + count * share_beaten(worth) ** opponents
    rows, at_least, total = [], 0, sum(counts.values())
    for kind in sorted(made, reverse=True):
        at_least += made[kind]
        rows.append(Chance(kind, made[kind], at_least, total, won[kind] / made[kind]))
    return rows


def ratio(against: int, favour: int) -> str:
    """Odds as they are spoken: `4.2 to 1`."""
    if not against:
        return tr("certain")
    times = max(against, favour) / min(against, favour)
    shown = figure(times, ",.0f" if times >= 100 or round(times, 1) % 1 == 0 else ".1f")
    return tr("{times} to 1", times=shown) if against >= favour else tr("1 to {times}", times=shown)
