"""The files of one deck, whether in a folder or a zip, and the limits on their size."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TypeVar

from cardsuite.core.cards import Card
from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, read_file
from cardsuite.core.language import tr
from cardsuite.core.text import decode, legible
from cardsuite.decks.readers.finding import MOST_ENTRIES, parts_of
from cardsuite.decks.readers.source import Art
from cardsuite.workers.jobs import Progress

T = TypeVar("T")
MOST_BYTES = 32 * MEGABYTE
MOST_BYTES_IN_ALL = 512 * MEGABYTE
MOST_SVG_IN_ALL = 200 * MEGABYTE
MOST_PIXELS_IN_ALL = 500_000_000
"""The totals count only the pictures that a deck uses, whatever else lies beside them.

That of SVG is lower, because its text stays in memory.
"""
MOST_TEXT = MEGABYTE


class Entry(NamedTuple):
    size: int
    """In bytes, unpacked."""
    read: Callable[[int], bytes]
    """Takes the most bytes to allow."""


class DeckFiles(NamedTuple):
    """Only listed files can be read, so nothing that a deck says leads outside it."""

    name: str
    entries: Mapping[str, Entry]
    """By relative path with forward slashes."""
    folder: Path | None

    def read(self, file: str, most: int = MOST_BYTES) -> bytes:
        with naming_file(file):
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
def naming_file(file: str) -> Iterator[None]:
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
        with naming_file(str(card) if card else tr("the back")):
            art[card] = read(part)
    return art


def too_many_entries() -> BadInputError:
    return BadInputError(tr("it has more than {most:,} entries", most=MOST_ENTRIES))


def check_bytes_in_all(size: int, most: int = MOST_BYTES_IN_ALL) -> None:
    if size > most:
        raise BadInputError(tr("its cards take more than {most} MB in all", most=most // MEGABYTE))


def check_pixels_in_all(pixels: int) -> None:
    if pixels > MOST_PIXELS_IN_ALL:
        most = MOST_PIXELS_IN_ALL // 10**6
        raise BadInputError(tr("its cards have more than {most} megapixels in all", most=most))


def open_folder(path: Path) -> DeckFiles:
    if not os.access(path, os.R_OK | os.X_OK):
        raise BadInputError(tr("it cannot be read (Permission denied)"))
    parts = parts_of(path)[1:]
    if len(parts) > MOST_ENTRIES:
        raise too_many_entries()
    entries = {
        part.relative_to(path).as_posix(): Entry(_size(part), partial(read_file, part))
        for part in parts
    }
    return DeckFiles(path.name or path.resolve().name, entries, path)


def _size(file: Path) -> int:
    """Reading a file that cannot be measured gives the reason."""
    try:
        return file.stat().st_size
    except OSError:
        return 0
