"""The rankings in which the lowest hand wins."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsuite.core.cards import RANKS, Card, ranks_name
from cardsuite.core.language import tr
from cardsuite.core.memos import memo
from cardsuite.poker.rules.ranking import Cards, Kind, fives, kind_by_sets, kind_of, ranks_of
from cardsuite.poker.rules.variant import NO_HAND, Claim, Variant

_ALL_BITS = (1 << 24) - 1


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
        value = low_value(best)
        return None if worst and is_paired(value) else Claim((value,), best, value)

    def described(self, value: int) -> str:
        """`7-5-4-2-A low`, or for a hand with a set, `Pair of Aces`."""
        ranks = [rank - 1 for rank in ranks_of(value ^ _ALL_BITS) if rank]
        if not is_paired(value):
            spelt = "-".join(RANKS[rank].replace("T", "10") for rank in ranks)
            return tr("{ranks} low", ranks=spelt)
        kind = kind_of(value ^ _ALL_BITS)
        return (
            tr("Pair of {ranks}", ranks=ranks_name(ranks[0]))
            if kind is Kind.PAIR
            else kind.in_words
        )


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
