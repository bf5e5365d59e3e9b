"""Finding the largest `Seating` that fits a table's size, its seats and its game.

Lengths are written in units: see `Seating.unit` and `Seating.text_unit`.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise, product

from PySide6.QtCore import QPointF, QRectF, QSizeF

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.poker.ui.table.seating import (
    LIFT,
    RAIL,
    SIDE_BY_SIDE,
    Needs,
    Oval,
    Seating,
    SeatPlace,
)
from cardsuite.table.drawing import inset

_SMALLEST = QSizeF(400, 280)
_LONGEST = 2.5
"""The most that the table's length may be, against its breadth."""
_SHRINK, _STRIDE = 0.97, 3
"""A step of scale, and how many are taken at a time until something fits."""
_CROWDED = 6
"""From this step down, a marker lies on its seat's portrait rather than shrink the table."""
_TRIES = sorted(
    product(range(0, 31, _STRIDE), (1, 0.5, 0), (1, 0.6)),
    key=lambda each: -(_SHRINK ** each[0]) * (1 + 0.2 * each[1]) * (1 + 0.16 * each[2]),
)
"""The best first: the steps down in scale, how far hands are spread, and how round the table is."""
_BOOSTS = (1.45, 1.3, 1.2, 1.1)
"""For the board and the player's cards, where it is the seats that set the scale."""


class _NoRoomError(Exception):
    """Something does not fit at this scale."""


def fit_seating(size: QSizeF, order: Sequence[int], needs: Needs) -> Seating:
    """`order` is the seats clockwise, from the player's at the bottom."""
    size = size.expandedTo(_SMALLEST)
    largest = min(size.height() / 540, size.width() / 700)

    def attempt(step: int, spread: float, roundness: float, boost: float = 1) -> Seating | None:
        try:
            plan = _Plan(size, len(order), needs, largest * _SHRINK**step, spread, boost)
            seating = plan.seat(order, roundness)
        except _NoRoomError:
            return None
        on_faces = any(seat.marker.intersects(seat.face) for seat in seating.seats.values())
        return None if on_faces and step < _CROWDED else seating

    for step, spread, roundness in _TRIES:
        if (spread == 1 or needs.hand_size > 2) and (found := attempt(step, spread, roundness)):
            larger = range(max(step - _STRIDE + 1, 0), step)
            fitting = ((each, attempt(each, spread, roundness)) for each in larger)
            step, found = next(((each, it) for each, it in fitting if it), (step, found))
            boosted = (attempt(step, spread, roundness, boost) for boost in _BOOSTS)
            return next(filter(None, boosted), found)
    return fit_seating(size * 1.1, order, needs)


def _around(middle: float, top: float, width: float, height: float) -> QRectF:
    return QRectF(round(middle - width / 2), round(top), round(width), round(height))


def _is_free(rect: QRectF, taken: Iterable[QRectF]) -> bool:
    return not any(map(rect.intersects, taken))


def _distance(point: QPointF, rect: QRectF) -> float:
    across = max(rect.left() - point.x(), point.x() - rect.right(), 0)
    return math.hypot(across, max(rect.top() - point.y(), point.y() - rect.bottom(), 0))


def _moved(seat: SeatPlace, middle: QPointF) -> SeatPlace:
    shift = QPointF((middle - seat.whole.center()).toPoint())
    whole, plate, face, hand, label = (part.translated(shift) for part in seat[:5])
    return SeatPlace(whole, plate, face, hand, label, seat.card_width)


