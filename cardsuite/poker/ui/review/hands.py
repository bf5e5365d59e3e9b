"""The hands that the review window can leaf through."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple, Protocol

from cardsuite.core.cards import Card
from cardsuite.core.language import tr
from cardsuite.poker.histories.reading import read_histories
from cardsuite.poker.journal import Journal, Recorded
from cardsuite.poker.players import HUMAN, PICTURES, Face
from cardsuite.poker.rules.seat_view import UNKNOWN, Habits


class Reviewed(NamedTuple):
    recorded: Recorded
    player: int
    """Whose choices are judged at first."""
    habits: Habits = UNKNOWN
    unknown: Collection[Card] = ()
    note: str = ""


class Hands(Protocol):
    title: str
    own: bool
    """Whether these are the player's hands, in which the others' cards start face down."""
    first: int
    """The number of the hand to open at. Hands count from 1."""
    lowest: int
    count: int

    def get(self, number: int) -> Reviewed: ...


class OwnHands:
    own = True

    def __init__(self, journal: Journal) -> None:
        self.title = tr("Review")
        self.first = self.count = journal.latest
        self.lowest = journal.earliest()
        self._journal = journal
        self._habits = journal.evening.habits

    def get(self, number: int) -> Reviewed:
        recorded = self._journal.recall(number)
        return Reviewed(recorded, min(recorded.hand.cards, key=HUMAN.__ne__), self._habits)


class HistoryFile:
    own = False
    lowest = 1

    def __init__(self, path: Path) -> None:
        self._histories = read_histories(path)
        self.title, self.first, self.count = path.name, 1, len(self._histories)

    def get(self, number: int) -> Reviewed:
        hand, names, unknown, unit = self._histories[number - 1][:4]
        faces = {seat: Face(name, PICTURES[0]) for seat, name in names.items()}
        player = min(hand.cards, key=lambda seat: not unknown.isdisjoint(hand.cards[seat]))
        note = "" if unit == 1 else tr("Each chip stands for {unit}", unit=unit)
        return Reviewed(Recorded(hand, faces), player, UNKNOWN, unknown, note)
