"""Reading a PySolFC cardset."""

from pathlib import PurePosixPath

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.decks.readers.bundle import Bundle
from cardsuite.decks.readers.cards import read_cards, read_named
from cardsuite.decks.readers.finding import is_image
from cardsuite.decks.readers.sorting import sort_out
from cardsuite.decks.readers.source import Source, tidy_name
from cardsuite.workers.jobs import Progress

_FRENCH = 1


def read_pysol(bundle: Bundle, index: str, progress: Progress) -> Source:
    """Line 1 is `PySol...;version;.ext;type;...`, line 2 is `id;name`, and line 5 the back."""
    lines = [line.strip() for line in bundle.text(index).split("\n")]
    start = next((n for n, line in enumerate(lines) if line.lower().startswith("pysol")), None)
    if start is None:
        return read_cards(bundle, progress)
    lines = [line for line in lines[start:] if line and not line.startswith("#")] + [""] * 5
    _, _, suffix, kind, *_ = [field.strip().lower() for field in lines[0].split(";")] + [""] * 3
    if kind.isdecimal() and kind.lstrip("0") != str(_FRENCH):
        raise BadInputError(tr("it is a PySolFC cardset for other cards than the usual 52"))
    folder = PurePosixPath(index).parent
    images = [
        file for file in filter(is_image, bundle.entries) if PurePosixPath(file).parent == folder
    ]
    found = sort_out(images) | sort_out(file for file in images if file.lower().endswith(suffix))
    if (back := bundle.beside(index, lines[4])) and back in images and back not in found.values():
        found[None] = back
    name = tidy_name(lines[1].partition(";")[2])
    return read_named(bundle._replace(name=name or bundle.name), found, progress)
