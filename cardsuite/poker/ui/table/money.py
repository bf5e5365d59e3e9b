"""The money on the felt: bets, pots, and chips that slide between them and the seats."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from cardsuite.core.language import tr
from cardsuite.poker.ui.scene.scene import ChipMove, Scene, Spot
from cardsuite.poker.ui.table.chips import (
    Stacks,
    bet_stacks,
    own_stacks,
    paint_chips,
    pot_stacks,
    row_width,
)
from cardsuite.poker.ui.table.lettering import MUTED, PAPER, SHADOW, paint_line, text_width
from cardsuite.poker.ui.table.seating import Seating
from cardsuite.table.drawing import inset, rounded

_CHIP = 25
"""The width of a chip, but for those in the pot, in text units."""
_SECONDS = {"bet": 0.22, "pot": 0.4, "stack": 0.7}
"""How long chips slide, by where they go."""


class Heap(NamedTuple):
    """Chips with their figure beside them."""

    stacks: Stacks
    chip: float
    """The width of one."""
    chips: QRectF
    text: str
    size: int
    label: QRectF
    colour: QColor = PAPER

    def paint(self, painter: QPainter) -> None:
        paint_chips(painter, self.stacks, self.chips.bottomLeft(), self.chip)
        rounded(painter, self.label, self.label.height() / 2, SHADOW)
        words = self.label.adjusted(self.size / 4, 0, -self.size / 4, 0)
        paint_line(painter, self.text, words, self.size, self.colour)


class Slide(NamedTuple):
    """Chips on their way."""

    move: ChipMove
    stacks: Stacks
    start: QPointF
    end: QPointF
    began: float
    seconds: float

    def foot(self, now: float) -> QPointF:
        share = min(max((now - self.began) / self.seconds, 0), 1)
        return self.start + (self.end - self.start) * ((1 - math.cos(share * math.pi)) / 2)


def bet_heap(seating: Seating, scene: Scene, seat: int, amount: int) -> Heap:
    """It keeps to its seat's end of the room for it, with the chips at that end."""
    place, text, size = seating.seats[seat], scene.money(amount), seating.text_size(15)
    room, chip, label = place.bet, _CHIP * seating.text_unit, text_width(text, size) + size
    stacks = bet_stacks(amount)
    while len(stacks) > 1 and row_width(stacks, chip) + label * 0.9 > room.width():
        stacks = stacks[:-1]
    chips = row_width(stacks, chip) + size / 7
    label = min(label, room.width() - chips)
    left = min(
        max(place.hand.center().x() - (chips + label) / 2, room.left()),
        room.right() - chips - label,
    )
    on_the_right = room.right() < place.plate.left()
    figure = _label_at(left if on_the_right else left + chips, room, label, size)
    heap = QRectF(
        left + label + size / 7 if on_the_right else left, room.top(), chips, room.height()
    )
    return Heap(stacks, chip, heap, text, size, figure)


