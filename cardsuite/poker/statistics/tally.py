"""The counts behind the statistics, and what one hand adds to them."""

from math import sqrt
from operator import add
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import astuple

from cardsuite.core.documents import Count
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.events import Acted, Won
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.statistics.luck import all_in_luck

BigBlinds = Annotated[float, Meta(ge=-1e30, le=1e30)]
"""In a game without blinds the unit is the small bet, which at limit is the big blind's size."""


class Tally(Struct, frozen=True, omit_defaults=True):
    """One player's counts over some hands. Tallies add up."""

    hands: Count = 0
    hands_with_blinds: Count = 0
    had_choice: Count = 0
    """Hands with a choice in the first round: not a walk, nor all in from a forced bet."""
    entered: Count = 0
    """Hands with a call, bet or raise in the first round."""
    raised: Count = 0
    """Hands with a bet or raise in the first round."""
    later_bets: Count = 0
    """Bets and raises after the first round."""
    later_calls: Count = 0
    stayed: Count = 0
    """Hands that went beyond the first round with the player in them."""
    showdowns: Count = 0
    showdowns_won: Count = 0
    """Those that paid the player any part of a pot."""
    all_ins: Count = 0
    """Hands whose luck is known."""
    net: BigBlinds = 0.0
    net_squared: Annotated[float, Meta(ge=0, le=1e60)] = 0.0
    """The sum of each hand's square."""
    luck: BigBlinds = 0.0
    """The part of `net` that is beyond what the all-ins were expected to bring."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(add, astuple(self), astuple(other)))

    def per_hundred(self, amount: float) -> float:
        """An amount over all the hands, as one for a hundred of them."""
        return 100 * amount / self.hands if self.hands else 0

    @property
    def standard_error(self) -> float | None:
        """Of `net` per hundred hands. It takes two hands."""
        if self.hands < 2:
            return None
        variance = max(self.net_squared - self.net**2 / self.hands, 0) / (self.hands - 1)
        return 100 * sqrt(variance / self.hands)


def tally_of(hand: Hand, seat: int, *, with_luck: bool = True) -> Tally:
    """Of a seat that was dealt into a finished hand. The luck of an all-in takes a while."""
    first_round: set[str] = set()
    later: list[str] = []
    was_paid = False
    for event in hand.events:
        if isinstance(event, Acted) and event.seat == seat:
            (later.append if event.street else first_round.add)(event.action.verb)
        elif isinstance(event, Won):
            was_paid |= any(winner == seat for winner, _ in event.shares)
    raised = not first_round.isdisjoint(AGGRESSIVE)
    stayed = hand.street > 0 and "fold" not in first_round
    showdown = stayed and seat in hand.live and len(hand.live) > 1
    big_blind = hand.variant.small_bet
    net = ((hand.stacks[seat] or 0) - (hand.began.stacks[seat] or 0)) / big_blind
    luck = all_in_luck(hand, seat) if showdown and with_luck else None
    return Tally(
        hands=1,
        hands_with_blinds=int(any(hand.variant.blinds)),
        had_choice=int(bool(first_round - {"bring-in"})),
        entered=int(raised or "call" in first_round),
        raised=int(raised),
        later_bets=sum(map(later.count, AGGRESSIVE)),
        later_calls=later.count("call"),
        stayed=int(stayed),
        showdowns=int(showdown),
        showdowns_won=int(showdown and was_paid),
        all_ins=int(luck is not None),
        net=net,
        net_squared=net**2,
        luck=(luck or 0) / big_blind,
    )
