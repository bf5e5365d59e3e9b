"""A win: the cards rise into a turning wreath, under falling confetti."""

import math
import random
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.table.sprite import Pose
from cardsuite.table.table import FRAME, Table

_SECONDS = 14
_CONFETTI = ("#f2c75c", "#ffffff", "#e8604c", "#6fc3df", "#ffe9a8")


class Celebration(QObject):
    """Any key or click, anywhere in the program, ends it. It also ends by itself."""

    def __init__(self, table: Table, ended: Callable[[], None]) -> None:
        super().__init__(table)
        self._table = table
        self._ended = ended
        self._start = time.monotonic()
        self._age = 0.0
        self._flakes = [[random.random() for _ in range(4)] for _ in range(90)]
        self._frames = QTimer(self, interval=FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._advance)
        self._frames.start()
        QApplication.instance().installEventFilter(self)  # type: ignore[union-attr]

    def stop(self) -> None:
        if self._frames.isActive():
            self._frames.stop()
            QApplication.instance().removeEventFilter(self)  # type: ignore[union-attr]
            self.deleteLater()
            self._ended()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Every key is first offered as a ShortcutOverride, also one that a menu then takes.
        if event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.MouseButtonPress):
            self.stop()
        return False

    def paint(self, painter: QPainter) -> None:
        width, height = self._table.width(), self._table.height()
        side = height / 70
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setOpacity(min(_SECONDS - self._age, 1))
        for number, (across, delay, speed, phase) in enumerate(self._flakes):
            fallen = self._age * (0.14 + speed * 0.16) - delay
            if fallen > 0:
                swing = math.sin(self._age * (2 + speed * 3) + phase * 7)
                x, y = across * width + swing * side * 2, fallen % 1.1 * height - side
                painter.setBrush(QColor(_CONFETTI[number % len(_CONFETTI)]))
                painter.drawEllipse(QRectF(x, y, side, side * (0.2 + abs(swing) * 0.8)))
        painter.setOpacity(1)

    def _advance(self) -> None:
        self._age = time.monotonic() - self._start
        if self._age > _SECONDS:
            self.stop()
            return
        width, height = self._table.width(), self._table.height()
        card_width = min(width, height) * 0.125
        across, down = min(width / 2, height * 0.85) - card_width, height / 2 - card_width * 0.95
        count = len(self._table.sprites)
        for card, sprite in self._table.sprites.items():
            turn = (sprite.depth / count + self._age * 0.035) * math.tau
            swell = 1 + 0.035 * math.sin(turn * 5 - self._age * 2.2)
            x = width / 2 + math.sin(turn) * across * swell - card_width / 2
            y = height / 2 - math.cos(turn) * down * swell - card_width * CARD_SHAPE / 2
            angle = math.degrees(math.atan2(math.sin(turn) * down, math.cos(turn) * across))
            share = min(max((self._age - (count - 1 - sprite.depth) * 0.025) / 0.7, 0), 1)
            wreath = Pose(x, y, card_width, 1, angle)
            self._table.hold(card, sprite.rest.towards(wreath, share * share * (3 - 2 * share)))
        self._table.update()
