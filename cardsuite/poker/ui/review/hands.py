"""The hands that the review window can leaf through."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from cardsuite.core.cards import Card
from cardsuite.core.language import figure, tr
from cardsuite.core.progress import Progress
from cardsuite.poker.histories.files import HistoryFile
from cardsuite.poker.histories.reading import History
from cardsuite.poker.players import HUMAN, PICTURES, Face
from cardsuite.poker.rules.events import Event
from cardsuite.poker.rules.seat_view import UNKNOWN, Habits
from cardsuite.poker.session.journal import Journal, Recorded


class Reviewed(NamedTuple):
    recorded: Recorded
    player: int
    """Whose choices are judged at first."""
    events: Sequence[Event]
    habits: Habits = UNKNOWN
    unknown: Collection[Card] = ()
    unknown_stacks: Collection[int] = ()
    notes: Sequence[str] = ()
    """Printed on the table."""
    last_line: str = ""
    """A step after the last of the events."""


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
        player = min(recorded.hand.cards, key=HUMAN.__ne__)
        return Reviewed(recorded, player, recorded.hand.events, self._habits)


class FileHands:
    own = False
    lowest = 1

    def __init__(self, path: Path, progress: Progress) -> None:
        self._file = HistoryFile(path)
        self.title, self.count = path.name, len(self._file)
        self.first = self._file.first_readable(progress) + 1

    def get(self, number: int) -> Reviewed:
        history = self._file.history(number - 1)
        hand, unknown, unit = history.hand, history.unknown, history.unit
        faces = {seat: Face(name, PICTURES[0]) for seat, name in history.names.items()}
        player = min(hand.cards, key=lambda seat: not unknown.isdisjoint(hand.cards[seat]))
        notes = [tr("Each chip stands for {unit}", unit=unit)] * (unit != 1)
        if history.rake:
            notes.append(tr("Rake {amount}", amount=_rake_in_chips(history)))
        return Reviewed(
            *(Recorded(hand, faces), player, history.events, UNKNOWN),
            *(unknown, history.unknown_stacks, notes, _last_line(history)),
        )


def _rake_in_chips(history: History) -> str:
    return figure(float(history.rake / history.unit), ",.15g")


def _last_line(history: History) -> str:
    if not history.finished:
        return tr("The history ends here, with no result.")
    if history.rake:
        return tr("The house takes a rake of {amount}.", amount=_rake_in_chips(history))
    return tr("The file records other finishing stacks.") * history.disputed
