"""A card as it is drawn: where it is now, and where it is going."""

import math
from collections.abc import Hashable, Iterable
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from cardsuite.core.cards import CARD_SHAPE, Card, HiddenCard
from cardsuite.decks.pictures import CardPictures

TableCard = Card | HiddenCard


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    face: float
    """0 for face down and 1 for face up; between them the card is turning over."""
    angle: float = 0

    @property
    def rect(self) -> QRectF:
        return QRectF(self.x, self.y, self.width, self.width * CARD_SHAPE)

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


class Placement(NamedTuple):
    """Where a card belongs. A card whose `pile` changes travels above those that stay."""

    card: TableCard
    pile: Hashable
    pose: Pose


class Sprite:
    def __init__(self, card: TableCard) -> None:
        self.card = card
        self.pose = self.rest = self._from = Pose(0, 0, 0, 0)
        self.pile: Hashable = None
        self.depth = self._rest_depth = 0
        self.held = False
        """In the player's hand, or a celebration's: `pose` is then theirs to set."""
        self.in_flight = False
        self.moving = False
        self._lifts = False
        self._bounds: tuple[Pose | None, QRect] = None, QRect()
        self._start = self._seconds = 0.0

    @property
    def order(self) -> tuple[bool, bool, int]:
        return self.held, self.in_flight, self.depth

    def place(self, placement: Placement, depth: int) -> None:
        """Put the card down at once."""
        self.pile, self.rest, self._rest_depth = placement.pile, placement.pose, depth
        self.land()

    def land(self) -> None:
        self.pose, self.depth = self.rest, self._rest_depth
        self.held = self.in_flight = self.moving = False

    def send(self, placement: Placement, depth: int, start: float, tempo: float) -> None:
        """Let the card glide to its place, setting out at the time `start`."""
        self._rest_depth = depth
        if placement.pose == self.rest and placement.pile == self.pile and not self.held:
            if not self.moving or self.in_flight:
                self.depth = depth
            return
        self._lifts = self.held or self.in_flight or placement.pile != self.pile
        self.in_flight = self.held or self.in_flight
        self.pile, self.rest = placement.pile, placement.pose
        self._from, self._start, self.held, self.moving = self.pose, start, False, True
        way = math.hypot(self.rest.x - self.pose.x, self.rest.y - self.pose.y) / self.rest.width
        turning = abs(self.rest.face - self.pose.face)
        self._seconds = (0.16 + 0.05 * math.sqrt(way) + 0.04 * turning) * tempo

    def advance(self, now: float) -> None:
        share = (now - self._start) / self._seconds
        if share >= 1:
            self.land()
        elif share >= 0:
            self.in_flight, self.depth = self._lifts, self._rest_depth
            face = self._from.face + (self.rest.face - self._from.face) * share
            self.pose = self._from.towards(self.rest, 1 - (1 - share) ** 3)._replace(face=face)

    def bounds(self) -> QRect:
        """All that painting the card can touch."""
        if self._bounds[0] is not self.pose:
            reach = self.pose.width * (0.45 if self.pose.angle else 0.05) + 3
            around = self.pose.rect.adjusted(-reach, -reach, reach, reach)
            self._bounds = self.pose, around.toAlignedRect()
        return self._bounds[1]

    def paint(self, painter: QPainter, pictures: CardPictures, inverted: bool) -> None:
        x, y, width, face, angle = self.pose
        shown = self.card.face if face > 0.5 else None
        if face in (0, 1) and not angle:
            pictures.paint(painter, shown, x, y, width, inverted)
            return
        centre = self.pose.rect.center()
        painter.save()
        painter.translate(centre)
        painter.rotate(angle)
        painter.scale(max(abs(math.cos(face * math.pi)), 0.02), 1)
        painter.translate(-centre)
        pictures.paint(painter, shown, x, y, width, inverted)
        painter.restore()


def in_painting_order(sprites: Iterable[Sprite]) -> list[Sprite]:
    """From the bottom up, less those that lie exactly under another."""
    ordered = sorted(sprites, key=lambda sprite: sprite.order)
    return [
        sprite
        for sprite, above in zip_longest(ordered, ordered[1:])
        if not above or above.pose[:3] != sprite.pose[:3] or above.pose.face not in (0, 1)
    ]