def pot_heaps(seating: Seating, scene: Scene, pots: Sequence[int], total: int) -> list[Heap]:
    """A heap for each pot and, if that is not all, the total. Many pots lose their names."""
    room, count = seating.pots, len(pots)
    names = [tr("Main {amount}"), *[tr("Side {amount}")] * (count - 1)]
    names = names if 1 < count < 4 else [tr("Pot {amount}") if count == 1 else "{amount}"] * count
    parts = [
        (
            pot_stacks(pot, scene.variant.small_bet)[: max(6 // count, 1)],
            name.format(amount=scene.money(pot)),
        )
        for pot, name in zip(pots, names, strict=False)
    ]
    if total > sum(pots):
        parts.append(((), tr("Total pot {amount}", amount=scene.money(total))))
    scale = 1.0
    while True:
        chip, size = room.height() * 0.64 * scale, round(seating.text_size(16) * scale)
        widths = [(row_width(each, chip), text_width(text, size) + size) for each, text in parts]
        wide = sum(map(sum, widths)) + size * (0.75 * len(parts) - 0.5)
        if wide <= room.width() or size < 6:
            break
        scale *= 0.92
    heaps, left = [], room.center().x() - wide / 2
    for (stacks, text), (chips, label) in zip(parts, widths, strict=True):
        figure = _label_at(left + chips + size / 4, room, label, size)
        heap = QRectF(left, room.top(), chips, room.height())
        heaps.append(
            Heap(stacks, chip, heap, text, size, figure, MUTED if pots and not stacks else PAPER)
        )
        left = figure.right() + size / 2
    return heaps


def _label_at(left: float, room: QRectF, width: float, size: int) -> QRectF:
    height = min(round(size * 1.5), room.height())
    return QRectF(left, room.bottom() - height, width, height)


class Money:
    """It paints a scene's bets and pots, less the chips that have yet to arrive in them."""

    def __init__(self) -> None:
        self.slides: list[Slide] = []
        self._pots: Sequence[int] = ()
        """As they are shown, which is as they were while bets are being swept in."""
        self._now = 0.0

    def settle(self, scene: Scene) -> None:
        """Put all chips where they belong, at once."""
        self.slides, self._pots = [], scene.gathered

    def send(self, seating: Seating, scene: Scene, now: float, tempo: float) -> None:
        """Set off the chips that the scene's last step moved."""
        for move in scene.chips_moved:
            amount, source, target = move
            start, end = (self._foot(seating, scene, spot, amount) for spot in (source, target))
            seconds = _SECONDS["pot" if source.kind == "bet" else target.kind] * tempo
            won = source.kind == "pot"
            stacks = pot_stacks(amount, scene.variant.small_bet) if won else bet_stacks(amount)
            self.slides.append(Slide(move, stacks, start, end, now, seconds))
        self._now = now
        if not self._arriving("pot") or any(m.source.kind == "pot" for m in scene.chips_moved):
            self._pots = scene.gathered

    def advance(self, seating: Seating, scene: Scene, now: float) -> list[QRect]:
        """Move the chips on. Returns what must be painted again."""
        changed = [self._bounds(seating, slide) for slide in self.slides]
        arrived = [slide for slide in self.slides if now >= slide.began + slide.seconds]
        self.slides, self._now = [slide for slide in self.slides if slide not in arrived], now
        changed += [self._bounds(seating, slide) for slide in self.slides]
        if arrived:
            changed += [seating.pots, *(at.bet | at.stack for at in seating.seats.values())]
            self._pots = self._pots if self._arriving("pot") else scene.gathered
        return [inset(rect, -12 * seating.text_unit).toAlignedRect() for rect in changed]

    def heaps(self, seating: Seating, scene: Scene) -> list[Heap]:
        """The bets, and then the pots."""
        lying = {n: seat.bet - self._arriving("bet", n) for n, seat in scene.seats.items()}
        bets = [bet_heap(seating, scene, n, amount) for n, amount in lying.items() if amount > 0]
        pots = pot_heaps(seating, scene, self._pots, scene.pot)
        paid = {number for number, pot in enumerate(self._pots) if not pot}
        return bets + [heap for number, heap in enumerate(pots) if number not in paid]

    def paint_stack(self, painter: QPainter, seating: Seating, scene: Scene, seat: int) -> None:
        """A seat's own chips."""
        room, cash = (
            seating.seats[seat].stack,
            scene.seats[seat].cash - self._arriving("stack", seat),
        )
        stacks = own_stacks(cash, scene.variant.small_bet)
        paint_chips(painter, stacks, room.bottomLeft(), room.width() / 2.2)

    def paint_slides(self, painter: QPainter, seating: Seating) -> None:
        for slide in self.slides:
            paint_chips(painter, slide.stacks, slide.foot(self._now), _CHIP * seating.text_unit)

    def _arriving(self, kind: str, number: int = 0) -> int:
        return sum(s.move.amount for s in self.slides if s.move.target == (kind, number))

    def _foot(self, seating: Seating, scene: Scene, spot: Spot, amount: int) -> QPointF:
        """The bottom left corner of chips that lie there."""
        if spot.kind == "stack":
            place = seating.seats[spot.number]
            return place.plate.center() if place.stack.isEmpty() else place.stack.bottomLeft()
        if spot.kind == "bet":
            return bet_heap(seating, scene, spot.number, amount).chips.bottomLeft()
        pots = self._pots if spot.number < len(self._pots) else scene.gathered or (amount,)
        heaps = pot_heaps(seating, scene, pots, 0)
        return heaps[min(spot.number, len(heaps) - 1)].chips.bottomLeft()

    def _bounds(self, seating: Seating, slide: Slide) -> QRectF:
        foot, chip = slide.foot(self._now), _CHIP * seating.text_unit
        return QRectF(foot.x(), foot.y() - 2 * chip, row_width(slide.stacks, chip), 2 * chip)
