"""Drawing a scene: seats, cards and chips."""

import time
from collections.abc import Collection, Mapping, Sequence
from html import escape

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QToolTip

from cardsuite.core.cards import PACK, Card, HiddenCard, card_name
from cardsuite.core.language import tr
from cardsuite.poker.rules.events import Acted, Anted, Posted, Returned, Won
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.players import Face
from cardsuite.poker.ui.scene.commentary import GameEnding, seat_label
from cardsuite.poker.ui.scene.scene import AnimationStep, Scene, SceneCard
from cardsuite.poker.ui.table import painting
from cardsuite.poker.ui.table.chips import ChipFlight, paint_chips
from cardsuite.poker.ui.table.log import HandLog
from cardsuite.poker.ui.table.portraits import portrait
from cardsuite.poker.ui.table.seating import Seating
from cardsuite.table.accessibility import Part
from cardsuite.table.celebration import Celebration
from cardsuite.table.drawing import inset
from cardsuite.table.felt import felt
from cardsuite.table.host import Host
from cardsuite.table.sprite import Placement, Pose
from cardsuite.table.table import Table

_LAST_LOOK = 1.5
"""Seconds for which the winning hand lies on the table before the celebration takes the cards."""
_STOCK = [HiddenCard(place) for place in range(len(PACK))]


