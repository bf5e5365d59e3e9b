"""The poker table with a clock round the face of whoever is to act, and a flash on one's turn."""

import math
import time

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPen

from cardsuite.network.messages import Clock
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.lettering import INK, PAPER, paint_line, text_width
from cardsuite.poker.ui.table.table import PokerTable
from cardsuite.table.accessibility import announce
from cardsuite.table.drawing import inset, rounded
from cardsuite.table.felt import GOLD
from cardsuite.table.host import Host

_HURRY = 10
"""The last seconds, which are counted down in figures."""
_FLASH_SECONDS = 0.9
_RED, _BLUE = QColor("#f0503c"), QColor("#4aa8ff")


class ClockTable(PokerTable):
    """Its own timer runs only while there is a clock or a flash."""

    def __init__(self, host: Host, colour: str, scene: Scene) -> None:
        super().__init__(host, colour, scene)
        self.clock: Clock | None = None
        self.headline = ""
        self._ends = self._flash_ends = 0.0
        self.ticks = QTimer(self, interval=100)
        self.ticks.timeout.connect(self._tick)

    @property
    def seconds_left(self) -> float:
        return min(max(self._ends - time.monotonic(), 0), self.clock.whole) if self.clock else 0

    @property
    def hurries(self) -> bool:
        """Whether a clock is in its last seconds."""
        return self.clock is not None and self.seconds_left <= min(_HURRY, self.clock.whole / 2)

    @property
    def games_to_choose(self) -> tuple[str, ...]:
        """Empty unless the clock waits for the player to name the game."""
        return self.clock.games if self.clock and self.clock.seat == self.scene.own_seat else ()

    def show_clock(self, clock: Clock | None, received: float) -> None:
        """`received` is when it came, by `time.monotonic`."""
        if clock != self.clock:
            self.clock, self._ends = clock, received + clock.left if clock else 0
            self.ticks.start()
            self.update()

    def show_headline(self, text: str) -> None:
        """A few words in the corner, such as that the table is paused."""
        if text != self.headline:
            self.headline = text
            announce(self, text)
            self.update()

    def flash(self) -> None:
        self._flash_ends = time.monotonic() + _FLASH_SECONDS
        self.ticks.start()
        self.update()

    def shut_down(self) -> None:
        self.ticks.stop()
        super().shut_down()

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        super().paint_over(painter, area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if (clock := self.clock) and clock.seat in self.seating.seats:
            self._paint_clock(painter, self.seating.seats[clock.seat].face, clock.whole)
        if self.headline:
            size = self.seating.text_size(14)
            pill = QRectF(size / 2, size / 2, text_width(self.headline, size) + 2 * size, 2 * size)
            rounded(painter, pill, size, PAPER)
            paint_line(painter, self.headline, pill, size, INK)
        if (left := self._flash_ends - time.monotonic()) > 0:
            light = QColor(GOLD)
            light.setAlphaF(0.22 * (min(2 * left / _FLASH_SECONDS, 1) if self.animates else 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for width in range(6, 46, 8):
                painter.setPen(QPen(light, width * self.seating.unit))
                painter.drawRect(self.rect())

    def _paint_clock(self, painter: QPainter, face: QRectF, whole: float) -> None:
        left, width = self.seconds_left, max(face.width() / 11, 3)
        hurry = self.hurries
        painter.setPen(QPen(QColor("#20242a"), width))
        painter.setBrush(QColor(0, 0, 0, 150) if hurry else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(face)
        painter.setPen(QPen(_RED if hurry else _BLUE, width, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(face, 90 * 16, round(360 * 16 * left / whole))
        if hurry:
            paint_line(painter, str(math.ceil(left)), face, round(face.height() / 2), PAPER)

    def _tick(self) -> None:
        if self._flash_ends:
            self._flash_ends *= self._flash_ends > time.monotonic()
            self.update()
        elif self.clock and (place := self.seating.seats.get(self.clock.seat)):
            self.update(inset(place.face, -place.face.width() / 6).toAlignedRect())
        else:
            self.ticks.stop()
