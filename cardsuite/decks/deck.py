"""A deck, and drawing one of its cards. Drawing is safe on any thread."""

from functools import cache, lru_cache

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen

from cardsuite.core.cards import CARD_SHAPE, Card
from cardsuite.core.folders import RESOURCES, SUPPLIED_DECKS
from cardsuite.decks.images import Picture, draw_svg, read_picture

DEFAULT_BACK = SUPPLIED_DECKS / "Midnight.svg"
CORNER = 0.062
"""The radius of every card's corners, in card widths."""


def card_size(width: int) -> QSize:
    return QSize(width, round(width * CARD_SHAPE))


def shadow_margin(width: int) -> int:
    """How far a drawn card's image reaches beyond the card on every side."""
    return max(round(width * 0.035), 2)


class Deck:
    """A back, or the default one, with the supplied faces."""

    def __init__(self, back: Picture | None = None) -> None:
        self._back = back

    def draw(self, card: Card | None, width: int) -> QImage:
        """A card, or the back, as the table shows it: rounded, edged, and on its shadow."""
        size = card_size(width)
        if card is None:
            return _finished(_fitted(self._back or _default_back(), size))
        return _finished(draw_svg((RESOURCES / f"faces/classic/{card}.svg").read_bytes(), size))


def blank_card(width: int) -> QImage:
    """Plain paper, to stand in for the moment that a card takes to draw."""
    paper = QImage(card_size(width), QImage.Format.Format_RGB32)
    paper.fill(QColor("#fdfbf5"))
    return _finished(paper)


@cache
def _default_back() -> Picture:
    return read_picture(DEFAULT_BACK)


def _fitted(picture: Picture, size: QSize) -> QImage:
    """The whole picture, undistorted, on white. One of nearly a card's shape fills the card."""
    keep, cover = Qt.AspectRatioMode.KeepAspectRatio, Qt.AspectRatioMode.KeepAspectRatioByExpanding
    inside = picture.size.scaled(size, keep)
    fills = inside.width() * inside.height() >= 0.93 * size.width() * size.height()
    image = picture.scaled(picture.size.scaled(size, cover if fills else keep).expandedTo(_PIXEL))
    card = QImage(size, QImage.Format.Format_RGB32)
    card.fill(Qt.GlobalColor.white)
    with QPainter(card) as painter:
        spare = size - image.size()
        painter.drawImage(QPoint(int(spare.width() / 2), int(spare.height() / 2)), image)
    return card


_PIXEL = QSize(1, 1)


def _finished(face: QImage) -> QImage:
    width = face.width()
    image = _shadow(width).copy()
    edge, radius = max(width / 220, 1), width * CORNER
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(shadow_margin(width), shadow_margin(width))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(face))
        painter.drawRoundedRect(QRectF(face.rect()), radius, radius)
        painter.setPen(QPen(QColor(40, 34, 24, 95), edge))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        inside = QRectF(face.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
        painter.drawRoundedRect(inside, radius - edge / 2, radius - edge / 2)
    return image


@lru_cache(maxsize=4)
def _shadow(width: int) -> QImage:
    size, margin = card_size(width), shadow_margin(width)
    image = QImage(size + QSize(2 * margin, 2 * margin), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    card = QRectF(margin, margin * 1.25, size.width(), size.height())
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for layer in range(1, 6):
            reach = margin * 0.15 * layer
            painter.setBrush(QColor(0, 0, 0, 27 - 4 * layer))
            radius = width * CORNER + reach
            painter.drawRoundedRect(card.adjusted(-reach, -reach, reach, reach), radius, radius)
    return image
