"""Running slow work on a thread and taking its result on the interface thread."""

import threading
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class Background(QObject):
    """Does jobs in turn. Its thread lives only while there is work."""

    _finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._jobs: deque[Callable[[], None]] = deque()
        self._results: deque[Callable[[], None]] = deque()
        self._thread: threading.Thread | None = None
        self._stopped = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        def job() -> None:
            try:
                result = work()
                self._results.append(lambda: then(result))
            except Exception as error:
                self._results.append(_raising(error))

        with self._lock:
            if self._stopped:
                return
            self._jobs.append(job)
            if not self._thread:
                self._thread = threading.Thread(target=self._work, name="background")
                self._thread.start()

    def wait(self, seconds: float) -> None:
        """Give the jobs at most so long to finish, and take their results now."""
        if thread := self._thread:
            thread.join(seconds)
        self._deliver()

    def stop(self) -> None:
        """Drop all work for good, waiting only for the job in hand."""
        with self._lock:
            self._stopped = True
            self._jobs.clear()
        if thread := self._thread:
            thread.join()
        self._results.clear()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._jobs:
                    self._thread = None
                    return
                job = self._jobs.popleft()
            job()
            self._finished.emit()

    def _deliver(self) -> None:
        while self._results:
            self._results.popleft()()


def _raising(error: Exception) -> Callable[[], None]:
    def report() -> None:
        raise error

    return report
