"""Characters in a room: their faces, what they say, its sound, and how long it is shown."""

import time
from random import Random

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cardsuite.core.language import tr
from cardsuite.palace.cast.characters import Character
from cardsuite.palace.cast.talk import Talk
from cardsuite.palace.game import OPTIONS
from cardsuite.palace.ui.widgets.actor import Actor
from cardsuite.palace.ui.widgets.bubble import paint_bubble
from cardsuite.palace.ui.widgets.painting import paint_ring
from cardsuite.table.accessibility import announce
from cardsuite.table.drawing import inset
from cardsuite.table.host import Host
from cardsuite.table.scaled_scene import ScaledScene, ScenePart

_VOICE_SECONDS = 1.3


def reading_time(line: str) -> int:
    """How long a line stays on show, in milliseconds."""
    return 2000 + 50 * len(line)


class Voices:
    """Makes characters speak. One serves all rooms, so that no line is repeated between them."""

    def __init__(self, host: Host) -> None:
        self.chance = Random()
        self._host = host
        self._talk = Talk(self.chance)

    def say(self, actor: Actor, occasion: str, where: QWidget) -> str:
        """The line for a bubble; empty if talk is off, or there is nothing fresh to say."""
        who = actor.character
        line = self._host.settings.get(OPTIONS).talk and self._talk.line(who, occasion)
        if not line:
            return ""
        actor.speak(_VOICE_SECONDS, time.monotonic())
        self._host.speaker.play("Talk", who.id)
        announce(where, tr("{name} says: {line}", name=who.name, line=line))
        return line


class AnimatedFace(ScenePart):
    """A character's animated face in a gold ring."""

    def __init__(self, scene: ScaledScene, rect: QRectF, who: Character, moves: bool) -> None:
        super().__init__(scene, rect, who.name)
        self.actor = Actor(who, lambda: isValid(self) and self.update())
        self.actor.moves = moves
        self.setAccessibleDescription(who.about)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self.update())

    def feel(self, mood: str) -> None:
        self.actor.feel(mood, time.monotonic())
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        now, circle = time.monotonic(), inset(rect, 2 + rect.width() / 100)
        self.actor.paint_portrait(painter, circle, now)
        paint_ring(painter, circle)
        self._timer.start(round(self.actor.next_change(now) * 1000))


class Speech(ScenePart):
    """The bubble of a face in a room. Its tail ends at `tip`, on the edge of `rect`."""

    def __init__(
        self, scene: ScaledScene, rect: QRectF, tip: QPointF, face: AnimatedFace, voices: Voices
    ) -> None:
        super().__init__(scene, rect)
        self.line = ""
        self._tip, self._face, self._voices = tip, face, voices
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._show(""))

    def say(self, occasion: str, mood: str = "calm") -> None:
        self._face.feel(mood)
        self._show(self._voices.say(self._face.actor, occasion, self))
        self._timer.start(2 * reading_time(self.line))

    def _show(self, line: str) -> None:
        self.line = line
        self.setAccessibleName(line)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_bubble(painter, self.line, self._tip, rect, 26)
