"""The machines' cabinets, buttons and room. `tools.art` draws the cabinets from these measures."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QRadialGradient, QTransform

from cardsuite.core.folders import RESOURCES
from cardsuite.core.language import trn
from cardsuite.palace.slots.machines import ROWS, Machine
from cardsuite.palace.ui.widgets import painting
from cardsuite.palace.ui.widgets.painting import IVORY
from cardsuite.table.drawing import LEFT, blend, inset, paint_focus, rounded, square, write
from cardsuite.table.scaled_scene import Action, ScaledScene, SceneButton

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


CABINET_STYLES = {
    "orchard": CabinetStyle((122, 198, 396, 294), 116, "#fffaea", "#17483a", "#f2cf78", "#cf2430"),
    "jewels": CabinetStyle((128, 195, 384, 300), 100, "#351747", "#43163f", "#f7c9b0", "#b81f78"),
    "stars": CabinetStyle((70, 195, 500, 300), 100, "#16245c", "#14214d", "#8fe3ff", "#1467cf"),
}


MUTED, LIT = "#cfc6b8", "#ffd95e"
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
    return painting.picture(RESOURCES / f"palace/slots/{name}.svg", size.width(), size.height())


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


class PushButton(SceneButton):
    """A lit button in a metal rim."""

    colour, rim, size_of_text = "#3a3340", "#f2cf78", 26
    dimmed = False
    """Looks disabled. Really disabling it would move the focus."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colour = QColor("#221f24" if self.dimmed else self.colour)
        colour = colour.lighter(120) if self.underMouse() and not self.dimmed else colour
        rim, sunk = inset(rect, 5), 3 if self.isDown() else 0
        edge = QPen(QColor("#120c0c"), 1.5)
        rounded(painter, rim, 14, blend(rim, self.rim, QColor(self.rim).darker(210)), edge)
        cap, top = inset(rim, 3.5).adjusted(0, sunk, 0, 0), colour.lighter(140 - sunk * 12)
        rounded(painter, cap, 11, blend(cap, top, colour, colour.darker(165)), edge)
        gloss = QRectF(cap.left() + 4, cap.top() + 3, cap.width() - 8, cap.height() * 0.42)
        rounded(painter, gloss, 8, blend(gloss, "#50ffffff", "#08ffffff"))
        ink = "#77717a" if self.dimmed else "white"
        write(painter, cap.adjusted(5, 0, -5, -2), self.label, self.size_of_text, ink)
        if self.hasFocus():
            paint_focus(painter, rect, 17)


class Lever(SceneButton):
    """The handle of the oldest machine, which spins it."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        pivot = QPointF(rect.center().x() - 6, rect.bottom() - 26)
        knob = QPointF(rect.center().x() + 4, rect.top() + (160 if self.isDown() else 28))
        for colour, width in (("#120c0c", 14), ("#8e9bb0", 10), ("#f4f8ff", 3)):
            painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(pivot, knob)
        shine = QRadialGradient(knob - QPointF(7, 8), 32)
        red = QColor("#e01b2c").lighter(120 if self.underMouse() else 100)
        shine.setStops([(0, QColor("#ffd5cc")), (0.3, red), (1, QColor("#600410"))])
        painter.setPen(QPen(QColor("#120c0c"), 2))
        painter.setBrush(shine)
        painter.drawEllipse(knob, 24, 24)


class MachineButton(SceneButton):
    """A miniature of a machine, which switches to it."""

    def __init__(self, scene: ScaledScene, rect: QRectF, machine: Machine, do: Action) -> None:
        super().__init__(scene, rect, machine.name, do)
        self._machine = machine
        self.setCheckable(True)
        self.setAccessibleDescription(self._summary())

    def nextCheckState(self) -> None:
        """Does nothing: the room checks the button of the machine in use."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        trim, chosen = QColor(CABINET_STYLES[self._machine.id].trim), self.isChecked()
        edge = trim if chosen or self.underMouse() else trim.darker(260)
        paint_plate(painter, inset(rect, 6), edge, 5 if chosen else 1.5)
        painter.save()
        painter.translate(rect.left() + 14, rect.top() + 21)
        scale = (rect.height() - 42) / CABINET[1]
        painter.scale(scale, scale)
        self._paint_miniature(painter)
        painter.restore()
        words = rect.adjusted(22 + CABINET[0] * scale, 16, -14, -16)
        write(painter, words.adjusted(0, 0, 0, -56), self.label, 23, IVORY, LEFT)
        write(painter, words.adjusted(0, 66, 0, 0), self._summary(), 19, MUTED, LEFT, bold=False)
        if self.hasFocus():
            paint_focus(painter, rect, 18)

    def _paint_miniature(self, painter: QPainter) -> None:
        machine, style = self._machine, CABINET_STYLES[self._machine.id]
        paint_picture(painter, f"cabinets/{machine.id}", QRectF(0, 0, *CABINET))
        left, top, width, height = style.window
        painter.fillRect(QRectF(*style.window), QColor(style.drum))
        step = width / len(machine.reels)
        for reel in range(len(machine.reels)):
            for row in range(ROWS):
                centre = QPointF(left + (reel + 0.5) * step, top + (row + 0.5) * height / ROWS)
                symbol = machine.symbol(reel, 0, row)
                paint_picture(painter, f"symbols/{symbol}", square(centre, 92))

    def _summary(self) -> str:
        reels = trn("{count} reel", "{count} reels", len(self._machine.reels))
        return "\n".join((reels, trn("{count} line", "{count} lines", len(self._machine.lines))))
