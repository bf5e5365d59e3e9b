"""Decorative animations. None is shown when motion is reduced."""

import math
from random import Random

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsuite.palace.ui.widgets.overlay import Overlay
from cardsuite.palace.ui.widgets.scenery import SCENE_SIZE
from cardsuite.table.scaled_scene import ScenePart

_COLOURS = ("#ffd95e", "#fff0b8", "#ff5d6c", "#5ad1ff", "#7dff9b", "#ff9ae8", "#ffd95e")
_FRAME_MS = 33
_LONGEST_FALL = 6.5


class Fade(QWidget):
    """Fades a room in from black."""

    def __init__(self, room: QWidget) -> None:
        super().__init__(room)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(room.rect())
        self._dark = QVariantAnimation(self, startValue=210, endValue=0, duration=240)
        self._dark.valueChanged.connect(lambda: self.update())
        self._dark.finished.connect(lambda: self.deleteLater())
        self._dark.start()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(8, 4, 8, self._dark.currentValue()))


class Confetti(ScenePart):
    """Falling confetti: a number of pieces, released over a number of seconds."""

    def __init__(self, overlay: Overlay, pieces: int, seconds: float) -> None:
        super().__init__(overlay, QRectF(QPointF(), SCENE_SIZE))
        rng = Random(pieces)
        self._pieces = [
            (rng.uniform(-1.5, seconds), rng.uniform(0, 1600), rng.uniform(170, 330))
            for _ in range(pieces)
        ]
        self._clock = QElapsedTimer()
        self._clock.start()
        frames = QTimer(self, interval=_FRAME_MS)
        frames.timeout.connect(lambda: self.update())
        frames.start()
        QTimer.singleShot(round((seconds + _LONGEST_FALL) * 1000), self, frames.stop)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        now, plain = self._clock.elapsed() / 1000, painter.transform()
        for n, (start, x, speed) in enumerate(self._pieces):
            age = now - start
            if 0 < (y := age * speed) < rect.height() + 40:
                painter.setTransform(plain)
                painter.translate(x + 36 * math.sin(age * 2.1 + n), y - 20)
                painter.rotate(n * 47 + age * (speed - 250) * 3)
                height = 3 + 11 * abs(math.sin(age * 5 + n))
                painter.fillRect(
                    QRectF(-9, -height / 2, 18, height), QColor(_COLOURS[n % len(_COLOURS)])
                )
