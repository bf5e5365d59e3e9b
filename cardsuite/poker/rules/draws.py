"""The draw: what a hand may become, the usual discard, and which discards are allowed."""

from enum import Enum
from itertools import combinations

from cardsuite.core.language import tr
from cardsuite.core.memos import memo
from cardsuite.poker.rules.ranking import HIGH_ACE, Cards, Kind, arranged, high_rank, kind_of, value


class Draw(Enum):
    """The four-card draws, from the best down. They name a hand, and never win a pot."""

    BABY_STRAIGHT_FLUSH = "Baby Straight Flush"
    BABY_FLUSH = "Baby Flush"
    OUTSIDE_STRAIGHT = "Outside Straight"
    INSIDE_STRAIGHT = "Inside Straight"

    @property
    def label(self) -> str:
        """Always English, for reports and the opponents' tables."""
        return self.value

    @property
    def in_words(self) -> str:
        return {
            Draw.BABY_STRAIGHT_FLUSH: tr("Baby Straight Flush"),
            Draw.BABY_FLUSH: tr("Baby Flush"),
            Draw.OUTSIDE_STRAIGHT: tr("Outside Straight"),
            Draw.INSIDE_STRAIGHT: tr("Inside Straight"),
        }[self]


_BEST_FIRST = tuple(Draw)
SPARE_CARDS = {Kind.PAIR: 3, Kind.TWO_PAIR: 1, Kind.THREE_OF_A_KIND: 2}
"""How many of the five are in no set."""


def best_draw(cards: Cards) -> tuple[Draw, Cards] | None:
    """The draw that names five cards, with the four that make it; a Pair outranks the last."""
    kind = kind_of(value(cards))
    if kind > Kind.PAIR:
        return None
    best: tuple[Draw, Cards] | None = None
    for four in combinations(sorted(cards, key=high_rank, reverse=True), 4):
        a, b, c, d = four
        draw = _draw_of((a.rank, b.rank, c.rank, d.rank), a.suit == b.suit == c.suit == d.suit)
        if draw and (not best or _BEST_FIRST.index(draw) < _BEST_FIRST.index(best[0])):
            best = draw, four
    return None if best and best[0] is Draw.INSIDE_STRAIGHT and kind is Kind.PAIR else best


@memo()
def _draw_of(ranks: tuple[int, ...], one_suit: bool) -> Draw | None:
    if len(set(ranks)) < 4:
        return None
    ace_high = [rank or 13 for rank in ranks]
    span = min(max(ranks) - min(ranks), max(ace_high) - min(ace_high))
    if one_suit:
        return Draw.BABY_STRAIGHT_FLUSH if span == 3 else Draw.BABY_FLUSH
    if span == 3 and 0 not in ranks:
        return Draw.OUTSIDE_STRAIGHT
    return Draw.INSIDE_STRAIGHT if span <= 4 else None


def name_before_draw(cards: Cards) -> Kind | Draw:
    draw = best_draw(cards)
    return draw[0] if draw else kind_of(value(cards))


def stands_pat(cards: Cards) -> bool:
    """Whether a hand is too good to draw to: a straight or better."""
    return kind_of(value(cards)) >= Kind.STRAIGHT


def lone_ace(cards: Cards) -> Cards:
    """The Ace of an Ace-high runt, which may be kept alone; nothing for any other hand."""
    runt = kind_of(value(cards)) is Kind.RUNT
    return tuple(card for card in cards if runt and high_rank(card) == HIGH_ACE)


def usual_discard(cards: Cards, four_to_an_ace: bool) -> Cards:
    """The textbook discard. It breaks a pair for any draw but an inside straight."""
    if stands_pat(cards):
        return ()
    if draw := best_draw(cards):
        return tuple(card for card in cards if card not in draw[1])
    kept = 5 - SPARE_CARDS.get(kind_of(value(cards)), 3)
    return arranged(cards)[1 if four_to_an_ace and lone_ace(cards) else kept :]


def most_discards(cards: Cards, limit: int, four_to_an_ace: bool) -> int:
    return max(limit, 4) if four_to_an_ace and lone_ace(cards) else limit


def legal_discards(cards: Cards, limit: int, four_to_an_ace: bool) -> list[Cards]:
    legal = [thrown for count in range(limit + 1) for thrown in combinations(cards, count)]
    if most_discards(cards, limit, four_to_an_ace) > limit:
        legal.append(tuple(card for card in cards if card not in lone_ace(cards)))
    return legal


def discard_fault(cards: Cards, thrown: Cards, limit: int, four_to_an_ace: bool) -> str | None:
    """Why these cards may not be thrown from this hand, if they may not."""
    for place, card in enumerate(thrown):
        if card not in cards or card in thrown[:place]:
            return tr("{card} is not in the hand", card=card)
    if len(thrown) <= limit:
        return None
    kept = tuple(card for card in cards if card not in thrown)
    if four_to_an_ace and kept and kept == lone_ace(cards):
        return None
    most = (tr("none"), tr("one"), tr("two"), tr("three"), tr("four"), tr("five"))[limit]
    if four_to_an_ace:
        return tr(
            "at most {most} cards may be discarded, "
            "or four when keeping the Ace of an Ace-high runt",
            most=most,
        )
    return tr("at most {most} cards may be discarded", most=most)
