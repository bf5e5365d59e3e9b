"""Running the lookahead between events."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.lookahead import Lookahead

_SLICE = 0.003


class Adviser(QObject):
    """Searches for 3 ms at a time whenever the window has nothing else to do.

    A thread would be worse: it would hold Python's lock for 5 ms at a time, in mid-frame.
    """

    def __init__(self, parent: QObject, history: History) -> None:
        super().__init__(parent)
        self._waiting: list[Callable[[], None]] = []
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._search)
        self.consider(history)

    def consider(self, history: History) -> None:
        """Turn to a new position, forgetting what was asked about the last."""
        self.stop()
        self.lookahead = Lookahead(history.position, history.most_home)

    def stop(self) -> None:
        self._timer.stop()
        self._waiting.clear()

    def when_done(self, then: Callable[[], None]) -> None:
        if then not in self._waiting:
            self._waiting.append(then)
        self._timer.start()

    def glance(self) -> Lookahead:
        """The lookahead after one more slice, finished or not."""
        end = time.perf_counter() + _SLICE
        while not self.lookahead.done and time.perf_counter() < end:
            self.lookahead.advance(2)
        return self.lookahead

    def _search(self) -> None:
        if self.glance().done:
            waiting = list(self._waiting)
            self.stop()
            for then in waiting:
                then()
