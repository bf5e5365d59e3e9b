"""The calculator's keys."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardsuite.table.drawn import SceneButton, blend, inset, write

CREAM, SLATE, BLUE, ORANGE = "#e9e0c8", "#4a4c54", "#3673a8", "#d9601a"


class Key(SceneButton):
    colour, size_of_text = SLATE, 21
    spent = False
    """It stays down, having replaced its digit."""
    advised = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colour = QColor("#26272b" if self.spent else self.colour)
        colour = colour.lighter(110) if self.underMouse() else colour
        well, sunk = inset(rect, 5), 4 * (self.isDown() or self.spent)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 200))
        painter.drawRoundedRect(well, 11, 11)
        side = inset(well, 2).adjusted(0, sunk, 0, 0)
        painter.setBrush(colour.darker(190))
        painter.drawRoundedRect(side, 9, 9)
        cap = side.adjusted(0, 0, 0, sunk - 6)
        painter.setBrush(blend(cap, colour.lighter(135), colour, colour.darker(112)))
        painter.drawRoundedRect(cap, 9, 9)
        dish = inset(cap, 4)
        painter.setBrush(blend(dish, colour.darker(110), colour.lighter(108)))
        painter.drawRoundedRect(dish, 7, 7)
        ink = "#77787f" if self.spent else "#26221c" if self.colour == CREAM else "white"
        write(painter, dish.adjusted(1, -2, -1, 1), self.text(), self.size_of_text, ink)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self.advised:
            painter.setPen(QPen(QColor("#ffd95e"), 4))
            painter.drawRoundedRect(inset(rect, 4), 12, 12)
            painter.setPen(QPen(QColor("#26221c"), 1))
            painter.setBrush(QColor("#ffd95e"))
            tip = QPointF(rect.center().x(), rect.top() + 15)
            painter.drawPolygon([tip, tip + QPointF(-12, -14), tip + QPointF(12, -14)])
            painter.setBrush(Qt.BrushStyle.NoBrush)
        if self.hasFocus():
            painter.setPen(QPen(QColor("white"), 2.5))
            painter.drawRoundedRect(inset(rect, 2), 13, 13)
