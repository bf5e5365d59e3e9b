"""Telling what kind of deck a path holds, and reading it."""

from pathlib import Path

from cardsuite.decks.images import read_picture
from cardsuite.decks.readers.finding import deck_path, is_image, parts_of
from cardsuite.decks.readers.names import check_whole, sort_out
from cardsuite.decks.readers.source import Source, source_of


def read_deck(path: Path) -> Source:
    path = deck_path(path)
    if not path.is_dir():
        return Source(path.stem, read_picture(path), {}, {None: path})
    found = sort_out(str(part) for part in parts_of(path) if is_image(part.name))
    check_whole(found)
    files = {card: Path(name) for card, name in found.items()}
    return source_of(path.name, {card: read_picture(file) for card, file in files.items()}, files)
