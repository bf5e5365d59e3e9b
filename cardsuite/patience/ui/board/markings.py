"""What the felt says about each pile."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from cardsuite.core.cards import RANKS, SUITS
from cardsuite.core.language import tr, trn
from cardsuite.patience.rules.moves import can_draw
from cardsuite.patience.rules.piles import Gap
from cardsuite.patience.rules.position import Position
from cardsuite.table.felt import paint_mark, paint_place


def paint_pile(
    painter: QPainter, rect: QRectF, position: Position, pile: int, inverted: bool
) -> None:
    """An empty place, with a sign of what it takes."""
    paint_place(painter, rect, inverted)
    centre, width = rect.center(), rect.width()
    accepts = position.rules.piles[pile].accepts
    if accepts.suit is not None:
        apart = QPointF(0, width * 0.25)
        paint_mark(
            painter, f"marks/rank-{RANKS[position.base]}", centre - apart, width * 0.42, 0.34
        )
        paint_mark(painter, f"marks/{SUITS[accepts.suit]}", centre + apart, width * 0.42, 0.26)
    elif accepts.gap is Gap.KING:
        paint_mark(painter, f"marks/rank-{RANKS[position.base - 1]}", centre, width * 0.42, 0.16)
    elif pile == position.rules.stock and not position.stock:
        sign, opacity = ("restart", 0.7) if can_draw(position) else ("spent", 0.22)
        paint_mark(painter, f"icons/{sign}", centre, width * 0.52, opacity)


def passes_in_words(position: Position) -> str:
    left = position.passes_left
    if left == 0:
        return tr("last pass") if position.stock else tr("No pass left")
    return trn("{count} pass left", "{count} passes left", left) if left else tr("∞ passes")


def stock_caption(position: Position) -> str:
    """The stock's count, and whether a pass is left."""
    passes, spent = passes_in_words(position), position.passes_left == 0 and not position.stock
    return passes if spent else f"{len(position.stock)} · {passes}"


def paint_stock_count(painter: QPainter, rect: QRectF, position: Position) -> None:
    text, font = stock_caption(position), QFont(painter.font())
    font.setPixelSize(max(round(rect.width() * 0.098), 10))
    font.setWeight(QFont.Weight.Medium)
    painter.setFont(font)
    metrics = painter.fontMetrics()
    height = metrics.height() + 2
    label = QRectF(0, 0, metrics.horizontalAdvance(text) + height * 0.8, height)
    label.moveCenter(QPointF(rect.center().x(), rect.bottom() + rect.height() * 0.1))
    label.moveLeft(max(label.left(), 2))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 80))
    painter.drawRoundedRect(label, height / 2, height / 2)
    painter.setPen(QColor(255, 255, 255, 230))
    painter.drawText(label, Qt.AlignmentFlag.AlignCenter, text)
