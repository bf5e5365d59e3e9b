"""How the table takes what happens. Until a hand is over, nothing here looks at a card."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from cardsuite.poker.rules import events
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import Kind, kind_of, showing_value
from cardsuite.poker.rules.showdown import best_hand


class Reaction(NamedTuple):
    seat: int
    mood: str
    occasion: str = ""
    """What there is to talk about, if anything."""


def to_action(acted: events.Acted, chance: Random) -> Reaction | None:
    if acted.action.verb in AGGRESSIVE:
        return Reaction(acted.seat, chance.choice(("calm", "calm", "sly")), "bet")
    if acted.action.verb == "fold":
        return Reaction(acted.seat, chance.choice(("calm", "glum")), "fold")
    return None


def to_ending(hand: Hand) -> Iterator[Reaction]:
    outcome = hand.outcome()
    bettors = [each.seat for each in outcome.history if each.action.verb in AGGRESSIVE]
    bluffer = next((seat for seat in bettors[-1:] if _holds_nothing(hand, seat)), None)
    showdown = len(hand.live) > 1
    if hand.pot:
        return
    for seat in hand.live:
        gain = outcome.won[seat]
        if gain > 0:
            stole = seat == bluffer and not showdown
            yield Reaction(seat, "sly", "bluffed") if stole else Reaction(seat, "glad", "win")
        elif gain < 0 and seat == bluffer:
            yield Reaction(seat, "shocked", "caught")
        elif gain < 0:
            strong = _kind(hand, seat) >= Kind.THREE_OF_A_KIND
            yield Reaction(seat, "shocked" if strong else "glum", "loss")
    if bluffer in hand.live and showdown:
        # Those who folded to a bluff see it too.
        folded = (each.seat for each in outcome.history if each.action.verb == "fold")
        yield from (Reaction(seat, "shocked") for seat in folded)


def _kind(hand: Hand, seat: int) -> Kind:
    cards = hand.cards[seat]
    if len(cards + hand.board) < 5:
        return kind_of(showing_value(cards))
    return kind_of(best_hand(hand.variant, cards, hand.board).value)


def _holds_nothing(hand: Hand, seat: int) -> bool:
    """No better than the board, late enough in the hand for that to be a bluff."""
    if seat not in hand.live or len(hand.cards[seat] + hand.board) < 5 or hand.variant.spade:
        return False
    shared = kind_of(showing_value(hand.board)) if hand.board else Kind.RUNT
    return _kind(hand, seat) <= shared
