"""Which decks a folder holds, and what is wrong with those that cannot be used."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.errors import BadInputError
from cardsuite.decks.images import SUFFIXES, read_picture


class Listed(NamedTuple):
    path: Path
    stamp: tuple[int, int]
    """The file's time of change and its size."""
    problem: str | None


def list_folder(folder: Path, known: Mapping[Path, Listed]) -> dict[Path, Listed]:
    """The decks in a folder, by name. Only files that differ from the known ones are read."""
    try:
        paths = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
    except OSError:
        return {}
    listing = {}
    for path in paths:
        if path.name.startswith((".", "~")) or path.suffix.lower() not in SUFFIXES:
            continue
        try:
            status = path.stat()
        except OSError:
            continue
        stamp = status.st_mtime_ns, status.st_size
        unchanged = path in known and known[path].stamp == stamp
        listing[path] = known[path] if unchanged else Listed(path, stamp, _problem(path))
    return listing


def _problem(path: Path) -> str | None:
    try:
        read_picture(path)
    except BadInputError as error:
        return str(error)
    return None
