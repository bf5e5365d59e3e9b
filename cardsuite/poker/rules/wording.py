"""Hands in the words of their game. Only Draw Poker speaks of runts and baby flushes."""

from cardsuite.core.cards import rank_name, ranks_name
from cardsuite.core.language import tr
from cardsuite.poker.rules.draws import Draw
from cardsuite.poker.rules.lowball import AceToFive, is_paired
from cardsuite.poker.rules.ranking import Cards, Kind, card_ranks, kind_of, rank_symbol
from cardsuite.poker.rules.showdown import HighHand
from cardsuite.poker.rules.variant import Variant

SUIT_SYMBOLS = "♣♦♥♠"
_CARDS_NAMED = {
    Kind.RUNT: 1,
    Kind.PAIR: 2,
    Kind.TWO_PAIR: 4,
    Kind.THREE_OF_A_KIND: 3,
    Kind.FLUSH: 1,
    Kind.FOUR_OF_A_KIND: 4,
}
"""How many of the five cards a hand's name tells, where it does not tell them all."""


def in_symbols(cards: Cards) -> str:
    return " ".join(rank_symbol(card.rank) + SUIT_SYMBOLS[card.suit] for card in cards)


def has_old_words(variant: Variant) -> bool:
    return variant.id == "draw"


def kind_name(variant: Variant, kind: Kind | Draw) -> str:
    if isinstance(kind, Draw) and not has_old_words(variant):
        return {
            Draw.BABY_STRAIGHT_FLUSH: tr("Straight Flush Draw"),
            Draw.BABY_FLUSH: tr("Flush Draw"),
            Draw.OUTSIDE_STRAIGHT: tr("Straight Draw"),
            Draw.INSIDE_STRAIGHT: tr("Gutshot"),
        }[kind]
    return tr("Runt") if kind is Kind.RUNT and has_old_words(variant) else kind.in_words


def short_name(variant: Variant, value: int, ranking: int = 0) -> str:
    """`Two Pair`, or `7-5-4-2-A low`. `ranking` is the place of the value's among the variant's."""
    if isinstance(variant.rankings[ranking], HighHand):
        return kind_name(variant, kind_of(value))
    return full_name(variant, value, ranking)


def full_name(variant: Variant, value: int, ranking: int = 0) -> str:
    """`Two Pair, Aces and Threes`, or `Jack high`."""
    if has_old_words(variant) and kind_of(value) is Kind.RUNT:
        return tr("Runt, {rank} high", rank=rank_name(card_ranks(value)[0]))
    return variant.rankings[ranking].described(value)


def name_in_sentence(
    variant: Variant, value: int, ranking: int = 0, beaten: int | None = None
) -> str:
    """What follows `wins with`: `Aces and Threes`, or `a pair of Nines`.

    If the `beaten` value goes by the same name, the card that decided is named too.
    """
    judge = variant.rankings[ranking]
    if isinstance(judge, AceToFive) and not is_paired(value):
        low = judge.described(value)
        return tr("an {low}", low=low) if low.startswith("8") else tr("a {low}", low=low)
    if not isinstance(judge, HighHand):
        return judge.described(value)
    kind, ranks = kind_of(value), card_ranks(value)
    hand = {
        Kind.RUNT: tr("a runt, {rank} high") if has_old_words(variant) else tr("{rank} high"),
        Kind.PAIR: tr("a pair of {ranks}"),
        Kind.TWO_PAIR: tr("{ranks} and {others}"),
        Kind.THREE_OF_A_KIND: tr("three {ranks}"),
        Kind.STRAIGHT: tr("a straight, {rank} high"),
        Kind.FLUSH: tr("a flush, {rank} high"),
        Kind.FULL_HOUSE: tr("a full house, {ranks} over {others}"),
        Kind.FOUR_OF_A_KIND: tr("four {ranks}"),
        Kind.STRAIGHT_FLUSH: tr("a straight flush, {rank} high"),
        Kind.ROYAL_FLUSH: tr("a royal flush"),
    }[kind].format(
        rank=rank_name(ranks[0]), ranks=ranks_name(ranks[0]), others=ranks_name(ranks[3])
    )
    if beaten is not None and beaten < value and kind_of(beaten) is kind:
        place = next(n for n, rank in enumerate(card_ranks(beaten)) if rank != ranks[n])
        if place >= _CARDS_NAMED.get(kind, 5):
            return tr("{hand}, {rank} kicker", hand=hand, rank=rank_name(ranks[place]))
    return hand
