"""The slot room's buttons and lever."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from cardsuite.core.language import trn
from cardsuite.palace.slots.reels import ROWS, Machine
from cardsuite.palace.ui.slots.cabinets import (
    CABINET,
    CABINET_STYLES,
    IVORY,
    MUTED,
    paint_picture,
    paint_plate,
)
from cardsuite.table.scaled_scene import (
    LEFT,
    ScaledScene,
    SceneButton,
    blend,
    inset,
    paint_focus,
    rounded,
    square,
    write,
)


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
        rounded(
            painter, gloss, 8, blend(gloss, QColor(255, 255, 255, 80), QColor(255, 255, 255, 8))
        )
        ink = "#77717a" if self.dimmed else "white"
        write(painter, cap.adjusted(5, 0, -5, -2), self.text(), self.size_of_text, ink)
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

    def __init__(
        self, scene: ScaledScene, rect: QRectF, machine: Machine, do: Callable[[], object]
    ) -> None:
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
        text_area = rect.adjusted(22 + CABINET[0] * scale, 16, -14, -16)
        write(painter, text_area.adjusted(0, 0, 0, -56), self.text(), 23, IVORY, LEFT)
        write(
            painter, text_area.adjusted(0, 66, 0, 0), self._summary(), 19, MUTED, LEFT, bold=False
        )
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
                paint_picture(
                    painter, f"symbols/{machine.symbol(reel, 0, row)}", square(centre, 92)
                )

    def _summary(self) -> str:
        reels = trn("{count} reel", "{count} reels", len(self._machine.reels))
        return "\n".join((reels, trn("{count} line", "{count} lines", len(self._machine.lines))))
