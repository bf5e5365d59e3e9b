"""Which hand is best, and who is paid what."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.poker.rules.events import Won
from cardsuite.poker.rules.ranking import (
    TOP,
    Cards,
    arranged,
    fives,
    power,
    powers_of,
    showing_value,
    value,
)
from cardsuite.poker.rules.variant import Variant

SPADES = 3


class Best(NamedTuple):
    """A player's best five cards."""

    value: int
    suits: tuple[int, ...]
    """In the order that the cards count, if suits break ties."""
    cards: Cards

    @property
    def strength(self) -> tuple[int, tuple[int, ...]]:
        return self.value, self.suits


def best_hand(variant: Variant, own: Cards, board: Cards = ()) -> Best:
    candidates = fives(own, board, variant.own_cards)
    values = list(map(value, candidates))
    worth = max(values)
    if not variant.suits_break_ties:
        return Best(worth, (), candidates[values.index(worth)])
    equals = [five for five, each in zip(candidates, values, strict=True) if each == worth]
    five = max(equals, key=_suits)
    return Best(worth, _suits(five), five)


def value_so_far(variant: Variant, own: Cards, board: Cards) -> int:
    """What a hand is worth while cards are to come."""
    if len(own + board) >= 5:
        return best_hand(variant, own, board).value
    return max(map(showing_value, combinations(own, variant.own_cards or len(own))))


def _suits(five: Cards) -> tuple[int, ...]:
    cards = arranged(five)
    wheel = power(cards[0]) == TOP != powers_of(value(five))[0]
    return tuple(card.suit for card in (cards[::-1] if wheel else cards))


def best_spade(variant: Variant, down: Cards) -> tuple[int, Card] | None:
    """The spade that contests half the pot, and its strength."""
    spades = [card for card in down if card.suit == SPADES and variant.spade]
    ranked = [(power(card) if variant.spade == "high" else -card.rank, card) for card in spades]
    return max(ranked, key=lambda each: each[0], default=None)


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]
    """Those who contest it."""


def pots(put_in: Sequence[int], contesting: Sequence[int], dead: int = 0) -> list[Pot]:
    """The main pot, which has the `dead` money too, and then the side pots."""
    found, below = [], 0
    for level in sorted({put_in[seat] for seat in contesting}):
        amount = sum(min(each, level) - min(each, below) for each in put_in)
        seats = tuple(seat for seat in contesting if put_in[seat] >= level)
        found.append(Pot(amount + dead, seats))
        below, dead = level, 0
    # What those who gave up put in beyond everyone else.
    beyond = sum(max(each - below, 0) for each in put_in)
    return [*found[:-1], found[-1]._replace(amount=found[-1].amount + beyond)]


class Claim(NamedTuple):
    best: Best
    spade: tuple[int, Card] | None


def claim(variant: Variant, own: Cards, up: Cards, board: Cards) -> Claim:
    """Too few cards to make a hand, as a history may name, are worth 0."""
    most = variant.own_cards or 5
    enough = min(len(own), most) + min(len(board), 5 - (variant.own_cards or 0)) >= 5
    best = best_hand(variant, own, board) if enough else Best(0, (), ())
    return Claim(best, best_spade(variant, tuple([card for card in own if card not in up])))


def payouts(claims: Mapping[int, Claim], put_in: Sequence[int], dead: int) -> list[Won]:
    """The side pots first, as a dealer pays them. `claims` run from the dealer's left.

    Hands that win nothing are thrown in first, so pots that only they kept apart are paid as one.
    """
    paid = [won for pot in pots(put_in, list(claims), dead) for won in _pay(pot, claims)]
    winners = {seat for won in paid for seat, _ in won.shares}
    contested = pots(put_in, [seat for seat in claims if seat in winners], dead)
    return [
        won._replace(pot=number if len(contested) > 1 else None)
        for number, pot in reversed(list(enumerate(contested)))
        for won in _pay(pot, claims)
    ]


def _pay(pot: Pot, claims: Mapping[int, Claim]) -> list[Won]:
    top = max(claims[seat].best.strength for seat in pot.seats)
    winners = [seat for seat in pot.seats if claims[seat].best.strength == top]
    cards = tuple(dict.fromkeys(card for seat in winners for card in claims[seat].best.cards))
    spades = {spade: seat for seat in pot.seats if (spade := claims[seat].spade)}
    half = pot.amount // 2 if spades else 0
    won = [Won(split(pot.amount - half, winners), top[0] or None, cards)]
    if half:
        spade = max(spades, key=lambda each: each[0])
        won.append(Won(((spades[spade], half),), None, (spade[1],)))
    return won


def split(amount: int, winners: Collection[int]) -> tuple[tuple[int, int], ...]:
    """Equal shares, with the odd chips for the first."""
    share, odd = divmod(amount, len(winners))
    return tuple((seat, share + odd * (not place)) for place, seat in enumerate(winners))
