"""What five cards are worth."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache

from cardsuite.core.cards import ACE, RANK_NAMES, Card

Cards = tuple[Card, ...]

TOP = 14
"""The power of an Ace; a Two's is 2."""


class Kind(IntEnum):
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
        return self.name.replace("_", " ").title().replace(" Of A ", " of a ")


_KINDS = tuple(Kind)
_BY_COUNTS = {
    (1, 1, 1, 1, 1): Kind.RUNT,
    (2, 1, 1, 1): Kind.PAIR,
    (2, 2, 1): Kind.TWO_PAIR,
    (3, 1, 1): Kind.THREE_OF_A_KIND,
    (3, 2): Kind.FULL_HOUSE,
    (4, 1): Kind.FOUR_OF_A_KIND,
}
_WHEEL = [TOP, 5, 4, 3, 2]


def power(card: Card) -> int:
    return TOP if card.rank == ACE else card.rank + 1


def value(cards: Sequence[Card]) -> int:
    """Five cards as a number: the better hand has the greater, and equal hands the same."""
    a, b, c, d, e = cards
    ranks = [a.rank, b.rank, c.rank, d.rank, e.rank]
    ranks.sort()
    return value_of_ranks(tuple(ranks), a.suit == b.suit == c.suit == d.suit == e.suit)


@cache
def value_of_ranks(ranks: tuple[int, ...], one_suit: bool) -> int:
    """The kind, and under it five hexadecimal digits: the powers in the order that they count."""
    powers = [TOP if rank == ACE else rank + 1 for rank in ranks]
    powers = sorted(sorted(powers, reverse=True), key=powers.count, reverse=True)
    kind = _BY_COUNTS[tuple(map(powers.count, dict.fromkeys(powers)))]
    if powers == _WHEEL:
        powers = [5, 4, 3, 2, 1]
    if kind is Kind.RUNT and powers[0] - powers[4] == 4:
        best = Kind.ROYAL_FLUSH if powers[0] == TOP else Kind.STRAIGHT_FLUSH
        kind = best if one_suit else Kind.STRAIGHT
    elif one_suit:
        kind = Kind.FLUSH
    a, b, c, d, e = powers
    return kind << 20 | a << 16 | b << 12 | c << 8 | d << 4 | e


def least_value(kind: Kind, lead: int) -> int:
    """A bound just under every hand of a kind whose first power is `lead` or more."""
    return kind << 20 | lead << 16


def kind_of(worth: int) -> Kind:
    return _KINDS[worth >> 20]


def powers_of(worth: int) -> tuple[int, ...]:
    return tuple(worth >> shift & 15 for shift in (16, 12, 8, 4, 0))


def described(worth: int) -> str:
    """A value in words: `Two Pair, Kings and Fours`."""
    names = [RANK_NAMES[(each - 1) % 13] for each in powers_of(worth)]
    first, _, third, fourth, _ = (name + ("es" if name == "Six" else "s") for name in names)
    kind = kind_of(worth)
    details = {
        Kind.PAIR: f" of {first}",
        Kind.TWO_PAIR: f", {first} and {third}",
        Kind.THREE_OF_A_KIND: f", {first}",
        Kind.FULL_HOUSE: f", {first} over {fourth}",
        Kind.FOUR_OF_A_KIND: f", {first}",
        Kind.ROYAL_FLUSH: "",
    }
    return kind.label + details.get(kind, f", {names[0]} high")


def arranged(cards: Sequence[Card]) -> Cards:
    """Cards as a player holds them: sets first, then downwards. A-2-3-4-5 reads in that order."""
    powers = [power(card) for card in cards]
    if sorted(powers, reverse=True) == _WHEEL:
        return tuple(sorted(cards, key=lambda card: card.rank))
    return tuple(sorted(cards, key=lambda c: (-powers.count(power(c)), -power(c), -c.suit)))
