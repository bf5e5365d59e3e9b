"""All-in luck: what a player won, less what they could expect when the betting ended."""

from typing import NamedTuple

from cardsuite.poker.equity.chances import has_odds
from cardsuite.poker.rules.events import Acted, CashedOut, Dealt, Won
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.showdown import pots


class _AllIn(NamedTuple):
    """The cards when no more could be bet."""

    hands: dict[int, Cards]
    board: Cards
    folded: Cards
    """The face-up cards of those who had folded."""


def all_in_luck(hand: Hand, seat: int) -> float | None:
    """In chips, for a seat at the showdown. None unless the cards to come alone decided it.

    Each pot is expected by itself. What the house takes is taken from the expected share too.
    """
    cashed_out = any(isinstance(each, CashedOut) and each.seat == seat for each in hand.events)
    if cashed_out or not (all_in := _all_in(hand)):
        return None
    whole, staked = hand.began.carried + sum(hand.put_in), hand.staked
    expected = sum(
        pot.amount * _share(hand, all_in, pot.seats, seat)
        for pot in pots(staked, hand.live, whole - sum(staked))
        if seat in pot.seats
    )
    shares = [share for event in hand.events if isinstance(event, Won) for share in event.shares]
    won = sum(amount for winner, amount in shares if winner == seat)
    return won - expected * sum(amount for _, amount in shares) / whole


def _all_in(hand: Hand) -> _AllIn | None:
    """None if a bet or a draw was possible to the end, or if a card that counts is not known."""
    variant, unknown = hand.variant, hand.transcript.unknown
    last_action = next((each for each in reversed(hand.events) if isinstance(each, Acted)), None)
    streets = variant.streets[: last_action.street + 1 if last_action else 1]
    if streets == variant.streets or variant.discards or not has_odds(variant):
        return None
    if not all(unknown.isdisjoint(hand.cards[seat]) for seat in hand.live):
        return None
    held = sum(street.down + street.up for street in streets)
    folded = [
        event.card
        for event in hand.events
        if isinstance(event, Dealt) and event.up and event.seat not in hand.live
    ]
    return _AllIn(
        hands={seat: hand.cards[seat][:held] for seat in hand.live},
        board=hand.board[: sum(street.shared for street in streets)],
        folded=tuple(card for card in folded if card not in unknown),
    )


def _share(hand: Hand, all_in: _AllIn, contesting: tuple[int, ...], seat: int) -> float:
    from cardsuite.poker.equity.all_in import pot_shares

    if len(contesting) == 1:
        return 1
    hands = [all_in.hands[each] for each in contesting]
    others = [cards for each, cards in all_in.hands.items() if each not in contesting]
    dead = sum(others, all_in.folded)
    shares = pot_shares(hand.variant, hands, all_in.board, dead, exact=False)
    return shares[contesting.index(seat)]
