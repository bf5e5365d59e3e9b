"""Exact counts of what a draw may bring, and the rows of the Odds panel. No NumPy."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import accumulate, combinations, combinations_with_replacement
from typing import NamedTuple

from cardsuite.core.cards import PACK, RANKS, SUITS, parse_cards, rank_name
from cardsuite.core.language import figure, tr
from cardsuite.core.memos import memo
from cardsuite.poker.equity.strength import share_beaten
from cardsuite.poker.rules.draws import name_before_draw
from cardsuite.poker.rules.lowball import AceToFive, is_paired
from cardsuite.poker.rules.ranking import Cards, Kind, kind_of, ranks_of, value_of_ranks
from cardsuite.poker.rules.showdown import HighHand, SpadeDown
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.rules.wording import kind_name

_TYPICAL = """
    Kd Jc 8h 5s 2c, 9h 8c 6d 5s Kc, 9h 9c Kd 6s 2c, 9h 8c 7d 6s 2c, Kh 9h 6h 3h Jc,
    9h 8h 7h 6h 2c, Jh Jc 6d 6s 2c, 8h 8c 8d Ks 3c, Th 9c 8d 7s 6c, Kh Jh 8h 5h 2h,
    9h 9c 9d 4s 4c, 8h 8c 8d 8s Kc, 9h 8h 7h 6h 5h, Ah Kh Qh Jh Th
"""
EXAMPLES = {name_before_draw(cards).label: cards for cards in map(parse_cards, _TYPICAL.split(","))}
"""A typical hand of each kind, the draws included, from the worst up."""


def has_odds(variant: Variant) -> bool:
    """False for short deck, deuce-to-seven, badugi and five-card Omaha, which we do not deal."""
    known = all(isinstance(each, HighHand | AceToFive | SpadeDown) for each in variant.rankings)
    return known and not (variant.board_size and variant.hand_size > 4)


def outcomes(cards: Cards, thrown: Cards) -> dict[int, int]:
    """How many of all the draws from the unseen cards end in each value."""
    kept = [card for card in cards if card not in thrown]
    unseen = [card for card in PACK if card not in cards]
    held, wanted = tuple(card.rank for card in kept), len(cards) - len(kept)
    suited = Counter(
        drawn
        for suit in range(len(SUITS))
        if all(card.suit == suit for card in kept)
        for drawn in combinations([card.rank for card in unseen if card.suit == suit], wanted)
    )
    left = Counter(card.rank for card in unseen)
    counts: dict[int, int] = {}
    for drawn in combinations_with_replacement(range(len(RANKS)), wanted):
        ranks = tuple(sorted(held + drawn))
        flushes = suited.get(drawn, 0)
        if flushes:
            counts[value_of_ranks(ranks, True)] = flushes
        if others := ways_to_draw(drawn, left) - flushes:
            counts[value_of_ranks(ranks, False)] = others
    return counts


def ways_to_draw(drawn: tuple[int, ...], left: Mapping[int, int]) -> int:
    """The sets of cards that have these ranks, which are in order."""
    ways, repeats, before = 1, 0, -1
    for rank in drawn:
        repeats = repeats + 1 if rank == before else 0
        ways = ways * (left[rank] - repeats) // (repeats + 1)
        before = rank
    return ways


def by_kind(outcomes: Mapping[int, int]) -> dict[Kind, int]:
    """The counts of the kinds that can be made, from the best down."""
    counts: Counter[Kind] = Counter()
    for hand_value, count in outcomes.items():
        counts[kind_of(hand_value)] += count
    return dict(sorted(counts.items(), reverse=True))


class Low(Enum):
    """The kinds of low, from the best down. One without a pair goes by its highest card."""

    FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, PAIRED, NONE = range(5, 16)

    @classmethod
    def of(cls, value: int) -> "Low":
        """`value` is a `low_value`, or 0 for a hand that does not qualify."""
        if not value:
            return cls.NONE
        return cls.PAIRED if is_paired(value) else cls(ranks_of(~value)[0])

    @property
    def label(self) -> str:
        """Always English, for reports."""
        others = {Low.PAIRED: "Paired", Low.NONE: "No Low"}
        return others.get(self) or f"{self.name.title()} Low"

    @property
    def in_words(self) -> str:
        others = {Low.PAIRED: tr("Paired"), Low.NONE: tr("No Low")}
        return others.get(self) or tr("{rank} Low", rank=rank_name(self.value - 1))


class Chance(NamedTuple):
    """How likely a hand is to end as one kind."""

    kind: Kind | Low
    exactly: int
    at_least: int
    total: int
    wins: float
    """About how often the hand, once made, beats all the opponents."""

    def name(self, variant: Variant) -> str:
        return self.kind.in_words if isinstance(self.kind, Low) else kind_name(variant, self.kind)


class Prospects(NamedTuple):
    """What a hand may become, and its chance of winning."""

    rows: list[Chance]
    """Exact counts of each kind, downwards. Its `wins` is for the best hand, ties shared. Razz has
    none."""
    winning: float
    """About what share of the pot to expect, the low's or the spade's half included."""
    lows: Sequence[Chance] = ()
    """The same for each kind of low, in a game that has them."""
    scooping: float = 0
    """In a game that splits the pot, about how often the hand takes it all."""


@memo(16)
def chances(cards: Cards, thrown: Cards, opponents: int) -> list[Chance]:
    """Each final hand that the draw can make, downwards."""
    counts = outcomes(cards, thrown)
    made = by_kind(counts)
    won = dict.fromkeys(made, 0.0)
    for hand_value, count in counts.items():
        won[kind_of(hand_value)] += count * share_beaten(hand_value) ** opponents
    return [
        Chance(kind, made[kind], at_least, sum(made.values()), won[kind] / made[kind])
        for kind, at_least in zip(made, accumulate(made.values()), strict=True)
    ]


def overall(rows: list[Chance]) -> float:
    """The chance of winning with whatever the hand ends as."""
    return sum(row.wins * row.exactly / row.total for row in rows)


def ratio(against: int, favour: int) -> str:
    """Odds as they are spoken: `4.2 to 1`."""
    if not against:
        return tr("certain")
    times = max(against, favour) / min(against, favour)
    shown = figure(times, ",.0f" if times >= 100 or round(times, 1) % 1 == 0 else ".1f")
    return tr("{times} to 1", times=shown) if against >= favour else tr("1 to {times}", times=shown)
