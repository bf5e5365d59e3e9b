"""The games that the player has kept, each a file."""

from pathlib import Path
from typing import NamedTuple

from cardsuite.core.documents import Format, check_format, read_document
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import Folders
from cardsuite.poker import saves

SUFFIX = ".cardsuite"
SHORTCUT = Format("cardsuite.last-game", 1, "shortcut")


class OldGame(NamedTuple):
    path: Path
    saved: int
    evening: saves.Saved | None
    problem: str = ""


def folder(folders: Folders) -> Path:
    return folders.data / "poker"


def shortcut_path(folders: Folders) -> Path:
    return folder(folders) / f"Last Game{SUFFIX}"


def read_game(path: Path) -> OldGame | None:
    """A kept game, or None for the Last Game shortcut. The file is never touched."""
    stored = read_document(path)
    if stored.get("format") == SHORTCUT.name:
        check_format(stored, SHORTCUT)
        return None
    check_format(stored, saves.FORMAT)
    return OldGame(path, saves.saved_at(stored), saves.parse(stored))


def old_games(folders: Folders) -> list[OldGame]:
    """Latest first, and then those that cannot be read."""
    found = []
    for path in folder(folders).glob(f"*{SUFFIX}"):
        try:
            found.append(read_game(path))
        except BadInputError as error:
            found.append(OldGame(path, 0, None, str(error)))
    return sorted(filter(None, found), key=lambda game: (-game.saved, game.path.name))
