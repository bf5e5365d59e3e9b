"""Where everything lies on the poker table. Lengths are in units of `unit` pixels."""

from PySide6.QtCore import QPointF, QRectF

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.poker.players import HUMAN

# For each seat: across the table from -1 to 1, and the plate's height down it.
_PLATES = {HUMAN: (0, 88.5), 1: (-1, 43), 2: (-0.8, 11), 3: (0, 7.5), 4: (0.8, 11), 5: (1, 43)}


class Seating:
    def __init__(self, width: int, height: int) -> None:
        self.unit = unit = min(width / 164, height / 96)
        self._width, self._height = width, height
        self._half = min(width / unit / 2, 98)
        self._stretch = min(height / unit / 96, 1.25)
        self._top = (height - 96 * self._stretch * unit) / 2
        self.large_card = max(round(14.2 * unit), 8)
        self.small_card = max(round(9.8 * unit), 7)
        self.oval = QRectF(self._point(12 - self._half, 9), self._point(self._half - 12, 89))
        self.pot = self._point(0, 46)
        self.stock = self._corner(self._point(-23, 44), self.small_card)
        self.muck = self._corner(self._point(23, 44), self.small_card)

    def plate(self, seat: int) -> QRectF:
        across, down = _PLATES[seat]
        plate = QRectF(0, 0, 42 * self.unit, 11.6 * self.unit)
        plate.moveCenter(self._point(across * (self._half - 23), down))
        return QRectF(plate.toRect())

    def plaque(self) -> QRectF:
        """Where the end of the game is announced, clear of everyone's cards."""
        plaque = QRectF(0, 0, 70 * self.unit, 21 * self.unit)
        plaque.moveCenter(self._point(0, 45))
        return plaque

    def card_width(self, seat: int) -> int:
        return self.large_card if seat == HUMAN else self.small_card

    def card(self, seat: int, slot: int) -> QPointF:
        """The top left corner of one of a seat's five cards."""
        step = (15.1 if seat == HUMAN else 5.4) * self.unit
        return self._corner(self.hand(seat) + QPointF((slot - 2) * step, 0), self.card_width(seat))

    def hand(self, seat: int) -> QPointF:
        """The middle of a seat's cards."""
        inwards = -_PLATES[seat][0] * 4
        shift = QPointF(inwards, -17 if seat == HUMAN else 13.6)
        return self.plate(seat).center() + shift * self.unit

    def tag(self, seat: int, holds_cards: bool = True) -> QPointF:
        """The middle of the label that tells a seat's last action; the player's left end."""
        if seat == HUMAN:
            return self.plate(seat).center() + QPointF(23 * self.unit, 0)
        return self.hand(seat) + QPointF(0, (6.4 if holds_cards else -3.5) * self.unit)

    def corner(self, right: bool) -> QRectF:
        """The room below the side seats: the log's on the left."""
        edge, top = 1.5 * self.unit, self.tag(1).y() + 6 * self.unit
        width = min(self._width / 2 - 39.5 * self.unit - edge, 48 * self.unit)
        top = max(top, self._height - 34 * self.unit)
        left = self._width - edge - width if right else edge
        return QRectF(left, top, width, self._height - edge - top)

    def text_size(self, units: float) -> int:
        return max(round(units * self.unit**0.85 * 1.22), 9)

    def _point(self, across: float, down: float) -> QPointF:
        x, y = self._width / 2 + across * self.unit, down * self._stretch * self.unit
        return QPointF(x, self._top + y)

    @staticmethod
    def _corner(middle: QPointF, width: int) -> QPointF:
        return QPointF(round(middle.x() - width / 2), round(middle.y() - width * CARD_SHAPE / 2))
