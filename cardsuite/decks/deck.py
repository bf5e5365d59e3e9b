"""A deck, and drawing one of its cards. Drawing is safe on any thread."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen

from cardsuite.core.cards import CARD_SHAPE, PACK, Card
from cardsuite.core.memos import memo
from cardsuite.decks.image_cache import IMAGE_CACHE
from cardsuite.decks.locations import DEFAULT_BACK, DEFAULT_FACES
from cardsuite.decks.paper import Paper, paper_of
from cardsuite.decks.readers.source import Art, DeckSource
from cardsuite.decks.supplied import SuppliedArt, open_deck

CORNER = 0.062
"""The radius of every card's corners, in card widths."""
_SAME_SHAPE = 0.8
"""A picture that would cover this share of a pack's shape is stretched to fill it."""
_NEARLY_FILLS = 0.93
_IS_CARD = 0.8
"""A picture with round corners that covers this much of a card needs no card around it."""
_PIXEL = QSize(1, 1)
_Mode = Qt.AspectRatioMode


def card_size(width: int) -> QSize:
    return QSize(width, round(width * CARD_SHAPE))


def shadow_margin(width: int) -> int:
    """How far a drawn card's image reaches beyond the card on every side."""
    return max(round(width * 0.035), 2)


class Deck:
    """The back of one source and the faces of another. What they lack comes from the default."""

    def __init__(self, back: DeckSource | None = None, faces: DeckSource | None = None) -> None:
        self.back = back if back and back.back else None
        self.faces = faces if faces and faces.faces else _default(DEFAULT_FACES)

    def source(self, card: Card | None) -> DeckSource | None:
        """Where a card's picture, or the back's, comes from; None for the default back."""
        return self.faces if card else self.back

    def flat(self, card: Card | None, size: QSize) -> QImage:
        """A card's picture on white. Its corners are square, unless it has clear ones."""
        return self._face(card, size)[0]

    def cut_out(self, card: Card | None, size: QSize) -> QImage:
        """A card with its rounded corners and its edge."""
        return _cut_out(*self._face(card, size))

    def draw(self, card: Card | None, width: int) -> QImage:
        """A card, or the back, as the table shows it: cut out, and on its shadow."""
        size, margin = card_size(width), shadow_margin(width)

        def draw() -> QImage:
            return _on_shadow(*self._face(card, size))

        _, art = self._source_and_art(card)
        if not isinstance(art, SuppliedArt):
            return draw()
        source = art.path.read_bytes() + _drawing_code()
        return IMAGE_CACHE.image(source, size + QSize(2 * margin, 2 * margin), draw)

    def sheet(self, each: QSize) -> QImage:
        """All the cards, laid out so that the sheet is itself a deck."""
        sheet = _transparent(QSize(each.width() * 13, each.height() * 5))
        with QPainter(sheet) as painter:
            for card in (*PACK, None):
                column, row = (card.rank, card.suit) if card else (2, 4)
                corner = QPoint(column * each.width(), row * each.height())
                painter.drawImage(corner, self.cut_out(card, each))
        return sheet

    def _source_and_art(self, card: Card | None) -> tuple[DeckSource, Art]:
        source = self.source(card) or _default(DEFAULT_BACK)
        art = source.faces[card] if card else source.back
        assert art
        return source, art

    def _face(self, card: Card | None, size: QSize) -> tuple[QImage, Paper]:
        source, art = self._source_and_art(card)
        shapes = (size, source.faces[PACK[1]].size) if source.faces else ()
        return _on_paper(_fitted(art, size, shapes))


def blank_card(width: int) -> QImage:
    """Plain paper, to stand in for the moment that a card takes to draw."""
    paper = QImage(card_size(width), QImage.Format.Format_RGB32)
    paper.fill(QColor("#fdfbf5"))
    return _on_shadow(*_on_paper(paper))


_default = cache(open_deck)


@cache
def _drawing_code() -> bytes:
    """This file, so that a release which draws cards otherwise takes none from the cache."""
    return Path(__file__).read_bytes()


def _fitted(art: Art, size: QSize, shapes: Iterable[QSize]) -> QImage:
    """A picture that is nearly of one of a pack's `shapes` is stretched to fill the card.

    Cropping would cut its indices, and margins would double its edge. Any other, such as a back
    alone, is never distorted; but it is cropped if that takes only a little.
    """
    if any(
        _share(art.size.scaled(each, _Mode.KeepAspectRatio), each) >= _SAME_SHAPE for each in shapes
    ):
        return art.scaled(size)
    inside = art.size.scaled(size, _Mode.KeepAspectRatio)
    if _share(inside, size) >= _NEARLY_FILLS:
        inside = art.size.scaled(size, _Mode.KeepAspectRatioByExpanding)
    image, card = art.scaled(inside.expandedTo(_PIXEL)), _transparent(size)
    with QPainter(card) as painter:
        spare = size - image.size()
        painter.drawImage(QPoint(int(spare.width() / 2), int(spare.height() / 2)), image)
    return card


def _on_paper(picture: QImage) -> tuple[QImage, Paper]:
    """White lies under the picture, but not under round corners of its own."""
    usual = Paper(picture.rect(), min(picture.width(), picture.height()) * CORNER)
    own = paper_of(picture) if picture.pixelColor(0, 0).alpha() < 255 else None
    if own and (
        own.radius < usual.radius / 2 or _share(own.area.size(), picture.size()) < _IS_CARD
    ):
        own = None
    face = _transparent(picture.size())
    with QPainter(face) as painter:
        if own:
            # The white stops short of the edge, where it would show as a fringe.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _draw_outline(painter, own, -1 - own.radius / 10, QColor("white"))
        else:
            painter.fillRect(face.rect(), Qt.GlobalColor.white)
        painter.drawImage(0, 0, picture)
    return face, Paper(own.area, max(own.radius, usual.radius)) if own else usual


def _cut_out(face: QImage, paper: Paper) -> QImage:
    width = min(face.width(), face.height())
    image, edge = _transparent(face.size()), max(width / 220, 1)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_outline(painter, Paper(paper.area, width * CORNER), 0, QBrush(face))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        _draw_outline(painter, paper, -edge / 2, QBrush(), QPen(QColor(40, 34, 24, 95), edge))
    return image


def _on_shadow(face: QImage, paper: Paper) -> QImage:
    area, margin = paper.area, shadow_margin(face.width())
    image = _shadow(
        face.width(), area.x(), area.y(), area.width(), area.height(), round(paper.radius)
    ).copy()
    with QPainter(image) as painter:
        painter.drawImage(margin, margin, _cut_out(face, paper))
    return image


@memo(4)
def _shadow(width: int, left: int, top: int, across: int, down: int, radius: int) -> QImage:
    margin, paper = shadow_margin(width), Paper(QRect(left, top, across, down), radius)
    image = _transparent(card_size(width) + QSize(2 * margin, 2 * margin))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(margin, margin * 1.25)
        for layer in range(1, 6):
            _draw_outline(painter, paper, margin * 0.15 * layer, QColor(0, 0, 0, 27 - 4 * layer))
    return image


def _draw_outline(
    painter: QPainter, paper: Paper, reach: float, fill: QBrush | QColor, pen: QPen | None = None
) -> None:
    """Draw the paper's outline, moved outwards by `reach`."""
    radius = max(paper.radius + reach, 0)
    painter.setPen(pen or Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(
        QRectF(paper.area).adjusted(-reach, -reach, reach, reach), radius, radius
    )


def _transparent(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def _share(part: QSize, whole: QSize) -> float:
    return part.width() * part.height() / (whole.width() * whole.height())
