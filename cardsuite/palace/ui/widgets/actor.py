"""Painting a character's animated face from the layers of its drawing."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter

from cardsuite.palace.cast.acting import Acting, Pose
from cardsuite.palace.cast.characters import Character
from cardsuite.palace.cast.gestures import SHOULDER
from cardsuite.palace.ui.widgets.layers import Layers, LayerSupply

# Lengths are in the drawing's units.
_PORTRAIT = 169
"""The width of the backdrop, which a round portrait shows."""
_EYE_REACH = (3.3, 1.95)
_HEAD_REACH = (2.4, 1.4)
_HEAD_DROP = {"calm": 0, "glad": -1.3, "glum": 3, "sly": 1, "shocked": -2.5}
_HEAD_PARTS = ("head", "front", "shocked-droplet", "shocked-brows")
"""Those that reach furthest."""


class Actor(Acting):
    """A face to paint. Repaint it after `look`, `feel` and `speak`, and after `next_change`.

    `drawn` is called when its pictures arrive at a new size. Until the first do, it is unseen.
    """

    def __init__(self, character: Character, drawn: Callable[[], object]) -> None:
        super().__init__(character.id)
        self.character = character
        self.supply = LayerSupply(character.id, drawn)
        self._shown: tuple[float, Pose] | None = None
        self._head = QPoint(), QImage()

    def paint_portrait(self, painter: QPainter, circle: QRectF, now: float) -> None:
        to_device = painter.deviceTransform()
        pixels = to_device.mapRect(circle)
        side = round(min(pixels.width(), pixels.height()))
        if side < 1 or not (layers := self.supply.at(side / _PORTRAIT)):
            return
        # On whole device pixels, so that the picture is copied and not resampled.
        middle = pixels.center()
        target = QRectF(round(middle.x() - side / 2), round(middle.y() - side / 2), side, side)
        disc = self._portrait(layers, self.pose(now))
        painter.drawImage(to_device.inverted()[0].mapRect(target), disc)

    def paint_hair(self, painter: QPainter, layers: Layers, pose: Pose) -> None:
        """What hangs behind the shoulders."""
        layers.paint(painter, "behind", _head_shift(layers, pose))

    def paint_head(self, painter: QPainter, layers: Layers, pose: Pose) -> None:
        if (wanted := (layers.scale, pose._replace(turn=0))) != self._shown:
            self._shown, self._head = wanted, _head(layers, pose)
        corner, image = self._head
        painter.drawImage(corner + _head_shift(layers, pose), image)

    def _portrait(self, layers: Layers, pose: Pose) -> QImage:
        size = QSize(1, 1) * round(_PORTRAIT * layers.scale)
        square, disc = _blank(size), _blank(size)
        with QPainter(square) as painter:
            painter.translate(square.rect().center() - layers.area("backdrop").toRect().center())
            layers.paint(painter, "backdrop")
            self.paint_hair(painter, layers, pose)
            for side in (-1, 1):
                layers.paint(painter, "upper-arm", _shift(layers, SHOULDER, (side, 1)))
            layers.paint(painter, "body")
            self.paint_head(painter, layers, pose)
        with QPainter(disc) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(square))
            painter.drawEllipse(disc.rect())
        return disc


def _shift(layers: Layers, way: complex, reach: tuple[float, float], down: float = 0) -> QPoint:
    x, y = way.real * reach[0], way.imag * reach[1] + down
    return QPoint(round(x * layers.scale), round(y * layers.scale))


def _head_shift(layers: Layers, pose: Pose) -> QPoint:
    return _shift(layers, pose.turn, _HEAD_REACH, _HEAD_DROP[pose.mood] * pose.strength)


def _head(layers: Layers, pose: Pose) -> tuple[QPoint, QImage]:
    """The head in one picture, with the place of its corner. A mood fades in over the calm face."""
    area = QRectF()
    for part in _HEAD_PARTS:
        area |= layers.area(part)
    image, corner = _blank(area.size().toSize()), area.topLeft().toPoint()
    with QPainter(image) as painter:
        painter.translate(-corner)
        layers.paint(painter, "head")
        for mood, opacity in (("calm", 1 - pose.strength), (pose.mood, pose.strength)):
            if opacity:
                painter.setOpacity(opacity)
                _paint_expression(painter, layers, pose, mood)
        painter.setOpacity(1)
        layers.paint(painter, "front")
        painter.setOpacity(pose.strength)
        layers.paint(painter, f"{pose.mood}-droplet")
    return corner, image


def _paint_expression(painter: QPainter, layers: Layers, pose: Pose, mood: str) -> None:
    layers.paint(painter, f"{mood}-mouth-{pose.mouth}")
    if pose.blinking:
        layers.paint(painter, f"{mood}-shut")
    else:
        corner, whites = layers.pictures[f"{mood}-whites"]
        eyes = whites.copy()
        with QPainter(eyes) as within:
            within.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            layers.paint(within, f"{mood}-irises", _shift(layers, pose.gaze, _EYE_REACH) - corner)
        painter.drawImage(corner, eyes)
        layers.paint(painter, f"{mood}-lids")
    layers.paint(painter, f"{mood}-brows")


def _blank(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image
