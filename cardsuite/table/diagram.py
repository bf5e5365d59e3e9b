"""Painting a game's picture, for the picker and for its page of rules."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from cardsuite.core.cards import CARD_SHAPE, Card, parse_card
from cardsuite.core.games import Diagram
from cardsuite.decks.pictures import CardPictures
from cardsuite.table.felt import paint_label, paint_place, place_above


def extent(diagram: Diagram) -> QRectF:
    """What the cards and the captions cover, in card widths."""
    whole = QRectF()
    for _, x, y in diagram.cards:
        whole |= QRectF(x, y, 1, CARD_SHAPE)
    for _, x, y in diagram.captions:
        whole |= QRectF(x - 0.5, y - 0.15, 1, 0.3)
    return whole


def faces_of(diagram: Diagram) -> set[Card | None]:
    """The pictures that painting it takes. None is the back."""
    return set(map(_face, {card for card, _, _ in diagram.cards} - {"gap"}))


@cache
def _face(card: str) -> Card | None:
    return None if card == "back" else parse_card(card)


def widest_card(diagram: Diagram, room: QSizeF) -> float:
    """The width of the largest cards that leave a margin round the picture."""
    whole = extent(diagram)
    return min(room.width() * 0.95 / whole.width(), room.height() * 0.94 / whole.height())


def paint_diagram(
    painter: QPainter, diagram: Diagram, centre: QPointF, unit: float, pictures: CardPictures
) -> None:
    """`unit` is the width of a card."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    corner, size = centre - extent(diagram).center() * unit, QSizeF(unit, unit * CARD_SHAPE)
    placed = [(card, QRectF(corner + QPointF(x, y) * unit, size)) for card, x, y in diagram.cards]
    gaps = [rect for card, rect in placed if card == "gap"]
    for card, rect in placed:
        if card == "gap":
            paint_place(painter, place_above(rect, gaps))
        else:
            pictures.paint(painter, _face(card), rect.x(), rect.y(), unit, inverted=False)
    for text, x, y in diagram.captions:
        paint_label(painter, text, corner + QPointF(x, y) * unit, 11)
