"""The rankings by which a pot is won, and who is paid what."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.poker.rules.events import Won
from cardsuite.poker.rules.ranking import (
    HIGH_ACE,
    Cards,
    arranged,
    described,
    fives,
    high_rank,
    ranks_of,
    showing_value,
    value,
)
from cardsuite.poker.rules.variant import NO_HAND, Claim, Variant

SPADES = 3

Claims = Sequence[Claim | None]
"""A player's claim under each of a variant's rankings."""


class HighHand(NamedTuple):
    """The usual ranking: the highest five cards."""

    name: str = "high"

    def claim(self, variant: Variant, own: Cards, up: Cards, board: Cards) -> Claim:
        most = variant.own_cards or 5
        enough = min(len(own), most) + min(len(board), 5 - (variant.own_cards or 0)) >= 5
        return best_hand(variant, own, board) if enough else NO_HAND

    def described(self, value: int) -> str:
        return described(value)


class SpadeDown(NamedTuple):
    """Chicago's ranking: the highest or the lowest spade that was dealt face down."""

    high: bool

    def claim(self, variant: Variant, own: Cards, up: Cards, board: Cards) -> Claim | None:
        spades = [card for card in own if card.suit == SPADES and card not in up]
        best = max(spades, key=self.strength, default=None)
        return Claim((self.strength(best),), (best,)) if best else None

    def described(self, value: int) -> str:
        """A spade is no hand, and so has no value to describe."""
        return ""

    def strength(self, card: Card) -> int:
        """From 13 for the best spade down to 1, and 0 for any other card."""
        if card.suit != SPADES:
            return 0
        return high_rank(card) - 1 if self.high else 13 - card.rank


def spade_ranking(variant: Variant) -> SpadeDown | None:
    last = variant.rankings[-1]
    return last if isinstance(last, SpadeDown) else None


def best_hand(variant: Variant, own: Cards, board: Cards = ()) -> Claim:
    """A player's highest five cards."""
    candidates = fives(own, board, variant.own_cards)
    values = list(map(value, candidates))
    best = max(values)
    if not variant.suits_break_ties:
        return Claim((best,), candidates[values.index(best)], best)
    equals = [five for five, each in zip(candidates, values, strict=True) if each == best]
    five = max(equals, key=_suits)
    return Claim((best, *_suits(five)), five, best)


def value_so_far(variant: Variant, own: Cards, board: Cards) -> int:
    """A hand's value while cards are to come."""
    if len(own + board) >= 5:
        return best_hand(variant, own, board).value
    return max(map(showing_value, combinations(own, variant.own_cards or len(own))))


def _suits(five: Cards) -> tuple[int, ...]:
    """In the order that the cards count."""
    cards = arranged(five)
    wheel = high_rank(cards[0]) == HIGH_ACE != ranks_of(value(five))[0]
    return tuple(card.suit for card in (cards[::-1] if wheel else cards))


def claims_of(variant: Variant, own: Cards, up: Cards, board: Cards) -> Claims:
    return [ranking.claim(variant, own, up, board) for ranking in variant.rankings]


def best_claims(claims: Mapping[int, Claims], ranking: int) -> dict[int, Claim]:
    """The winners under one ranking, by seat; empty if nobody qualifies."""
    made = {seat: claim for seat, each in claims.items() if (claim := each[ranking])}
    top = max([claim.strength for claim in made.values()], default=None)
    return {seat: claim for seat, claim in made.items() if claim.strength == top}


class Pot(NamedTuple):
    """The main pot or a side pot, and the seats that contest it."""

    amount: int
    seats: tuple[int, ...]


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


def payouts(
    claims: Mapping[int, Claims], put_in: Sequence[int], dead: int, apart: bool
) -> list[Won]:
    """The side pots first, as a dealer pays them. `claims` run from the dealer's left.

    Unless the pots are kept `apart`, hands that win nothing are thrown in first, so pots that only
    they kept apart are paid as one.
    """
    contested = pots(put_in, list(claims), dead)
    paid = [won for pot in contested for won in pay(pot, claims)]
    if len(contested) == 1:
        return paid
    if not apart:
        winners = {seat for won in paid for seat, _ in won.shares}
        contested = pots(put_in, [seat for seat in claims if seat in winners], dead)
    return [
        won._replace(pot=number if len(contested) > 1 else None)
        for number, pot in reversed(list(enumerate(contested)))
        for won in pay(pot, claims)
    ]


def pay(pot: Pot, claims: Mapping[int, Claims], chip: int = 0) -> list[Won]:
    """Equal parts for the rankings under which someone qualifies. `chip` is as for `split`."""
    contesting = {seat: claims[seat] for seat in pot.seats}
    rankings = range(len(claims[pot.seats[0]]))
    winners = {ranking: best for ranking in rankings if (best := best_claims(contesting, ranking))}
    paid = []
    for ranking, amount in split(pot.amount, winners, chip):
        if amount or not ranking:
            equals = list(winners[ranking].values())
            cards = tuple(dict.fromkeys(card for claim in equals for card in claim.cards))
            shares = split(amount, winners[ranking], chip)
            paid.append(Won(shares, equals[0].value or None, cards, ranking=ranking))
    return paid


def split(amount: int, winners: Collection[int], chip: int = 0) -> tuple[tuple[int, int], ...]:
    """Equal shares, with all odd chips for the first; or, given a `chip`'s size, one each."""
    share = amount // (len(winners) * (chip or 1)) * (chip or 1)
    odd, shares = amount - share * len(winners), []
    for seat in winners:
        extra = min(odd, chip or odd)
        shares.append((seat, share + extra))
        odd -= extra
    return tuple(shares)
