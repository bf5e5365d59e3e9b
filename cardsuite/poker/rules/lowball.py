"""The rankings in which the lowest hand wins."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from cardsuite.core.cards import Card, ranks_name
from cardsuite.core.language import tr
from cardsuite.core.memos import memo
from cardsuite.poker.rules.ranking import (
    Cards,
    Kind,
    described,
    fives,
    kind_by_sets,
    kind_of,
    rank_symbol,
    ranks_of,
    value,
)
from cardsuite.poker.rules.variant import NO_HAND, Claim, Variant

_ALL_BITS = (1 << 24) - 1
_WHEEL = 0x54321, 0xE5432
"""The ranks in the value of 5-4-3-2-A, with the Ace low and with it high."""


class AceToFive(NamedTuple):
    """The lowest five cards. The Ace is low, and straights and flushes do not count."""

    qualifier: int | None = None
    """If there is one, a low needs five different ranks, none of them above it."""

    def claim(self, variant: Variant, own: Cards, up: Cards, board: Cards) -> Claim | None:
        if worst := self.qualifier:
            own, board = (tuple([c for c in cards if c.rank < worst]) for cards in (own, board))
        best = max(fives(own, board, variant.own_cards), key=low_value, default=None)
        if best is None:
            return None if worst else NO_HAND
        low = low_value(best)
        return None if worst and is_paired(low) else Claim((low,), best, low)

    def described(self, value: int) -> str:
        """`7-5-4-2-A low`, or for a hand with a set, `Pair of Aces`."""
        ranks = _ranks(value)
        if not is_paired(value):
            return tr("{ranks} low", ranks=_spelt(ranks))
        kind = kind_of(value ^ _ALL_BITS)
        return (
            tr("Pair of {ranks}", ranks=ranks_name(ranks[0]))
            if kind is Kind.PAIR
            else kind.in_words
        )


class DeuceToSeven(NamedTuple):
    """The worst five cards by the usual ranking. The Ace is always high."""

    name: str = "deuce to seven"

    def claim(self, variant: Variant, own: Cards, up: Cards, board: Cards) -> Claim:
        if len(own) < 5:
            return NO_HAND
        high, (ace_low, ace_high) = value(own), _WHEEL
        if high & 0xFFFFF == ace_low:
            high = (Kind.RUNT if kind_of(high) is Kind.STRAIGHT else Kind.FLUSH) << 20 | ace_high
        return Claim((high ^ _ALL_BITS,), own, high ^ _ALL_BITS)

    def described(self, value: int) -> str:
        """`7-5-4-3-2 low`, or for any better high hand its usual name."""
        if kind_of(value ^ _ALL_BITS) is Kind.RUNT:
            return tr("{ranks} low", ranks=_spelt(_ranks(value)))
        return described(value ^ _ALL_BITS)


class Badugi(NamedTuple):
    """The most cards that all differ in rank and suit, and then the lowest. The Ace is low."""

    name: str = "badugi"

    def claim(self, variant: Variant, own: Cards, up: Cards, board: Cards) -> Claim:
        for count in range(len(own), 0, -1):
            if unlike := [
                cards
                for cards in combinations(own, count)
                if len({c.rank for c in cards}) == len({c.suit for c in cards}) == count
            ]:
                best = max(unlike, key=low_value)
                return Claim((count, low_value(best)), best, low_value(best))
        return NO_HAND

    def described(self, value: int) -> str:
        """`8-5-3-A badugi`, or `7-4-2, three cards`."""
        ranks = _ranks(value)
        return (
            tr("{ranks}, one card"),
            tr("{ranks}, two cards"),
            tr("{ranks}, three cards"),
            tr("{ranks} badugi"),
        )[len(ranks) - 1].format(ranks=_spelt(ranks))


def _ranks(low: int) -> list[int]:
    """Those of a low's value as `Card.rank` counts them, from the worst card down."""
    return [(rank - 1) % 13 for rank in ranks_of(low ^ _ALL_BITS) if rank]


def _spelt(ranks: Sequence[int]) -> str:
    return "-".join(map(rank_symbol, ranks))


def low_value(cards: Sequence[Card]) -> int:
    """Up to five cards as a number: of as many cards, the lower hand has the greater."""
    return low_value_of_ranks(tuple(sorted([card.rank for card in cards])))


@memo()
def low_value_of_ranks(ranks: tuple[int, ...]) -> int:
    """Laid out as `value_of_ranks`, with 1 for an Ace, and then with every bit inverted."""
    in_order = sorted(sorted(ranks, reverse=True), key=ranks.count, reverse=True)
    digits = sum((rank + 1) << (16 - 4 * place) for place, rank in enumerate(in_order))
    return (kind_by_sets(ranks) << 20 | digits) ^ _ALL_BITS


def is_paired(value: int) -> bool:
    """Whether the cards of a `low_value` have two of one rank."""
    return kind_of(value ^ _ALL_BITS) is not Kind.RUNT
