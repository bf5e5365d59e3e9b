"""Opening a folder as a deck's files."""

import os
from functools import partial
from pathlib import Path

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import read_file
from cardsuite.core.language import tr
from cardsuite.decks.readers.bundle import Bundle
from cardsuite.decks.readers.finding import parts_of
from cardsuite.decks.readers.limits import check_entries


def open_folder(path: Path) -> Bundle:
    if not os.access(path, os.R_OK | os.X_OK):
        raise BadInputError(tr("it cannot be read (Permission denied)"))
    parts = parts_of(path)[1:]
    check_entries(len(parts))
    readers = {part.relative_to(path).as_posix(): partial(read_file, part) for part in parts}
    return Bundle(path.name or path.resolve().name, readers, path)
