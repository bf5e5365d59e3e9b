"""The seating of a table that is seen from the player's chair, with the rivals in a row behind it.

Lengths are written in the seating's units. Cards and words take the room that they need to be
read, and the characters get the rest.
"""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.palace.ui.table.figure import EXTENT
from cardsuite.poker.ui.api import LIFT, SIDE_BY_SIDE, Needs, Oval, Seating, SeatPlace

_SMALLEST = QSizeF(400, 280)
_PLATE, _BET, _MARKER = QSizeF(116, 42), QSizeF(104, 30), QSizeF(44, 27)
_LEAST_PLATE, _LEAST_LABEL = QSizeF(76, 24), 12
"""In pixels, for the smallest letters."""
_LARGE_CARD, _SMALL_CARD = 66, 46
_LABEL, _ARMS, _GAP, _POTS, _RESULT = 17, 22, 4, 36, 46
_CORNER = 176
"""The least width of the log and of the stakes."""
_HEADROOM = 50
"""For a speech bubble, where the heads are too close to have one between them."""
_WIDEST_SEAT = 275
# The least width and height of all but the characters. A wide table has the pots and the result
# beside the board, and the player's plate beside their cards. A narrow one gives each a row.
_WIDE, _NARROW = QSizeF(890, 348), QSizeF(680, 486)
_LEAST_SHARE = 0.23
"""Of the height, for the characters."""


def fit_facing(size: QSizeF, order: Sequence[int], needs: Needs) -> Seating:
    """`order` is the seats clockwise, from the player's. They sit from left to right."""
    size = size.expandedTo(_SMALLEST)

    def unit_for(least: QSizeF) -> float:
        tallest = size.height() * (1 - _LEAST_SHARE) / least.height()
        return min((size.height() / 610) ** 0.8, size.width() / least.width(), tallest)

    wide = unit_for(_WIDE) > 0.88 * unit_for(_NARROW)
    return _Plan(size, needs, unit_for(_WIDE if wide else _NARROW), wide).seat(order)


def _around(middle: float, top: float, size: QSizeF) -> QRectF:
    return QRectF(QPointF(round(middle - size.width() / 2), round(top)), size.toSize())