class PokerTable(Table):
    """It draws its `scene`, with a sprite for each card of the pack, known or not."""

    card_clicked = Signal(int)
    """The slot of one of the player's cards."""
    seat_menu_requested = Signal(int, QPoint)
    """A seat that is right-clicked, and where on the screen."""

    def __init__(self, host: Host, colour: str, scene: Scene) -> None:
        super().__init__(host, colour, _STOCK)
        self.scene = scene
        self.faces: dict[int, Face] = {}
        self.marked: Collection[Card] = ()
        self.discarding = False
        self.notes: Sequence[str] = ()
        """Lines that are printed under the stakes."""
        self.figures: Mapping[int, str] = {}
        """A short line of statistics, for each seat that has one."""
        self.figure_tips: Mapping[int, str] = {}
        """The same in full, for the seat's tooltip and the screen reader."""
        self.places: Mapping[int, str] = {}
        """Where each seat that is out of a tournament finished, in words."""
        self.open_hands: bool | None = None
        """Whether all hands are face up; None leaves that to the options."""
        self.unknown: Collection[Card] = ()
        """Cards that stand in for those that a history does not name."""
        self.ending: GameEnding | None = None
        self.celebration: Celebration | None = None
        self.seating = self._seat()
        self._seated: object = None
        self.flights: list[ChipFlight] = []
        self.log = HandLog(self)
        self.setAccessibleName(tr("Poker table"))
        self.setMouseTracking(True)

    def own_cards(self) -> Cards:
        """The player's, from the left."""
        return self.scene.held(self.scene.player, self.host.settings.get(GENERAL).sort_as_dealt)

    def discards(self) -> Cards:
        """Those of them that are marked."""
        return tuple(card for card in self.own_cards() if card in self.marked)

    def mark(self, cards: Cards) -> None:
        self.marked = cards
        self.show_scene()

    def held(self, seat: int) -> Sequence[SceneCard]:
        """A seat's cards from the left."""
        if self._lies_open(seat):
            return self.scene.held(seat, self.host.settings.get(GENERAL).sort_as_dealt)
        return self.scene.seats[seat].as_dealt

    def show_ending(self, ending: GameEnding | None) -> None:
        """Show how the game came out, or nothing while it goes on."""
        if ending == self.ending:
            return
        self.ending = ending
        self.update()
        if self.celebration:
            self.celebration.stop()
        if ending and ending.won and self.animates:
            self.follow(_LAST_LOOK, self._celebrate)

    def shut_down(self) -> None:
        self.show_ending(None)
        super().shut_down()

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
        stock = Pose(seating.stock.x(), seating.stock.y(), small, 0)
        undealt = reversed(_STOCK[len(scene.dealt) :])
        return [Placement(card, "stock", stock) for card in undealt] + placed

    def show_scene(self, *, at_once: bool = False) -> None:
        self._reseat()
        self._use_pack([*self.scene.dealt, *_STOCK[len(self.scene.dealt) :]])
        if at_once:
            self.flights.clear()
            self.place(self.placements())
        else:
            self.glide(self.placements())

    def move_chips(self, step: AnimationStep) -> None:
        def fly(seat: int, amount: int, to_pot: bool) -> None:
            if self.animates and amount:
                seconds = (0.36 if to_pot else 0.8) * self.tempo
                self.flights.append(ChipFlight(amount, seat, to_pot, time.monotonic(), seconds))

        match step:
            case Anted(seat, paid) | Posted(seat, paid) | Acted(seat, paid=paid):
                fly(seat, paid, to_pot=True)
            case Returned(seat, amount):
                fly(seat, amount, to_pot=False)
            case Won(shares):
                for seat, amount in shares:
                    fly(seat, amount, to_pot=False)

    def advance_more(self, now: float) -> bool:
        if self.flights or self.scene.winning:
            self.update()
        elif cards := [self.sprites[card].bounds() for card in self.own_cards()]:
            # The labels on the player's cards stick out, and move with them.
            reach = round(7 * self.seating.unit)
            self.update(cards[0].united(cards[-1]).adjusted(-reach, -reach, reach, reach))
        self.flights = [flight for flight in self.flights if now < flight.start + flight.seconds]
        return bool(self.flights)

    def cloth(self, colour: str) -> QPixmap:
        return painting.with_table(self.surroundings(), colour, self.seating, self.size())

    def surroundings(self) -> QPixmap:
        """The room in which the table stands."""
        return felt("#2a2125", self.size(), self.devicePixelRatioF())

    def shows_all_hands(self) -> bool:
        as_chosen = self.host.settings.get(GENERAL).show_all_hands
        return as_chosen if self.open_hands is None else self.open_hands

    def parts(self) -> Sequence[Part]:
        """A screen reader finds no more than the eye can see."""
        scene, seating, parts = self.scene, self.seating, []
        for seat in self.faces:
            cards = [self._card_part(card) for card in self.held(seat)]
            parts.append(Part(self._seat_in_words(seat), seating.plate(seat), cards))
        if board := [self._card_part(card) for card in scene.board]:
            parts.append(Part(tr("Board"), board[0].rect.united(board[-1].rect), board))
        pot = QRectF(0, 0, 24 * seating.unit, 12 * seating.unit)
        pot.moveCenter(seating.pot_label)
        words = _listed(tr("Pot {amount:,}", amount=scene.pot), painting.pot_in_words(scene))
        return [*parts, Part(words, pot)]

    def paint_face(self, painter: QPainter, seat: int, circle: QRectF) -> None:
        side = round(circle.width() * painter.device().devicePixelRatioF())
        painter.drawImage(circle, portrait(self.faces[seat].picture, side))

    def paint_under(self, painter: QPainter, area: QRect) -> None:
        seating, scene, reach = self.seating, self.scene, 2 * self.seating.unit
        painting.paint_board_and_stakes(painter, seating, scene, self.notes)
        for number, face in self.faces.items():
            if inset(seating.plate(number), -reach).intersects(area):
                painting.paint_plate(painter, seating, scene, number, face.name, self.paint_face)
        if (pot := scene.pot - sum(flight.amount for flight in self.flights if flight.to_pot)) > 0:
            painting.paint_pot(painter, seating, scene, pot)

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        seating, scene, now = self.seating, self.scene, time.monotonic()
        if not self.celebration:
            self._paint_marks(painter)
            for number in self.faces:
                painting.paint_label(painter, seating, scene, number)
        if self.ending:
            painting.paint_ending(painter, seating, self.ending)
        if self.celebration:
            self.celebration.paint(painter)
        for flight in self.flights:
            start = seating.plate(flight.seat).center()
            foot = start + (seating.pot - start) * flight.share(now)
            paint_chips(painter, flight.amount, foot, seating.chip)

    def slot_at(self, point: QPointF) -> int | None:
        """Which of the player's cards is here, if it can be marked."""
        playing = self.open_hands is None and self.scene.before_draw
        for slot, card in enumerate(self.own_cards() if playing else ()):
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

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        for seat in self.faces:
            if self.seating.plate(seat).contains(event.pos()):
                self.seat_menu_requested.emit(seat, event.globalPos())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.host.settings.get(GENERAL).tooltips:
            tip = self._tip(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tip and f"<nobr>{escape(tip)}</nobr>", self)
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_scene(at_once=True)

    def _use_pack(self, pack: Sequence[SceneCard]) -> None:
        """Let the sprites stand for these cards, in the order of dealing."""
        self.sprites = dict(zip(pack, self.sprites.values(), strict=True))
        for card, sprite in self.sprites.items():
            # One that is no longer known keeps its face until it has turned over.
            if card.face or not sprite.pose.face:
                sprite.card = card

    def _seat(self) -> Seating:
        player = self.scene.player
        order = sorted(self.scene.seats, key=lambda seat: (seat < player, seat))
        return Seating(self.width(), self.height(), order, self.scene.variant)

    def _reseat(self) -> None:
        """Lay the table out anew if its size, its seats or its game have changed."""
        scene, before = self.scene, self.seating
        if (seated := (self.size(), [*scene.seats], scene.player, scene.variant)) == self._seated:
            return
        self._seated, self.seating = seated, self._seat()
        self.size_cards(self.seating.large_card, self.seating.small_card)
        self.log.fit(self.seating.corner(right=False), max(self.seating.text_size(1.9), 10))
        resized = (before.width, before.height) != (self.width(), self.height())
        if not resized and self.seating.oval != before.oval:
            self._draw_felt()

    def _lies_open(self, number: int) -> bool:
        seat = self.scene.seats[number]
        if len(seat.cards) < len(seat.as_dealt):
            return False
        shown = seat.tabled or seat.shown is not None
        return shown or number == self.scene.player or self.shows_all_hands()

    def _lift(self, card: SceneCard) -> int:
        """A marked card rises, and so does one that wins; until then, the player's up cards do."""
        scene = self.scene
        raised = card in scene.winning if scene.winning else card in scene.seats[scene.player].up
        return round((3.2 if card in self.marked else 1.3 if raised else 0) * self.seating.unit)

    def _paint_marks(self, painter: QPainter) -> None:
        scene, seating = self.scene, self.seating
        if scene.winning:
            for row in (scene.board, *map(self.held, scene.seats)):
                sprites = [self.sprites[card] for card in row]
                painting.paint_winners(painter, sprites, scene.winning, seating.unit)
        up = scene.seats[scene.player].up
        for slot, card in enumerate(self.own_cards()):
            sprite, marked = self.sprites[card], card in self.marked
            if marked or self.discarding:
                painting.paint_discard_key(painter, seating, sprite.pose.rect, slot, marked)
            elif up and card not in up and not sprite.in_flight:
                painting.paint_down_card(painter, seating, sprite.pose.rect)

    def _celebrate(self) -> None:
        def ended() -> None:
            self.celebration = None
            self.log.show()
            self.show_scene()

        # The cards all turn face up, so those that are hidden take the faces that are left over.
        spare = (card for card in PACK if card not in self.sprites)
        self._use_pack([card.face or next(spare) for card in self.sprites])
        self.celebration = Celebration(self, ended)
        self.log.hide()

    def _tip(self, point: QPointF) -> str:
        if self.slot_at(point) is not None:
            return tr("Click to mark this card as a discard")
        under = (seat for seat in self.faces if self.seating.plate(seat).contains(point))
        return next((self._seat_in_words(seat) for seat in under), "")

    def _seat_in_words(self, number: int) -> str:
        scene, name = self.scene, self.faces[number].name
        has = tr("{name} has {cash:,}", name=name, cash=scene.seats[number].cash)
        return _listed(
            name if number in scene.unknown_stacks else has,
            tr("dealer") if scene.dealer == number else "",
            tr("to act") if scene.to_act == number else "",
            tr("out") if scene.seats[number].out else "",
            seat_label(scene, number),
        )

    def _card_part(self, card: SceneCard) -> Part:
        pose = self.sprites[card].rest
        name = card_name(card.face) if card.face and pose.face else tr("Face down")
        marked = tr("marked as a discard") if card in self.marked else ""
        wins = tr("wins") if card in self.scene.winning else ""
        return Part(_listed(name, marked, wins), pose.rect)


def _listed(*words: str) -> str:
    return ", ".join(filter(None, words))
