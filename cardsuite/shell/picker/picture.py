"""The picture on a game's tile: its cards on its felt, or its cover."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap, QTransform

from cardsuite.core.errors import BadInputError
from cardsuite.core.games import Diagram, Game, Pictured
from cardsuite.decks.image_cache import IMAGE_CACHE
from cardsuite.decks.image_headers import is_vector
from cardsuite.decks.images import Picture
from cardsuite.decks.library import DeckLibrary
from cardsuite.decks.pictures import CardPictures
from cardsuite.table.diagram import faces_of, paint_diagram, widest_card
from cardsuite.table.felt import felt
from cardsuite.workers.jobs import Job

_CARD_WIDTHS = (24, 40, 64, 100, 160, 256)
"""In device pixels. Tiles share the cards of these few sizes, and shrink them a little."""


class TileCards:
    """The cards for all the tiles. `drawn` is called whenever none is awaited any more."""

    def __init__(self, decks: DeckLibrary, drawn: Callable[[], None]) -> None:
        self.decks = decks
        self._sets = {
            width: CardPictures(decks.drawing_worker, lambda _: drawn() if self.complete else None)
            for width in _CARD_WIDTHS
        }

    @property
    def complete(self) -> bool:
        return all(each.complete for each in self._sets.values())

    def for_width(self, pixels: float) -> CardPictures:
        width = next((each for each in _CARD_WIDTHS if each >= pixels), _CARD_WIDTHS[-1])
        self._sets[width].fit(self.decks.deck, width, 1)
        return self._sets[width]

    def close(self) -> None:
        for each in self._sets.values():
            each.close()


class TilePicture:
    """Made when it is first seen, and kept: all the tiles together have too many cards to scroll.

    Until that of a new size or deck is ready, the old picture stands in.
    """

    def __init__(
        self, game: Game, table: Sequence[Pictured], cards: TileCards, changed: Callable[[], None]
    ) -> None:
        """`table` is the game under way, if it has a picture."""
        self._game, self._table, self._cards, self._changed = game, table, cards, changed
        self._cover, self._drawing = game.cover, Job()
        self._pixmap = QPixmap()
        self._made_for: object = None

    def brush(self, frame: QRectF, ratio: float) -> QBrush:
        size = frame.size().toSize()
        if self._made_for != (wanted := (size * ratio, self._cards.decks.deck)):
            if self._pixmap.isNull():
                self._pixmap = QPixmap(1, 1)
                self._pixmap.fill(self._game.felt)
            if self._request_cover(size * ratio) if self._cover else self._draw_cards(size, ratio):
                self._made_for = wanted
        brush, own = QBrush(self._pixmap), self._pixmap.deviceIndependentSize()
        across, down = frame.width() / own.width(), frame.height() / own.height()
        brush.setTransform(QTransform(across, 0, 0, down, frame.x(), frame.y()))
        return brush

    @cached_property
    def _diagram(self) -> Diagram:
        return Diagram(self._table or self._game.picture())

    def _draw_cards(self, size: QSize, ratio: float) -> bool:
        """False if the cards are not ready."""
        if not self._diagram.cards:
            self._pixmap = felt(self._game.felt, size, ratio)
            return True
        unit = min(widest_card(self._diagram, QSizeF(size)) * 0.96, size.height() / 2.4)
        pictures = self._cards.for_width(unit * ratio)
        pictures.order(faces_of(self._diagram))
        if pictures.complete:
            self._pixmap = felt(self._game.felt, size, ratio)
            with QPainter(self._pixmap) as painter:
                centre = QPointF(size.width(), size.height()) / 2
                paint_diagram(painter, self._diagram, centre, unit, pictures)
        return pictures.complete

    def _request_cover(self, size: QSize) -> bool:
        assert self._cover
        self._drawing.cancel()
        draw = partial(_draw_cover, self._cover, size)
        self._drawing = self._cards.decks.drawing_worker.run(draw, self._show_cover)
        return True

    def _show_cover(self, image: QImage) -> None:
        if image.isNull():
            self._cover = self._made_for = None
        else:
            self._pixmap = QPixmap.fromImage(image)
        self._changed()


def _draw_cover(path: Path, size: QSize) -> QImage:
    """The middle of the cover, filling this size; a null image if it cannot be drawn."""
    try:
        cover = Picture(content := Path(path).read_bytes())
    except (OSError, BadInputError):
        return QImage()
    covering = cover.size.scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    whole = IMAGE_CACHE.draw(content, covering) if is_vector(content) else cover.scaled(covering)
    left, top = (whole.width() - size.width()) // 2, (whole.height() - size.height()) // 2
    return whole.copy(left, top, size.width(), size.height())