class _Plan:
    """The parts are placed from the bottom up, and then the rivals from the table's edge down."""

    def __init__(self, size: QSizeF, needs: Needs, unit: float, wide: bool) -> None:
        self.size, self.needs, self.unit, self.wide = size, needs, unit, wide
        self.middle, self.gap = size.width() / 2, _GAP * unit
        self.large, self.small = round(_LARGE_CARD * unit), round(_SMALL_CARD * unit)
        width = min(max(size.width() * 0.2, _CORNER * unit), 280 * unit)
        width = min(width, self.middle - (_PLATE.width() / 2 + _BET.width() + 3 * _GAP) * unit)
        log = QSizeF(width, 90 * unit)
        self.log = _around(self.gap + width / 2, size.height() - self.gap - log.height(), log)

    def seat(self, order: Sequence[int]) -> Seating:
        unit, size, count = self.unit, self.size, len(order) - 1
        slot = min(size.width() * 0.98 / count, _WIDEST_SEAT * unit)
        above = size.height() - (_WIDE if self.wide else _NARROW).height() * unit
        above -= max(_LEAST_PLATE.height() + _LEAST_LABEL - (_PLATE.height() + _LABEL) * unit, 0)
        scale = min((above - self.gap) / EXTENT.height(), slot * 0.96 / EXTENT.width())
        # Of the height that the characters cannot use, the felt gets some and the wall the rest.
        spare = min(max(above - scale * EXTENT.height() - _HEADROOM * unit, 0) / 2, 70 * unit)
        oval = self._oval(above - spare, max(slot * count * 1.16, min(size.width(), 1150 * unit)))
        middles = [self.middle + (place - (count - 1) / 2) * slot for place in range(count)]
        rivals = [self._rival(x, self._edge(oval, x), slot, scale) for x in middles]
        player = self._player()
        pots, board, result = self._middle(oval, rivals, player.hand.top())
        under = max(seat.hand.bottom() for seat in rivals) + self.gap
        bare = QSizeF(
            min(size.width() - 4 * self.gap, 760 * unit), player.hand.top() - self.gap - under
        )
        return Seating(
            unit=unit,
            text_unit=unit,
            oval=oval,
            seats=dict(zip(order, (player, *rivals), strict=True)),
            large_card=self.large,
            small_card=self.small,
            pots=pots,
            board=board,
            title=QRectF(),
            result=result,
            middle=result if self.needs.boards else _around(self.middle, under, bare),
            news=result,
            ending=self._mirrored(result) if self.wide and self.needs.boards else pots,
            stock=board.center(),
            log=self.log,
            stakes=self._mirrored(self.log),
        )

    def _oval(self, top: float, width: float) -> Oval:
        """Its near side is out of sight, under the player's hands."""
        depth = self.size.height() - top
        rect = QRectF(self.middle - width / 2, round(top), width, depth * 2.4)
        return Oval(rect, QSizeF(width * 0.3, min(depth * 0.7, 250 * self.unit)))

    def _edge(self, oval: Oval, x: float) -> float:
        """The height of the table's far side."""
        straight = oval.rect.width() / 2 - oval.corner.width()
        round_by = max(abs(x - self.middle) - straight, 0) / oval.corner.width()
        return oval.rect.top() + oval.corner.height() * (1 - math.sqrt(1 - round_by**2))

    def _rival(self, x: float, edge: float, slot: float, scale: float) -> SeatPlace:
        """From the top: the character, the plate, the cards that lie on the felt, and the bet."""
        unit, inward = self.unit, 1 if x <= self.middle else -1
        figure = QRectF(QPointF(), EXTENT.size() * scale)
        figure.moveBottomLeft(QPointF(x - figure.width() / 2, edge))
        plate = _around(x, edge + _ARMS * unit, (_PLATE * unit).expandedTo(_LEAST_PLATE))
        row = slot - 4 * self.gap
        label = _around(
            x, plate.bottom() - 3 * unit, QSizeF(slot, max(_LABEL * unit, _LEAST_LABEL))
        )
        hand = _around(x, label.bottom() + self.gap / 2, QSizeF(row, self.small * CARD_SHAPE))
        # Only in stud do cards lie on the felt while there are bets.
        stud = not (self.needs.boards or self.needs.draws)
        bet = _around(x, hand.bottom() + 1 if stud else hand.top() + 2 * self.gap, _BET * unit)
        beside = (plate.width() + _MARKER.width() * unit) / 2
        marker = _around(x - inward * (beside + 1), plate.top() + 9 * unit, _MARKER * unit)
        stack = _around(x + inward * (beside + self.gap), plate.top(), QSizeF(44, 40) * unit)
        if slot < plate.width() + 96 * unit:  # Between two plates, a marker might be either's.
            stack, marker = QRectF(), marker.translated(inward * 36 * unit, -37 * unit)
        return SeatPlace(
            figure | hand | bet,
            plate,
            QRectF(),
            hand,
            label,
            self.small,
            bet,
            marker,
            stack,
            figure,
        )

    def _player(self) -> SeatPlace:
        unit, gap, bottom = self.unit, self.gap, self.size.height() - self.gap
        label_high, card = max(_LABEL * unit, _LEAST_LABEL), self.large * CARD_SHAPE
        plate_top = bottom - label_high - (_PLATE.height() - 3) * unit
        between = 2 * (self.middle - self.log.right() - gap)
        room = between - 2 * (_PLATE.width() * unit + 2 * gap) * self.wide
        wanted = self.large * (1 + (self.needs.hand_size - 1) * SIDE_BY_SIDE)
        top = (bottom if self.wide else plate_top - gap) - card
        hand = _around(self.middle, top, QSizeF(math.ceil(min(wanted, room)), card))
        if self.wide:
            x = hand.left() - 2 * gap - _PLATE.width() * unit / 2
            plate = _around(x, plate_top, _PLATE * unit)
            marker = _around(x, plate.top() - gap - _MARKER.height() * unit, _MARKER * unit)
            bet = _around(2 * self.middle - x, plate.top() - gap, _BET * unit)
            row = min(plate.center().x() - self.log.right(), hand.left() - x) * 2 - gap
        else:
            plate, row = _around(self.middle, plate_top, _PLATE * unit), between
            marker = _around(plate.left() - 26 * unit, plate.top() + 2 * gap, _MARKER * unit)
            bet = _around(plate.right() + 54 * unit, plate.top() + gap, _BET * unit)
        label = _around(plate.center().x(), plate.bottom() - 3 * unit, QSizeF(row, label_high))
        whole = hand | plate | label
        return SeatPlace(whole, plate, QRectF(), hand, label, self.large, bet, marker)

    def _middle(
        self, oval: Oval, rivals: Sequence[SeatPlace], bottom: float
    ) -> tuple[QRectF, QRectF, QRectF]:
        """The pots, the board and the result. With no board, the pots lie in its room."""
        unit, gap, needs = self.unit, self.gap, self.needs
        across = self.large * (1 + 4 * SIDE_BY_SIDE)
        top, lowest = (pick(seat.whole.bottom() for seat in rivals) for pick in (min, max))
        # The player's cards rise, and have keys over them in a draw.
        bottom -= gap + (LIFT * (needs.hand_size > 4) + 21 * needs.draws) * unit
        card = self.large * CARD_SHAPE * needs.boards
        if not self.wide:
            rows = QSizeF(min(self.size.width() - 4 * gap, 620 * unit), 0)
            spare = max(bottom - lowest - card - (_POTS + _RESULT) * unit, 0) / 4
            pots = _around(self.middle, lowest + spare, rows + QSizeF(0, _POTS * unit))
            board = _around(self.middle, pots.bottom() + spare, QSizeF(across, card))
            rows.setHeight(bottom - board.bottom() - spare)
            result = _around(self.middle, bottom - rows.height(), rows)
            return pots, board if card else pots | result, result
        high = card or bottom - top
        board = _around(self.middle, (top + bottom - high) / 2, QSizeF(across, high))
        right = min(oval.rect.right() - 40 * unit, self.size.width() - 2 * gap)
        corner = QPointF(right, self.log.top() - gap)
        result = QRectF(QPointF(board.right() + 3 * gap, lowest + gap), corner)
        level = result.center().y() if card else board.center().y()
        width = min(result.width(), 300 * unit) if card else across
        middle = board.left() - 3 * gap - width / 2 if card else self.middle
        return _around(middle, level - _POTS * unit / 2, QSizeF(width, _POTS * unit)), board, result

    def _mirrored(self, rect: QRectF) -> QRectF:
        return rect.translated(2 * (self.middle - rect.center().x()), 0)
