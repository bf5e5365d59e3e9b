"""Writing files whole, off the caller's thread."""

import os
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from cardsuite.workers.jobs import Worker

T = TypeVar("T")

Content = Callable[[], bytes] | None
"""Makes a file's bytes; None for a file that is to be deleted."""

_RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_HELD_OPEN = (5, 32)
"""Windows's errors for a file that another program has open: access denied, sharing violation."""


def retry_while_held(change: Callable[[], T]) -> T:
    """Rename or delete. On Windows that fails while a scanner or an indexer reads the file."""
    for pause in _RETRY_PAUSES:
        try:
            return change()
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
        time.sleep(pause)
    return change()


def write_whole(path: Path, content: bytes | Iterable[bytes], *, private: bool = False) -> None:
    """Replace a file so that a kill or a power cut leaves either the old one or the new.

    A `private` one can be read by this user alone.
    """
    path = Path(os.path.realpath(path))  # A link, as into a folder of dotfiles, stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".part")
    try:
        with open(draft, "wb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        retry_while_held(lambda: draft.replace(path))
    except Exception:  # Content that comes in parts may be cancelled.
        with suppress(OSError):
            draft.unlink()
        raise


class Writer:
    """Writes the latest content of each file, in the background.

    `failed` hears of a failure, and of no other until every file has been written.
    """

    def __init__(self, failed: Callable[[Path, OSError], None], private: bool = False) -> None:
        self._failed, self._private = failed, private
        self._worker = Worker("writer")
        self._lock = threading.Lock()
        self._waiting: dict[Path, Content] = {}
        self._unwritten: dict[Path, Content] = {}
        self._failing = False
        self._writing: Path | None = None

    def write(self, path: Path, content: Content) -> None:
        """Queue a file last, so that it never reaches the disk before what it builds on."""
        with self._lock:
            self._retry_unwritten()
            if path not in self._waiting:
                self._worker.run(self._write_next)
            self._waiting.pop(path, None)
            self._waiting[path] = content

    def is_pending(self, path: Path) -> bool:
        """Whether a file's latest content is not yet on the disk."""
        with self._lock:
            return path == self._writing or path in self._waiting or path in self._unwritten

    def flush(self) -> None:
        """Wait until every queued file is written, or has failed once more."""
        with self._lock:
            self._retry_unwritten()
        self._worker.wait()

    def _retry_unwritten(self) -> None:
        """The disk may have room again."""
        for _ in self._unwritten:
            self._worker.run(self._write_next)
        self._waiting, self._unwritten = self._unwritten | self._waiting, {}

    def _write_next(self) -> None:
        """There is one such job for each waiting file."""
        with self._lock:
            self._writing = path = next(iter(self._waiting))
            content = self._waiting.pop(path)
        try:
            if content:
                write_whole(path, content(), private=self._private)
            else:
                retry_while_held(partial(path.unlink, missing_ok=True))
        except OSError as error:
            with self._lock:
                if path not in self._waiting:
                    self._unwritten[path] = content
            if not self._failing:
                self._failing = True
                self._failed(path, error)
        finally:
            with self._lock:
                self._writing = None
                self._failing &= bool(self._waiting or self._unwritten)
