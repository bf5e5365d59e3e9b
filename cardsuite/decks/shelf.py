"""The decks on offer and the one in use, kept up to date with the player's deck folder."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import SUPPLIED_DECKS
from cardsuite.core.settings import Section, Settings
from cardsuite.decks.background import Background
from cardsuite.decks.deck import DEFAULT_BACK, Deck
from cardsuite.decks.images import read_picture
from cardsuite.decks.listing import Listed, list_folder

# Editors save in several steps; wait until the folder has been quiet for this many milliseconds.
_QUIET = 150


class Choice(NamedTuple):
    back: str = ""
    """`supplied/NAME` or `player/NAME`; empty for the default."""
    seen: tuple[str, ...] = ()
    """The usable files in the player's folder, so that a newcomer can be told from them."""


CHOICE = Section("decks", Choice())


class Shelf(QObject):
    """A back that newly appears in the player's folder is chosen at once."""

    changed = Signal()
    """`deck` is another."""

    def __init__(self, folder: Path, settings: Settings, notify: Callable[[str], None]) -> None:
        super().__init__()
        self.folder = folder
        self.deck = Deck()
        self.background = Background(hands=2)
        self.listing: dict[Path, Listed] = {}
        self._settings = settings
        self._notify = notify
        self._scanner = Background()
        self._watcher: QFileSystemWatcher | None = None
        self._scanned = False
        self._loaded: tuple[Path, tuple[int, int]] | None = None
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET)
        self._quiet.timeout.connect(self._scan)
        self.chosen = self._path(settings.get(CHOICE).back)
        self._borrowed = False
        if self.chosen != DEFAULT_BACK:
            self._load(self.background)

    def watch(self) -> None:
        """Read the folders, and follow the player's from now on."""
        if not self._watcher:
            self._watcher = QFileSystemWatcher(self)
            self._watcher.directoryChanged.connect(lambda: self._quiet.start())
            self._watcher.fileChanged.connect(lambda: self._quiet.start())
            self._scan()

    def close(self) -> None:
        self._quiet.stop()
        self._scanner.stop()
        self.background.stop()

    def choose(self, path: Path) -> None:
        """Use a listed back from now on."""
        self._settings.change(CHOICE, back="" if path == DEFAULT_BACK else self._key(path))
        self.chosen, self._borrowed = path, False
        if self._watcher:
            self._add_watches()
        self._load(self._scanner)

    def borrow(self, path: Path) -> None:
        """Use a back from anywhere, until the program closes."""
        self.chosen, self._borrowed = path, True
        self._load(self.background)

    def backs(self) -> dict[str, str]:
        """The name of each usable back, by the key that settings know it by."""
        return {self._key(path): path.stem for path, _, bad in self.listing.values() if not bad}

    def lend(self, back: str, then: Callable[[Deck | None], None]) -> None:
        """Read the deck with another back, without choosing it."""

        def read() -> Deck | None:
            with suppress(BadInputError):
                return Deck(read_picture(self._path(back)))
            return None

        self.background.run(read, then)

    def _key(self, path: Path) -> str:
        return f"{'player' if path.parent == self.folder else 'supplied'}/{path.name}"

    def _path(self, key: str) -> Path:
        origin, _, name = key.partition("/")
        origins = {"supplied": SUPPLIED_DECKS, "player": self.folder}
        return origins[origin] / Path(name).name if origin in origins else DEFAULT_BACK

    def _load(self, background: Background) -> None:
        path = self.chosen

        def read() -> tuple[Deck, tuple[int, int]] | None:
            with suppress(OSError, BadInputError):
                status = path.stat()
                return Deck(read_picture(path)), (status.st_mtime_ns, status.st_size)
            return None

        def take(found: tuple[Deck, tuple[int, int]] | None) -> None:
            # If the file cannot be read just now, the last good picture stays.
            if found and path == self.chosen:
                self.deck, self._loaded = found[0], (path, found[1])
                self.changed.emit()

        background.run(read, take)

    def _scan(self) -> None:
        known, folder = self.listing, self.folder
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        # Dropping a watch drops its pending news too, so that is done only ahead of a scan.
        if self._watcher and (watched := self._watcher.files() + self._watcher.directories()):
            self._watcher.removePaths(watched)
        self._add_watches()
        self._scanner.run(
            lambda: list_folder(SUPPLIED_DECKS, known) | list_folder(folder, known),
            self._take_stock,
        )

    def _add_watches(self) -> None:
        # A folder's watch misses a save in place, and a file's is lost in a save by renaming.
        # A file that cannot be used is watched too: it may be in the middle of being copied.
        assert self._watcher
        unusable = [each.path for each in self.listing.values() if each.problem]
        paths = {self.folder, self.chosen, *unusable[:100]}
        paths -= set(map(Path, self._watcher.files() + self._watcher.directories()))
        if present := [str(path) for path in paths if os.path.exists(path)]:  # noqa: PTH110
            self._watcher.addPaths(present)

    def _take_stock(self, listing: dict[Path, Listed]) -> None:
        before, self.listing = self.listing, listing
        seen = self._settings.get(CHOICE).seen
        players = [each for each in listing.values() if each.path.parent == self.folder]
        for each in players:
            told = each.path in before and before[each.path].problem == each.problem
            if each.problem and not told and (self._scanned or each.path == self.chosen):
                self._notify(f"{each.path.name} cannot be used as a card back: {each.problem}.")
        kept = [each for each in players if not each.problem or each.path.name in seen]
        self._settings.change(CHOICE, seen=tuple(each.path.name for each in kept))
        newcomers = [each for each in kept if each.path.name not in seen]
        if newcomers and (self._scanned or not self._borrowed):
            self.choose(max(newcomers, key=lambda each: each.stamp).path)
            self._notify(f"The cards now have the back {self.chosen.name}.")
        elif self._borrowed:
            self._load(self._scanner)
        elif self.chosen not in listing:
            self._notify(f"The card back {self.chosen.name} is gone, so the default is in use.")
            self.choose(DEFAULT_BACK)
        elif self._loaded and self._loaded != (self.chosen, listing[self.chosen].stamp):
            self._load(self._scanner)
        self._scanned = True
        self._add_watches()
        if listing != before and any(each.problem for each in players):
            self._quiet.start()  # It may have been finished before its watch began.
