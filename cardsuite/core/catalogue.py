"""The games: our own, and those that other installed packages register."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.documents import decode_record, read_document
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.games import Game, resolve, spelled_as_id
from cardsuite.core.language import tr
from cardsuite.core.own_games import GROUP, OWN_GAMES, OWN_PAGES


class BrokenPlugin(NamedTuple):
    """A plugin that failed to load."""

    id: str
    error: str


def failure(error: BaseException) -> str:
    """A plugin's exception, on one line."""
    return " ".join(f"{type(error).__name__}: {error}".split())


def entry_points() -> dict[str, str]:
    """The group's entry points by name; of two with one name, the first on the path."""
    from importlib import metadata

    found: dict[str, str] = {}
    for entry in metadata.entry_points(group=GROUP):
        found.setdefault(entry.name, entry.value.partition("[")[0].strip())
    return found


def by_kind(games: Iterable[Game]) -> dict[str, list[Game]]:
    """The games under their headings. Our kinds come first; a plugin's own is its own heading."""
    ours = {"patience": tr("Patience"), "poker": tr("Poker"), "casino": tr("Casino")}
    found: dict[str, list[Game]] = {heading: [] for heading in ours.values()}
    for game in games:
        kind = " ".join(game.kind.split())
        heading = ours.get(kind.casefold()) or kind[:1].upper() + kind[1:] or tr("Other")
        found.setdefault(heading, []).append(game)
    return {heading: games for heading, games in found.items() if games}


class Catalogue:
    """The installed games, each loaded when it is first asked for.

    Searching for other packages' games takes 30 ms, so the first frame does without:
    it passes `search=False`, which gives the games that are known so far.
    """

    def __init__(self) -> None:
        self._references = dict(OWN_GAMES)
        self._loaded: dict[str, Game | BrokenPlugin] = {}
        self._searched = False

    def search(self) -> bool:
        """Look for other packages' games, once, and say whether there are any. For any thread."""
        if not self._searched:
            self._references = entry_points() | OWN_GAMES
            self._searched = True
        return len(self._references) > len(OWN_GAMES)

    def games(self, search: bool = True) -> list[Game]:
        games = [game for game in self._load_all(search) if isinstance(game, Game)]
        return sorted(games, key=lambda game: (game.kind, game.name.casefold()))

    def broken(self, search: bool = True) -> list[BrokenPlugin]:
        return [game for game in self._load_all(search) if isinstance(game, BrokenPlugin)]

    def find(self, id: str) -> Game:
        """The game with this id, which may also be spelled as a name: `Blind Alley`."""
        if id in OWN_PAGES:
            page: Game = resolve(OWN_PAGES[id])
            return page
        spelled = spelled_as_id(id)
        if spelled not in OWN_GAMES:
            self.search()
        key = id if id in self._references else spelled
        if key not in self._references:
            known = ", ".join(sorted(self._references))
            raise BadInputError(
                tr("there is no game {id}; the games are {known}", id=quoted(id), known=known)
            )
        game = self._load(key)
        if isinstance(game, BrokenPlugin):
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
            game = self.find(decode_record(stored["game"], str, "game"))
            game.check_file(path)
        except BadInputError as error:
            raise BadInputError(
                tr("{path} cannot be opened: {cause}", path=path, cause=error)
            ) from None
        return game

    def _load_all(self, search: bool) -> list[Game | BrokenPlugin]:
        if search:
            self.search()
        return [self._load(id) for id in self._references]

    def _load(self, id: str) -> Game | BrokenPlugin:
        if id not in self._loaded:
            try:
                game = resolve(self._references[id])
                if not isinstance(game, Game):
                    raise TypeError(f"{self._references[id]} is not a cardsuite.Game")
                if game.id != id:
                    raise ValueError(f"the entry point must be named {game.id}, as the game is")
                self._loaded[id] = game
            except (Exception, SystemExit) as error:  # A stranger's code can raise anything.
                self._loaded[id] = BrokenPlugin(id, failure(error))
        return self._loaded[id]
