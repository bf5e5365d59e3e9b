"""The files of one deck, whether in a folder or a zip."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TypeVar

from cardsuite.core.cards import Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.core.text import decode, legible
from cardsuite.decks.readers.limits import MOST_BYTES, MOST_TEXT
from cardsuite.decks.readers.source import Art
from cardsuite.workers.jobs import Progress

T = TypeVar("T")


class Entry(NamedTuple):
    size: int
    """In bytes, unpacked."""
    read: Callable[[int], bytes]
    """Takes the most bytes to allow."""


class Bundle(NamedTuple):
    """Only listed files can be read, so nothing that a deck says leads outside it."""

    name: str
    entries: Mapping[str, Entry]
    """By relative path with forward slashes."""
    folder: Path | None

    def read(self, file: str, most: int = MOST_BYTES) -> bytes:
        with blaming(file):
            return self.entries[file].read(most)

    def text(self, file: str) -> str:
        return decode(self.read(file, MOST_TEXT))

    def topmost(self, name: str) -> str | None:
        """The least deep file of this name, in any letter case."""
        files = [file for file in self.entries if PurePosixPath(file).name.lower() == name]
        return min(files, key=lambda file: file.count("/"), default=None)

    def beside(self, index: str, name: str) -> str | None:
        """The file that an index means by this name, in any letter case."""
        wanted = str(PurePosixPath(index).parent / name.strip().replace("\\", "/"))
        if wanted in self.entries:
            return wanted
        return next((file for file in self.entries if file.lower() == wanted.lower()), None)


@contextmanager
def blaming(file: str) -> Iterator[None]:
    """Make a refusal name the file that it is about."""
    try:
        yield
    except BadInputError as error:
        reason, name = str(error), legible(file)
        named = tr("in {name}, {reason}", name=name, reason=reason)
        if reason.startswith("it "):  # English reads better with the name for its subject.
            named = name + reason[2:]
        raise BadInputError(named if name else reason) from None


def each_card(
    parts: Mapping[Card | None, T], read: Callable[[T], Art], progress: Progress
) -> dict[Card | None, Art]:
    """The art of the cards that share one file. A refusal names the card."""
    art = {}
    for done, (card, part) in enumerate(parts.items()):
        progress.report(done, len(parts))
        with blaming(str(card) if card else tr("the back")):
            art[card] = read(part)
    return art
