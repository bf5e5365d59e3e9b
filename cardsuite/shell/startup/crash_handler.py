"""Handling uncaught exceptions: save the game, log the error and tell the player. No Qt."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from cardsuite import __version__
from cardsuite.core.language import tr
from cardsuite.workers.jobs import Worker

MOST_LOGS = 10
MOST_BYTES = 200_000
_LONGEST_ENTRY = 20_000
_SAVE_TIMEOUT = 2
"""Seconds to wait for the save. The error may have ended the thread that writes."""


class CrashHandler:
    """Writes one log and shows one notice for each run. An error that recurs is logged once."""

    def __init__(self, data: Path, save: Callable[[], None], notify: Callable[[str], None]) -> None:
        """`save` and `notify` may be called on any thread."""
        self.log: Path | None = None
        self._data, self._save, self._notify = data, save, notify
        self._seen: set[object] = set()
        self._bytes_logged = 0
        self._notified = False
        self._lock = threading.RLock()

    def install(self) -> None:
        """PySide sends errors in slots and event handlers to `sys.excepthook` too."""

        def on_thread(raised: threading.ExceptHookArgs) -> None:
            if raised.exc_value and not isinstance(raised.exc_value, SystemExit):
                self.report(raised.exc_type, raised.exc_value, raised.exc_traceback)

        sys.excepthook = self.report
        threading.excepthook = on_thread

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        if not isinstance(error, Exception):
            sys.__excepthook__(kind, error, trace)
            return
        signature = kind, tuple((frame.f_code, line) for frame, line in traceback.walk_tb(trace))
        with self._lock:
            if signature in self._seen:
                return
            self._seen.add(signature)
            text = "".join(traceback.format_exception(kind, error, trace))
            self._write(text)
            notified, self._notified = self._notified, True
        if sys.stderr:
            with suppress(OSError, ValueError):
                sys.stderr.write(text)
        if not notified:
            saving = Worker("saving", daemon=True)
            saving.run(self._save)
            self._notify(self._notice(saved=saving.wait(_SAVE_TIMEOUT)))

    def _notice(self, saved: bool) -> str:
        if saved:
            what = tr(
                "Something went wrong in Cardsuite, but your game is saved and you can play on."
            )
        else:
            what = tr("Something went wrong in Cardsuite, and your last moves may not be saved.")
        if self.log:
            return " ".join((what, tr("The details are in {path}", path=self.log)))
        return " ".join((what, tr("No log could be written.")))

    def _write(self, text: str) -> None:
        import platform

        if len(text) > _LONGEST_ENTRY:
            text = f"{text[: _LONGEST_ENTRY // 2]}\n[…]\n{text[-_LONGEST_ENTRY // 2 :]}"
        system = f"Python {platform.python_version()}, {platform.system()} {platform.release()}"
        head = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Cardsuite {__version__}, {system}"
        entry = f"{head}\n{text}\n".encode(errors="backslashreplace")
        if self._bytes_logged + len(entry) > MOST_BYTES:
            return
        self._bytes_logged += len(entry)
        if self.log:
            with suppress(OSError), self.log.open("ab") as file:
                file.write(entry)
        else:
            self.log = _new_log(self._data / "logs", entry) or _new_log(None, entry)


def _new_log(folder: Path | None, entry: bytes) -> Path | None:
    """Start a log in this folder, or else the shared temporary one, and delete the oldest logs."""
    import tempfile

    prefix = time.strftime("cardsuite-error-%Y%m%d-%H%M%S-")
    try:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(".log", prefix, folder)
        with os.fdopen(handle, "wb") as file:
            file.write(entry)
    except OSError:
        return None
    log = Path(name)
    others = sorted(set(log.parent.glob("cardsuite-error-*.log")) - {log}, reverse=True)
    for old in others[MOST_LOGS - 1 :]:
        with suppress(OSError):
            old.unlink()
    return log
