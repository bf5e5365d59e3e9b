"""The poker table with the Palace's characters at it, in their own room."""

import time
from collections.abc import Iterator, Sequence
from itertools import product

from PySide6.QtCore import QMarginsF, QPointF, QRect, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.core.memos import memo
from cardsuite.decks.images import draw_svg
from cardsuite.palace.cast.characters import CHARACTERS
from cardsuite.palace.cast.reactions import REMARK_CHANCES, Reaction
from cardsuite.palace.ui.widgets.actor import Actor
from cardsuite.palace.ui.widgets.bubble import paint_bubble
from cardsuite.palace.ui.widgets.painting import IVORY, paint_heading, paint_panel
from cardsuite.palace.ui.widgets.scenery import SCENES
from cardsuite.palace.ui.widgets.speech import Voices, reading_time
from cardsuite.poker.ui.api import PokerTable, Scene
from cardsuite.table.drawing import write
from cardsuite.table.host import Host

# A bubble's room, in the seating's units: each shape holds the longest line.
_SHAPES = ((46, 13), (38, 15), (30, 18), (24, 22))
_POT = QMarginsF(13, 7, 13, 3)
_QUIET_SECONDS = 7
_COVERING = Qt.AspectRatioMode.KeepAspectRatioByExpanding


@memo(4)
def _backdrop(scene: str) -> QImage:
    """Small, so that it is out of focus when it is stretched."""
    return draw_svg((SCENES / f"{scene}.svg").read_bytes(), QSize(400, 250))


