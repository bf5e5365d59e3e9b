"""Finding the games that installed packages register."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.documents import field, read_document
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.games import Game, resolve
from cardsuite.core.language import tr

GROUP = "cardsuite.games"


class Broken(NamedTuple):
    """A plugin that failed to load."""

    id: str
    error: str


def failure(error: BaseException) -> str:
    """A plugin's exception, on one line."""
    return " ".join(f"{type(error).__name__}: {error}".split())


def entry_points() -> dict[str, str]:
    """The group's entry points by name; of two with one name, the first on the path.

    This reads the standard `entry_points.txt` files itself, because merely importing
    importlib.metadata takes a third of the time that is allowed for start-up.
    """
    found: dict[str, str] = {}
    for listing in _listings():
        group = None
        for line in map(str.strip, listing.splitlines()):
            if line.startswith("["):
                group = line.strip("[] ")
            elif group == GROUP and "=" in line and not line.startswith(("#", ";")):
                name, _, reference = line.partition("=")
                found.setdefault(name.strip(), reference.partition("[")[0].strip())
    return found


def _listings() -> Iterator[str]:
    for folder in sys.path:
        try:
            names = sorted(os.listdir(folder or "."))  # noqa: PTH208 - a Path for each is slow
        except OSError:
            continue
        for name in names:
            if name.endswith((".dist-info", ".egg-info")):
                try:
                    yield Path(folder, name, "entry_points.txt").read_text("utf-8", "replace")
                except OSError:
                    continue


class Catalogue:
    """The installed games, each loaded when it is first asked for."""

    def __init__(self) -> None:
        self._references = entry_points()
        self._loaded: dict[str, Game | Broken] = {}

    def games(self) -> list[Game]:
        loaded = map(self._load, self._references)
        games = [game for game in loaded if isinstance(game, Game)]
        return sorted(games, key=lambda game: (game.kind, game.name.casefold()))

    def broken(self) -> list[Broken]:
        return [game for game in map(self._load, self._references) if isinstance(game, Broken)]

    def find(self, id: str) -> Game:
        """The game with this id, which may also be spelled as a name: `Blind Alley`."""
        key = id if id in self._references else "-".join(id.lower().replace("_", " ").split())
        if key not in self._references:
            known = ", ".join(sorted(self._references))
            raise BadInputError(
                tr("there is no game {id}; the games are {known}", id=quoted(id), known=known)
            )
        game = self._load(key)
        if isinstance(game, Broken):
            raise BadInputError(
                tr("the game {key} failed to load: {cause}", key=key, cause=game.error)
            )
        return game

    def game_of(self, path: Path) -> Game:
        """The game that a saved file belongs to, once the file is known to be sound."""
        try:
            stored = read_document(path)
            if not str(stored.get("format")).startswith("cardsuite.") or "game" not in stored:
                raise BadInputError(tr("it is not a saved game of Cardsuite"))
            game = self.find(field(stored, "game", str))
            game.check_file(path)
        except BadInputError as error:
            raise BadInputError(
                tr("{path} cannot be opened: {cause}", path=path, cause=error)
            ) from None
        return game

    def _load(self, id: str) -> Game | Broken:
        if id not in self._loaded:
            try:
                game = resolve(self._references[id])
                if not isinstance(game, Game):
                    raise TypeError(f"{self._references[id]} is not a cardsuite.Game")
                if game.id != id:
                    raise ValueError(f"the entry point must be named {game.id}, as the game is")
                self._loaded[id] = game
            except (Exception, SystemExit) as error:  # A stranger's code can raise anything.
                self._loaded[id] = Broken(id, failure(error))
        return self._loaded[id]