class _Plan:
    """One try. The player sits between the log and the stakes, under the pots and the board."""

    def __init__(
        self, size: QSizeF, count: int, needs: Needs, unit: float, spread: float, boost: float
    ) -> None:
        self.size, self.count, self.needs, self.unit = size, count, needs, unit
        self.text = text = max(unit ** (0.72 if unit < 1 else 0.92), 0.4)
        self.gap, self.middle = max(round(4 * unit), 2), size.width() / 2
        self.large, self.small = (
            round(72 * unit * boost),
            round((54 if needs.boards else 58) * unit),
        )
        self.bet = QSizeF(round(104 * text), round(32 * text))
        cards = needs.hand_size
        tightest = 1 + (cards - 1) * 0.36
        widest = 1 + (min(cards, 5) - 1) * SIDE_BY_SIDE
        self.opponent = self._seat(self.small, tightest + (widest - tightest) * spread)
        # At a full table, seats beside the player's need the room more than the cards do.
        room = (size.width() - 420 * text) / self.large if count <= 8 else 1 + (cards - 1) * spread
        step = min(max((room - 1) / (cards - 1), 0.55), SIDE_BY_SIDE) if cards > 2 else SIDE_BY_SIDE
        own = self._seat(self.large, 1 + (cards - 1) * step)
        bottom = size.height() - self.gap
        self.player = _moved(own, QPointF(self.middle, bottom - own.whole.height() / 2))
        self._place_middle()
        self._place_corners()

    def seat(self, order: Sequence[int], roundness: float) -> Seating:
        """Seat the opponents, and find room for each seat's bet and marker."""
        track = self._track(roundness)
        corners = [self.log, self._mirrored(self.log)]
        fixed = [*corners, self.pots, self.board]
        seats = self._seat_round(track, [*fixed, self.result, self.ending])
        seats[0] = self._spread_out([*corners, *(seat.whole for seat in seats[1:])])
        oval, wholes = self._oval(track), [seat.whole for seat in seats]
        bets, markers = self._place_bets_and_markers(seats, oval, fixed)
        return Seating(
            unit=self.unit,
            text_unit=self.text,
            oval=oval,
            seats={
                number: seat._replace(bet=bet, marker=marker)
                for number, seat, bet, marker in zip(order, seats, bets, markers, strict=True)
            },
            large_card=self.large,
            small_card=self.small,
            pots=self._widened(self.pots, [*wholes, *bets, *markers], 620),
            board=self.board,
            title=self.title,
            result=self._widened(self.result, [*wholes, *corners], 800),
            middle=self._widened(self.board | self.result, [*wholes, *corners], 800),
            news=self.board,
            ending=self._widened(self.ending, wholes, 560),
            stock=self.result.center(),
            log=corners[0],
            stakes=corners[1],
        )

    def _seat(self, card_width: int, cards_wide: float) -> SeatPlace:
        """Cards over a plate, which has the face at its left end and the label under its words."""
        text, height = self.text, round(50 * self.text)
        overhang = round((12 if self.count <= 6 else 5) * min(self.unit, text))
        side, words = height + 2 * overhang, round(112 * text)
        face = QRectF(0, -overhang, side, side)
        plate = QRectF(overhang, 0, side + words - overhang, height)
        wide, high = math.ceil(card_width * cards_wide), math.ceil(card_width * CARD_SHAPE)
        if wide <= words * 1.1:
            left = side + max(words - wide, 0) // 2
            hand = QRectF(left, -high - round(self.gap * 0.75), wide, high)
        else:
            hand = _around(plate.right() / 2, -high - overhang - self.gap / 2, wide, high)
        tall = max(round(19 * text), 12)
        whole = hand | face | plate | QRectF(0, height - round(4 * text), 1, tall)
        label = QRectF(whole.left(), height - round(4 * text), whole.width(), tall)
        return SeatPlace(whole, plate, face, hand, label, card_width)

    def _spread_out(self, taken: Sequence[QRectF]) -> SeatPlace:
        """The player's seat, whose cards take the room that is left, but for a marker's."""
        own, kept = self.player, 40 * self.text
        side_by_side = self.large * (1 + (self.needs.hand_size - 1) * SIDE_BY_SIDE)
        room = self._widened(own.whole, taken, self.size.width() / self.unit).width() - 2 * kept
        more = max(math.ceil((min(side_by_side, room) - own.hand.width()) / 2), 0)
        hand = own.hand.adjusted(-more, 0, more, 0)
        return own._replace(hand=hand, whole=own.whole | hand)

    def _place_middle(self) -> None:
        """From the top: the far seats' bets, the pots, the board, and the result."""
        unit, gap, boards = self.unit, self.gap, self.needs.boards
        card = math.ceil(self.large * CARD_SHAPE)
        top = self.opponent.whole.height() + 2 * gap
        bottom = self.player.whole.top() - gap - (LIFT * unit if self.needs.hand_size > 4 else 0)
        pots, result = (38 if boards else 50) * self.text, 70 * self.text
        board = card * boards + gap * (boards - 1) if boards else card
        spare = bottom - top - self.bet.height() - pots - board - result - 4 * gap
        if spare < 0:
            raise _NoRoomError
        more = min(spare * 0.6, 40 * self.text)
        wide = self.large * (1 + 4 * SIDE_BY_SIDE) + gap if boards else 300 * self.text
        top += self.bet.height() + gap + (spare - more) / 2
        self.pots = _around(self.middle, top, wide, pots)
        self.board = _around(self.middle, self.pots.bottom() + gap, wide, board)
        self.result = _around(self.middle, self.board.bottom() + 2 * gap, wide, result + more)
        tall = pots + self.bet.height()
        self.ending = _around(self.middle, self.pots.bottom() - tall, wide, tall)
        self.title = _around(self.middle, self.board.bottom() + gap, wide * 0.8, 24 * self.text)

    def _place_corners(self) -> None:
        margin, text = 2 * self.gap, self.text
        wanted = min(max(self.size.width() * 0.21, 210 * text, 124), 300 * text)
        width = round(min(wanted, self.player.whole.left() - 2 * margin))
        if width < 180 * text:
            raise _NoRoomError
        height = round(max(104 * text, 62))
        self.log = QRectF(margin, self.size.height() - margin - height, width, height)

    def _track(self, roundness: float) -> Oval:
        """The line on which the middles of the opponents' seats lie."""
        seat, size = self.opponent.whole, self.size
        tall = size.height() - seat.height() - 2 * self.gap
        wide = min(size.width() - seat.width() - 4 * self.gap, tall * _LONGEST)
        down = min(tall, wide * 0.8) / 2 * roundness
        rect = _around(self.middle, self.gap + seat.height() / 2, wide, tall)
        return Oval(rect, QSizeF(min(down * 1.3, wide / 2), down))

    def _oval(self, track: Oval) -> Oval:
        """The table, whose rim passes under the plates."""
        seat, unit = self.opponent, self.unit
        rect = track.rect.translated(0, seat.plate.center().y() - seat.whole.center().y())
        overhang = (seat.whole.width() - seat.plate.width()) / 2
        wider = min(rect.left() - 6 * self.gap, 28 * unit + overhang)
        return Oval(
            rect.adjusted(-wider, -60 * unit, wider, 0), track.corner + QSizeF(wider, 30 * unit)
        )

    def _left_half(self, track: Oval) -> tuple[list[tuple[float, float]], list[float]]:
        """Points on the track from the bottom to the top, and how many seats along each is."""
        rect, across, down = track.rect, track.corner.width(), track.corner.height()
        x, turns = rect.left() + across, [step * math.pi / 12 for step in range(7)]
        corners = [
            (self.middle, rect.bottom()),
            *((x - across * math.sin(a), rect.bottom() - down + down * math.cos(a)) for a in turns),
            *((x - across * math.cos(a), rect.top() + down - down * math.sin(a)) for a in turns),
            (self.middle, rect.top()),
        ]
        seat = self.opponent.whole.size() + QSizeF(2, 1) * self.gap
        points, strides = list[tuple[float, float]](), list[float]()
        for (x0, y0), (x1, y1) in pairwise(corners):
            if steps := math.ceil(math.hypot(x1 - x0, y1 - y0) / (9 * self.unit)):
                right, lower = (x1 - x0) / steps, (y1 - y0) / steps
                points += [(x0 + right * step, y0 + lower * step) for step in range(1, steps + 1)]
                strides += [max(abs(right) / seat.width(), abs(lower) / seat.height())] * steps
        return points, list(accumulate(strides[1:], initial=0.0))

    def _seat_round(self, track: Oval, fixed: Sequence[QRectF]) -> list[SeatPlace]:
        """Each seat as near to an even spacing as there is room, and its mirror image opposite."""
        (points, along), gap = self._left_half(track), self.gap
        box = self.opponent.whole.adjusted(-gap, -gap / 2, gap, gap / 2)
        half_width, half_height = box.width() / 2, box.height() / 2
        top = [_moved(self.opponent, QPointF(*points[-1]))] if self.count % 2 == 0 else []
        free = [n for n, (x, _) in enumerate(points) if x + half_width < self.middle]

        def keep_clear_of(rect: QRectF) -> None:
            left, high = rect.left() - half_width, rect.top() - half_height
            right, low = rect.right() + half_width, rect.bottom() + half_height
            free[:] = [
                n for n in free if not (left < points[n][0] < right and high < points[n][1] < low)
            ]

        for rect in (*fixed, inset(self.player.whole, -gap), *(seat.whole for seat in top)):
            keep_clear_of(rect)
        left, last = list[SeatPlace](), 0
        for gaps in range(self.count, 2, -2):
            even = along[last] + 2 * (along[-1] - along[last]) / gaps
            if not (nearness := [(abs(along[n] - even), n) for n in free if n >= last]):
                raise _NoRoomError
            _, last = min(nearness)
            left.append(_moved(self.opponent, QPointF(*points[last])))
            keep_clear_of(left[-1].whole.adjusted(-gap, -3 * gap, gap, 0))
        right = [_moved(seat, self._mirrored(seat.whole).center()) for seat in reversed(left)]
        return [self.player, *left, *top, *right]

    def _place_bets_and_markers(
        self, seats: Sequence[SeatPlace], oval: Oval, fixed: Sequence[QRectF]
    ) -> tuple[list[QRectF], list[QRectF]]:
        """Beside the plate if there is room, since the cards may be few or gone."""
        # The player's cards rise, and have keys over them in a draw.
        clear = LIFT * self.unit * (self.needs.hand_size > 4) + 22 * self.text * self.needs.draws
        own = seats[0]._replace(whole=seats[0].whole.adjusted(0, -clear, 0, 0))
        seats = [own._replace(hand=own.hand.adjusted(0, -clear, 0, 0)), *seats[1:]]
        # The player's bet is known by its place, so the ends of a long hand keep no other away.
        ends = max(own.whole.width() - 240 * self.text, 0) / 2
        wholes = [own.whole.adjusted(ends, 0, -ends, 0), *(seat.whole for seat in seats[1:])]
        taken = [*fixed, self.title]
        taken += [
            part for seat in seats for part in (seat.face | seat.plate, seat.hand, seat.label)
        ]

        disc = QSizeF(round(44 * self.text), round(27 * self.text))
        felt = oval.path(RAIL * self.unit + 10 * self.text)

        def first_free(tries: Iterable[QRectF], place: int, owners: list[QRectF]) -> QRectF | None:
            """The first that is on the felt and plainly nearest to its owner. It is then taken."""
            others = owners[:place] + owners[place + 1 :]
            for rect in tries:
                if _is_free(rect, taken) and felt.contains(middle := rect.center()):
                    own = _distance(middle, owners[place]) * 1.25 + 2 * self.gap
                    if all(_distance(middle, each) > own for each in others):
                        taken.append(inset(rect, -1))
                        return rect
            return None

        def for_bet(seat: SeatPlace) -> Iterator[QRectF]:
            """Under cards that overhang the plate, it leaves the marker the place next to that."""
            plate, kept = seat.face | seat.plate, disc.width() + self.gap
            if seat.hand.width() > seat.plate.width():
                yield from self._beside(plate.adjusted(-kept, 0, kept, 0), self.bet, oval, 25)
            yield from self._beside(plate, self.bet, oval, 25)
            yield from self._beside(seat.whole, self.bet, oval, 45)

        bets, markers = [], []
        for place, seat in enumerate(seats):
            if not (bet := first_free(for_bet(seat), place, wholes)):
                raise _NoRoomError
            bets.append(bet)
        # A marker stays when an opponent's cards are gone, and so belongs to the nearest plate.
        plates = [wholes[0], *(seat.face | seat.plate for seat in seats[1:])]
        for place, (seat, bet) in enumerate(zip(seats, bets, strict=True)):
            parts = (seat.face | seat.plate, seat.whole, bet)
            tries = (rect for part in parts for rect in self._beside(part, disc, oval, 130, 10))
            markers.append(first_free(tries, place, plates) or seat.marker_on_face(disc))
        return bets, markers

    def _beside(
        self, whole: QRectF, size: QSizeF, oval: Oval, reach: int, step: int = 5
    ) -> Iterator[QRectF]:
        """The places that touch a seat, from the one towards the middle of the table outwards."""
        start, spine = whole.center(), max(oval.rect.width() - oval.rect.height() * 1.4, 0) / 2
        x = min(max(start.x(), self.middle - spine), self.middle + spine)
        rise = start.y() - self.board.center().y()
        # From a low seat at the side, the way to the middle passes too near the seat above.
        ahead = math.atan2(-rise * (0.2 if 0 < rise < abs(x - start.x()) else 1), x - start.x())
        across = (whole.width() + size.width()) / 2 + self.gap
        down = (whole.height() + size.height()) / 2 + self.gap
        side = 1 if start.x() < self.middle + 1 else -1
        for turn in sorted(range(-reach, reach + 1, step), key=abs):
            angle = ahead + side * math.radians(turn)
            way = QPointF(math.cos(angle), math.sin(angle))
            middle = start + way / max(abs(way.x()) / across, abs(way.y()) / down)
            yield _around(middle.x(), middle.y() - size.height() / 2, size.width(), size.height())

    def _widened(self, rect: QRectF, taken: Sequence[QRectF], most: float) -> QRectF:
        level = [
            each for each in taken if each.top() < rect.bottom() and each.bottom() > rect.top()
        ]
        free = [abs(each.center().x() - self.middle) - each.width() / 2 for each in level]
        half = min([most * self.unit / 2, self.middle, *free]) - 2 * self.gap
        more = max(round(half - rect.width() / 2), 0)
        return rect.adjusted(-more, 0, more, 0)

    def _mirrored(self, rect: QRectF) -> QRectF:
        return rect.translated(2 * (self.middle - rect.center().x()), 0)
