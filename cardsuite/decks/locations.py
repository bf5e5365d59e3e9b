"""Where decks are, and which of them the settings choose."""

import re
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.files import can_name_file
from cardsuite.core.folders import RESOURCES, SUPPLIED_DECKS
from cardsuite.core.language import tr
from cardsuite.core.settings import Section

SUPPLIED_FACES = RESOURCES / "faces"
DEFAULT_BACK = SUPPLIED_DECKS / "Midnight.bmp"
DEFAULT_FACES = SUPPLIED_FACES / "classic"


class DeckSettings(NamedTuple):
    back: str = ""
    """A key from `key_of`; empty for the default."""
    seen: tuple[str, ...] = ()
    """The decks in the player's folder, so that a newcomer can be told from them."""
    faces: str = ""
    felt: str = ""
    """Empty for each game's own colour."""
    editor: str = ""
    """A program and its arguments; empty for the system's."""

    def fault(self) -> tuple[str, str] | None:
        sound = re.fullmatch("(#[0-9a-fA-F]{6})?", self.felt)
        return None if sound else ("felt", tr("'felt' should be a colour such as #1d6b45"))


DECK_SETTINGS = Section("decks", DeckSettings(), fault=DeckSettings.fault)


def _origins(players_folder: Path) -> dict[str, Path]:
    return {"player": players_folder, "supplied": SUPPLIED_DECKS, "faces": SUPPLIED_FACES}


def key_of(path: Path, players_folder: Path) -> str:
    """A key that still holds if the program or the player's folder is moved."""
    for origin, folder in _origins(players_folder).items():
        if path.parent == folder:
            return f"{origin}/{path.name}"
    return f"elsewhere/{path}"


def path_of(key: str, players_folder: Path, default: Path) -> Path:
    origin, _, name = key.partition("/")
    if not name or not can_name_file(name):
        return default
    if origin == "elsewhere":
        return Path(name)
    folder = _origins(players_folder).get(origin)
    return folder / Path(name).name if folder else default


def name_of(path: Path) -> str:
    """What to call a deck that has not been read. Those of KDE and GNOME go by a title."""
    from cardsuite.decks.readers.source import title_of

    if path.parent.name == "carddecks":
        return title_of(path.name.removeprefix("svg-"))
    return title_of(path.stem) if path.match("cards/*.svg*") else path.stem


def all_decks(players_folder: Path) -> list[Path]:
    """The supplied decks, the player's, and those of other programs on this machine."""
    from cardsuite.decks.readers.finding import decks_in, installed_decks

    supplied = [*sorted(SUPPLIED_DECKS.glob("*.bmp")), *sorted(SUPPLIED_FACES.iterdir())]
    return [*supplied, *decks_in(players_folder), *installed_decks()]
