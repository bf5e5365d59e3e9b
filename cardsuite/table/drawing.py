"""Small helpers for painting: rectangles, gradients, and text that shrinks to fit."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QGradient, QLinearGradient, QPainter, QPen

Align = Qt.AlignmentFlag
CENTRE = Align.AlignCenter
LEFT = Align.AlignLeft | Align.AlignVCenter
RIGHT = Align.AlignRight | Align.AlignVCenter
_SMALLEST = 8


def blend(rect: QRectF, *colours: QColor | str) -> QLinearGradient:
    """A gradient of these colours, from the top of a rectangle to its bottom."""
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setStops([(n / (len(colours) - 1), QColor(c)) for n, c in enumerate(colours)])
    return gradient


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | QGradient | None,
    edge: QPen | None = None,
) -> None:
    """Paint a rectangle with round corners."""
    painter.setPen(edge or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QBrush() if fill is None else fill)
    painter.drawRoundedRect(rect, radius, radius)


def paint_focus(painter: QPainter, rect: QRectF, radius: float) -> None:
    rounded(painter, inset(rect, 1.5), radius, None, QPen(QColor("white"), 3))


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    colour: QColor | str,
    align: Align = CENTRE,
    bold: bool = True,
) -> None:
    """Plain text, wrapped, and made smaller than `size` if it would not fit."""
    font, flags = painter.font(), int(align) | int(Qt.TextFlag.TextWordWrap)
    font.setBold(bold)
    font.setHintingPreference(font.HintingPreference.PreferNoHinting)
    for pixels in range(max(size, _SMALLEST), _SMALLEST - 1, -1):
        font.setPixelSize(pixels)
        needed = QFontMetricsF(font).boundingRect(rect, flags, text)
        # A line's box is taller than its ink.
        if needed.width() <= rect.width() and needed.height() <= rect.height() + pixels / 4:
            break
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags | int(Qt.TextFlag.TextDontClip), text)
