"""Replaced by `cardsuite.workers.qt`."""

from cardsuite.workers.qt import QtWorker


class Background(QtWorker):
    def __init__(self, hands: int = 1) -> None:
        super().__init__("background", hands)

    def stop(self) -> None:
        self.close()
        self.wait()
