"""Noticing that files have changed, however an editor saves them."""

import os
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

# Editors save in several steps, so wait for this many milliseconds of quiet, but not for ever.
_QUIET = 150
_LONGEST = 700


class FileWatcher(QObject):
    """A folder's watch misses a save in place, and a file's is lost in a save by renaming."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._paths: list[str] = []
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._note_change)
        self._watcher.fileChanged.connect(self._note_change)
        self._timers = [QTimer(self, singleShot=True, interval=ms) for ms in (_QUIET, _LONGEST)]
        for timer in self._timers:
            timer.timeout.connect(self._report)

    def follow(self, paths: Iterable[Path]) -> None:
        """Watch these. Any that are new may have changed unwatched, so that is reported too."""
        self._paths = [str(path) for path in paths]
        if self._add_missing():
            self._note_change()

    def stop(self) -> None:
        self._paths = []
        self._watcher.blockSignals(True)
        for timer in self._timers:
            timer.stop()

    def _watched(self) -> list[str]:
        return self._watcher.files() + self._watcher.directories()

    def _add_missing(self) -> bool:
        missing = list(filter(os.path.exists, set(self._paths).difference(self._watched())))
        return bool(missing) and len(self._watcher.addPaths(missing)) < len(missing)

    def _note_change(self) -> None:
        quiet, longest = self._timers
        quiet.start()
        if not longest.isActive():
            longest.start()

    def _report(self) -> None:
        for timer in self._timers:
            timer.stop()
        # Renewing a watch drops its pending news, so that is done only just ahead of a report.
        if watched := self._watched():
            self._watcher.removePaths(watched)
        self._add_missing()
        self.changed.emit()
