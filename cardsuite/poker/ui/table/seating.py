"""Where everything lies on the poker table. Lengths are in units of `unit` pixels."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.poker.rules.variant import Variant

_PLATE = (42, 11.6)
_SMALL_CARD = 9.8


class Seating:
    """`order` is the seats clockwise, from the player's at the bottom.

    Opponents sit along the top and in up to two rows down each side.
    """

    def __init__(self, width: int, height: int, order: Sequence[int], variant: Variant) -> None:
        rows = 0 if len(order) < 4 else 1 if len(order) < 7 else 2
        along_top = len(order) - 1 - 2 * rows
        across, down = (176, 114) if rows == 2 else (164, 96)
        across = max(across, 44 * along_top + 8)
        self.unit = unit = min(width / across, height / down)
        self.player = order[0]
        self._variant = variant
        self.width, self.height = width, height
        self._half = min(width / unit / 2, max(across / 2 + 16, down + 2))
        self._stretch = min(height / unit / down, 1.25)
        self._top = (height - down * self._stretch * unit) / 2
        self._roomy = len(order) < 6
        self._large = 12.8 if variant.board_size else 14.2
        self.large_card = max(round(self._large * unit), 8)
        self.small_card = max(round(_SMALL_CARD * unit), 7)
        self.oval = QRectF(self._point(12 - self._half, 9), self._point(self._half - 12, down - 7))
        places = [(0, down - 7.5), *self._places(rows, along_top)]
        self._plates = dict(zip(order, places, strict=True))
        self._lowest = (43, 43, 73.5)[rows]
        self._middle = middle = down / 2 - 2
        if variant.board_size:
            self.chip, self.pot = 4.8 * unit, self._point(-12, middle + 14)
            self.pot_label = self._point(13, middle + 10.6)
            stock, muck = (self.hand(self.player) + QPointF(x * unit, 0) for x in (-34, 37))
        else:
            self.chip, self.pot = 6.4 * unit, self._point(0, middle + 1)
            self.pot_label = self.pot + QPointF(0, 4.4 * unit)
            stock, muck = self._point(-26, middle - 2), self._point(26, middle - 2)
        self.stock, self.muck = (self._corner(each, self.small_card) for each in (stock, muck))

    def plate(self, seat: int) -> QRectF:
        plate = QRectF(0, 0, _PLATE[0] * self.unit, _PLATE[1] * self.unit)
        plate.moveCenter(self._point(*self._plates[seat]))
        return QRectF(plate.toRect())

    def face(self, seat: int) -> QRectF:
        """The circle of a seat's portrait, which outgrows its plate at a table with room."""
        plate, inset = self.plate(seat), round(self.unit * 0.45)
        side = round(14 * self.unit) if self._roomy else plate.height() - 2 * inset
        left = plate.x() + (0 if self._roomy else inset)
        return QRectF(left, round(plate.center().y() - side / 2), side, side)

    def plaque(self) -> QRectF:
        """Where the end of the game is announced."""
        plaque = QRectF(0, 0, 74 * self.unit, 21 * self.unit)
        plaque.moveCenter(self._point(0, self._middle - 1))
        return plaque

    def card_width(self, seat: int) -> int:
        return self.large_card if seat == self.player else self.small_card

    def cards(self, seat: int, faces_up: Sequence[bool]) -> list[QPointF]:
        """The top left corners of a seat's cards."""
        stud, size = bool(self._variant.streets[0].up), self._variant.hand_size
        slots = max(len(faces_up), 2) if stud else size
        if seat == self.player:
            steps = [min(self._large + 0.9, 61 / (slots - 1))] * (slots - 1)
        else:
            face_up = min(_SMALL_CARD + 0.5, 29 / (size - 1)) if all(faces_up) else 5.9
            padded = [*faces_up, *[bool(faces_up) and faces_up[0]] * slots][: slots - 1]
            steps = [face_up if up else 2.6 if stud else 5.4 for up in padded]
        middle, width = self.hand(seat), self.card_width(seat)
        return [
            self._corner(middle + QPointF((x - sum(steps) / 2) * self.unit, 0), width)
            for x in accumulate(steps, initial=0.0)
        ][: len(faces_up)]

    def board(self, slot: int) -> QPointF:
        """The top left corner of a shared card. In stud, the only one lies on the stock."""
        step = self._large + 0.8
        across = (slot - 2) * step if self._variant.board_size else -26
        return self._corner(self._point(across, self._middle - 3), self.large_card)

    def hand(self, seat: int) -> QPointF:
        """The middle of a seat's cards."""
        across = self._plates[seat][0]
        room = 4 if self._variant.hand_size < 5 else min(max(self._half - 83, 0), 4)
        inwards = -room * across / (self._half - 23)
        own = -7.4 - self._large * CARD_SHAPE / 2
        shift = QPointF(inwards, own if seat == self.player else 14.2 if self._roomy else 13.6)
        return self.plate(seat).center() + shift * self.unit

    def label(self, seat: int, holds_cards: bool = True) -> QPointF:
        """The middle of the label that tells a seat's last action; the player's left end."""
        if seat == self.player:
            return self.plate(seat).center() + QPointF(23 * self.unit, 0)
        return self.hand(seat) + QPointF(0, (6.4 if holds_cards else -3.5) * self.unit)

    def corner(self, right: bool) -> QRectF:
        """The room below the side seats: the log's on the left."""
        edge, top = 1.5 * self.unit, self._point(0, self._lowest).y() + 24.5 * self.unit
        width = min(self.width / 2 - 39.5 * self.unit - edge, 48 * self.unit)
        top = max(top, self.height - 34 * self.unit)
        left = self.width - edge - width if right else edge
        return QRectF(left, top, width, self.height - edge - top)

    def text_size(self, units: float) -> int:
        return max(round(units * self.unit**0.85 * 1.22), 9)

    def _places(self, rows: int, along_top: int) -> list[tuple[float, float]]:
        """The middles of the opponents' plates, clockwise."""
        edge, heights = self._half - 23, ((), (43,), (73.5, 42.5))[rows]
        reach = edge * (0, 0, 0.55 if rows else 0.7, 0.8, 0.95, 1)[min(along_top, 5)]
        top = [reach * (2 * n / max(along_top - 1, 1) - 1) for n in range(along_top)]
        return [
            *((-edge, y) for y in heights),
            *((x, 11 if abs(x) > 0.75 * edge else 7.5) for x in top),
            *((edge, y) for y in reversed(heights)),
        ]

    def _point(self, across: float, down: float) -> QPointF:
        x, y = self.width / 2 + across * self.unit, down * self._stretch * self.unit
        return QPointF(x, self._top + y)

    @staticmethod
    def _corner(middle: QPointF, width: int) -> QPointF:
        return QPointF(round(middle.x() - width / 2), round(middle.y() - width * CARD_SHAPE / 2))
