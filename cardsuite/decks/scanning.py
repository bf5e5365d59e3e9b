"""Scanning the deck folder and loading decks and their thumbnails. All of it is slow."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QImage

from cardsuite.core.cards import parse_card
from cardsuite.core.errors import BadInputError
from cardsuite.decks.deck import Deck
from cardsuite.decks.locations import all_decks
from cardsuite.decks.readers.finding import deck_path, is_image, parts_of, stamp
from cardsuite.decks.readers.matching import is_part_of_pack, match_cards
from cardsuite.decks.readers.source import DeckSource
from cardsuite.decks.supplied import open_deck
from cardsuite.workers.jobs import Progress

_MOST_TRIED = 12
_SHOWN_FACE = parse_card("Qd")


class LoadedDeck(NamedTuple):
    """A deck as it was at one moment. With an empty stamp, it is gone."""

    stamp: tuple[int, ...]
    source: DeckSource | None = None
    problem: str = ""


def read(
    path: Path, known: Mapping[Path, LoadedDeck], progress: Progress | None = None
) -> LoadedDeck:
    """Read a deck, unless it is unchanged since it was last read."""
    now = stamp(path)
    if path in known and known[path].stamp == now:
        return known[path]
    try:
        return LoadedDeck(now, open_deck(path, progress))
    except BadInputError as error:
        return LoadedDeck(now, None, str(error))


class Scan(NamedTuple):
    decks: list[Path]
    readings: dict[Path, LoadedDeck]
    """The decks in use, and the newcomers that were tried."""
    newcomer: Path | None
    """The latest usable deck in the player's folder that had not been seen."""
    seen: tuple[str, ...]
    parts: list[Path]
    """What to watch."""


def scan(
    folder: Path,
    in_use: Collection[Path],
    seen: Collection[str],
    known: Mapping[Path, LoadedDeck],
    progress: Progress,
) -> Scan:
    """Only decks in use and newcomers are read, so that a full folder costs little."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    decks = all_decks(folder)
    players = [path for path in decks if path.parent == folder]
    readings = {path: read(path, known, progress) for path in in_use}
    unseen = sorted((path for path in players if path.name not in seen), key=stamp, reverse=True)
    newcomer, unusable = None, []
    for path in unseen[:_MOST_TRIED]:
        readings[path] = readings.get(path) or read(path, known, progress)
        if readings[path].source:
            newcomer = path
            break
        # It stays unseen, and is watched: it may be in the middle of being copied.
        unusable.append(path)
    parts = [folder, *(part for path, each in readings.items() for part in _to_watch(path, each))]
    now_seen = tuple(path.name for path in players if path not in unusable)
    return Scan(decks, readings, newcomer, now_seen, list(dict.fromkeys(parts)))


def _to_watch(path: Path, reading: LoadedDeck) -> list[Path]:
    """A download may hold thousands of pictures beside those that its deck uses."""
    used = set(reading.source.files.values()) if reading.source else set()
    parts = [part for part in parts_of(path) if not used or part in used or not is_image(part.name)]
    return [path.parent, path, *parts]


def deck_around(path: Path, progress: Progress) -> Path:
    """The deck that a chosen file stands for: its folder, if it is one card of a whole pack."""
    if (named := deck_path(path)) != path or path.is_dir():
        return named
    is_face = any(match_cards([path.name]))
    folders = [path.parent]
    while is_part_of_pack(folders[0].name):
        folders.insert(0, folders[0].parent)
    for folder in folders:
        with suppress(BadInputError):
            source = open_deck(folder, progress)
            used = source.files.values()
            if source.faces and (
                path in used or (is_face and path.parent in {f.parent for f in used})
            ):
                return folder
    return path


class Thumbnail(NamedTuple):
    stamp: tuple[int, ...]
    width: int
    name: str
    back: QImage | None = None
    face: QImage | None = None
    problem: str = ""


def thumbnail(path: Path, width: int, known: Thumbnail | None, progress: Progress) -> Thumbnail:
    """A deck's thumbnail. It is slow, unless the deck is as it was for the `known` one."""
    if known and (known.stamp, known.width) == (stamp(path), width):
        return known
    now, source, problem = read(path, {}, progress)
    if not source:
        return Thumbnail(now, width, path.name, problem=problem)
    deck = Deck(source, source)
    back = deck.draw(None, width) if source.back else None
    return Thumbnail(
        now, width, source.name, back, deck.draw(_SHOWN_FACE, width) if source.faces else None
    )
