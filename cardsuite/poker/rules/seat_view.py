"""All that one seat can see when it is to act. People, opponents and programs choose from this."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from cardsuite.poker.rules.actions import LegalActions
from cardsuite.poker.rules.events import Acted
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.variant import Variant

Habits = Mapping[int, Mapping[str, float]]
"""For each seat, named counts of what anyone at the table has seen it do in earlier hands."""
NO_HABITS: Habits = MappingProxyType({})


class SeatView(NamedTuple):
    """The hand as the seat that is to act sees it."""

    variant: Variant
    seat: int
    dealer: int
    street: int
    """Counts betting rounds from 0. A draw belongs to the round that follows it."""
    cards: Cards
    """All of the seat's own, down and up, as they were dealt."""
    pot: int
    stacks: tuple[int | None, ...]
    """None for a seat that was not dealt in."""
    live: tuple[int, ...]
    """The seats that have not folded, from the dealer's left."""
    drew: tuple[int | None, ...]
    """How many cards each seat drew in the latest draw; None until it has."""
    history: tuple[Acted, ...]
    """Every fold, check, call, bet, raise and bring-in so far; antes and blinds are no actions."""
    allowed: LegalActions
    """It allows nothing when the seat is to discard."""
    most_discards: int
    """0 when the seat is to bet. Four may be thrown only by keeping the Ace."""
    board: Cards
    up: tuple[Cards, ...]
    """Each seat's cards that were dealt face up, even if it has folded since."""
    put_in: tuple[int, ...]
    """What each seat has put into this hand's pot."""
    thrown: Cards
    """The seat's own discards."""
    number: int
    """Counts the game's hands from 1."""
    habits: Habits
    prizes: tuple[int, ...] = ()
    """A tournament's, from first place down."""

    @property
    def discarding(self) -> bool:
        """Whether the seat is to discard, rather than to bet."""
        return self.most_discards > 0

    @property
    def to_call(self) -> int:
        return self.allowed.call

    @property
    def rounds_to_come(self) -> int:
        return len(self.variant.streets) - 1 - self.street

    @property
    def rivals(self) -> list[int]:
        """The other seats that have not folded."""
        return [seat for seat in self.live if seat != self.seat]

    @property
    def dealt_in(self) -> int:
        """How many seats began the hand."""
        return len(self.stacks) - self.stacks.count(None)

    @property
    def price(self) -> float:
        """The share of the pot with which a call breaks even, if no more is bet."""
        return self.to_call / (self.winnable(self.to_call) + self.to_call or 1)

    def behind(self, rivals: Sequence[int] = ()) -> int:
        """What the seat could still lose beyond a call: to one of these rivals, or else to any."""
        most = max([(self.stacks[seat] or 0) + self.put_in[seat] for seat in rivals or self.rivals])
        own = self.stacks[self.seat] or 0
        return max(min(own, most - self.put_in[self.seat]) - self.to_call, 0)

    def winnable(self, more: int) -> int:
        """The part of the pot that the seat contests by putting in so much more."""
        return self.pot - sum(max(paid - self.put_in[self.seat] - more, 0) for paid in self.put_in)


class Outcome(NamedTuple):
    """All that everyone at the table has seen of a finished hand."""

    variant: Variant
    number: int
    dealer: int
    stacks: tuple[int | None, ...]
    """Before the hand; None for a seat that was not dealt in."""
    history: tuple[Acted, ...]
    board: Cards
    up: tuple[Cards, ...]
    drew: tuple[int | None, ...]
    shown: tuple[Cards | None, ...]
    won: tuple[int, ...]
    """Each seat's net gain."""
