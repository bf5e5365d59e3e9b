"""Drawing a scene: seats, cards and chips."""

import time
from collections.abc import Collection, Sequence
from html import escape

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QToolTip

from cardsuite.core.cards import PACK, Card
from cardsuite.core.language import tr
from cardsuite.poker.commentary import Ending
from cardsuite.poker.options import GENERAL
from cardsuite.poker.players import Face
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.scene import Scene
from cardsuite.poker.ui import markings
from cardsuite.poker.ui.chips import Toss, paint_chips
from cardsuite.poker.ui.hand_log import HandLog
from cardsuite.poker.ui.oval import with_table
from cardsuite.poker.ui.plates import paint_ending, paint_plate, paint_tag
from cardsuite.poker.ui.portraits import portrait
from cardsuite.poker.ui.seating import Seating
from cardsuite.poker.ui.spoken import seat_in_words, table_parts
from cardsuite.table.celebration import Celebration
from cardsuite.table.felt import felt
from cardsuite.table.host import Host
from cardsuite.table.spoken import Part
from cardsuite.table.sprite import Placement, Pose
from cardsuite.table.table import Table

_LAST_LOOK = 1.5
"""Seconds for which the winning hand lies on the table before the celebration takes the cards."""


class PokerTable(Table):
    card_clicked = Signal(int)
    """The slot of one of the player's cards."""

    def __init__(self, host: Host, colour: str, scene: Scene) -> None:
        super().__init__(host, colour)
        self.scene = scene
        self.faces: dict[int, Face] = {}
        self.marked: Collection[Card] = ()
        self.discarding = False
        self.notes: Sequence[str] = ()
        """Lines that are printed under the stakes."""
        self.open_hands: bool | None = None
        """Whether all hands are face up; None leaves that to the options."""
        self.unknown: Collection[Card] = ()
        """Cards that stand in for those that a history does not name."""
        self.ending: Ending | None = None
        self.celebration: Celebration | None = None
        self.seating = self._seat()
        self._seated: object = None
        self.tosses: list[Toss] = []
        self.log = HandLog(self)
        self.setAccessibleName(tr("Poker table"))
        self.setMouseTracking(True)

    def held(self, seat: int | None = None) -> Cards:
        """A seat's cards from the left, by default the player's."""
        seat = self.scene.player if seat is None else seat
        if self._lies_open(seat):
            return self.scene.held(seat, self.host.settings.get(GENERAL).sort_as_dealt)
        return self.scene.seats[seat].as_dealt

    def announce(self, ending: Ending | None) -> None:
        """Show how the game came out, or nothing while it goes on."""
        if ending == self.ending:
            return
        self.ending = ending
        self.update()
        if self.celebration:
            self.celebration.stop()
        if ending and ending.won and self.animates:
            self.follow(_LAST_LOOK, self._celebrate)

    def clear_away(self) -> None:
        self.announce(None)
        super().clear_away()

    def placements(self) -> list[Placement]:
        scene, seating, small = self.scene, self.seating, self.seating.small_card
        placed = []
        for depth, card in enumerate(scene.muck):
            # Each discard falls a little differently, but always in the same way.
            x, y = seating.muck.x() + (depth * 7 % 5 - 2) * seating.unit * 0.6, seating.muck.y()
            placed.append(Placement(card, "muck", Pose(x, y, small, 0, depth * 37 % 41 - 20)))
        for slot, card in enumerate(scene.board):
            corner, up = seating.board(slot), card not in self.unknown
            pose = Pose(corner.x(), corner.y() - self._lift(card), seating.large_card, int(up))
            placed.append(Placement(card, "board", pose))
        for number, seat in scene.seats.items():
            cards, lies_open = self.held(number), self._lies_open(number)
            faces = [(lies_open or c in seat.up) and c not in self.unknown for c in cards]
            for card, up, corner in zip(cards, faces, seating.cards(number, faces), strict=True):
                y = corner.y() - self._lift(card)
                pose = Pose(corner.x(), y, seating.card_width(number), int(up))
                placed.append(Placement(card, number, pose))
        out, pack = {each.card for each in placed}, Pose(*seating.stock.toTuple(), small, 0)
        return [Placement(card, "stock", pack) for card in PACK if card not in out] + placed

    def show_scene(self, *, at_once: bool = False) -> None:
        self._reseat()
        if at_once:
            self.tosses.clear()
            self.place(self.placements())
        else:
            self.glide(self.placements())

    def toss(self, amount: int, seat: int, *, to_pot: bool) -> None:
        if self.animates and amount:
            seconds = (0.36 if to_pot else 0.8) * self.tempo
            self.tosses.append(Toss(amount, seat, to_pot, time.monotonic(), seconds))

    def advance_more(self, now: float) -> bool:
        if self.tosses or self.scene.winning:
            self.update()
        elif cards := [self.sprites[card].bounds() for card in self.held()]:
            # The labels on the player's cards stick out, and move with them.
            reach = round(7 * self.seating.unit)
            self.update(cards[0].united(cards[-1]).adjusted(-reach, -reach, reach, reach))
        self.tosses = [toss for toss in self.tosses if now < toss.start + toss.seconds]
        return bool(self.tosses)

    def cloth(self, colour: str) -> QPixmap:
        return with_table(self.surroundings(), colour, self.seating, self.size())

    def surroundings(self) -> QPixmap:
        """The room in which the table stands."""
        return felt("#2a2125", self.size(), self.devicePixelRatioF())

    def shows_all_hands(self) -> bool:
        as_chosen = self.host.settings.get(GENERAL).show_all_hands
        return as_chosen if self.open_hands is None else self.open_hands

    def parts(self) -> Sequence[Part]:
        return table_parts(self)

    def paint_face(self, painter: QPainter, seat: int, circle: QRectF) -> None:
        side = round(circle.width() * painter.device().devicePixelRatioF())
        painter.drawImage(circle, portrait(self.faces[seat].picture, side))

    def paint_under(self, painter: QPainter, area: QRect) -> None:
        seating, scene, reach = self.seating, self.scene, 2 * self.seating.unit
        markings.paint_print(painter, seating, scene, self.notes)
        for number, face in self.faces.items():
            if seating.plate(number).adjusted(-reach, -reach, reach, reach).intersects(area):
                paint_plate(painter, seating, scene, number, face.name, self.paint_face)
        if (pot := scene.pot - sum(toss.amount for toss in self.tosses if toss.to_pot)) > 0:
            markings.paint_pot(painter, seating, scene, pot)

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        seating, scene, now = self.seating, self.scene, time.monotonic()
        if not self.celebration:
            self._paint_marks(painter)
            for number in self.faces:
                paint_tag(painter, seating, scene, number)
        if self.ending:
            paint_ending(painter, seating, self.ending)
        if self.celebration:
            self.celebration.paint(painter)
        for toss in self.tosses:
            start = seating.plate(toss.seat).center()
            foot = start + (seating.pot - start) * toss.share(now)
            paint_chips(painter, toss.amount, foot, seating.chip)

    def slot_at(self, point: QPointF) -> int | None:
        """Which of the player's cards is here, if it can be marked."""
        playing = self.open_hands is None and self.scene.before_draw
        for slot, card in enumerate(self.held() if playing else ()):
            # A marked card has risen, but a second click in the same place must still find it.
            if self.sprites[card].rest.rect.adjusted(0, 0, 0, self._lift(card)).contains(point):
                return slot
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        slot = self.slot_at(event.position())
        if slot is not None and event.button() == Qt.MouseButton.LeftButton:
            self.card_clicked.emit(slot)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over_card, shapes = self.slot_at(event.position()) is not None, Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if over_card else shapes.ArrowCursor)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.host.settings.get(GENERAL).tooltips:
            tip = self._tip(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tip and f"<nobr>{escape(tip)}</nobr>", self)
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_scene(at_once=True)

    def _seat(self) -> Seating:
        player = self.scene.player
        order = sorted(self.scene.seats, key=lambda seat: (seat < player, seat))
        return Seating(self.width(), self.height(), order, self.scene.variant)

    def _reseat(self) -> None:
        """Lay the table out anew if its size, its seats or its game have changed."""
        scene, before = self.scene, self.seating
        if (seated := (self.size(), [*scene.seats], scene.player, scene.variant)) == self._seated:
            return
        resized = not isinstance(self._seated, tuple) or self._seated[0] != self.size()
        self._seated, self.seating = seated, self._seat()
        self.size_cards(self.seating.large_card, self.seating.small_card)
        self.log.fit(self.seating)
        if not resized and self.seating.oval != before.oval:
            self._lay_felt()

    def _lies_open(self, number: int) -> bool:
        seat = self.scene.seats[number]
        shown = seat.tabled or seat.shown is not None
        return shown or number == self.scene.player or self.shows_all_hands()

    def _lift(self, card: Card) -> int:
        """A marked card rises, and so does one that wins; until then, the player's up cards do."""
        scene = self.scene
        raised = card in scene.winning if scene.winning else card in scene.seats[scene.player].up
        return round((3.2 if card in self.marked else 1.3 * raised) * self.seating.unit)

    def _paint_marks(self, painter: QPainter) -> None:
        scene, seating = self.scene, self.seating
        if scene.winning:
            for row in (scene.board, *map(self.held, scene.seats)):
                sprites = [self.sprites[card] for card in row]
                markings.paint_winners(painter, sprites, scene.winning, seating.unit)
        up = scene.seats[scene.player].up
        for slot, card in enumerate(self.held()):
            sprite, marked = self.sprites[card], card in self.marked
            if marked or self.discarding:
                markings.paint_discard_key(painter, seating, sprite.pose.rect, slot, marked)
            elif up and card not in up and not sprite.aloft:
                markings.paint_down_card(painter, seating, sprite.pose.rect)

    def _celebrate(self) -> None:
        def ended() -> None:
            self.celebration = None
            self.log.show()
            self.show_scene()

        self.celebration = Celebration(self, ended)
        self.log.hide()

    def _tip(self, point: QPointF) -> str:
        if self.slot_at(point) is not None:
            return tr("Click to mark this card as a discard")
        under = (seat for seat in self.faces if self.seating.plate(seat).contains(point))
        return next((seat_in_words(self, seat) for seat in under), "")
