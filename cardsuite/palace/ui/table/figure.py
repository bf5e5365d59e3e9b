"""Painting a character in a chair at the table, from the waist up."""

import cmath
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QTransform

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.palace.cast import acting
from cardsuite.palace.cast.acting import LONGEST_WAIT
from cardsuite.palace.cast.characters import Character
from cardsuite.palace.cast.gestures import (
    FOREARM,
    FRAME,
    SHOULDER,
    UPPER_ARM,
    Arm,
    Gestures,
    Posture,
)
from cardsuite.palace.ui.widgets.actor import Actor
from cardsuite.palace.ui.widgets.layers import Layers
from cardsuite.table.sprite import Pose

# Lengths are in the drawing's units, from between the eyes.
EXTENT = QRectF(-100, -92, 200, 256)
"""From the top of a hat to the table's edge, and from elbow to elbow."""
HEAD = QRectF(-46, -62, 92, 118)
_REACH = QRectF(-142, -108, 284, 380)
"""All that any posture covers."""
_FACE = QRectF(-48, -34, 96, 90)
"""All that blinking and talking change."""
_NECK, _RAIL = 48, 176
_FAN, _CARD = 12 + 146j, 40
"""The point from which the cards in the hand spread, and the width of one."""
_FADE_SECONDS = 0.3


class _Frame(NamedTuple):
    pose: acting.Pose
    posture: Posture
    opacity: float

    @property
    def but_the_face(self) -> "_Frame":
        return self._replace(pose=self.pose._replace(blinking=False, mouth=0))


