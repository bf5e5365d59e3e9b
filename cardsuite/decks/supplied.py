"""Opening any deck. The supplied ones are known to be sound, and so open without checks."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from cardsuite.core.cards import PACK, Card
from cardsuite.core.folders import SUPPLIED_DECKS
from cardsuite.core.language import tr
from cardsuite.decks.images import draw_svg
from cardsuite.decks.locations import SUPPLIED_FACES
from cardsuite.decks.readers.source import DeckSource
from cardsuite.workers.jobs import Progress

_LARGEST_SUPPLIED_BMP = 8000


class SuppliedArt:
    """One of our own SVG files. It is known to be sound, so it is read only when it is drawn."""

    size = QSize(284, 384)

    def __init__(self, path: Path) -> None:
        self.path = path

    def scaled(self, size: QSize) -> QImage:
        return draw_svg(self.path.read_bytes(), size)


def open_deck(path: Path, progress: Progress | None = None) -> DeckSource:
    """Raises BadInputError with the reason if the deck cannot be used."""
    if path.parent == SUPPLIED_FACES and path.is_dir():
        return _supplied_faces(path)
    if sharp := _sharp_version(path):
        return DeckSource(path.stem, SuppliedArt(sharp), {}, {None: path})

    from cardsuite.decks.readers.reading import read_deck

    return read_deck(path, progress)


@cache
def _supplied_faces(path: Path) -> DeckSource:
    files: dict[Card | None, Path] = {card: path / f"{card}.svg" for card in PACK}
    names = {
        "classic": tr("Classic"),
        "four-colour": tr("Four-colour"),
        "large-index": tr("Large index"),
    }
    name = names.get(path.name, path.name)
    return DeckSource(name, None, {card: SuppliedArt(files[card]) for card in PACK}, files)


def _sharp_version(path: Path) -> Path | None:
    """The drawing behind a supplied back or a copy of one, until that BMP is edited."""
    sharp = SUPPLIED_DECKS / "sharp" / f"{path.stem}.svg"
    try:
        if path.is_file() and path.stat().st_size < _LARGEST_SUPPLIED_BMP and sharp.is_file():
            digest = sha256(path.read_bytes()).hexdigest()
            return sharp if digest.encode() in sharp.read_bytes() else None
    except OSError:
        pass
    return None