class CastTable(PokerTable):
    """Its characters look about, change their mood and speak."""

    def __init__(self, host: Host, colour: str, scene: Scene, room: str, voices: Voices) -> None:
        self._room, self._voices = room, voices
        self._quiet_until = 0.0
        super().__init__(host, colour, scene)
        self.speech: tuple[int, str] | None = None
        """The seat that is talking, and its line."""
        self.scoreboard: tuple[str, str] | None = None
        """How far a contest has come, and a line under that."""
        self._actors: dict[str, Actor] = {}
        self._face_timer = QTimer(self, singleShot=True)
        self._face_timer.timeout.connect(self.update_faces)
        self._hush = QTimer(self, singleShot=True)
        self._hush.timeout.connect(self.hush)

    def actor(self, seat: int) -> Actor | None:
        who = CHARACTERS.get(self.faces[seat].picture) if seat in self.faces else None
        if who and who.id not in self._actors:
            self._actors[who.id] = Actor(who)
        return self._actors[who.id] if who else None

    def look_at(self, target: int | None) -> None:
        """Turn all eyes to a seat, whose own go down to its cards; or with None, to the pot."""
        seating = self.seating
        point = seating.pot if target is None else seating.face(target).center()
        for seat in self.faces:
            if actor := self.actor(seat):
                seen = seating.hand(seat) if seat == target else point
                way = seen - seating.face(seat).center()
                length = max(abs(way.x()), abs(way.y()), 1)
                actor.look(way.x() / length, way.y() / length)
        self.update_faces()

    def react(self, reactions: Sequence[Reaction]) -> None:
        """Change the characters' moods. One of them may speak."""
        rng, now = self._voices.chance, time.monotonic()
        for seat, mood, occasion in rng.sample(reactions, len(reactions)):
            if not (actor := self.actor(seat)):
                continue
            actor.feel(mood, now)
            speaks = now >= self._quiet_until and rng.random() < REMARK_CHANCES.get(occasion, 0)
            if speaks and (line := self._voices.say(actor, occasion, self)):
                self._quiet_until = now + _QUIET_SECONDS
                self.speech = seat, line
                self._hush.start(reading_time(line))
                self.update()
        self.update_faces()

    def hush(self) -> None:
        self.speech = None
        self.update()

    def update_faces(self) -> None:
        """Repaint the faces. Painting them sets the time for the next repaint."""
        for seat in self.faces:
            if self.actor(seat):
                self.update(self.seating.face(seat).toAlignedRect())

    def shut_down(self) -> None:
        self._face_timer.stop()
        self._hush.stop()
        super().shut_down()

    def surroundings(self) -> QPixmap:
        picture = super().surroundings()
        backdrop, whole = _backdrop(self._room), QRectF(self.rect())
        cover = QRectF(whole)
        cover.setSize(QSizeF(backdrop.size()).scaled(whole.size(), _COVERING))
        cover.moveCenter(whole.center())
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(cover, backdrop)
            painter.fillRect(whole, QColor(8, 4, 10, 130))
        return picture

    def paint_face(self, painter: QPainter, seat: int, circle: QRectF) -> None:
        if not (actor := self.actor(seat)):
            super().paint_face(painter, seat, circle)
            return
        now, actor.moves = time.monotonic(), self.animates
        actor.paint(painter, circle, now)
        wait = round(actor.next_change(now) * 1000)
        if not self._face_timer.isActive() or wait < self._face_timer.remainingTime():
            self._face_timer.start(wait)

    def paint_under(self, painter: QPainter, area: QRect) -> None:
        super().paint_under(painter, area)
        scale, board = self.seating.unit / 9, QRectF(8, 8, 330, 136)
        if self.scoreboard and area.top() < board.bottom() * scale:
            painter.save()
            painter.scale(scale, scale)
            paint_panel(painter, board, "#33200c")
            paint_heading(painter, QRectF(32, 30, 282, 50), self.scoreboard[0], 33)
            write(painter, QRectF(32, 80, 282, 36), self.scoreboard[1], 25, IVORY, bold=False)
            painter.restore()

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        super().paint_over(painter, area)
        if self.speech:
            seat, line = self.speech
            room, tip = self.bubble_room(seat)
            paint_bubble(painter, line, tip, room, self.seating.text_size(2.5))

    def bubble_room(self, seat: int) -> tuple[QRectF, QPointF]:
        """Where a seat's bubble hides no card and no plate, or failing that only its own plate."""
        seating, whole = self.seating, QRectF(self.rect())
        face, plate = seating.face(seat), seating.plate(seat)
        taken = [*self.card_places(), *(seating.plate(n) for n in self.faces if n != seat)]
        if self.scoreboard:
            taken.append(QRectF(0, 0, 37 * seating.unit, 16 * seating.unit))
        taken.append(QRectF(seating.pot, seating.pot_label).normalized() + _POT * seating.unit)
        sides = (
            (QPointF(face.center().x(), face.top()), 0.5, 1),
            (QPointF(face.left(), face.center().y()), 1, 0.5),
            (QPointF(plate.right(), face.center().y()), 0, 0.5),
        )
        for (tip, across, down), (width, height) in product(sides, _SHAPES):
            size = QSizeF(width, height) * seating.unit
            room = QRectF(tip - QPointF(size.width() * across, size.height() * down), size)
            if down == 1:
                room.moveLeft(min(max(room.left(), 0), whole.width() - room.width()))
            else:
                room.moveTop(max(room.top(), 0))
            if whole.contains(room) and not any(map(room.intersects, taken)):
                return room, tip
        tip = QPointF(face.right(), face.center().y())
        corner = QPointF(plate.right() + 6 * seating.unit, plate.bottom())
        return QRectF(QPointF(tip.x(), face.top()), corner) & whole, tip

    def card_places(self) -> Iterator[QRectF]:
        """Wherever the cards of the hands and the board may come to lie."""
        seating, variant = self.seating, self.scene.variant
        for seat in self.faces:
            width = seating.card_width(seat)
            for corner in seating.cards(seat, [True] * variant.hand_size):
                yield QRectF(corner, QSizeF(width, width * CARD_SHAPE))
        for slot in range(variant.board_size):
            yield QRectF(seating.board(slot), QSizeF(1, CARD_SHAPE) * seating.large_card)

    def shows_all_hands(self) -> bool:
        """A career is played fairly, whatever the option says."""
        return bool(self.open_hands)
