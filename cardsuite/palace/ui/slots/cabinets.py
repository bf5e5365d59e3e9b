"""How the machines and their room look. `tools.art` draws the cabinets from these measures."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QRadialGradient, QTransform

from cardsuite.core.folders import RESOURCES
from cardsuite.palace.ui.widgets import scenery
from cardsuite.table.scaled_scene import blend, rounded

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

CABINET = (640, 750)
NAME: Box = (150, 108, 340, 56)
MESSAGE: Box = (96, 520, 448, 50)
LESS: Box = (62, 601, 58, 66)
STAKE: Box = (124, 597, 122, 74)
MORE: Box = (250, 601, 58, 66)
COST: Box = (320, 597, 118, 74)
SPIN: Box = (448, 592, 132, 84)
LEVER: Box = (574, 186, 64, 250)


class CabinetStyle(NamedTuple):
    """One machine's window and colours."""

    window: Box
    pitch: float
    """The distance from one symbol to the next on a reel."""
    drum: str
    wall: str
    trim: str
    button: str
    lever: bool = False


CABINET_STYLES = {
    "orchard": CabinetStyle(
        (122, 198, 396, 294), 116, "#fffaea", "#17483a", "#f2cf78", "#cf2430", True
    ),
    "jewels": CabinetStyle((128, 195, 384, 300), 100, "#351747", "#43163f", "#f7c9b0", "#b81f78"),
    "stars": CabinetStyle((70, 195, 500, 300), 100, "#16245c", "#14214d", "#8fe3ff", "#1467cf"),
}


IVORY, MUTED, LIT = "#fbf4e2", "#cfc6b8", "#ffd95e"
LINE_COLOURS = (
    "#ff4d4d",
    "#4dd2ff",
    "#7dff6b",
    "#ffd23e",
    "#ff7ae0",
    "#ff9a3e",
    "#b79bff",
    "#4dffd2",
    "#ffffff",
)
_FLOOR = 668


def picture(painter: QPainter, name: str, rect: QRectF) -> QImage:
    """A drawing with as many pixels as the rectangle covers."""
    size = painter.deviceTransform().mapRect(rect).size().toSize().expandedTo(QSize(1, 1))
    return scenery.picture(RESOURCES / f"palace/slots/{name}.svg", size.width(), size.height())


def paint_picture(painter: QPainter, name: str, rect: QRectF) -> None:
    """Paint on whole device pixels, which is sharp and quick."""
    image, corner = picture(painter, name, rect), painter.deviceTransform().map(rect.topLeft())
    on_device = QRectF(corner.toPoint(), image.size())
    painter.drawImage(painter.deviceTransform().inverted()[0].mapRect(on_device), image)


def paint_plate(painter: QPainter, rect: QRectF, edge: QColor | str, width: float = 2) -> None:
    fill = blend(rect, QColor(24, 18, 26, 238), QColor(8, 6, 10, 238))
    rounded(painter, rect, 14, fill, QPen(QColor(edge), width))


def paint_wall_and_floor(
    painter: QPainter, visible: QRectF, style: CabinetStyle, lamp: QPointF
) -> None:
    """The wall and the carpet, under a lamp."""
    wall = QColor(style.wall)
    light = QRadialGradient(lamp, 820)
    light.setStops([(0, wall.lighter(190)), (0.5, wall), (1, wall.darker(260))])
    painter.fillRect(visible, light)
    painter.setOpacity(0.13)
    _tile(painter, "wallpaper", visible, QRectF(0, 0, 90, 90))
    painter.setOpacity(1)
    floor = QRectF(visible.left(), _FLOOR, visible.width(), visible.bottom() - _FLOOR)
    _tile(painter, "carpet", floor, QRectF(0, 0, 120, 44))
    painter.fillRect(floor, blend(floor, QColor(0, 0, 0, 190), QColor(0, 0, 0, 50)))
    skirting = QRectF(visible.left(), _FLOOR - 26, visible.width(), 26)
    painter.fillRect(skirting, blend(skirting, "#a87c36", "#33190f", "#2a140c", "#160a06"))


def _tile(painter: QPainter, name: str, area: QRectF, tile: QRectF) -> None:
    brush = QBrush(picture(painter, name, tile))
    device = painter.deviceTransform()
    brush.setTransform(QTransform.fromScale(1 / device.m11(), 1 / device.m22()))
    painter.fillRect(area, brush)
