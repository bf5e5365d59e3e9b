"""The cloth, and what is printed on it."""

import math
import random
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QImage,
    QPainter,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from cardsuite.core.folders import RESOURCES
from cardsuite.core.language import tr
from cardsuite.core.memos import memo
from cardsuite.core.settings import Section
from cardsuite.decks.deck import CORNER
from cardsuite.decks.image_cache import IMAGE_CACHE

GOLD = QColor("#f2c75c")
LIGHTEST = 120
"""The grey level to which a felt is dimmed, so that cards and white lettering stand out."""
_TILE = 192


class FeltSettings(NamedTuple):
    """The player's picture. The felt's colour is among the settings of the decks."""

    picture: str = ""
    """The name of its stored copy."""
    colour: str = ""
    """Its mean colour, which choosing it makes the felt's."""

    def shows_on(self, colour: str) -> bool:
        """Choosing another colour, by whatever means, puts the picture away."""
        return bool(self.picture) and colour == self.colour

    def fault(self) -> tuple[str, str] | None:
        sound = not self.picture or (self.picture.isascii() and self.picture.isalnum())
        return None if sound else ("picture", tr("'picture' should be letters and digits"))


FELT = Section("felt", FeltSettings(), fault=FeltSettings.fault)


class PictureFelt(str):
    """A picture, which can be given wherever a felt's colour can. As text it is its mean colour."""

    image: QImage


def felt(colour: str, size: QSize, ratio: float) -> QPixmap:
    """Cloth under a lamp, or the player's picture."""
    cloth = QPixmap(size * ratio)
    with QPainter(cloth) as painter:
        if isinstance(colour, PictureFelt):
            painter.drawImage(cloth.rect(), colour.image)
        else:
            base = QColor(colour)
            base = base.darker(max(round(100 * grey_of(base) / LIGHTEST), 100))
            painter.drawImage(cloth.rect(), _lit(base, cloth.size() / 4))
            painter.fillRect(cloth.rect(), QBrush(_weave(max(round(ratio), 1))))
    cloth.setDevicePixelRatio(ratio)
    return cloth


def grey_of(colour: QColor) -> float:
    return 0.3 * colour.red() + 0.59 * colour.green() + 0.11 * colour.blue()


def _lit(base: QColor, size: QSize) -> QImage:
    """The lamp's light changes so slowly that a small picture of it does, stretched."""
    image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    light = QRadialGradient(QPointF(0.5, 0.36), 0.85)
    for stop, shade in ((0, base.lighter(122)), (0.55, base), (1, base.darker(160))):
        light.setColorAt(stop, shade)
    with QPainter(image) as painter:
        painter.scale(image.width(), image.height())
        painter.fillRect(QRectF(0, 0, 1, 1), light)
    return image


@cache
def _weave(thread: int) -> QImage:
    """A clear tile of light and dark threads across and down, each so many pixels thick."""
    chance, tile = random.Random(0), QImage(_TILE, _TILE, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(0)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for long, high, depth in ((8, 1, 24), (1, 8, 24), (1, 1, 14)):
            across, down = _TILE // long, _TILE // high
            specks = chance.randbytes(across * down)
            noise = QImage(specks, across, down, across, QImage.Format.Format_Indexed8)
            # White shows more on dark cloth than black does.
            darks = [n * depth // 128 << 24 for n in range(128)]
            noise.setColorTable(darks + [n * depth // 300 << 24 | 0xFFFFFF for n in range(128)])
            threads = QBrush(noise.convertToFormat(tile.format()))
            threads.setTransform(QTransform.fromScale(long, high))
            painter.fillRect(tile.rect(), threads)
    return tile.scaled(tile.size() * thread) if thread > 1 else tile


def round_card(painter: QPainter, rect: QRectF, grow: float = 0) -> None:
    """Draw a card's shape with the painter's pen and brush."""
    radius = rect.width() * CORNER + grow
    painter.drawRoundedRect(rect.adjusted(-grow, -grow, grow, grow), radius, radius)


def paint_place(
    painter: QPainter, rect: QRectF, inverted: bool = False, dashed: bool = False
) -> None:
    """The mark of an empty pile."""
    line = max(rect.width() / 75, 1)
    pen = QPen(QColor(255, 255, 255, 230 if inverted else 130 if dashed else 80), line)
    if dashed:
        pen.setDashPattern([5, 4])
    painter.setPen(pen)
    painter.setBrush(QColor(255, 244, 225, 200) if inverted else QColor(0, 0, 0, 46))
    round_card(painter, rect, -line)


def paint_plate(painter: QPainter, rect: QRectF, colour: str) -> None:
    """Quieten a picture under the mark of an empty pile."""
    plate = QColor(colour)
    plate.setAlpha(200)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(plate)
    round_card(painter, rect, -1)


def place_above(place: QRectF, others: Iterable[QRectF]) -> QRectF:
    """The part of a place that lies above all the places which overlap it from below."""
    below = (each for each in others if each.intersects(place) and not place.contains(each))
    tops = [each.top() for each in below if each.top() > place.top()]
    return QRectF(place.topLeft(), QPointF(place.right(), min(tops, default=place.bottom())))


def paint_label(
    painter: QPainter, text: str, centre: QPointF, size: int, right: float = math.inf
) -> None:
    """A line of small text on a dark plate, `size` pixels high, which keeps left of `right`."""
    font = QFont(painter.font())
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.Medium)
    painter.setFont(font)
    metrics = painter.fontMetrics()
    height = max(metrics.height(), round(size * 1.35))
    label = QRectF(0, 0, metrics.horizontalAdvance(text) + height * 0.8, height)
    label.moveCenter(centre)
    label.moveLeft(max(min(label.left(), right - label.width() - 2), 2))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 150))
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
    return IMAGE_CACHE.draw((RESOURCES / f"{name}.svg").read_bytes(), QSize(side, side))
