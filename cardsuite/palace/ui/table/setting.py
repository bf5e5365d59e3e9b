"""Painting what stays still at the characters' table: the room, and the table in perspective."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPixmap, QRadialGradient

from cardsuite.palace.ui.widgets.scenery import SCENE_SIZE
from cardsuite.poker.ui.api import Seating
from cardsuite.table.felt import felt

_LEATHERS = {"room-1": "#5e2c14", "room-2": "#2a2226", "room-3": "#8480a8", "stage": "#261a2a"}
_BRASS = QColor("#d8b25c")
_EDGE_IN_SCENE = 0.6
"""How far down a scene the table begins, which hides the tables that are painted in it."""


def paint_room(painter: QPainter, scenery: QPixmap, whole: QRectF, edge: float) -> None:
    """`edge` is the height of the table's far side."""
    below = (whole.height() - edge) / (1 - _EDGE_IN_SCENE)
    height = max(edge / _EDGE_IN_SCENE, min(below, whole.height()))
    size = SCENE_SIZE * max(whole.width() / SCENE_SIZE.width(), height / SCENE_SIZE.height())
    corner = QPointF((whole.width() - size.width()) / 2, edge - size.height() * _EDGE_IN_SCENE)
    corner.setY(max(corner.y(), whole.height() - size.height()))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(QRectF(corner, size), scenery, QRectF(scenery.rect()))


def paint_table(painter: QPainter, room: str, colour: str, seating: Seating, size: QSize) -> None:
    """A padded rail round the felt. Seen from a chair, its far side is the narrowest."""
    unit, oval, leather = seating.unit, seating.oval, QColor(_LEATHERS[room])

    def ring(depth: float) -> QPainterPath:
        across, down, path = depth * unit * 2.1, depth * unit, QPainterPath()
        inner = oval.rect.adjusted(across, down, -across, 0)
        path.addRoundedRect(
            inner, oval.corner.width() - across / 2, oval.corner.height() - down / 2
        )
        return path

    def line(depth: float, ink: QColor, width: float) -> None:
        painter.strokePath(ring(depth), QPen(ink, width * unit))

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for width in range(6, 40, 8):
        line(0, QColor(0, 0, 0, 22), width)
    for depth in range(24):
        painter.fillPath(ring(depth), leather.lighter(round(45 + 92 * math.sin(depth / 8))))
    painter.strokePath(ring(18), QPen(leather.lighter(160), unit * 0.8, Qt.PenStyle.DashLine))
    painter.fillPath(ring(24), _BRASS)
    painter.fillPath(ring(26), QBrush(felt(colour, size, painter.device().devicePixelRatioF())))
    for width in range(3, 28, 5):
        line(26 + width / 2, QColor(0, 0, 0, 15), width)
    lamp = QRadialGradient(0.5, 0.2, 0.42)
    lamp.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    lamp.setStops([(0, QColor(255, 240, 190, 36)), (1, QColor(255, 240, 190, 0))])
    painter.fillPath(ring(26), lamp)
    for depth, thick in ((84, 1.6), (88, 0.7)):
        line(depth, QColor(240, 210, 130, 44), thick)
