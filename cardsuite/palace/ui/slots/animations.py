"""What moves in the slot room: the spinning reels with their winning lines, and the coins."""

import math
from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from cardsuite.core.language import tr
from cardsuite.palace.slots.machines import ROWS, SYMBOL_NAMES, Machine, Win
from cardsuite.palace.ui.slots.cabinets import CABINET_STYLES, LINE_COLOURS, paint_picture, picture
from cardsuite.table.drawing import blend, inset, rounded, square, write
from cardsuite.table.scaled_scene import ScaledScene, ScenePart

_FIRST_STOP, _NEXT_STOP, _BOUNCE = 900, 300, 220
"""Milliseconds."""
_SPEED = 0.021
"""Symbols a millisecond, about."""


class ReelWindow(ScenePart):
    """The reels behind the glass: they spin, stop from the left, and show the winning lines."""

    reel_stopped = Signal()
    stopped = Signal()

    def __init__(self, scene: ScaledScene) -> None:
        super().__init__(scene, QRectF(), tr("Reels"))
        self._stops_by_machine: dict[str, Sequence[int]] = {}
        self.wins: Sequence[Win] = ()
        self._travel: list[int] = []
        self._stopped_reels = 0
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._advance)
        self._animation.finished.connect(self._finish)

    def show_machine(self, machine: Machine) -> None:
        """Show a machine's reels as they were left."""
        self.machine, self._style = machine, CABINET_STYLES[machine.id]
        self.stops = self._stops_by_machine.get(machine.id, [0] * len(machine.reels))
        # Not as a spin starts: a new duration reports the last spin's time as progress.
        self._animation.setDuration(_stops_at(len(machine.reels) - 1) + _BOUNCE)
        self._describe()
        self.show_wins(())

    def show_wins(self, wins: Sequence[Win]) -> None:
        self.wins = wins
        self.update()

    def spin_to(self, stops: Sequence[int], animate: bool) -> None:
        self._travel, self._stopped_reels = [], 0
        for reel, strip in enumerate(self.machine.reels):
            least = (self.stops[reel] - stops[reel]) % len(strip)
            turns = round((_stops_at(reel) * _SPEED - least) / len(strip))
            self._travel.append(least + max(turns, 0) * len(strip))
        self.stops = self._stops_by_machine[self.machine.id] = stops
        if animate:
            self._animation.start()
        else:
            self._finish()

    def skip_to_end(self) -> None:
        if self._travel:
            self._animation.stop()
            self._finish()

    def _advance(self) -> None:
        self.update()
        now = self._animation.currentTime()
        resting = sum(now >= _stops_at(reel) for reel in range(len(self._travel)))
        for _ in range(self._stopped_reels, resting):
            self.reel_stopped.emit()
        self._stopped_reels = resting

    def _finish(self) -> None:
        if self._stopped_reels < len(self._travel):
            self.reel_stopped.emit()
        self._travel = []
        self._describe()
        self.update()
        self.stopped.emit()

    def _describe(self) -> None:
        rows = sorted({row for line in self.machine.lines for row in line})
        shown = ([self.machine.symbol(*at, row) for at in enumerate(self.stops)] for row in rows)
        said = (", ".join(SYMBOL_NAMES[symbol] for symbol in row) for row in shown)
        self.setAccessibleDescription("\n".join(said))

    def _to_go(self, reel: int) -> float:
        """How many symbols a reel is short of its stop; below 0 as it springs past."""
        if not self._travel:
            return 0
        late = self._animation.currentTime() - _stops_at(reel)
        if late >= 0:
            settled = min(late / _BOUNCE, 1)
            return -0.3 * math.sin(settled * math.pi) * (1 - settled)
        done = self._animation.currentTime() / _stops_at(reel)
        return self._travel[reel] * (1 - 0.5 * done - 0.5 * done * done * (3 - 2 * done))

    def paint(self, painter: QPainter, window: QRectF) -> None:
        painter.setClipRect(window)
        for reel in range(len(self.stops)):
            self._paint_drum(painter, window, reel)
        shadow, clear = QColor(10, 4, 8, 150), QColor(10, 4, 8, 0)
        depth = 26 + (self._style.pitch * ROWS - window.height())
        top = QRectF(window.left(), window.top(), window.width(), depth)
        bottom = top.translated(0, window.height() - depth)
        painter.fillRect(top, blend(top, shadow, clear))
        painter.fillRect(bottom, blend(bottom, clear, shadow))
        if len(self.machine.lines) == 1:
            self._paint_pointers(painter, window)
        if self.wins:
            self._paint_wins(painter, window)

    def _centre(self, window: QRectF, reel: int, row: float) -> QPointF:
        across = window.left() + (reel + 0.5) * window.width() / len(self.stops)
        return QPointF(across, window.center().y() + (row - 1) * self._style.pitch)

    def _cell(self, window: QRectF, reel: int, row: float) -> QRectF:
        return square(self._centre(window, reel, row), self._style.pitch * 0.86)

    def _paint_drum(self, painter: QPainter, window: QRectF, reel: int) -> None:
        width, colour = window.width() / len(self.stops), QColor(self._style.drum)
        drum = QRectF(window.left() + reel * width + 2, window.top(), width - 4, window.height())
        painter.fillRect(drum, blend(drum, colour.darker(112), colour.lighter(125), colour))
        to_go = self._to_go(reel)
        whole = math.floor(to_go)
        # Faint copies above and below blur a reel that is running.
        copies = ((-0.13, 0.3), (0.13, 0.3), (0, 0.6)) if to_go > 1 else ((0, 1),)
        for row in range(-1, ROWS + 1):
            symbol = self.machine.symbol(reel, self.stops[reel] + whole, row)
            for shift, opacity in copies:
                painter.setOpacity(opacity)
                cell = self._cell(window, reel, row - (to_go - whole) + shift)
                paint_picture(painter, f"symbols/{symbol}", cell)
        painter.setOpacity(1)

    def _paint_pointers(self, painter: QPainter, window: QRectF) -> None:
        y, red = window.center().y(), QColor("#c41424")
        painter.fillRect(QRectF(window.left(), y - 1, window.width(), 2), QColor(196, 20, 36, 110))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(red)
        for x, reach in ((window.left(), 16), (window.right(), -16)):
            painter.drawPolygon([QPointF(x, y - 11), QPointF(x + reach, y), QPointF(x, y + 11)])

    def _paint_wins(self, painter: QPainter, window: QRectF) -> None:
        painter.fillRect(window, QColor(6, 2, 10, 120))
        cells: dict[tuple[int, int], QColor] = {}
        tags = []
        for n, win in enumerate(self.wins):
            rows, colour = self.machine.lines[win.line], QColor(LINE_COLOURS[win.line])
            # Lines that share a row run side by side.
            aside = QPointF(0, (n - (len(self.wins) - 1) / 2) * 7)
            points = [self._centre(window, *at) + aside for at in enumerate(rows)]
            ends = QPointF(window.left(), points[0].y()), QPointF(window.right(), points[-1].y())
            for ink, width in ((QColor(0, 0, 0, 200), 9), (colour, 5)):
                painter.setPen(QPen(ink, width, j=Qt.PenJoinStyle.RoundJoin))
                painter.drawPolyline(QPolygonF([ends[0], *points, ends[1]]))
            cells |= dict.fromkeys(enumerate(rows[: win.length]), colour)
            tags.append((rows[-1], win.line))
        for (reel, row), colour in cells.items():
            cell = self._cell(window, reel, row)
            fill = QColor(self._style.drum).lighter(150)
            rounded(painter, inset(cell, -1), 12, fill, QPen(colour, 4))
            symbol = self.machine.symbol(reel, self.stops[reel], row)
            paint_picture(painter, f"symbols/{symbol}", cell)
        for row, line in tags if len(self.machine.lines) > 1 else ():
            beside = [other for at, other in tags if at == row]
            down = (beside.index(line) - (len(beside) - 1) / 2) * 29
            tag = square(QPointF(window.right() - 15, self._centre(window, 0, row).y() + down), 27)
            painter.setPen(QPen(QColor("black"), 1.5))
            painter.setBrush(QColor(LINE_COLOURS[line]))
            painter.drawEllipse(tag)
            write(painter, tag, str(line + 1), 19, "black")


