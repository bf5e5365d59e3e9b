"""The slot room's pictures and plates."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QRadialGradient, QTransform

from cardsuite.core.folders import RESOURCES
from cardsuite.core.language import tr
from cardsuite.core.memos import memo
from cardsuite.decks.images import draw_svg
from cardsuite.palace.ui.slots.looks import Look
from cardsuite.table.drawn import blend

IVORY, MUTED, LIT = "#fbf4e2", "#cfc6b8", "#ffd95e"
LINE_COLOURS = (
    *("#ff4d4d", "#4dd2ff", "#7dff6b", "#ffd23e", "#ff7ae0"),
    *("#ff9a3e", "#b79bff", "#4dffd2", "#ffffff"),
)
_FLOOR = 668


def dollars(amount: int) -> str:
    return tr("${amount:,}", amount=amount)


@memo(48)
def _picture(name: str, width: int, height: int) -> QImage:
    return draw_svg((RESOURCES / f"palace/slots/{name}.svg").read_bytes(), QSize(width, height))


def picture(painter: QPainter, name: str, rect: QRectF) -> QImage:
    """A drawing with as many pixels as the rectangle covers."""
    size = painter.deviceTransform().mapRect(rect).size().toSize().expandedTo(QSize(1, 1))
    return _picture(name, size.width(), size.height())


def paint_picture(painter: QPainter, name: str, rect: QRectF) -> None:
    """Paint on whole device pixels, which is sharp and quick."""
    image, corner = picture(painter, name, rect), painter.deviceTransform().map(rect.topLeft())
    on_device = QRectF(corner.toPoint(), image.size())
    painter.drawImage(painter.deviceTransform().inverted()[0].mapRect(on_device), image)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def paint_plate(painter: QPainter, rect: QRectF, edge: QColor | str, width: float = 2) -> None:
    painter.setPen(QPen(QColor(edge), width))
    painter.setBrush(blend(rect, QColor(24, 18, 26, 238), QColor(8, 6, 10, 238)))
    painter.drawRoundedRect(rect, 14, 14)


def paint_focus(painter: QPainter, rect: QRectF, radius: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor("white"), 3))
    painter.drawRoundedRect(rect.adjusted(1.5, 1.5, -1.5, -1.5), radius, radius)


def paint_hall(painter: QPainter, seen: QRectF, look: Look, lamp: QPointF) -> None:
    """The wall and the carpet, under a lamp."""
    wall = QColor(look.wall)
    light = QRadialGradient(lamp, 820)
    light.setStops([(0, wall.lighter(190)), (0.5, wall), (1, wall.darker(260))])
    painter.fillRect(seen, light)
    painter.setOpacity(0.13)
    _tile(painter, "wallpaper", seen, QRectF(0, 0, 90, 90))
    painter.setOpacity(1)
    floor = QRectF(seen.left(), _FLOOR, seen.width(), seen.bottom() - _FLOOR)
    _tile(painter, "carpet", floor, QRectF(0, 0, 120, 44))
    painter.fillRect(floor, blend(floor, QColor(0, 0, 0, 190), QColor(0, 0, 0, 50)))
    skirting = QRectF(seen.left(), _FLOOR - 26, seen.width(), 26)
    painter.fillRect(skirting, blend(skirting, "#a87c36", "#33190f", "#2a140c", "#160a06"))


def _tile(painter: QPainter, name: str, area: QRectF, tile: QRectF) -> None:
    brush = QBrush(picture(painter, name, tile))
    device = painter.deviceTransform()
    brush.setTransform(QTransform.fromScale(1 / device.m11(), 1 / device.m22()))
    painter.fillRect(area, brush)
