"""Where everything lies on the poker table."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from cardsuite.poker.rules.variant import Variant

RAIL = 20
"""The width of the table's rim, in units."""
LIFT = 13
"""How far one of the player's cards rises from the row, in units."""
SIDE_BY_SIDE = 1.05
"""From one card to the next where neither covers the other, in cards' widths."""


class Needs(NamedTuple):
    """What a game needs room for."""

    hand_size: int
    boards: int
    draws: bool

    @classmethod
    def of(cls, variant: Variant, boards: int = 1) -> "Needs":
        return cls(variant.hand_size, boards if variant.board_size else 0, variant.discards > 0)


ANY_GAME = Needs(hand_size=7, boards=1, draws=False)
"""For a table whose game changes, so that its seats stay where they are."""


class SeatPlace(NamedTuple):
    """The parts of a seat."""

    whole: QRectF
    """Round all but the bet and the marker."""
    plate: QRectF
    face: QRectF
    hand: QRectF
    label: QRectF
    card_width: int
    bet: QRectF = QRectF()
    marker: QRectF = QRectF()
    """For the button or a blind."""
    stack: QRectF = QRectF()
    """For its own chips, at a table that shows them."""
    figure: QRectF = QRectF()
    """For the person, at a table that shows them whole. `face` is then empty."""

    def marker_on_face(self, size: QSizeF) -> QRectF:
        """Where a marker lies that has no room on the felt."""
        room = QRectF(QPointF(), size)
        room.moveCenter(self.face.bottomLeft() + QPointF(0.36, -0.5) * size.height())
        return room

    def marker_clear_of(self, banners: Sequence[QRectF]) -> QRectF:
        covered = not self.face.isEmpty() and any(map(self.marker.intersects, banners))
        return self.marker_on_face(self.marker.size()) if covered else self.marker

    def cards(self, faces_up: Sequence[bool]) -> list[QPointF]:
        """The top left corners of a row of cards. Those face down make room for those face up."""
        width, covered = self.card_width, faces_up[:-1]
        spare = self.hand.width() - width
        down = min(width * (0.2 if any(faces_up) else 0.42), spare / max(len(covered), 1))
        up = (spare - down * covered.count(False)) / max(covered.count(True), 1)
        steps = [min(up, width * SIDE_BY_SIDE) if face_up else down for face_up in covered]
        left = self.hand.center().x() - (sum(steps) + width) / 2
        lefts = accumulate(steps, initial=left)
        return [QPointF(round(x), round(self.hand.top())) for x in lefts][: len(faces_up)]


class Oval(NamedTuple):
    """The outline of the table: a rectangle with elliptical corners."""

    rect: QRectF
    corner: QSizeF

    def path(self, depth: float = 0) -> QPainterPath:
        """The line so far inside the outline."""
        path, corner = QPainterPath(), self.corner - QSizeF(depth, depth)
        inner = self.rect.adjusted(depth, depth, -depth, -depth)
        path.addRoundedRect(inner, corner.width(), corner.height())
        return path


class Seating(NamedTuple):
    """Nothing covers anything else, but for the banners, which lie where bets and pots were."""

    unit: float
    """The scale of cards and felt: 1 on a table about 560 pixels high."""
    text_unit: float
    """The scale of words and what holds them, which changes less, to keep them legible."""
    oval: Oval
    seats: Mapping[int, SeatPlace]
    large_card: int
    small_card: int
    pots: QRectF
    board: QRectF
    title: QRectF
    """Where the game's name is printed on the felt. If it is empty, that is nowhere."""
    result: QRectF
    middle: QRectF
    """The board's room and the result's together, for a game without a board."""
    news: QRectF
    """For what is announced at the start of a hand."""
    ending: QRectF
    stock: QPointF
    """Where cards are dealt from, and thrown to."""
    log: QRectF
    stakes: QRectF

    def text_size(self, units: float) -> int:
        return max(round(units * self.text_unit), 9)

    def board_card(self, slot: int, of: int, row: float = 0, rows: int = 1) -> QPointF:
        """The top left corner of a shared card."""
        step = round(self.large_card * SIDE_BY_SIDE)
        left = self.board.center().x() - (step * (of - 1) + self.large_card) / 2
        top = self.board.top() + row * self.board.height() / rows
        return QPointF(round(left) + slot * step, round(top))


Fitting = Callable[[QSizeF, Sequence[int], Needs], Seating]
"""Lays out a table of some size, for its seats clockwise from the player's."""