def _stops_at(reel: int) -> int:
    return _FIRST_STOP + reel * _NEXT_STOP


_SIDE, _GRAVITY, _FLIGHT, _APART = 38, 1500, 1.6, 0.035


class Coins(ScenePart):
    """The coins that leap from the tray at a win."""

    def __init__(self, scene: ScaledScene, rect: QRectF) -> None:
        super().__init__(scene, rect)
        self._throws: list[QPointF] = []
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(lambda: self.update())
        self._animation.finished.connect(lambda: self.hide())
        self.hide()

    def throw(self, count: int) -> None:
        rng, lift = Random(count), min(560 + count * 12, 1100)
        self._throws = [
            QPointF(rng.uniform(-190, 190), -lift * rng.uniform(0.7, 1)) for _ in range(count)
        ]
        self._animation.setDuration(round((_FLIGHT + count * _APART) * 1000))
        self._animation.start()
        self.show()

    def stop(self) -> None:
        self._animation.stop()
        self.hide()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        tray = QPointF(rect.center().x(), rect.bottom() - 42)
        coin = picture(painter, "coin", QRectF(0, 0, _SIDE, _SIDE))
        for n, throw in enumerate(self._throws):
            age = self._animation.currentTime() / 1000 - n * _APART
            at = tray + throw * age + QPointF(0, _GRAVITY * age * age / 2)
            if age > 0 and at.y() < rect.bottom():
                width = _SIDE * abs((age * 4 + n * 0.37) % 2 - 1)
                painter.setOpacity(min((rect.bottom() - at.y()) / 40, 1))
                painter.drawImage(QRectF(at.x() - width / 2, at.y() - _SIDE, width, _SIDE), coin)
