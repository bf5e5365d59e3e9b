"""The cloth, and what is printed on it."""

import random
from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QPen, QPixmap, QRadialGradient

from cardsuite.core.folders import RESOURCES
from cardsuite.core.memos import memo
from cardsuite.decks.deck import CORNER
from cardsuite.decks.images import draw_svg

GOLD = QColor("#f2c75c")


def felt(colour: str, size: QSize, ratio: float) -> QPixmap:
    """Cloth under a lamp."""
    cloth = QPixmap(size * ratio)
    base = QColor(colour)
    light = QRadialGradient(QPointF(0.5, 0.36), 0.85)
    for stop, shade in ((0, base.lighter(118)), (0.55, base), (1, base.darker(165))):
        light.setColorAt(stop, shade)
    with QPainter(cloth) as painter:
        painter.scale(cloth.width(), cloth.height())
        painter.fillRect(QRectF(0, 0, 1, 1), light)
        painter.resetTransform()
        painter.fillRect(cloth.rect(), QBrush(_nap()))
    cloth.setDevicePixelRatio(ratio)
    return cloth


@cache
def _nap() -> QImage:
    side = 128
    specks = random.Random(0).randbytes(side * side).translate(bytes(n // 20 for n in range(256)))
    nap = QImage(specks, side, side, side, QImage.Format.Format_Alpha8)
    return nap.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def round_card(painter: QPainter, rect: QRectF, grow: float = 0) -> None:
    """Draw a card's shape with the painter's pen and brush."""
    radius = rect.width() * CORNER + grow
    painter.drawRoundedRect(rect.adjusted(-grow, -grow, grow, grow), radius, radius)


def paint_place(
    painter: QPainter, rect: QRectF, inverted: bool = False, dashed: bool = False
) -> None:
    """The mark of an empty pile."""
    line = max(rect.width() / 75, 1)
    pen = QPen(QColor(255, 255, 255, 230 if inverted else 110 if dashed else 58), line)
    if dashed:
        pen.setDashPattern([5, 4])
    painter.setPen(pen)
    painter.setBrush(QColor(255, 244, 225, 200) if inverted else QColor(0, 0, 0, 34))
    round_card(painter, rect, -line)


def place_above(place: QRectF, others: Iterable[QRectF]) -> QRectF:
    """The part of a place that lies above all the places which overlap it from below."""
    below = (each for each in others if each.intersects(place) and not place.contains(each))
    tops = [each.top() for each in below if each.top() > place.top()]
    return QRectF(place.topLeft(), QPointF(place.right(), min(tops, default=place.bottom())))


def paint_label(painter: QPainter, text: str, centre: QPointF, size: int) -> None:
    """A line of small text on a dark plate, `size` pixels high."""
    font = QFont(painter.font())
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.Medium)
    painter.setFont(font)
    metrics = painter.fontMetrics()
    height = metrics.height() + 2
    label = QRectF(0, 0, metrics.horizontalAdvance(text) + height * 0.8, height)
    label.moveCenter(centre)
    label.moveLeft(max(label.left(), 2))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 80))
    painter.drawRoundedRect(label, height / 2, height / 2)
    painter.setPen(QColor(255, 255, 255, 230))
    painter.drawText(label, Qt.AlignmentFlag.AlignCenter, text)


def paint_shade(painter: QPainter, rect: QRectF) -> None:
    """Darken a card a little."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(30, 20, 0, 44))
    round_card(painter, rect)


def paint_frame(painter: QPainter, rect: QRectF, colour: QColor, dashed: bool = False) -> None:
    """A line round some cards that shows on both felt and paper."""
    line = max(rect.width() / 42, 2)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(0, 0, 0, 170), line * 1.8))
    round_card(painter, rect, line / 2)
    painter.setPen(QPen(colour, line, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    round_card(painter, rect, line / 2)


def paint_mark(painter: QPainter, name: str, centre: QPointF, side: float, opacity: float) -> None:
    """A white symbol from the resources, such as `marks/h`."""
    ratio = painter.device().devicePixelRatioF()
    image = _mark(name, max(round(side * ratio), 1))
    painter.setOpacity(opacity)
    side = image.width() / ratio
    painter.drawImage(QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side), image)
    painter.setOpacity(1)


@memo(16)
def _mark(name: str, side: int) -> QImage:
    return draw_svg((RESOURCES / f"{name}.svg").read_bytes(), QSize(side, side))
