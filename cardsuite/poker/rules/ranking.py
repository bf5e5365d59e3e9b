"""What five cards are worth."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations

from cardsuite.core.cards import ACE, RANKS, Card, rank_name, ranks_name
from cardsuite.core.language import tr
from cardsuite.core.memos import memo

Cards = tuple[Card, ...]

HIGH_ACE = 14
"""The `high_rank` of an Ace."""


class Kind(IntEnum):
    """The categories of poker hand, from the worst up."""

    RUNT = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def label(self) -> str:
        """Always English, for reports and the opponents' tables."""
        return self.name.replace("_", " ").title().replace(" Of A ", " of a ")

    @property
    def in_words(self) -> str:
        return (
            tr("High Card"),
            tr("Pair"),
            tr("Two Pair"),
            tr("Three of a Kind"),
            tr("Straight"),
            tr("Flush"),
            tr("Full House"),
            tr("Four of a Kind"),
            tr("Straight Flush"),
            tr("Royal Flush"),
        )[self]


_KINDS = tuple(Kind)
_BY_MATCHES = {
    0: Kind.RUNT,
    1: Kind.PAIR,
    2: Kind.TWO_PAIR,
    3: Kind.THREE_OF_A_KIND,
    4: Kind.FULL_HOUSE,
    6: Kind.FOUR_OF_A_KIND,
}
"""By the number of ways to pick two cards of one rank."""
_WHEEL = [HIGH_ACE, 5, 4, 3, 2]


def high_rank(card: Card) -> int:
    """A card's rank as poker counts it, from 2 for a Two to 14 for an Ace."""
    return HIGH_ACE if card.rank == ACE else card.rank + 1


def value(cards: Sequence[Card]) -> int:
    """Five cards as a number: the better hand has the greater, and equal hands the same."""
    a, b, c, d, e = cards
    ranks = [a.rank, b.rank, c.rank, d.rank, e.rank]
    ranks.sort()
    return value_of_ranks(tuple(ranks), a.suit == b.suit == c.suit == d.suit == e.suit)


@memo()
def value_of_ranks(ranks: tuple[int, ...], one_suit: bool) -> int:
    """The kind, and under it five hexadecimal digits: the ranks in the order that they count."""
    high_ranks = [HIGH_ACE if rank == ACE else rank + 1 for rank in ranks]
    high_ranks = sorted(sorted(high_ranks, reverse=True), key=high_ranks.count, reverse=True)
    kind = kind_by_sets(ranks)
    a, b, c, d, e = (5, 4, 3, 2, 1) if high_ranks == _WHEEL else high_ranks + [0] * (5 - len(ranks))
    if kind is Kind.RUNT and len(ranks) == 5 and a - e == 4:
        best = Kind.ROYAL_FLUSH if a == HIGH_ACE else Kind.STRAIGHT_FLUSH
        kind = best if one_suit else Kind.STRAIGHT
    elif one_suit:
        kind = Kind.FLUSH
    return kind << 20 | a << 16 | b << 12 | c << 8 | d << 4 | e


def kind_by_sets(ranks: Sequence[int]) -> Kind:
    """The kind of up to five cards, if straights and flushes do not count."""
    return _BY_MATCHES[(sum(map(ranks.count, ranks)) - len(ranks)) // 2]


def fives(own: Cards, board: Cards, own_cards: int | None = None) -> list[Cards]:
    """Every five cards that a player may count, where `own_cards` of them must be their own."""
    if own_cards is None:
        return list(combinations(own + board, 5))
    shared = list(combinations(board, 5 - own_cards))
    return [mine + rest for mine in combinations(own, own_cards) for rest in shared]


def showing_value(cards: Sequence[Card]) -> int:
    """Fewer than five cards as a value, in which only sets and high cards count."""
    return value_of_ranks(tuple(sorted([card.rank for card in cards])), False)


def least_value(kind: Kind, lead: int) -> int:
    """A bound just under every hand of a kind whose leading rank is `lead` or more."""
    return kind << 20 | lead << 16


def kind_of(hand_value: int) -> Kind:
    return _KINDS[hand_value >> 20]


def ranks_of(hand_value: int) -> tuple[int, ...]:
    """The five ranks of a value, in the order that they count."""
    return tuple(hand_value >> shift & 15 for shift in (16, 12, 8, 4, 0))


def card_ranks(hand_value: int) -> list[int]:
    """The same as `Card.rank` counts them."""
    return [(rank - 1) % 13 for rank in ranks_of(hand_value)]


def rank_symbol(rank: int) -> str:
    return RANKS[rank].replace("T", "10")


def described(hand_value: int) -> str:
    """A value in words: `Two Pair, Kings and Fours`."""
    first, _, third, fourth, _ = card_ranks(hand_value)
    kind = kind_of(hand_value)
    words = {
        Kind.RUNT: tr("{rank} high"),
        Kind.PAIR: tr("Pair of {ranks}"),
        Kind.TWO_PAIR: tr("Two Pair, {ranks} and {others}"),
        Kind.THREE_OF_A_KIND: tr("Three of a Kind, {ranks}"),
        Kind.STRAIGHT: tr("Straight, {rank} high"),
        Kind.FLUSH: tr("Flush, {rank} high"),
        Kind.FULL_HOUSE: tr("Full House, {ranks} over {others}"),
        Kind.FOUR_OF_A_KIND: tr("Four of a Kind, {ranks}"),
        Kind.STRAIGHT_FLUSH: tr("Straight Flush, {rank} high"),
        Kind.ROYAL_FLUSH: tr("Royal Flush"),
    }[kind]
    others = ranks_name(third if kind is Kind.TWO_PAIR else fourth)
    return words.format(rank=rank_name(first), ranks=ranks_name(first), others=others)


def arranged(cards: Sequence[Card]) -> Cards:
    """Cards as a player holds them: sets first, then downwards. A-2-3-4-5 reads in that order."""
    high_ranks = [high_rank(card) for card in cards]
    if sorted(high_ranks, reverse=True) == _WHEEL:
        return tuple(sorted(cards, key=lambda card: card.rank))
    return tuple(
        sorted(cards, key=lambda c: (-high_ranks.count(high_rank(c)), -high_rank(c), -c.suit))
    )
