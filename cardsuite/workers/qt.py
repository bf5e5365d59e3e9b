"""Bringing results from other threads to the interface thread."""

from collections import deque
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal

from cardsuite.workers.jobs import Callback, Worker


class _Mailbox(QObject):
    posted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.callbacks: deque[Callback] = deque()
        self.posted.connect(self._call_next, Qt.ConnectionType.QueuedConnection)

    def _call_next(self) -> None:
        self.callbacks.popleft()()


_mailbox = _Mailbox()


def call_soon(callback: Callback) -> None:
    """From any thread, have `callback` called on the interface thread."""
    _mailbox.callbacks.append(callback)
    with suppress(RuntimeError):  # Qt has already shut down.
        _mailbox.posted.emit()


class QtWorker(Worker):
    """A worker that delivers on the interface thread. Whoever takes its results must close it."""

    def __init__(self, name: str, threads: int = 1) -> None:
        super().__init__(name, threads, call_soon)
