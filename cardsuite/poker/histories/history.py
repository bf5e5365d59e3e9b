"""A hand that was read from a file of any format, as the engine played it."""

from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.poker.rules.events import Event
from cardsuite.poker.rules.hand import Hand

Amount = int | Decimal
"""Money as a file gives it. The engine counts whole chips."""
Amounts = list[Amount | None]
"""An amount for each player, or None where it is unknown."""


class History(NamedTuple):
    """A hand read from a file, as the engine played it."""

    hand: Hand
    """Played as far as the file goes."""
    names: dict[int, str]
    """By seat, in the file's order."""
    unknown: frozenset[Card]
    """The cards of the hand that stand in for those that the file does not name."""
    unit: Amount
    """What one chip of the engine is worth in the file."""
    events: list[Event]
    """Those of the hand, less any that come after the file's last action."""
    finished: bool
    """Whether the file goes as far as a result."""
    unknown_stacks: frozenset[int] = frozenset()
    """The seats whose stack is a stand-in, too large to run out."""
    recorded_stacks: Amounts | None = None
    """The finishing stacks by the file's own figures."""
    rake: Amount = 0
    """What the house took, in the file's money."""
    player: int | None = None
    """The seat of the player whose history this is."""
    played: datetime | None = None
    """By the clock that the file uses, with no time zone."""
    currency: str = ""
    """The sign that goes before an amount, such as `$`; empty for chips."""
    id: str | None = None
    """The number that the file gives the hand."""
    tournament: str | None = None
    """The number of the tournament that the hand is from."""

    @property
    def finishing_stacks(self) -> Amounts | None:
        """The engine's, in the file's order and money."""
        if not self.finished:
            return None
        return [
            None if seat in self.unknown_stacks else (self.hand.stacks[seat] or 0) * self.unit
            for seat in self.names
        ]

    @property
    def disputed(self) -> bool:
        """Whether the file records other finishing stacks than the engine's."""
        return any(differences(self.finishing_stacks, self.recorded_stacks))


def differences(ours: Amounts | None, theirs: Amounts | None) -> list[Amount]:
    """How much more each player has by our figures, where both are known."""
    pairs = zip(ours or (), theirs or (), strict=False)
    return [a - b for a, b in pairs if a is not None and b is not None]
