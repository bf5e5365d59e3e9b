"""The player at a table of their own: the game under way, and the file that it is kept in."""

import random
import time
from pathlib import Path

from cardsuite.core.documents import Document, field, path_field
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.poker import saves
from cardsuite.poker.draw_game import DrawGame
from cardsuite.poker.names import game_name
from cardsuite.poker.options import DRAW_RULES, GENERAL, ROOM_RULES, commands, wishes
from cardsuite.poker.place import Place
from cardsuite.poker.players import seat_opponents
from cardsuite.poker.room_game import RoomGame
from cardsuite.poker.saves import Saved
from cardsuite.poker.session import old_games
from cardsuite.poker.session.old_games import OldGame
from cardsuite.poker.variants.listing import save_path


def game_under_way(store: Store, game: str) -> tuple[Saved, Path | None, bool] | None:
    """The unfinished game, the file that it is kept in, and whether that is up to date."""

    def parse(stored: Document) -> tuple[Saved, Path | None, bool]:
        if field(stored, "game", str) != game:
            raise BadInputError(
                tr(
                    "it is a game of {other}, not of {game}",
                    other=quoted(stored["game"]),
                    game=game,
                )
            )
        # A relative name is one in the player's own folder, which may have been moved.
        name = path_field(stored, "file")
        file = old_games.folder(store.folders) / name if name else None
        return saves.parse(stored), file, stored.get("kept") is True

    found = store.load(save_path(store, game), saves.FORMAT, parse)
    return found if found and not found[0].finished else None


class Sitting(Place[Saved]):
    """There is always an evening. Until `begun`, it only shows who would sit down."""

    def __init__(self, store: Store, settings: Settings, game: str = DrawGame.game) -> None:
        self.game = game
        found = game_under_way(store, game)
        evening, self.file, self._kept = found or (_fresh(settings, game), None, False)
        super().__init__(store, settings, evening)
        self.begun = found is not None

    @property
    def under_way(self) -> bool:
        return self.begun and not self.evening.finished

    @property
    def worth_keeping(self) -> bool:
        return self.under_way and not self._kept

    def commands(self) -> dict[int, str]:
        return commands(self.settings, self.game)

    def set_table(self) -> None:
        """Before the game is begun, seat whoever the options now ask for."""
        self.evening = _fresh(self.settings, self.game)

    def start(self, seed: int | None = None) -> None:
        afresh = self.begun or seed
        self._take_up(_fresh(self.settings, self.game, seed) if afresh else self.evening, None)

    def old_games(self) -> list[OldGame]:
        """Those of this game, and those that cannot be read. This waits for the disk."""
        self.store.flush()
        found = old_games.old_games(self.store.folders)
        return [game for game in found if not game.evening or game.evening.game == self.game]

    def resume(self, game: OldGame | None) -> None:
        """Take up a kept game, or with None, for the shortcut, the latest that is unfinished."""
        if not game and not self.under_way:
            game = next((each for each in self.old_games() if not each.finished), None)
        if game and game.evening:
            self._take_up(game.evening, game.path.absolute())

    def keep(self) -> Path:
        """Write the game's own file, replacing the one that it was kept in before."""
        title = game_name(self.game).replace("’", "")
        name = f"{title} {time.strftime('%Y-%m-%d %H.%M')} {self.evening.record % 16**6:06x}"
        folder = old_games.folder(self.store.folders)
        self.file = self.file or folder / (name + old_games.SUFFIX)
        self.store.forget_written(folder)
        self.store.save(self.file, saves.FORMAT, saves.document(self.evening))
        self._kept = True
        self._save()
        return self.file

    def delete(self, path: Path) -> None:
        self.store.remove(path)
        if path == self.file:
            self.file, self._kept = None, False
            self._save()

    def tend_shortcut(self) -> None:
        """Point the Last Game file at this game, or remove it, as the options say."""
        path = old_games.shortcut_path(self.store.folders)
        if self.settings.get(GENERAL).last_game_shortcut:
            self.store.save(path, old_games.SHORTCUT, {"game": self.game})
        else:
            self.store.remove(path)

    def moved_on(self) -> None:
        self._kept = False
        if self.file and self.evening.finished:
            old_games.mark_finished(self.store, self.file)
            self.file = None
        self._save()

    def _take_up(self, evening: Saved, file: Path | None) -> None:
        self.evening, self.file, self._kept, self.begun = evening, file, file is not None, True
        self._save()
        self.tend_shortcut()

    def _save(self) -> None:
        stored = saves.document(self.evening)
        if self.file:
            ours = self.file.parent == old_games.folder(self.store.folders)
            stored |= {"file": self.file.name if ours else str(self.file), "kept": self._kept}
        self.store.save(save_path(self.store, self.game), saves.FORMAT, stored)


def _fresh(settings: Settings, game: str, seed: int | None = None) -> Saved:
    seed = random.getrandbits(53) if seed is None else seed
    opponents = seat_opponents(wishes(settings, game), random.Random(seed))
    if game == DrawGame.game:
        evening: Saved = DrawGame(settings.get(DRAW_RULES), opponents, seed)
    else:
        evening = RoomGame(game, settings.get(ROOM_RULES), opponents, seed)
    evening.record = random.getrandbits(53)
    return evening
