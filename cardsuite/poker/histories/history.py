"""A hand that was read from a file of any format, as the engine played it."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple, TypeVar

from cardsuite.core.cards import Card
from cardsuite.poker.rules.events import Event
from cardsuite.poker.rules.hand import Hand

T = TypeVar("T")
Amount = int | Decimal
"""Money as a file gives it. The engine counts whole chips."""
Amounts = list[Amount | None]
"""An amount for each player, or None where it is unknown."""
MOST_MONEY = 10**15
PLACES = 6
CENT = Decimal("0.01")
_UNITS: list[Amount] = [1, *(Decimal(10) ** -places for places in range(2, PLACES + 1))]


class SittingOut(NamedTuple):
    """A player who is at the table, but not dealt in."""

    seat: int
    name: str
    stack: Amount


class History(NamedTuple):
    """A hand read from a file, as the engine played it."""

    hand: Hand
    """Played as far as the file goes."""
    names: dict[int, str]
    """Of those who are dealt in, by seat, in the file's order."""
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
    in_tournament: bool = False
    sitting_out: tuple[SittingOut, ...] = ()
    prizes: tuple[int, ...] = ()
    """The tournament's, from first place down, if the file gives them."""
    pictures: tuple[tuple[int, str], ...] = ()
    """Each seat with the name of its portrait, if the file gives them."""

    @property
    def players(self) -> list[str]:
        """The names of all at the table, in the file's order."""
        return self._at_the_table(self.names.values(), [each.name for each in self.sitting_out])

    @property
    def finishing_stacks(self) -> Amounts | None:
        """The engine's, in the file's money and the order of `players`."""
        if not self.finished:
            return None
        stacks = [
            None if seat in self.unknown_stacks else (self.hand.stacks[seat] or 0) * self.unit
            for seat in self.names
        ]
        return self._at_the_table(stacks, [each.stack for each in self.sitting_out])

    @property
    def disputed(self) -> bool:
        """Whether the file records other stacks than the engine's, beyond halving an odd chip."""
        gaps = differences(self.finishing_stacks, self.recorded_stacks)
        return bool(sum(gaps)) or max(gaps, default=0) >= self.unit

    def _at_the_table(self, dealt_in: Iterable[T], others: Iterable[T]) -> list[T]:
        if not self.sitting_out:
            return list(dealt_in)
        seats = [*self.names, *(each.seat for each in self.sitting_out)]
        by_seat = dict(zip(seats, [*dealt_in, *others], strict=True))
        return [by_seat[seat] for seat in sorted(seats)]


def unit_of(amounts: Iterable[Amount]) -> Amount:
    """What a chip must be worth: 1, or else a cent, or less where a cent is too coarse."""
    fractions = [amount for amount in amounts if amount % 1]
    return next(unit for unit in _UNITS if not any(amount % unit for amount in fractions))


def chips(amount: Amount, unit: Amount) -> int:
    return int(amount // unit)


def differences(ours: Amounts | None, theirs: Amounts | None) -> list[Amount]:
    """How much more each player has by our figures, where both are known."""
    pairs = zip(ours or (), theirs or (), strict=False)
    return [a - b for a, b in pairs if a is not None and b is not None]
