"""Where Review's hands come from: a game's journal, or files. A source can be pickled."""

from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr, trn
from cardsuite.poker.histories.files import Place, read_hands
from cardsuite.poker.histories.history import History
from cardsuite.poker.session.journal import JournalReader, RecordedHand
from cardsuite.workers.jobs import Progress


class SourceHand(NamedTuple):
    """A hand as its source lists it."""

    key: Any
    """What the source's `open` takes."""
    number: str
    outcome: History | BadInputError
    file: str = ""


class OpenedHand(NamedTuple):
    """A hand to be shown or judged."""

    history: History
    recorded: RecordedHand | None = None
    """If it was played here."""


class HandSource(Protocol):
    """The hands of one Review."""

    @property
    def title(self) -> str: ...

    @property
    def identity(self) -> Hashable:
        """What tells it from another source, also once it has been pickled."""

    def each(self, progress: Progress) -> Iterator[SourceHand]: ...

    def open(self, key: Any) -> OpenedHand: ...


class JournalSource(NamedTuple):
    """The player's hands of one game, by number."""

    reader: JournalReader
    latest: int
    """The last hand whose end the player has seen. The journal may already have another."""

    @property
    def title(self) -> str:
        return tr("Review")

    @property
    def identity(self) -> Hashable:
        return self.reader.folder

    def each(self, progress: Progress) -> Iterator[SourceHand]:
        for number, found in self.reader.each(self.latest):
            progress.report(number, self.latest)
            outcome = _history_of(found) if isinstance(found, RecordedHand) else found
            yield SourceHand(number, str(number), outcome)

    def open(self, key: int) -> OpenedHand:
        recorded = self.reader.recall(key)
        return OpenedHand(_history_of(recorded), recorded)


class FileSource(NamedTuple):
    """The hands of some files and folders."""

    paths: tuple[Path, ...]

    @property
    def title(self) -> str:
        first, *others = self.paths
        more = trn(
            "{file} and {count} more", "{file} and {count:,} more", len(others), file=first.name
        )
        return more if others else first.name

    @property
    def identity(self) -> Hashable:
        return self.paths

    def each(self, progress: Progress) -> Iterator[SourceHand]:
        for path, outcome, title, place in read_hands(self.paths, progress):
            yield SourceHand(place, path.stem if title is None else title, outcome, path.name)

    def open(self, key: Place) -> OpenedHand:
        return OpenedHand(key.history())


def _history_of(recorded: RecordedHand) -> History:
    hand, names = recorded.hand, {seat: face.name for seat, face in recorded.faces.items()}
    known = History(hand, names, frozenset(), unit=1, events=hand.events, finished=True)
    return known._replace(player=recorded.player, played=recorded.played, prizes=recorded.prizes)
