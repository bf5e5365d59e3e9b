"""The oval table."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen, QPixmap

from cardsuite.poker.ui.seating import Seating
from cardsuite.table.felt import felt


def with_table(picture: QPixmap, colour: str, seating: Seating, size: QSize) -> QPixmap:
    ratio = picture.devicePixelRatio()
    unit, oval = seating.unit, seating.oval
    wood = QLinearGradient(oval.topLeft(), oval.bottomLeft())
    for stop, shade in ((0, "#7d4b28"), (0.45, "#5c3319"), (1, "#6e4021")):
        wood.setColorAt(stop, QColor(shade))

    def ring(
        inset: float, fill: QBrush | None, line: QColor | None = None, wide: float = 0
    ) -> None:
        painter.setBrush(fill or Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(line, wide * unit) if line else Qt.PenStyle.NoPen)
        shape = oval.adjusted(*(inset * unit * sign for sign in (1, 1, -1, -1)))
        _oval(painter, shape)

    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for reach in (3, 2, 1):
            ring(-reach * 0.7, QBrush(QColor(0, 0, 0, 40)))
        ring(0, QBrush(wood), QColor("#2a160a"), 0.25)
        ring(1.1, None, QColor(255, 214, 160, 40), 0.7)
        ring(3.6, QBrush(felt(colour, size, ratio)), QColor("#c9a24e"), 0.35)
        for inset in (4.2, 4.8):
            ring(inset, None, QColor(0, 0, 0, 34), 1 + (inset - 4.2) * 2)
        ring(9, None, QColor(242, 199, 92, 36), 0.25)
    return picture


def _oval(painter: QPainter, shape: QRectF) -> None:
    painter.drawRoundedRect(shape, shape.height() * 0.6, shape.height() / 2)
