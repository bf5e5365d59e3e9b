"""Drawing a scene: seats, cards and chips."""

import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from html import escape

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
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
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.session.options import GENERAL
from cardsuite.poker.session.players import Face
from cardsuite.poker.ui.scene.commentary import GameEnding, hand_result, names_of
from cardsuite.poker.ui.scene.description import listed, pots_in_words, seat_in_words, stakes_lines
from cardsuite.poker.ui.scene.scene import Scene, SceneCard
from cardsuite.poker.ui.table import card_marks, card_places, furniture, notices, seats
from cardsuite.poker.ui.table.banners import Banners, Page
from cardsuite.poker.ui.table.fitting import fit_seating
from cardsuite.poker.ui.table.log import HandLog
from cardsuite.poker.ui.table.money import Money
from cardsuite.poker.ui.table.portraits import portrait
from cardsuite.poker.ui.table.seating import ANY_GAME, LIFT, Fitting, Needs
from cardsuite.table.accessibility import Part
from cardsuite.table.celebration import Celebration
from cardsuite.table.drawing import inset
from cardsuite.table.felt import felt
from cardsuite.table.host import Host
from cardsuite.table.sprite import Placement, Sprite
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
    notes_clicked = Signal()

    def __init__(self, host: Host, colour: str, scene: Scene) -> None:
        super().__init__(host, colour, _STOCK)
        self.scene = scene
        self.faces: dict[int, Face] = {}
        self.marked: Collection[Card] = ()
        self.discarding = False
        self.notes: Sequence[str] = ()
        """Lines that are printed under the stakes."""
        self.notes_are_a_link = False
        """Whether a click on them sends `notes_clicked`."""
        self.figures: Mapping[int, str] = {}
        """A short line of statistics, for each seat that has one."""
        self.figure_tips: Mapping[int, str] = {}
        """The same in full, for the seat's tooltip and the screen reader."""
        self.open_hands: bool | None = None
        """Whether all hands are face up; None leaves that to the options."""
        self.ending: GameEnding | None = None
        self.celebration: Celebration | None = None
        self._seated = self._to_seat()
        self.seating = self._seated[0](*self._seated[1:])
        self.money, self.news = Money(), Banners(self)
        self._own_cards_move = False
        self.log = HandLog(self)
        self.reseated()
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
        """A seat's cards from the left. Those face down come first, and cover none that show."""
        if self._lies_open(seat):
            return self.scene.held(seat, self.host.settings.get(GENERAL).sort_as_dealt)
        return sorted(self.scene.seats[seat].as_dealt, key=self.scene.seats[seat].up.__contains__)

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
        self.news.stop()
        super().shut_down()

    def placements(self) -> list[Placement]:
        scene, seating = self.scene, self.seating
        placed = [*card_places.on_the_board(scene, seating)]
        for seat in scene.seats:
            placed += self.at_seat(seat, self._in_sight(seat))
        in_sight = {each.card for each in placed}
        return [
            card_places.put_away(c, seating) for c in self.sprites if c not in in_sight
        ] + placed

    def at_seat(self, seat: int, cards: Sequence[SceneCard]) -> Iterable[Placement]:
        return card_places.at_a_seat(
            self.scene,
            self.seating,
            seat,
            cards,
            lies_open=self._lies_open(seat),
            marked=self.marked,
        )

    def fitting(self) -> tuple[Fitting, Needs]:
        """How the table is laid out, and for what."""
        scene = self.scene
        needs = Needs.of(scene.variant, boards=2 if scene.second_board else 1)
        return fit_seating, ANY_GAME if scene.dealers_choice else needs

    def reseated(self) -> None:
        """`seating` has changed."""
        self.size_cards(self.seating.large_card, self.seating.small_card)
        self.log.fit(self.seating.log, max(self.seating.text_size(12), 10))

    def shown(self) -> list[Sprite]:
        seen = (
            s for s in self.sprites.values() if s.pile != card_places.AWAY or s.moving or s.held
        )
        return sorted(seen, key=lambda sprite: sprite.order)

    def show_scene(self, *, at_once: bool = False) -> None:
        """Bring the cards to where the scene has them, and slide the chips of its last step."""
        scene, reseated = self.scene, self._reseat()
        self._use_pack([*scene.dealt, *_STOCK[len(scene.dealt) :]])
        if at_once or reseated or not self.animates:
            self.money.settle(scene)
        else:
            self.money.send(self.seating, scene, time.monotonic(), self.tempo)
        scene.chips_moved = []
        if at_once:
            self.place(self.placements())
        else:
            self.glide(self.placements())

    def advance_more(self, now: float) -> bool:
        for area in self.money.advance(self.seating, self.scene, now):
            self.update(area)
        moved = self._own_cards_move
        self._own_cards_move = any(sprite.moving for sprite in self._sprites(self.own_cards()))
        if moved or self._own_cards_move:
            # The keys and words over the player's cards move with them, until they come to rest.
            own = self.seating.seats[self.scene.player].hand
            self.update(inset(own, -40 * max(self.seating.unit, 1)).toAlignedRect())
        return bool(self.money.slides)

    def banners(self) -> Page:
        """Who has won, or what is announced."""
        names = names_of(self.faces)
        self.news.follow(self.seating, self.scene, names, may_spread=not self.ending)
        return self.news.on_show

    def cloth(self, colour: str) -> QPixmap:
        return furniture.with_table(self.surroundings(), colour, self.seating, self.size())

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
            cards = [self._card_part(c) for c in self._in_sight(seat)]
            parts.append(Part(self._seat_in_words(seat), seating.seats[seat].plate, cards))
        for name, shared in ((tr("Board"), scene.board), (tr("Second board"), scene.second_board)):
            if shared:
                parts.append(Part(name, seating.board, [*map(self._card_part, shared)]))
        parts.append(Part(pots_in_words(scene), seating.pots))
        if scene.awards and scene.over:
            parts.append(Part(hand_result(scene, self.faces), seating.result))
        return [*parts, Part(listed(*stakes_lines(scene, self.notes)), seating.stakes)]

    def paint_face(self, painter: QPainter, seat: int, circle: QRectF) -> None:
        side = round(circle.width() * painter.device().devicePixelRatioF())
        picture = portrait(self.faces[seat].picture, side, self.host.store.folders)
        painter.drawImage(circle, picture)

    def paint_under(self, painter: QPainter, area: QRect) -> None:
        seating, scene, banners = self.seating, self.scene, self.banners()
        hidden = [banner.rect for banner in banners] + [seating.ending] * bool(self.ending)
        if not banners and (seating.board | seating.title).intersects(area):
            furniture.paint_print(painter, seating, scene)
        if seating.stakes.intersects(area):
            notices.paint_stakes(painter, seating, stakes_lines(scene, self.notes))
        for number, face in self.faces.items():
            place, figures = seating.seats[number], self.figures.get(number, "")
            if inset(place.plate, -seats.GLOW * seating.text_unit).intersects(area):
                seats.paint_plate(
                    painter, seating, scene, number, face.name, figures, self.paint_face
                )
            if (place.plate | place.label).intersects(area):
                seats.paint_label(painter, seating, scene, number, figures)
            if inset(place.stack, -place.stack.width() / 2).intersects(area):
                self.money.paint_stack(painter, seating, scene, number)
            seats.paint_markers(painter, seating, scene, number, hidden)
        for heap in self.money.heaps(seating, scene):
            if inset(heap.chips | heap.label, -heap.chip).intersects(area):
                heap.paint(painter)
        self.news.paint(painter, area)

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        if self.ending:
            notices.paint_ending(painter, self.seating, self.ending)
        if self.celebration:
            self.celebration.paint(painter)
        else:
            self._paint_marks(painter)
        self.money.paint_slides(painter, self.seating)

    def slot_at(self, point: QPointF) -> int | None:
        """Which of the player's cards is here, if it can be marked."""
        playing = self.open_hands is None and self.scene.before_draw
        for slot, card in reversed([*enumerate(self.own_cards() if playing else ())]):
            # A marked card has risen, but a second click in the same place must still find it.
            lift = LIFT * self.seating.unit * (card in self.marked)
            if self.sprites[card].rest.rect.adjusted(0, 0, 0, lift).contains(point):
                return slot
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if (slot := self.slot_at(event.position())) is not None:
            self.card_clicked.emit(slot)
        elif self._is_on_link(event.position()):
            self.notes_clicked.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, shapes = event.position(), Qt.CursorShape
        clickable = self.slot_at(point) is not None or self._is_on_link(point)
        self.setCursor(shapes.PointingHandCursor if clickable else shapes.ArrowCursor)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (seat := self._seat_at(QPointF(event.pos()))) is not None:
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

    def _to_seat(self) -> tuple[Fitting, QSizeF, list[int], Needs]:
        fit, needs = self.fitting()
        return fit, QSizeF(self.size()), self.scene.clockwise, needs

    def _reseat(self) -> bool:
        """Lay the table out anew if its size, its seats or its game have changed."""
        before, seated = self.seating, self._to_seat()
        if seated == self._seated:
            return False
        resized = seated[1] != self._seated[1]
        self._seated, self.seating = seated, seated[0](*seated[1:])
        self.reseated()
        if not resized and self.seating.oval != before.oval:
            self._draw_felt()
        return True

    def _in_sight(self, seat: int) -> Sequence[SceneCard]:
        return card_places.folded_in_sight(self.scene, seat) or self.held(seat)

    def _sprites(self, cards: Sequence[SceneCard]) -> list[Sprite]:
        return [self.sprites[card] for card in cards]

    def _lies_open(self, number: int) -> bool:
        seat = self.scene.seats[number]
        if len(seat.cards) < len(seat.as_dealt):
            return False
        shown = seat.tabled or seat.shown is not None
        return shown or number == self.scene.player or self.shows_all_hands()

    def _paint_marks(self, painter: QPainter) -> None:
        scene, seating, player = self.scene, self.seating, self.scene.player
        if any(won.cards for won in scene.awards):
            second = [card for card in scene.second_board if card not in scene.board]
            for row in (scene.board, second, *map(self.held, scene.seats)):
                card_marks.paint_showdown(
                    painter, self._sprites(row), scene, self.news.pot, seating.unit
                )
        card_marks.paint_folded(painter, self._sprites(card_places.folded_in_sight(scene, player)))
        own = self._sprites(self.own_cards())
        if card_places.keeps_cards_down(scene):
            card_marks.paint_down_cards(painter, seating, own, seating.seats[player].hand.top())
        for slot, sprite in enumerate(own):
            if (marked := sprite.card in self.marked) or self.discarding:
                card_marks.paint_discard_key(
                    painter, seating, player, sprite.pose.rect, slot, marked
                )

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
        if self.scene.pot and self.seating.pots.contains(point):
            return pots_in_words(self.scene)
        seat = self._seat_at(point)
        return "" if seat is None else self._seat_in_words(seat)

    def _seat_at(self, point: QPointF) -> int | None:
        places = ((seat, self.seating.seats[seat]) for seat in self.faces)
        return next(
            (seat for seat, at in places if (at.plate | at.face | at.figure).contains(point)), None
        )

    def _is_on_link(self, point: QPointF) -> bool:
        if not self.notes_are_a_link:
            return False
        lines = stakes_lines(self.scene, self.notes)
        return notices.stakes_panel(self.seating, lines).contains(point)

    def _seat_in_words(self, number: int) -> str:
        words = seat_in_words(self.scene, number, self.faces[number].name)
        return listed(words, self.figure_tips.get(number, ""))

    def _card_part(self, card: SceneCard) -> Part:
        pose = self.sprites[card].rest
        name = card_name(card.face) if card.face and pose.face else tr("Face down")
        marked = tr("marked as a discard") if card in self.marked else ""
        wins = tr("wins") if card in self.scene.winning else ""
        return Part(listed(name, marked, wins), pose.rect)
