"""The deck in use, kept up to date with its files and with the player's deck folder."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.decks.deck import Deck
from cardsuite.decks.locations import (
    DECK_SETTINGS,
    DEFAULT_BACK,
    DEFAULT_FACES,
    key_of,
    name_of,
    path_of,
)
from cardsuite.decks.readers.source import DeckSource
from cardsuite.workers.jobs import Progress
from cardsuite.workers.qt import QtWorker

if TYPE_CHECKING:
    from cardsuite.decks.file_watcher import FileWatcher
    from cardsuite.decks.scanning import LoadedDeck, Scan


class DeckLibrary(QObject):
    """All the decks, and the one in use. A new deck in the player's folder is chosen at once."""

    changed = Signal()
    """`deck` or `felt` is another."""

    def __init__(self, folder: Path, settings: Settings, notify: Callable[[str], None]) -> None:
        super().__init__()
        self.folder = folder
        self.deck = Deck()
        self.paths: list[Path] = []
        self.drawing_worker = QtWorker("drawing", threads=2)
        """For drawing cards and other pictures."""
        self.file_worker = QtWorker("deck files")
        """For slow work that must not hold up drawing."""
        self._settings = settings
        self._notify = notify
        self._scanner = QtWorker("deck scan")
        self._watch: FileWatcher | None = None
        self._readings: dict[Path, LoadedDeck] = {}
        self._temporary = self._scanned = self._scanning = self._stale = False
        self.back = path_of(settings.get(DECK_SETTINGS).back, folder, DEFAULT_BACK)
        self.faces = path_of(settings.get(DECK_SETTINGS).faces, folder, DEFAULT_FACES)
        if (self.back, self.faces) != (DEFAULT_BACK, DEFAULT_FACES):
            self._read_now({self.back, self.faces}, self._show)

    @property
    def felt(self) -> str:
        return self._settings.get(DECK_SETTINGS).felt

    def watch(self) -> None:
        """Read the folders, and follow them from now on."""
        from cardsuite.decks.file_watcher import FileWatcher

        if not self._watch:
            self._watch = FileWatcher(self)
            self._watch.changed.connect(self._scan)
        self._scan()

    def close(self) -> None:
        if self._watch:
            self._watch.stop()
        workers = self._scanner, self.file_worker, self.drawing_worker
        for worker in workers:
            worker.close()
        for worker in workers:
            worker.wait()

    def choose(self, back: Path | None = None, faces: Path | None = None) -> None:
        """Use another back, other faces or both, from now on."""
        for part, path, default in (("back", back, DEFAULT_BACK), ("faces", faces, DEFAULT_FACES)):
            if path:
                setattr(self, part, path)
                key = "" if path == default else key_of(path, self.folder)
                self._settings.change(DECK_SETTINGS, **{part: key})
        self._temporary = False
        self.watch()

    def choose_all_of(self, path: Path, reading: "LoadedDeck") -> None:
        """Choose whatever a deck has."""
        source = reading.source
        assert source
        self._readings = self._readings | {path: reading}
        if path.parent == self.folder:
            self.mark_seen(path)
        self.choose(path if source.back else None, path if source.faces else None)
        self._show()

    def mark_seen(self, path: Path) -> None:
        """Make a deck that the program puts in the player's folder no newcomer."""
        seen = dict.fromkeys((*self._settings.get(DECK_SETTINGS).seen, path.name))
        self._settings.change(DECK_SETTINGS, seen=tuple(seen))
        self._stale = self._scanning

    def use_for_this_run(self, path: Path) -> None:
        """Use a deck from anywhere, until the program closes."""

        def take() -> None:
            if source := self._fresh(path):
                self.back = path if source.back else self.back
                self.faces = path if source.faces else self.faces
                self._show()
                if self._watch:
                    self._scan()

        self._temporary = True
        self._read_now({path}, take)

    def set_felt(self, colour: str) -> None:
        self._settings.change(DECK_SETTINGS, felt=colour)
        self.changed.emit()

    def backs(self) -> dict[str, str]:
        """The name of each deck that may have a back, by its key."""
        faces = DEFAULT_FACES.parent
        return {
            key_of(path, self.folder): name_of(path) for path in self.paths if path.parent != faces
        }

    def load_back(self, back: str, then: Callable[[DeckSource | None], None]) -> None:
        """Read another back, without choosing it."""
        from cardsuite.decks.scanning import read

        path = path_of(back, self.folder, DEFAULT_BACK)
        self.drawing_worker.run_with_progress(
            lambda progress: read(path, {}, progress).source, then
        )

    def _read_now(self, paths: set[Path], then: Callable[[], None]) -> None:
        """Read some decks among the drawing jobs, and so in time for the first frame."""
        from cardsuite.decks.scanning import read

        def take(readings: "dict[Path, LoadedDeck]") -> None:
            self._readings = self._readings | {p: r for p, r in readings.items() if r.source}
            then()

        self.drawing_worker.run_with_progress(
            lambda progress: {p: read(p, {}, progress) for p in paths}, take
        )

    def _show(self) -> None:
        """Where a deck cannot be read just now, its last good pictures stay."""
        back, faces = self._fresh(self.back), self._fresh(self.faces)
        deck = Deck(back or self.deck.back, faces or self.deck.faces)
        if deck.back is not self.deck.back or deck.faces is not self.deck.faces:
            self.deck = deck
            self.changed.emit()

    def _fresh(self, path: Path) -> DeckSource | None:
        return self._readings[path].source if path in self._readings else None

    def _scan(self) -> None:
        if self._scanning:
            self._stale = True
            return
        folder, known, seen = (
            self.folder,
            self._readings,
            set(self._settings.get(DECK_SETTINGS).seen),
        )
        in_use = {self.back, self.faces}

        def look(progress: Progress) -> "Scan":
            from cardsuite.decks.scanning import scan

            return scan(folder, in_use, seen, known, progress)

        self._scanning = True
        self._scanner.run_with_progress(look, self._use_scan)

    def _use_scan(self, found: "Scan") -> None:
        assert self._watch
        stale, self._scanning, self._stale = self._stale, False, False
        before, self._readings, self.paths = self._readings, found.readings, found.decks
        self._watch.follow(found.parts)
        for path, (stamp, _, problem) in found.readings.items():
            told = path in before and before[path].problem == problem
            if (
                stamp
                and problem
                and not told
                and (self._scanned or path in (self.back, self.faces))
            ):
                self._notify(
                    tr("{name} cannot be used as a deck: {cause}.", name=path.name, cause=problem)
                )
        self._show()
        back, faces = found.readings.get(self.back), found.readings.get(self.faces)
        if stale or not back or not faces:
            self._scan()
            return
        self._settings.change(DECK_SETTINGS, seen=found.seen)
        welcome, self._scanned = self._scanned or not self._temporary, True
        if found.newcomer and welcome:
            self.choose_all_of(found.newcomer, found.readings[found.newcomer])
            self._notify(tr("The table now uses {name}.", name=found.newcomer.name))
        elif not back.stamp or not faces.stamp:
            gone = self.faces if back.stamp else self.back
            self._notify(tr("The deck {name} is gone, so the default is in use.", name=gone.name))
            self.choose(
                None if back.stamp else DEFAULT_BACK, None if faces.stamp else DEFAULT_FACES
            )