class Figure(Actor):
    """Give it a `place`, and `prepare` it before its parts are painted for a frame."""

    def __init__(self, character: Character, drawn: Callable[[], object]) -> None:
        super().__init__(character, drawn)
        self.gestures = Gestures()
        self.present = True
        """False once the chair is empty."""
        self._origin, self._scale, self._hand = QPointF(), 1.0, 1
        self._layers: Layers | None = None
        self._frame = _Frame(self.pose(0), self.gestures.feeling, 0)
        self._seen, self._fade_began = False, -math.inf

    def place(self, room: QRectF, *, chips_on_right: bool) -> None:
        """`room` is its `EXTENT` on the table."""
        self._scale, self._hand = room.width() / EXTENT.width(), 1 if chips_on_right else -1
        self._origin = room.topLeft() - EXTENT.topLeft() * self._scale

    def on_table(self, area: QRectF) -> QRectF:
        return QRectF(self._origin + area.topLeft() * self._scale, area.size() * self._scale)

    @property
    def bounds(self) -> QRect:
        return self.on_table(_REACH).toAlignedRect()

    def fan(self, count: int) -> Iterator[Pose]:
        """Where so many cards lie in its hand, with their backs to the viewer."""
        width, step = _CARD * self._scale, min(20, 56 / max(count, 1))
        for slot in range(count):
            angle = (slot - (count - 1) / 2) * step + 3 * self._hand
            middle = cmath.rect(_CARD * 0.72, math.radians(angle - 90)) + _FAN.imag * 1j
            at = (
                self._origin
                + QPointF(middle.real - _FAN.real * self._hand, middle.imag) * self._scale
            )
            yield Pose(at.x() - width / 2, at.y() - width * CARD_SHAPE / 2, width, 0, angle)

    def prepare(self, now: float, ratio: float) -> QRect:
        """Take up the pose for this moment. Returns what must be painted again."""
        layers, before, pose = self._layers, self._frame, self.pose(now)
        self._layers = self.supply.at(self._scale * ratio)
        if (seen := self.present and self._layers is not None) != self._seen:
            self._seen, self._fade_began = seen, now if self.moves else -math.inf
        faded = min((now - self._fade_began) / _FADE_SECONDS, 1)
        posture = self.gestures.posture(pose.mood, now, moves=self.moves)
        self._frame = _Frame(pose, posture, faded if seen else 1 - faded)
        if layers is not self._layers or self._frame.but_the_face != before.but_the_face:
            return self.bounds
        face = self.on_table(_FACE.translated(0, posture.sink))
        return QRect() if self._frame == before else face.toAlignedRect()

    def next_change(self, now: float) -> float:
        if now - self._fade_began < _FADE_SECONDS:
            return FRAME
        if not self.present:
            return LONGEST_WAIT
        return min(super().next_change(now), self.gestures.next_change(now))

    def paint_behind(self, painter: QPainter, room: QPainterPath) -> None:
        """The chair and the body, which are seen only in the `room` beyond the table's edge."""
        if not (layers := self._layers):
            return
        pose, posture, opacity = self._frame
        with self._in_pixels(painter, layers) as to_table:
            room = to_table.inverted()[0].map(room)
            _paint_within(painter, layers, "chair", room)
            painter.setOpacity(opacity)
            with self._head_space(painter, layers):
                self.paint_hair(painter, layers, pose)
            for side, arm in self._arms():
                shoulder = SHOULDER + posture.sink * 1j
                _paint_limb(painter, layers, "upper-arm", side, shoulder, arm.elbow, UPPER_ARM)
            _paint_within(painter, layers, "body", room, round(posture.sink * layers.scale))
            layers.paint(painter, "shadow")
            with self._head_space(painter, layers):
                self.paint_head(painter, layers, pose)
            self._paint_forearms(painter, layers, in_front=False)

    def paint_in_front(self, painter: QPainter) -> None:
        """The hand that holds the cards, and any that reaches over the name plate and the chips."""
        if layers := self._layers:
            with self._in_pixels(painter, layers):
                painter.setOpacity(self._frame.opacity)
                self._paint_forearms(painter, layers, in_front=True)

    def _paint_forearms(self, painter: QPainter, layers: Layers, *, in_front: bool) -> None:
        for side, arm in self._arms():
            holds = side != self._hand and self.gestures.holds_cards
            if (holds or arm.wrist.imag > _RAIL) == in_front:
                heading = cmath.rect(1, cmath.phase(arm.wrist - arm.elbow) + math.radians(arm.bend))
                hand = f"hand-{arm.hand}"
                _paint_limb(painter, layers, hand, side, arm.wrist, arm.wrist + heading, 1)
                _paint_limb(painter, layers, "forearm", side, arm.elbow, arm.wrist, FOREARM)

    def _arms(self) -> tuple[tuple[int, Arm], ...]:
        posture = self._frame.posture
        return (-self._hand, posture.card_arm), (self._hand, posture.chip_arm)

    @contextmanager
    def _in_pixels(self, painter: QPainter, layers: Layers) -> Iterator[QTransform]:
        """Paint in those of the layers, which are the device's unless new ones are awaited."""
        ratio, shrink = painter.device().devicePixelRatioF(), self._scale / layers.scale
        origin = QPointF((self._origin * ratio).toPoint()) / ratio
        to_table = QTransform(shrink, 0, 0, shrink, origin.x(), origin.y())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(to_table, True)
        yield to_table
        painter.restore()

    @contextmanager
    def _head_space(self, painter: QPainter, layers: Layers) -> Iterator[None]:
        posture, neck = self._frame.posture, round(_NECK * layers.scale)
        painter.save()
        painter.translate(0, neck + round(posture.sink * layers.scale))
        painter.rotate(posture.tilt * self._hand)
        painter.translate(0, -neck)
        yield
        painter.restore()


def _paint_within(
    painter: QPainter, layers: Layers, name: str, room: QPainterPath, lower: int = 0
) -> None:
    """As a brush, since a clipping path has a jagged edge."""
    area, brush = layers.area(name).translated(0, lower), QBrush(layers.pictures[name][1])
    brush.setTransform(QTransform.fromTranslate(area.x(), area.y()))
    outline = QPainterPath()
    outline.addRect(area)
    painter.fillPath(outline & room, brush)


def _paint_limb(
    painter: QPainter,
    layers: Layers,
    name: str,
    side: int,
    joint: complex,
    end: complex,
    length: float,
) -> None:
    """A part that is drawn hanging down, `length` long, turned and stretched to reach `end`."""
    along, joint = (end - joint) / length, joint * layers.scale
    across = along / abs(along) / 1j
    sides = (n for way in (across, along, joint) for n in (way.real * side, way.imag))
    painter.save()
    painter.setTransform(QTransform(*sides), True)
    layers.paint(painter, name)
    painter.restore()
