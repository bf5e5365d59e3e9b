"""Cards in the player's hand."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication

from cardsuite.core.cards import Card
from cardsuite.table.felt import paint_frame
from cardsuite.table.sprite import Pose
from cardsuite.table.table import Table

Target = TypeVar("Target")


class Drag:
    """Either the cards follow the pointer, or they stay and only their outline does."""

    def __init__(self, table: Table, cards: Sequence[Card], grip: QPointF, outline: bool) -> None:
        self.cards = cards
        self.outline = outline
        self.travelled = False
        """Whether the pointer has gone far enough that this is no mere click."""
        self._table = table
        self._grip = grip
        self.shift = QPointF()
        self._poses = [table.sprites[card].rest for card in cards]
        self.move(grip)

    def move(self, pointer: QPointF) -> None:
        self._repaint_outline()
        self.shift = pointer - self._grip
        self.travelled |= self.shift.manhattanLength() >= QApplication.startDragDistance()
        self._repaint_outline()
        if not self.outline:
            across, down = self.shift.x(), self.shift.y()
            poses = (Pose(x + across, y + down, *rest) for x, y, *rest in self._poses)
            self._table.hold_all(dict(zip(self.cards, poses, strict=True)))

    def most_overlapped(self, areas: Mapping[Target, QRectF]) -> Target | None:
        """The area that the card at the head of the run covers most of."""
        head = self._poses[0].rect.translated(self.shift)
        shared = {target: head.intersected(area) for target, area in areas.items()}
        sizes = {target: r.width() * r.height() for target, r in shared.items() if not r.isEmpty()}
        return max(sizes, key=sizes.__getitem__, default=None)

    def paint(self, painter: QPainter) -> None:
        if self.outline:
            paint_frame(painter, self._bounds(), QColor("white"))

    def _bounds(self) -> QRectF:
        return self._poses[0].rect.united(self._poses[-1].rect).translated(self.shift)

    def _repaint_outline(self) -> None:
        if self.outline:
            reach = self._poses[0].width * 0.05 + 5
            self._table.update(self._bounds().adjusted(-reach, -reach, reach, reach).toRect())
