"""The red seven-segment display: a sum of money above, and the five digits below."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from cardsuite.pocket.rules import KEYS
from cardsuite.table.drawing import LEFT, write
from cardsuite.table.scaled_scene import ScenePart

_THICK, _GAP, _WIDE, _SLANT = 0.058, 0.014, 0.46, 0.09
_ENDS = {
    "a": (0, 1),
    "b": (1, 1 + 1j),
    "c": (1 + 1j, 1 + 2j),
    "d": (2j, 1 + 2j),
    "e": (1j, 2j),
    "f": (0, 1j),
    "g": (1j, 1 + 1j),
}
_FIGURES = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg"
LIT_SEGMENTS = {"-": "g", " ": "", **dict(zip("0123456789", _FIGURES.split(), strict=True))}


def segment_outline(segment: str) -> list[complex]:
    """A segment's corners as x + yj, in a figure that is 1 high and about 0.6 wide."""
    start, end = (
        complex(at.real * _WIDE, _THICK + at.imag * (0.5 - _THICK)) for at in _ENDS[segment]
    )
    way = (end - start) / abs(end - start)
    start, end = start + way * _GAP, end - way * _GAP
    along, across = way * _THICK, way * _THICK * 1j
    tail = [start + along - across, start, start + along + across]
    head = [end - along + across, end, end - along - across]
    return [corner + _THICK + (1 - corner.imag) * _SLANT for corner in tail + head]


_CELLS, _CELL, _SMALL, _LARGE = 12, 28.5, 37, 96
_RED, _CORE, _UNLIT = QColor("#ff2a1a"), QColor("#ff7a58"), QColor(255, 40, 30, 22)
_BARS = {
    name: QPolygonF([QPointF(p.real, p.imag) for p in segment_outline(name)])
    for name in LIT_SEGMENTS["8"]
}


class Readout(NamedTuple):
    """What the display shows: a word such as BET, a sum, and the hand's digits."""

    legend: str = ""
    amount: str = ""
    digits: str = ""


class Display(ScenePart):
    """Paints a `Readout` in glowing segments."""

    readout = Readout()

    def set_readout(self, readout: Readout) -> None:
        self.readout = readout
        legend, amount, digits = readout
        self.setAccessibleDescription(f"{legend} {amount}\n{' '.join(digits)}")
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        legend = QRectF(rect.left() + 10, rect.top() + 16, 74, _SMALL)
        write(painter, legend, self.readout.legend, 20, _CORE, LEFT)
        cells = _cells(self.readout.amount)
        for n, (figure, point) in enumerate(cells):
            corner = QPointF(rect.right() - 8 - (len(cells) - n) * _CELL, legend.top())
            _paint_figure(painter, corner, _SMALL, figure, point)
        step = rect.width() / len(KEYS)
        for n, figure in enumerate(self.readout.digits.ljust(len(KEYS))):
            left = rect.left() + (n + 0.5) * step - _LARGE * 0.335
            _paint_figure(painter, QPointF(left, rect.bottom() - _LARGE - 18), _LARGE, figure)


def _cells(amount: str) -> list[tuple[str, bool]]:
    """Each cell's figure, and whether its point is lit."""
    cells = [(" ", False)] * _CELLS
    for sign in amount:
        if sign in LIT_SEGMENTS:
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
    lit = [_BARS[name] for name in LIT_SEGMENTS[figure]]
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
