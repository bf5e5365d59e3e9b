"""The poker table in a room of the Palace, with the characters seated behind it."""

import time
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from cardsuite.core.cards import HiddenCard
from cardsuite.palace.cast.characters import CHARACTERS
from cardsuite.palace.cast.gestures import POSTURES
from cardsuite.palace.cast.reactions import REMARK_CHANCES, Reaction
from cardsuite.palace.ui.table.facing import fit_facing
from cardsuite.palace.ui.table.figure import HEAD, Figure
from cardsuite.palace.ui.table.setting import paint_room, paint_table
from cardsuite.palace.ui.widgets.bubble import paint_bubble
from cardsuite.palace.ui.widgets.scenery import fetch_scene
from cardsuite.palace.ui.widgets.speech import Voices, reading_time
from cardsuite.poker.ui.api import Fitting, Needs, PokerTable, Scene, SceneCard
from cardsuite.table.host import Host
from cardsuite.table.sprite import Placement

# In the seating's units: the most room that a bubble takes, and an area that holds any line.
_BUBBLE, _LEAST_BUBBLE = QSizeF(280, 140), 13_000
_QUIET_SECONDS = 7


class CastTable(PokerTable):
    """Its characters hold their cards, move their chips, look about, change their mood and speak.

    With strangers in the seats it is the usual table, in the same room.
    """

    def __init__(self, host: Host, colour: str, scene: Scene, room: str, voices: Voices) -> None:
        self._room, self._voices = room, voices
        self._quiet_until = 0.0
        self.cast: dict[int, Figure] = {}
        """The characters, by their seats."""
        self._verbs: dict[int, str] = {}
        self._held: dict[int, int] = {}
        """What each had last done, and how many cards they held, when the scene was last shown."""
        self._beyond_the_edge = QPainterPath()
        super().__init__(host, colour, scene)
        self.speech: tuple[int, str] | None = None
        """The seat that is talking, and its line."""
        self._next_pose = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._next_pose.timeout.connect(self._pose_cast)
        self._hush = QTimer(self, singleShot=True)
        self._hush.timeout.connect(self.hush)
        self._scenery = QPixmap()
        self._fetching = fetch_scene(room, self._take_scenery)

    def look_at(self, target: int | None) -> None:
        """Turn all eyes to a seat, whose own go to its cards; or with None, to the pot."""
        for seat, figure in self.cast.items():
            way = self.seating.pots.center() - figure.on_table(HEAD).center()
            if target == seat:
                way = QPointF(0, 1)
            elif target in self.cast:
                way = QPointF(self.cast[target].bounds.x() - figure.bounds.x(), 0)
            elif target is not None:  # Out of the picture, at the player.
                way = QPointF((self.width() / 2 - figure.bounds.center().x()) / self.width(), 0)
            length = max(abs(way.x()), abs(way.y()), 1)
            figure.look(way.x() / length, way.y() / length)
        self._pose_cast()

    def react(self, reactions: Sequence[Reaction]) -> None:
        """Change the characters' moods. One of them may speak."""
        rng, now = self._voices.chance, time.monotonic()
        for seat, mood, occasion in rng.sample(reactions, len(reactions)):
            if not (figure := self.cast.get(seat)) or not figure.present:
                continue
            figure.feel(mood, now)
            greets = occasion == "greeting"
            figure.gestures.feeling = rng.choice(POSTURES["calm" if greets else mood])
            speaks = now >= self._quiet_until and rng.random() < REMARK_CHANCES.get(occasion, 0)
            if speaks and (line := self._voices.say(figure, occasion, self)):
                self._quiet_until = now + _QUIET_SECONDS
                self.speech = seat, line
                self._hush.start(reading_time(line))
                if greets:
                    figure.gestures.make("wave", now)
                self.update()
        self._pose_cast()

    def hush(self) -> None:
        self.speech = None
        self.update()

    def shut_down(self) -> None:
        self._next_pose.stop()
        self._hush.stop()
        self._fetching.cancel()
        for figure in self.cast.values():
            figure.supply.stop()
        self.faces, self.cast, self.speech = {}, {}, None
        super().shut_down()

    def shows_all_hands(self) -> bool:
        """A career is played fairly, whatever the option says."""
        return False

    def fitting(self) -> tuple[Fitting, Needs]:
        return (fit_facing, Needs.of(self.scene.variant)) if self.cast else super().fitting()

    def show_scene(self, *, at_once: bool = False) -> None:
        for seat, face in self.faces.items():
            if (who := CHARACTERS.get(face.picture)) and seat not in self.cast:
                self.cast[seat] = Figure(who, self._pose_cast)
        for seat, figure in self.cast.items():
            # One who is knocked out stays to see the hand end.
            figure.present = self.scene.seats[seat].dealt_in or not self.scene.seats[seat].out
            if (gesture := self._gesture(seat)) and not at_once:
                figure.gestures.make(gesture, time.monotonic(), self.tempo)
            if self._held[seat] and not figure.gestures.holds_cards:
                figure.feel("calm", 0)  # The last hand's mood would seem to be about these cards.
            figure.gestures.holds_cards = bool(self._held[seat])
        super().show_scene(at_once=at_once)
        if self.speech and not self.cast[self.speech[0]].present:
            self.hush()
        self._pose_cast()

    def reseated(self) -> None:
        super().reseated()
        room = QPainterPath()
        room.addRect(QRectF(self.rect()) | self.seating.oval.rect)
        self._beyond_the_edge = room - self.seating.oval.path()
        for seat, figure in self.cast.items():
            place = self.seating.seats[seat]
            figure.place(
                place.figure, chips_on_right=place.marker.center().x() < place.plate.center().x()
            )

    def at_seat(self, seat: int, cards: Sequence[SceneCard]) -> Iterable[Placement]:
        """A character keeps their secret cards in their hand."""
        if seat not in self.cast:
            return super().at_seat(seat, cards)
        secret = self._secret_cards(seat)
        fan = zip(secret, self.cast[seat].fan(len(secret)), strict=True)
        laid_down = super().at_seat(seat, [card for card in cards if card not in secret])
        return [*(Placement(card, ("held", seat), pose) for card, pose in fan), *laid_down]

    def cloth(self, colour: str) -> QPixmap:
        if not self.cast:
            return super().cloth(colour)
        picture = self.surroundings()
        with QPainter(picture) as painter:
            paint_table(painter, self._room, colour, self.seating, self.size())
        return picture

    def surroundings(self) -> QPixmap:
        picture = super().surroundings()
        with QPainter(picture) as painter:
            edge = self.seating.oval.rect.top() if self.cast else self.height() / 2
            paint_room(painter, self._scenery, QRectF(self.rect()), edge)
            painter.fillRect(self.rect(), QColor(8, 4, 10, 56 if self.cast else 130))
        return picture

    def paint_under(self, painter: QPainter, area: QRect) -> None:
        for figure in self.cast.values():
            if figure.bounds.intersects(area):
                figure.paint_behind(painter, self._beyond_the_edge)
        super().paint_under(painter, area)

    def paint_over(self, painter: QPainter, area: QRect) -> None:
        for seat, figure in self.cast.items():
            if figure.bounds.intersects(area):
                painter.save()
                painter.setClipPath(self._clear_of_plate(seat))
                figure.paint_in_front(painter)
                painter.restore()
        super().paint_over(painter, area)
        if self.speech:
            seat, line = self.speech
            room, tip = self.bubble_room(seat)
            if room.intersects(area):
                paint_bubble(painter, line, tip, room, max(self.seating.text_size(15), 11))

    def bubble_room(self, seat: int) -> tuple[QRectF, QPointF]:
        """On the wall beside a character's head or over it, and where the bubble's tail ends.

        It hides no card. It hides a neighbour's face only if no place has room for a line.
        """
        heads = {number: figure.on_table(HEAD) for number, figure in self.cast.items()}
        head, unit = heads.pop(seat), max(self.seating.unit, 0.72)
        wall = QRectF(0, 0, self.width(), head.bottom() + head.height() * 0.2)
        left = max((each.right() for each in heads.values() if each.x() < head.x()), default=0)
        right = min(
            (each.x() for each in heads.values() if each.x() > head.x()), default=wall.width()
        )
        wide, high, mouth = (
            _BUBBLE.width() * unit,
            _BUBBLE.height() * unit,
            head.bottom() - head.height() * 0.3,
        )

        def beside(x: float, reach: float) -> tuple[QRectF, QPointF]:
            room = QRectF(x, wall.bottom() - high, reach, high).normalized()
            return room & wall, QPointF(x, mouth)

        crown = QPointF(head.center().x(), head.top())
        over = QRectF(crown.x() - wide / 2, crown.y() - high, wide, high) & wall
        free = [
            beside(head.right(), min(right - head.right(), wide)),
            beside(head.left(), max(left - head.left(), -wide)),
            (over, crown),
        ]
        best = max(free, key=lambda each: _area(each[0]))
        if _area(best[0]) >= _LEAST_BUBBLE * unit**2:
            return best
        inward = head.center().x() < wall.center().x()
        return beside(head.right(), wide * 0.6) if inward else beside(head.left(), -wide * 0.6)

    def _clear_of_plate(self, seat: int) -> QPainterPath:
        """A hand passes under its name plate, which must stay readable."""
        path, plate = QPainterPath(), self.seating.seats[seat].plate
        path.addRect(QRectF(self.rect()))
        path.addRoundedRect(plate, plate.height() / 4, plate.height() / 4)
        return path

    def _secret_cards(self, seat: int) -> list[HiddenCard]:
        return [card for card in self.scene.seats[seat].as_dealt if isinstance(card, HiddenCard)]

    def _gesture(self, seat: int) -> str:
        """For what a character has just been seen to do, if anything."""
        verb, held = self.scene.seats[seat].verb, len(self._secret_cards(seat))
        checks = verb == "check" != self._verbs.get(seat)
        lets_go = held < self._held.get(seat, 0) and self.scene.dealt
        self._verbs[seat], self._held[seat] = verb, held
        for _, source, target in self.scene.chips_moved:
            if ("stack", seat) in (source, target):
                return "push" if source.kind == "stack" else "rake"
        return "toss" if lets_go else "knock" if checks else ""

    def _pose_cast(self) -> None:
        """Repaint what has changed of the characters, and wake when more will."""
        now = time.monotonic()
        for figure in self.cast.values():
            figure.moves = self.animates
            self.update(figure.prepare(now, self.devicePixelRatioF()))
        if self.cast:
            self._next_pose.start(round(min(f.next_change(now) for f in self.cast.values()) * 1000))

    def _take_scenery(self, scenery: QPixmap) -> None:
        self._scenery = scenery
        self._draw_felt()


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()
