"""Running slow work on a thread and taking its result on the interface thread."""

import threading
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class Background(QObject):
    """Starts jobs in turn on up to `hands` threads, which live only while there is work."""

    _finished = Signal()

    def __init__(self, hands: int = 1) -> None:
        super().__init__()
        self._hands = hands
        self._lock = threading.Condition()
        self._jobs: deque[Callable[[], None]] = deque()
        self._results: deque[Callable[[], None]] = deque()
        self._working = 0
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
            if self._working < self._hands:
                self._working += 1
                threading.Thread(target=self._work, name="background").start()

    def wait(self, seconds: float) -> None:
        """Give the jobs at most so long to finish, and take their results now."""
        with self._lock:
            self._lock.wait_for(lambda: not self._working, seconds)
        self._deliver()

    def stop(self) -> None:
        """Drop all work for good, waiting only for the jobs in hand."""
        with self._lock:
            self._stopped = True
            self._jobs.clear()
            self._lock.wait_for(lambda: not self._working)
        self._results.clear()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._jobs:
                    self._working -= 1
                    self._lock.notify_all()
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
