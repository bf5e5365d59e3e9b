"""The table's colours, and its single lines of text."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from cardsuite.core.memos import memo
from cardsuite.table.drawing import CENTRE, Align

INK, PAPER, MUTED = QColor("#1d1806"), QColor("#f5f1e6"), QColor("#b9b5a8")
NIGHT, SHADOW, PANEL = QColor("#14171b"), QColor(6, 12, 10, 170), QColor(12, 14, 17, 232)
SKY = QColor("#8fd3ff")
"""For the low, or the spade, as gold is for the high hand."""
SMALLEST_TEXT = 8


@memo(64)
def font_of(size: int, bold: bool = True) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


@memo(512)
def text_width(text: str, size: int, bold: bool = True) -> float:
    return QFontMetricsF(font_of(size, bold)).horizontalAdvance(text)


def paint_line(
    painter: QPainter,
    text: str,
    room: QRectF,
    size: int,
    colour: QColor,
    align: Align = CENTRE,
    bold: bool = True,
) -> None:
    """One line, made smaller until it fits, and then shortened in the middle."""
    while size > SMALLEST_TEXT and text_width(text, size, bold) > room.width():
        size -= 1
    painter.setFont(font_of(size, bold))
    if text_width(text, size, bold) > room.width():
        middle = Qt.TextElideMode.ElideMiddle
        text = painter.fontMetrics().elidedText(text, middle, int(room.width()) + 2)
    painter.setPen(colour)
    painter.drawText(room, align | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, text)
