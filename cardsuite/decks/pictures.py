"""Cards as pixmaps at their final size, drawn in the background."""

from collections.abc import Callable, Iterable
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPixmap

from cardsuite.core.cards import CARD_SHAPE, Card
from cardsuite.decks.deck import Deck, blank_card, card_size, shadow_margin
from cardsuite.workers.jobs import Worker

_Version = tuple[Deck, int]
_BLANK_WIDTH = 71


class CardPictures:
    """One picture of each card, and of the back under the key None.

    After a change of size or deck the old picture stands in, stretched, until the new is drawn.
    """

    def __init__(self, worker: Worker, drawn: Callable[[Card | None], None]) -> None:
        self._worker = worker
        self._drawn = drawn
        self._wanted: _Version = (Deck(), 0)
        self._ratio = 1.0
        self._pictures: dict[Card | None, tuple[_Version, QPixmap]] = {}
        self._inverted: dict[Card | None, QPixmap] = {}
        self._ordered: set[Card | None] = set()
        self._closed = False

    @property
    def complete(self) -> bool:
        """Whether every card that has been asked for is drawn at its final size."""
        return not self._ordered

    def fit(self, deck: Deck, width: float, ratio: float) -> None:
        """Say which deck is wanted, at what width in logical pixels and what pixel ratio."""
        self._ratio = ratio
        if (wanted := (deck, round(width * ratio))) != self._wanted:
            self._wanted = wanted
            self._ordered.clear()

    def close(self) -> None:
        self._closed = True
        self._wanted = (Deck(), 0)  # The owner may linger until garbage is next collected.
        self._pictures.clear()

    def order(self, cards: Iterable[Card | None]) -> None:
        """Have these drawn, unless they are already."""
        for card in cards:
            if card not in self._ordered and not self._is_current(card):
                self._ordered.add(card)
                self._order(card, self._wanted)

    def paint(
        self, painter: QPainter, card: Card | None, x: float, y: float, width: float, inverted: bool
    ) -> None:
        """Paint a card with its top left corner at (x, y), on whole pixels if it is unscaled."""
        known = self._pictures.get(card)
        self.order((card,))
        (_, drawn_width), pixmap = known or ((None, _BLANK_WIDTH), self._blank)
        if inverted and known:
            pixmap = self._inverse(card, pixmap)
        margin, ratio = shadow_margin(drawn_width), self._ratio
        if drawn_width == round(width * ratio) and pixmap.devicePixelRatio() == ratio:
            corner = QPointF(round(x * ratio) - margin, round(y * ratio) - margin)
            painter.drawPixmap(corner / ratio, pixmap)
        else:
            across, down = width / drawn_width, width * CARD_SHAPE / card_size(drawn_width).height()
            target = QRectF(
                x - margin * across,
                y - margin * down,
                pixmap.width() * across,
                pixmap.height() * down,
            )
            painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))

    @cached_property
    def _blank(self) -> QPixmap:
        return QPixmap.fromImage(blank_card(_BLANK_WIDTH))

    def _is_current(self, card: Card | None) -> bool:
        if card not in self._pictures:
            return False
        (deck, width), _ = self._pictures[card]
        return width == self._wanted[1] and deck.source(card) is self._wanted[0].source(card)

    def _order(self, card: Card | None, version: _Version) -> None:
        def draw() -> QImage | None:
            superseded = self._closed or version is not self._wanted
            return None if superseded else version[0].draw(card, version[1])

        def take(image: QImage | None) -> None:
            overtaken = version is not self._wanted and self._is_current(card)
            if image is None or overtaken or self._closed:
                return
            pixmap = QPixmap.fromImage(image)
            pixmap.setDevicePixelRatio(self._ratio)
            self._pictures[card] = version, pixmap
            self._inverted.pop(card, None)
            if version is self._wanted:
                self._ordered.discard(card)
            self._drawn(card)

        self._worker.run(draw, take)

    def _inverse(self, card: Card | None, pixmap: QPixmap) -> QPixmap:
        if card not in self._inverted:
            if len(self._inverted) > 14:
                self._inverted.clear()
            image = pixmap.toImage().convertToFormat(QImage.Format.Format_ARGB32)
            image.invertPixels()
            self._inverted[card] = QPixmap.fromImage(image)
        return self._inverted[card]
