"""A deck, and drawing one of its cards. Drawing is safe on any thread."""

from functools import cache

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen

from cardsuite.core.cards import CARD_SHAPE, Card
from cardsuite.core.memos import memo
from cardsuite.decks.places import DEFAULT_BACK, DEFAULT_FACES
from cardsuite.decks.readers.source import Art, Source
from cardsuite.decks.supplied import open_deck

CORNER = 0.062
"""The radius of every card's corners, in card widths."""
_PIXEL = QSize(1, 1)
_Mode = Qt.AspectRatioMode


def card_size(width: int) -> QSize:
    return QSize(width, round(width * CARD_SHAPE))


def shadow_margin(width: int) -> int:
    """How far a drawn card's image reaches beyond the card on every side."""
    return max(round(width * 0.035), 2)


class Deck:
    """The back of one source and the faces of another. What they lack comes from the default."""

    def __init__(self, back: Source | None = None, faces: Source | None = None) -> None:
        self.back = back if back and back.back else None
        self.faces = faces if faces and faces.faces else _default(DEFAULT_FACES)

    def source(self, card: Card | None) -> Source | None:
        """Where a card's picture, or the back's, comes from; None for the default back."""
        return self.faces if card else self.back

    def flat(self, card: Card | None, size: QSize) -> QImage:
        """A card's picture on white, with square corners."""
        source = self.source(card) or _default(DEFAULT_BACK)
        art = source.faces[card] if card else source.back
        assert art
        return _fitted(art, size, whole_pack=bool(source.faces), is_face=bool(card))

    def cut_out(self, card: Card | None, size: QSize) -> QImage:
        """A card with its rounded corners and its edge."""
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        return _laid_on(image, self.flat(card, size), 0)

    def draw(self, card: Card | None, width: int) -> QImage:
        """A card, or the back, as the table shows it: cut out, and on its shadow."""
        face = self.flat(card, card_size(width))
        return _laid_on(_shadow(width).copy(), face, shadow_margin(width))


def blank_card(width: int) -> QImage:
    """Plain paper, to stand in for the moment that a card takes to draw."""
    paper = QImage(card_size(width), QImage.Format.Format_RGB32)
    paper.fill(QColor("#fdfbf5"))
    return _laid_on(_shadow(width).copy(), paper, shadow_margin(width))


_default = cache(open_deck)


def _fitted(art: Art, size: QSize, whole_pack: bool, is_face: bool) -> QImage:
    """The whole picture, undistorted, unless it is nearly a card's shape and so can fill one.

    A pack's cards are then stretched a little, since cropping would cut their indices and margins
    would double their edges. A back alone is cropped a little instead. A squat face lies at the
    top, which is all that shows of a card in a column.
    """
    inside = art.size.scaled(size, _Mode.KeepAspectRatio)
    filled = inside.width() * inside.height() / (size.width() * size.height())
    if whole_pack and filled >= 0.82:
        inside = size
    elif filled >= 0.93:
        inside = art.size.scaled(size, _Mode.KeepAspectRatioByExpanding)
    image, card = art.scaled(inside.expandedTo(_PIXEL)), QImage(size, QImage.Format.Format_RGB32)
    card.fill(Qt.GlobalColor.white)
    with QPainter(card) as painter:
        spare = size - image.size()
        top = 0 if is_face else int(spare.height() / 2)
        painter.drawImage(QPoint(int(spare.width() / 2), top), image)
    return card


def _laid_on(image: QImage, face: QImage, margin: int) -> QImage:
    width = min(face.width(), face.height())
    edge, radius = max(width / 220, 1), width * CORNER
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(margin, margin)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(face))
        painter.drawRoundedRect(QRectF(face.rect()), radius, radius)
        painter.setPen(QPen(QColor(40, 34, 24, 95), edge))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        inside = QRectF(face.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
        painter.drawRoundedRect(inside, radius - edge / 2, radius - edge / 2)
    return image


@memo(4)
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
