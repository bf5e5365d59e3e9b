"""A deck whose backs can be told apart where they overlap."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from cardsuite.core.cards import Card
from cardsuite.decks.deck import CORNER, Deck
from cardsuite.decks.paper import paper_of
from cardsuite.table.drawing import inset, rounded


class EdgedDeck(Deck):
    """A light line runs just inside the back's dark edge, so one of the two shows on any colour."""

    def draw(self, card: Card | None, width: int) -> QImage:
        image = super().draw(card, width)
        if card is None and self.back and (paper := paper_of(image)):
            line, edge = max(width // 70, 1), max(round(width / 220), 1)
            middle, pen = edge + line / 2, QPen(QColor(255, 255, 255, 190), line)
            with QPainter(image) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                radius = max(paper.radius, width * CORNER) - middle
                rounded(painter, inset(QRectF(paper.area), middle), radius, None, pen)
        return image
