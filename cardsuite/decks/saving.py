"""Putting decks into the player's folder. Each appears there whole, and replaces nothing."""

import filecmp
import os
import re
import struct
import threading
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from cardsuite.core.cards import PACK
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.files import MEGABYTE
from cardsuite.core.language import tr
from cardsuite.core.text import legible
from cardsuite.core.writer import retry_while_held
from cardsuite.decks.deck import CORNER, Deck, card_size
from cardsuite.decks.readers.finding import decks_in, is_junk, parts_of
from cardsuite.workers.jobs import Progress

_FORBIDDEN = '<>:"/\\|?*'
_DEVICE = re.compile(
    r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE
)
_LONGEST_NAME = 200
"""In bytes of UTF-8."""
_EXPORTED_WIDTH = 284
_ADDING = threading.RLock()
"""Decks that are dropped together must not take one name, nor miss each other as copies."""


def check_name(name: str) -> str:
    """A name for a new deck that every system can give to a file, and that is then listed."""
    name = name.strip()
    if wrong := [char for char in name if char in _FORBIDDEN or not legible(char)]:
        shown = legible(wrong[0]) or f"U+{ord(wrong[0]):04X}"
        raise BadInputError(tr("a deck’s name cannot hold {wrong}", wrong=shown))
    if all(unicodedata.category(char) in ("Cf", "Zs") for char in name):
        raise BadInputError(tr("a deck needs a name"))
    if len(name.encode()) > _LONGEST_NAME:
        raise BadInputError(tr("this name is too long for a file"))
    if name != name.strip("."):
        raise BadInputError(tr("a deck’s name cannot begin or end with a full stop"))
    if _DEVICE.fullmatch(name):
        raise BadInputError(tr("Windows keeps the name {name} for a device", name=quoted(name)))
    if is_junk(name):
        raise BadInputError(tr("{name} would be taken for a temporary file", name=quoted(name)))
    return name


def copy_deck(path: Path, folder: Path, progress: Progress) -> Path:
    """The folder's copy of a usable deck. A new one gets another name if its own is taken."""
    files = _files_of(path)

    def write(draft: Path) -> None:
        done, total = 0, sum(file.stat().st_size for file in files.values())
        for name, file in files.items():
            copy = draft / name if path.is_dir() else draft.with_name(draft.stem + file.suffix)
            copy.parent.mkdir(parents=True, exist_ok=True)
            with file.open("rb") as original, copy.open("wb") as written:
                while piece := original.read(MEGABYTE):
                    progress.report(done := done + written.write(piece), total)

    stem, suffix = (path.name, "") if path.is_dir() else (path.stem, path.suffix)
    with _ADDING:
        same = (deck for deck in decks_in(folder) if _are_same(files, _files_of(deck), progress))
        return next(same, None) or _add(folder, stem, suffix, write)


def write_blank_back(folder: Path, name: str) -> Path:
    blank = QImage(card_size(71), QImage.Format.Format_RGB32)
    blank.fill("white")
    return _add(folder, name, ".bmp", lambda draft: _save(blank, draft))


def write_cards(folder: Path, name: str, deck: Deck, progress: Progress) -> Path:
    """All 53 pictures of a deck as BMP files."""

    def write(draft: Path) -> None:
        draft.mkdir()
        for done, card in enumerate((*PACK, None)):
            progress.report(done, len(PACK) + 1)
            name = str(card).upper().replace("T", "10") if card else "back"
            _save(deck.flat(card, card_size(_EXPORTED_WIDTH)), draft / f"{name}.bmp")

    return _add(folder, name, "", write)


def _files_of(deck: Path) -> dict[str, Path]:
    """By their places in the deck, which do not depend on its name."""
    files = [part for part in parts_of(deck) if os.path.isfile(part)]  # noqa: PTH113 - never raises
    if deck in files:
        return {f"/{number}": file for number, file in enumerate(files)}
    return {file.relative_to(deck).as_posix(): file for file in files}


def _are_same(files: dict[str, Path], others: dict[str, Path], progress: Progress) -> bool:
    def is_same(name: str) -> bool:
        progress.stop_if_cancelled()
        return filecmp.cmp(files[name], others[name], shallow=False)

    with suppress(OSError):
        return files.keys() == others.keys() and all(map(is_same, files))
    return False


def _save(image: QImage, path: Path) -> None:
    """The plain BMP that any program edits, unless it would whiten corners that show."""
    within = round(image.width() * CORNER * 0.4)
    if image.pixelColor(within, within).alpha() < 255:
        rows = image.convertToFormat(QImage.Format.Format_ARGB32).transformed(
            QTransform.fromScale(1, -1)
        )
        path.write_bytes(_bmp_with_alpha(rows.width(), rows.height(), bytes(rows.constBits())))
        return
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
        painter.fillRect(image.rect(), Qt.GlobalColor.white)
    if not image.save(str(path)):
        raise OSError(0, tr("the picture cannot be written"))


def _add(folder: Path, stem: str, suffix: str, write: Callable[[Path], None]) -> Path:
    try:
        with _ADDING:
            folder.mkdir(parents=True, exist_ok=True)
            name = _free_stem(folder, stem) + suffix
            with TemporaryDirectory(dir=folder, prefix=".") as drafts:
                write(Path(drafts, name))
                # A sheet's TOML goes first, so that the sheet is never seen without it.
                for draft in sorted(Path(drafts).iterdir(), key=lambda each: each.name == name):
                    retry_while_held(partial(draft.rename, folder / draft.name))
    except OSError as error:
        raise BadInputError(
            tr("it cannot be written to {folder} ({cause})", folder=folder, cause=error.strerror)
        ) from None
    return folder / name


def _free_stem(folder: Path, stem: str) -> str:
    taken = {text.casefold() for each in folder.iterdir() for text in (each.name, each.stem)}
    stems = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    return next(each for each in stems if each.casefold() not in taken)


def _bmp_with_alpha(width: int, height: int, pixels: bytes) -> bytes:
    """Qt writes none. `pixels` are blue, green, red and alpha, from the bottom row up."""
    masks = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
    header = struct.pack(
        "<IiiHHII16x4I4s48x", 108, width, height, 1, 32, 3, len(pixels), *masks, b"BGRs"
    )
    start = 14 + len(header)
    return b"BM" + struct.pack("<I4xI", start + len(pixels), start) + header + pixels
