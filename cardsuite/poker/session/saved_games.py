"""The games that the player has saved, each a file."""

from pathlib import Path
from typing import NamedTuple

from cardsuite.core.documents import Format, check_format, decode_record, read_document
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import Folders
from cardsuite.core.storage import Store
from cardsuite.poker.session import saves

SUFFIX = ".cardsuite"
SHORTCUT = Format("cardsuite.last-game", 1, "shortcut")


class SavedGame(NamedTuple):
    """A saved game. If its file cannot be read, `state` is None and `problem` says why."""

    path: Path
    saved: int
    state: saves.SoloGame | None
    problem: str = ""
    finished: bool = False
    """Whether the game was later played to its end. `state` is still as it was saved."""


def folder(folders: Folders) -> Path:
    return folders.data / "poker"


def shortcut_path(folders: Folders) -> Path:
    return folder(folders) / f"Last Game{SUFFIX}"


def read_game(path: Path) -> SavedGame | None:
    """A saved game, or None for the Last Game shortcut. The file is never touched."""
    document = read_document(path)
    if document.get("format") == SHORTCUT.name:
        check_format(document, SHORTCUT)
        return None
    check_format(document, saves.FORMAT)
    stored = decode_record(document, saves.StoredGame)
    state = saves.restore_game(stored)
    return SavedGame(path, stored.saved, state, finished=state.finished or stored.finished)


def mark_finished(store: Store, path: Path) -> None:
    """Have a saved game listed as finished. A file from outside the list is not touched."""
    if path.parent == folder(store.folders):
        store.forget_written(path.parent)
        if stored := store.load(path, saves.FORMAT, dict):
            store.save(path, saves.FORMAT, stored | {"finished": True})


def saved_games(folders: Folders) -> list[SavedGame]:
    """Latest first, and then those that cannot be read."""
    found = []
    for path in folder(folders).glob(f"*{SUFFIX}"):
        try:
            found.append(read_game(path))
        except BadInputError as error:
            found.append(SavedGame(path, 0, None, str(error)))
    return sorted(filter(None, found), key=lambda game: (-game.saved, game.path.name))
