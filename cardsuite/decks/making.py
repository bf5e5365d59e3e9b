"""Putting decks into the player's folder. Each appears there whole, and replaces nothing."""

import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QImage

from cardsuite.core.cards import PACK
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.decks.deck import Deck, card_size
from cardsuite.decks.readers.finding import parts_of

_FORBIDDEN = set('<>:"/\\|?*')
_EXPORTED_WIDTH = 284


def check_name(name: str) -> str:
    """A name for a new deck that every system can give to a file."""
    name = name.strip()
    if not name or name.startswith(".") or len(name.encode()) > 120:
        raise BadInputError(tr("a deck needs a short name that does not begin with a full stop"))
    if wrong := sorted(char for char in name if char in _FORBIDDEN or not char.isprintable()):
        raise BadInputError(tr("a deck’s name cannot hold {wrong}", wrong=wrong[0]))
    return name


def copy_deck(path: Path, folder: Path) -> Path:
    """Copy a deck that is known to be usable, under another name if its own is taken."""

    def write(draft: Path) -> None:
        if path.is_dir():
            draft.mkdir()
        for part in parts_of(path):
            if not path.is_dir():
                shutil.copyfile(part, draft.with_name(draft.stem + part.suffix))
            elif part.is_file() and not part.is_symlink():
                (draft / part.relative_to(path)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(part, draft / part.relative_to(path))

    stem, suffix = (path.name, "") if path.is_dir() else (path.stem, path.suffix)
    return _add(folder, stem, suffix, write)


def write_blank_back(folder: Path, name: str) -> Path:
    blank = QImage(card_size(71), QImage.Format.Format_RGB32)
    blank.fill("white")
    return _add(folder, name, ".bmp", lambda draft: _save(blank, draft))


def write_cards(folder: Path, name: str, deck: Deck) -> Path:
    """All 53 pictures of a deck as BMP files."""

    def write(draft: Path) -> None:
        draft.mkdir()
        for card in (*PACK, None):
            name = str(card).upper().replace("T", "10") if card else "back"
            _save(deck.flat(card, card_size(_EXPORTED_WIDTH)), draft / f"{name}.bmp")

    return _add(folder, name, "", write)


def _save(image: QImage, path: Path) -> None:
    if not image.save(str(path)):
        raise OSError(0, tr("the picture cannot be written"))


def _add(folder: Path, stem: str, suffix: str, write: Callable[[Path], None]) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = {text.casefold() for each in folder.iterdir() for text in (each.name, each.stem)}
        stems = (stem if number == 1 else f"{stem} {number}" for number in count(1))
        name = next(each for each in stems if each.casefold() not in taken) + suffix
        with TemporaryDirectory(dir=folder, prefix=".") as drafts:
            write(Path(drafts, name))
            # A sheet's TOML goes first, so that the sheet is never seen without it.
            for draft in sorted(Path(drafts).iterdir(), key=lambda each: each.name == name):
                draft.rename(folder / draft.name)
    except OSError as error:
        raise BadInputError(
            tr("it cannot be written to {folder} ({cause})", folder=folder, cause=error.strerror)
        ) from None
    return folder / name
