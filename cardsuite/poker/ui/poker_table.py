"""Drawing a scene: seats, cards and chips."""

import time
from collections.abc import Collection
from html import escape

from PySide6.QtCore import QEvent, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit, QToolTip

from cardsuite.core.cards import PACK, Card
from cardsuite.poker.commentary import Ending
from cardsuite.poker.options import GENERAL
from cardsuite.poker.players import HUMAN
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.scene import Scene
from cardsuite.poker.ui.chips import Toss, paint_chips
from cardsuite.poker.ui.plates import (
    Face,
    paint_ending,
    paint_pill,
    paint_plate,
    paint_tag,
    set_font,
)
from cardsuite.poker.ui.room import room
from cardsuite.poker.ui.seating import Seating
from cardsuite.table.celebration import Celebration
from cardsuite.table.felt import GOLD
from cardsuite.table.host import Host
from cardsuite.table.sprite import Placement, Pose
from cardsuite.table.table import Table

_CHIP = 6.4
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
        self.stakes = ""
        self.ending: Ending | None = None
        self.celebration: Celebration | None = None
        self.seating = Seating(self.width(), self.height())
        self.tosses: list[Toss] = []
        self.log = QPlainTextEdit(self, readOnly=True)
        self.log.hide()
        self.log.textChanged.connect(lambda: self.log.setHidden(self.log.document().isEmpty()))
        scroll = self.log.verticalScrollBar()
        scroll.rangeChanged.connect(lambda _, end: scroll.setValue(end))
        self.log.setUndoRedoEnabled(False)
        self.log.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.log.setAccessibleName("The hand so far")
        self.log.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAccessibleName("Poker table")
        self.setMouseTracking(True)

    def held(self, seat: int = HUMAN) -> Cards:
        """A seat's cards, from the left."""
        player, sort = self.scene.seats[seat], self.host.settings.get(GENERAL).sort_as_dealt
        return player.held(sort) if self._face_up(seat) else player.as_dealt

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
        seating, small = self.seating, self.seating.small_card
        placed = []
        for depth, card in enumerate(self.scene.muck):
            # Each discard falls a little differently, but always in the same way.
            x, y = seating.muck.x() + (depth * 7 % 5 - 2) * seating.unit * 0.6, seating.muck.y()
            placed.append(Placement(card, "muck", Pose(x, y, small, 0, depth * 37 % 41 - 20)))
        for number in self.scene.seats:
            up = self._face_up(number)
            for slot, card in enumerate(self.held(number)):
                corner = seating.card(number, slot)
                y = corner.y() - round(3.2 * seating.unit) * (card in self.marked)
                pose = Pose(corner.x(), y, seating.card_width(number), int(up))
                placed.append(Placement(card, number, pose))
        out, pack = {each.card for each in placed}, Pose(*seating.stock.toTuple(), small, 0)
        return [Placement(card, "stock", pack) for card in PACK if card not in out] + placed

    def show_scene(self, *, at_once: bool = False) -> None:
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
        if self.tosses:
            self.update()
        self.tosses = [toss for toss in self.tosses if now < toss.start + toss.seconds]
        return bool(self.tosses)

    def cloth(self, colour: str) -> QPixmap:
        return room(colour, self.size(), self.devicePixelRatioF())

    def paint_under(self, painter: QPainter, area: QRect) -> None:
        seating, unit = self.seating, self.seating.unit
        for number, face in self.faces.items():
            if (
                seating.plate(number)
                .adjusted(-2 * unit, -2 * unit, 2 * unit, 2 * unit)
                .intersects(area)
            ):
                paint_plate(painter, seating, self.scene, number, face)
        if pot := self.scene.pot - sum(toss.amount for toss in self.tosses if toss.to_pot):
            paint_chips(painter, pot, seating.pot + QPointF(0, unit), _CHIP * unit)
            label = seating.pot + QPointF(0, 5.4 * unit)
            paint_pill(
                painter, f"Pot {pot:,}", label, seating.text_size(3.1), QColor(8, 14, 12, 190)
            )
        set_font(painter, seating.text_size(2.3))
        painter.setPen(QColor(245, 241, 230, 170))
        corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
        painter.drawText(seating.corner(right=True), corner, self.stakes)

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        seating, now = self.seating, time.monotonic()
        if self.ending:
            paint_ending(painter, seating, self.ending)
        if self.celebration:
            self.celebration.paint(painter)
            return
        for number in self.faces:
            paint_tag(painter, seating, self.scene, number)
        for slot, card in enumerate(self.held()):
            rect, marked = self.sprites[card].pose.rect, card in self.marked
            if marked:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(10, 14, 20, 80))
                painter.drawRoundedRect(rect, rect.width() * 0.06, rect.width() * 0.06)
            if marked or self.discarding:
                key, top = "×" if marked else str(slot + 1), QPointF(rect.center().x(), rect.top())
                fill = GOLD if marked else QColor("#1c2026")
                paint_pill(painter, key, top, seating.text_size(2.4), fill)
        for toss in self.tosses:
            start = seating.plate(toss.seat).center()
            foot = start + (seating.pot - start) * toss.share(now)
            paint_chips(painter, toss.amount, foot, _CHIP * seating.unit)

    def slot_at(self, point: QPointF) -> int | None:
        """Which of the player's cards is here, if it can be marked."""
        for slot, card in enumerate(self.held() if self.scene.before_draw else ()):
            # A marked card has risen, but a second click in the same place must still find it.
            rect = self.sprites[card].rest.rect
            rect.setBottom(self.seating.card(HUMAN, slot).y() + rect.height())
            if rect.contains(point):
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
        self.seating = seating = Seating(self.width(), self.height())
        self.size_cards(seating.large_card, seating.small_card)
        self.log.setGeometry(seating.corner(right=False).toRect())
        self.log.setStyleSheet(
            "QPlainTextEdit { background: rgba(12, 14, 17, 215); color: #ddd8cb; border: 0;"
            f" border-radius: {seating.unit * 1.4:.0f}px; padding: {seating.unit * 0.5:.0f}px;"
            f" font-size: {max(seating.text_size(1.9), 10)}px; }}"
        )
        self.show_scene(at_once=True)

    def _face_up(self, seat: int) -> bool:
        shown = self.scene.seats[seat].shown is not None
        return seat == HUMAN or shown or self.host.settings.get(GENERAL).show_all_hands

    def _celebrate(self) -> None:
        def ended() -> None:
            self.celebration = None
            self.log.show()
            self.show_scene()

        self.celebration = Celebration(self, ended)
        self.log.hide()

    def _tip(self, point: QPointF) -> str:
        if self.slot_at(point) is not None:
            return "Click to mark this card as a discard"
        for number, face in self.faces.items():
            if self.seating.plate(number).contains(point):
                deals = ", the dealer," if number == self.scene.dealer else ""
                return f"{face.name}{deals} has {self.scene.seats[number].cash:,}"
        return ""
