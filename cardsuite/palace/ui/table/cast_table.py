"""The poker table with the Palace's characters at it, in their own room."""

import time
from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from cardsuite.core.memos import memo
from cardsuite.decks.images import draw_svg
from cardsuite.palace.cast.characters import CHARACTERS
from cardsuite.palace.cast.reactions import REMARK_CHANCES, Reaction
from cardsuite.palace.ui.widgets.actor import Actor
from cardsuite.palace.ui.widgets.bubble import paint_bubble
from cardsuite.palace.ui.widgets.scenery import SCENES
from cardsuite.palace.ui.widgets.speech import Voices, reading_time
from cardsuite.poker.ui.api import PokerTable, Scene
from cardsuite.table.host import Host

# A bubble's room, in the seating's text units: each shape holds the longest line.
_SHAPES = ((270, 76), (220, 88), (176, 106), (140, 128))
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
        """Turn all eyes to a seat, whose own go to its cards; or with None, to the pot."""
        places = self.seating.seats
        point = self.seating.pots.center() if target is None else places[target].face.center()
        for seat in self.faces:
            if actor := self.actor(seat):
                seen = places[seat].hand.center() if seat == target else point
                way = seen - places[seat].face.center()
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
                self.update(self.seating.seats[seat].face.toAlignedRect())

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

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        super().paint_over(painter, area)
        if self.speech:
            seat, line = self.speech
            room, tip = self.bubble_room(seat)
            paint_bubble(painter, line, tip, room, self.seating.text_size(14))

    def bubble_room(self, seat: int) -> tuple[QRectF, QPointF]:
        """Where a seat's bubble hides nothing, or else only bets, or else only its own plate."""
        seating, whole = self.seating, QRectF(self.rect())
        face, plate = seating.seats[seat].face, seating.seats[seat].plate
        taken = [seating.board, seating.pots, seating.log, seating.stakes]
        taken += [banner.rect for banner in self.banners()]
        taken += [at.hand if n == seat else at.whole for n, at in seating.seats.items()]
        bets = [place.bet for place in seating.seats.values()]
        sides = (
            (QPointF(face.left(), face.center().y()), (1,), (0.5, 0.1, 0.9)),
            (QPointF(face.center().x(), face.bottom()), (0.5, 0.9, 0.1), (0,)),
            (QPointF(plate.right(), face.center().y()), (0,), (0.5, 0.1, 0.9)),
        )
        for clear, (tip, lefts, tops), shape in product((taken + bets, taken), sides, _SHAPES):
            size = QSizeF(*shape) * seating.text_unit
            for across, down in product(lefts, tops):
                room = QRectF(tip - QPointF(size.width() * across, size.height() * down), size)
                if whole.contains(room) and not any(map(room.intersects, clear)):
                    return room, tip
        tip = QPointF(face.right(), face.center().y())
        corner = QPointF(plate.right() + 36 * seating.text_unit, seating.seats[seat].label.bottom())
        return QRectF(QPointF(tip.x(), plate.top()), corner) & whole, tip

    def shows_all_hands(self) -> bool:
        """A career is played fairly, whatever the option says."""
        return bool(self.open_hands)
