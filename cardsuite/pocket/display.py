"""The red display: a sum of money above, and the five digits below."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from cardsuite.core.language import tr
from cardsuite.pocket.scoring import KEYS
from cardsuite.pocket.segments import LIT, outline
from cardsuite.table.drawn import LEFT, Scene, write

_CELLS, _CELL, _SMALL, _LARGE = 12, 28.5, 37, 96
_RED, _CORE, _UNLIT = QColor("#ff2a1a"), QColor("#ff7a58"), QColor(255, 40, 30, 22)
_BARS = {name: QPolygonF([QPointF(p.real, p.imag) for p in outline(name)]) for name in LIT["8"]}


class Reading(NamedTuple):
    legend: str = ""
    amount: str = ""
    digits: str = ""


class Display(QWidget):
    def __init__(self, scene: Scene, rect: QRectF) -> None:
        super().__init__()
        self._scene = scene
        self.reading = Reading()
        self.setAccessibleName(tr("Display"))
        scene.place(self, rect)

    def read(self, reading: Reading) -> None:
        self.reading = reading
        self.setAccessibleDescription(
            f"{reading.legend} {reading.amount}\n{' '.join(reading.digits)}"
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, rect = self._scene.painter_for(self)
        with painter:
            legend = QRectF(rect.left() + 10, rect.top() + 16, 74, _SMALL)
            write(painter, legend, self.reading.legend, 20, _CORE, LEFT)
            cells = _cells(self.reading.amount)
            for n, (figure, point) in enumerate(cells):
                corner = QPointF(rect.right() - 8 - (len(cells) - n) * _CELL, legend.top())
                _paint_figure(painter, corner, _SMALL, figure, point)
            step = rect.width() / len(KEYS)
            for n, figure in enumerate(self.reading.digits.ljust(len(KEYS))):
                left = rect.left() + (n + 0.5) * step - _LARGE * 0.335
                _paint_figure(painter, QPointF(left, rect.bottom() - _LARGE - 18), _LARGE, figure)


def _cells(amount: str) -> list[tuple[str, bool]]:
    """Each cell's figure, and whether its point is lit."""
    cells = [(" ", False)] * _CELLS
    for sign in amount:
        if sign in LIT:
            cells.append((sign, False))
        else:
            cells[-1] = cells[-1][0], True
    return cells[-_CELLS:]


def _paint_figure(
    painter: QPainter, corner: QPointF, height: float, figure: str, point: bool = False
) -> None:
    painter.save()
    painter.translate(corner)
    painter.scale(height, height)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_UNLIT)
    for bar in _BARS.values():
        painter.drawPolygon(bar)
    lit = [_BARS[name] for name in LIT[figure]]
    for width in (0.17, 0.11, 0.055):
        painter.setPen(QPen(QColor(255, 20, 10, 22), width, j=Qt.PenJoinStyle.RoundJoin))
        for bar in lit:
            painter.drawPolygon(bar)
    painter.setPen(QPen(_RED, 0.016))
    painter.setBrush(QColor("#ff4a30"))
    for bar in lit:
        painter.drawPolygon(bar)
    if point:
        painter.drawEllipse(QPointF(0.68, 0.95), 0.065, 0.065)
    painter.restore()
