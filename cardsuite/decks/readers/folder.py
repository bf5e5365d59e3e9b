"""Opening a folder as a deck's files."""

import os
from functools import partial
from pathlib import Path

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import read_file
from cardsuite.core.language import tr
from cardsuite.decks.readers.bundle import Bundle, Entry
from cardsuite.decks.readers.finding import parts_of
from cardsuite.decks.readers.limits import MOST_ENTRIES, too_many_entries


def open_folder(path: Path) -> Bundle:
    if not os.access(path, os.R_OK | os.X_OK):
        raise BadInputError(tr("it cannot be read (Permission denied)"))
    parts = parts_of(path)[1:]
    if len(parts) > MOST_ENTRIES:
        raise too_many_entries()
    entries = {
        part.relative_to(path).as_posix(): Entry(_size(part), partial(read_file, part))
        for part in parts
    }
    return Bundle(path.name or path.resolve().name, entries, path)


def _size(file: Path) -> int:
    """Reading a file that cannot be measured gives the reason."""
    try:
        return file.stat().st_size
    except OSError:
        return 0
