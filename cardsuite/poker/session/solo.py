"""A solo game from the picker: the game under way, and the file that it is kept in."""

import random
import time
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.documents import Document, check_file_name, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.poker.names import game_name, save_path
from cardsuite.poker.session import old_games, options, saves
from cardsuite.poker.session.formats import CashGame, DrawGame
from cardsuite.poker.session.old_games import OldGame
from cardsuite.poker.session.players import seat_opponents
from cardsuite.poker.session.saves import SoloGame
from cardsuite.poker.session.store import SessionStore


class GameUnderWay(NamedTuple):
    """A game that was saved before its end."""

    state: SoloGame
    file: Path | None = None
    """Where it was kept, if it was."""
    kept: bool = False
    """Whether that file is up to date."""


def game_under_way(store: Store, game: str) -> GameUnderWay | None:
    def parse(document: Document) -> GameUnderWay:
        stored = decode_record(document, saves.StoredGame)
        if stored.game != game:
            fault = tr("it is a game of {other}, not of {game}")
            raise BadInputError(fault.format(other=quoted(stored.game), game=game))
        file = None
        if stored.file:
            # A relative name is one in the player's own folder, which may have been moved.
            file = old_games.folder(store.folders) / check_file_name("file", stored.file)
        return GameUnderWay(saves.restore_game(stored), file, stored.kept)

    found = store.load(save_path(store, game), saves.FORMAT, parse)
    return found if found and not found.state.finished else None


class SoloStore(SessionStore[SoloGame]):
    """There is always a game. Until it is `started`, it only shows who would sit down."""

    def __init__(self, store: Store, settings: Settings, game: str = DrawGame.game) -> None:
        self.game = game
        found = game_under_way(store, game)
        state, self.file, self._kept = found or GameUnderWay(_new_game(settings, game))
        super().__init__(store, settings, state)
        self.started = found is not None

    @property
    def under_way(self) -> bool:
        return self.started and not self.state.finished

    @property
    def changed_since_kept(self) -> bool:
        return self.under_way and not self._kept

    def commands(self) -> dict[int, str]:
        return options.program_commands(self.settings, self.game)

    def reseat(self) -> None:
        """Before the game is started, seat whoever the options now ask for."""
        self.state = _new_game(self.settings, self.game)

    def start(self, seed: int | None = None) -> None:
        afresh = self.started or seed
        self._switch_to(_new_game(self.settings, self.game, seed) if afresh else self.state, None)

    def old_games(self) -> list[OldGame]:
        """Those of this game, and those that cannot be read. This waits for the disk."""
        self.store.flush()
        found = old_games.old_games(self.store.folders)
        return [game for game in found if not game.state or game.state.game == self.game]

    def resume(self, game: OldGame | None) -> None:
        """Take up a kept game, or with None, for the shortcut, the latest that is unfinished."""
        if not game and not self.under_way:
            game = next((each for each in self.old_games() if not each.finished), None)
        if game and game.state:
            self._switch_to(game.state, game.path.absolute())

    def keep(self) -> Path:
        """Write the game's own file, replacing the one that it was kept in before."""
        title = game_name(self.game).replace("’", "")
        name = f"{title} {time.strftime('%Y-%m-%d %H.%M')} {self.state.journal_id % 16**6:06x}"
        folder = old_games.folder(self.store.folders)
        self.file = self.file or folder / (name + old_games.SUFFIX)
        self.store.forget_written(folder)
        self.store.save(self.file, saves.FORMAT, saves.game_document(self.state))
        self._kept = True
        self._write()
        return self.file

    def delete(self, path: Path) -> None:
        self.store.remove(path)
        if path == self.file:
            self.file, self._kept = None, False
            self._write()

    def update_shortcut(self) -> None:
        """Point the Last Game file at this game, or remove it, as the options say."""
        path = old_games.shortcut_path(self.store.folders)
        if self.settings.get(options.GENERAL).last_game_shortcut:
            self.store.save(path, old_games.SHORTCUT, {"game": self.game})
        else:
            self.store.remove(path)

    def save(self) -> None:
        self._kept = False
        if self.file and self.state.finished:
            old_games.mark_finished(self.store, self.file)
            self.file = None
        self._write()

    def _switch_to(self, state: SoloGame, file: Path | None) -> None:
        self.close_session()
        self.state, self.file, self._kept, self.started = state, file, file is not None, True
        self._write()
        self.update_shortcut()

    def _write(self) -> None:
        document = saves.game_document(self.state)
        if self.file:
            ours = self.file.parent == old_games.folder(self.store.folders)
            document |= {"file": self.file.name if ours else str(self.file), "kept": self._kept}
        self.store.save(save_path(self.store, self.game), saves.FORMAT, document)


def _new_game(settings: Settings, game: str, seed: int | None = None) -> SoloGame:
    seed = random.getrandbits(53) if seed is None else seed
    opponents = seat_opponents(options.opponent_templates(settings, game), random.Random(seed))
    if game == DrawGame.game:
        state: SoloGame = DrawGame(settings.get(options.DRAW_RULES), opponents, seed)
    else:
        state = CashGame(game, settings.get(options.ROOM_RULES), opponents, seed)
    state.journal_id = random.getrandbits(53)
    return state
