"""The player at the poker table: the game under way, saved after every action, and its file."""

import random
import time
from pathlib import Path

from cardsuite.core.documents import Document, field
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.poker import old_games, saves
from cardsuite.poker.evening import Evening, Happening
from cardsuite.poker.options import GENERAL, RULES, wishes
from cardsuite.poker.players import HUMAN, seat_opponents
from cardsuite.poker.rules.actions import Action


def _path(store: Store) -> Path:
    return store.folders.data / "saves" / "draw.json"


def game_under_way(store: Store) -> tuple[Evening, Path | None, bool] | None:
    """The unfinished game, the file that it is kept in, and whether that is up to date."""

    def parse(stored: Document) -> tuple[Evening, Path | None, bool]:
        # A relative name is one in the player's own folder, which may have been moved.
        name = field(stored, "file", str) if "file" in stored else ""
        file = old_games.folder(store.folders) / name if name else None
        return saves.parse(stored), file, stored.get("kept") is True

    found = store.load(_path(store), saves.FORMAT, parse)
    return found if found and not found[0].finished else None


class Sitting:
    """There is always an evening. Until `begun`, it only shows who would sit down."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings
        found = game_under_way(store)
        self.evening, self.file, self._kept = found or (self._fresh(), None, False)
        self.begun = found is not None

    @property
    def under_way(self) -> bool:
        return self.begun and not self.evening.finished

    @property
    def worth_keeping(self) -> bool:
        return self.under_way and not self._kept

    def set_table(self) -> None:
        """Before the game is begun, seat whoever the options now ask for."""
        self.evening = self._fresh()

    def start(self, seed: int | None = None) -> None:
        self._take_up(self._fresh(seed) if self.begun or seed else self.evening, None)

    def resume(self, path: Path) -> None:
        """Take up a kept game, or the latest for the shortcut. A bad file changes nothing."""
        game = old_games.read_game(path)
        if not game and not self.under_way:
            game = next(iter(old_games.old_games(self._store.folders)), None)
        if game and game.evening:
            self._take_up(game.evening, game.path.absolute())

    def deal(self, *, watching: bool = False) -> list[Happening]:
        return self._saving(self.evening.deal(watching=watching))

    def act(self, action: Action) -> list[Happening]:
        return self._saving(self.evening.act(action))

    def play_on(self) -> list[Happening]:
        """Let the opponents act until the hand is over or it is the player's turn."""
        happenings = []
        while self.evening.to_act not in (None, HUMAN):
            happenings += self.evening.act(self.evening.opponents_choice())
        return self._saving(happenings) if happenings else []

    def keep(self) -> Path:
        """Write the game's own file, replacing the one that it was kept in before."""
        name = f"Draw Poker {time.strftime('%Y-%m-%d %H.%M')} {self.evening.seed % 16**6:06x}"
        self.file = self.file or old_games.folder(self._store.folders) / (name + old_games.SUFFIX)
        self._store.save(self.file, saves.FORMAT, saves.document(self.evening))
        self._kept = True
        self._save()
        return self.file

    def delete(self, path: Path) -> None:
        self._store.remove(path)
        if path == self.file:
            self.file, self._kept = None, False
            self._save()

    def tend_shortcut(self) -> None:
        """Make or remove the Last Game file, as the options say."""
        path = old_games.shortcut_path(self._store.folders)
        if self._settings.get(GENERAL).last_game_shortcut:
            self._store.save(path, old_games.SHORTCUT, {"game": "draw"})
        else:
            self._store.remove(path)

    def _fresh(self, seed: int | None = None) -> Evening:
        seed = random.getrandbits(53) if seed is None else seed
        opponents = seat_opponents(wishes(self._settings), random.Random(seed))
        return Evening(self._settings.get(RULES), opponents, seed)

    def _take_up(self, evening: Evening, file: Path | None) -> None:
        self.evening, self.file, self._kept, self.begun = evening, file, file is not None, True
        self._save()
        self.tend_shortcut()

    def _saving(self, happenings: list[Happening]) -> list[Happening]:
        self._kept = False
        if self.file and self.evening.finished:
            self._store.remove(self.file)
            self.file = None
        self._save()
        return happenings

    def _save(self) -> None:
        stored = saves.document(self.evening)
        if self.file:
            ours = self.file.parent == old_games.folder(self._store.folders)
            stored |= {"file": self.file.name if ours else str(self.file), "kept": self._kept}
        self._store.save(_path(self._store), saves.FORMAT, stored)
