"""Painting a character's animated face from the layers of its drawing."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from cardsuite.core.folders import RESOURCES
from cardsuite.core.memos import clear_with_memos, memo
from cardsuite.palace.cast.acting import Acting, Pose
from cardsuite.palace.cast.characters import CHARACTERS, Character

MOST_BYTES = 24 * 2**20
"""The size limit of the layer cache, which all actors share."""

# Lengths are in the drawing's units, of which it is `_DRAWING_SIZE` across.
_DRAWING_SIZE = 200
_EYE_REACH = (3.9, 2.3)
_HEAD_REACH = (2.4, 1.4)
_HEAD_DROP = {"calm": 0, "glad": -1.5, "glum": 3.5, "sly": 1.2, "shocked": -3}

_Layer = tuple[QPoint, QImage]


class Actor(Acting):
    """A face to paint. Repaint it after `look`, `feel` and `speak`, and after `next_change`."""

    def __init__(self, character: Character) -> None:
        super().__init__(character.id)
        self.character = character
        self._shown: tuple[int, Pose] | None = None
        self._frame = QImage()

    def paint(self, painter: QPainter, circle: QRectF, now: float) -> None:
        to_device = painter.deviceTransform()
        pixels = to_device.mapRect(circle)
        side = round(min(pixels.width(), pixels.height()))
        if side < 1:
            return
        wanted = side, self.pose(now)
        if wanted != self._shown:
            self._shown, self._frame = wanted, _frame(self.character.id, *wanted)
        # On whole device pixels, so that the frame is copied and not resampled.
        middle = pixels.center()
        target = QRectF(round(middle.x() - side / 2), round(middle.y() - side / 2), side, side)
        painter.drawImage(to_device.inverted()[0].mapRect(target), self._frame)


def _frame(who: str, side: int, pose: Pose) -> QImage:
    square = _face(who, side, pose, pose.mood)
    if 0 < pose.strength < 1:
        with QPainter(square) as painter:
            painter.setOpacity(1 - pose.strength)
            painter.drawImage(0, 0, _face(who, side, pose, "calm"))
    disc = _blank(side, side)
    with QPainter(disc) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(square))
        painter.drawEllipse(disc.rect())
    return disc


def _face(who: str, side: int, pose: Pose, mood: str) -> QImage:
    def shift(way: complex, reach: tuple[float, float], down: float = 0) -> QPoint:
        scale = side / _DRAWING_SIZE
        x, y = way.real * reach[0], way.imag * reach[1] + down
        return QPoint(round(x * scale), round(y * scale))

    head = shift(pose.turn, _HEAD_REACH, _HEAD_DROP[pose.mood] * pose.strength)
    square = _blank(side, side)
    with QPainter(square) as painter:

        def draw(name: str, moved: QPoint = head) -> None:
            corner, image = _LAYERS.get(who, name, side)
            painter.drawImage(corner + moved, image)

        draw("backdrop", QPoint())
        draw("behind")
        draw("body", QPoint())
        draw("head")
        draw(f"{mood}-mouth-{pose.mouth}")
        if pose.blinking:
            draw(f"{mood}-shut")
        else:
            corner, eyes = _eyes(who, side, mood, shift(pose.gaze, _EYE_REACH))
            painter.drawImage(corner + head, eyes)
            draw(f"{mood}-lids")
        draw(f"{mood}-brows")
        draw("front")
        draw(f"{mood}-droplet")
    return square


def _eyes(who: str, side: int, mood: str, gaze: QPoint) -> _Layer:
    """The whites of the eyes, with the irises clipped to them."""
    corner, whites = _LAYERS.get(who, f"{mood}-whites", side)
    place, irises = _LAYERS.get(who, f"{mood}-irises", side)
    eyes = whites.copy()
    with QPainter(eyes) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.drawImage(place - corner + gaze, irises)
    return corner, eyes


def _blank(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


@memo(len(CHARACTERS))
def _drawing(who: str) -> QSvgRenderer:
    return QSvgRenderer((RESOURCES / f"palace/characters/{who}.svg").read_bytes())


def _render_layer(who: str, name: str, side: int) -> _Layer:
    """One group of the drawing, cropped, with the place of its corner."""
    drawing = _drawing(who)
    if not drawing.elementExists(name):
        return QPoint(), _blank(1, 1)
    bounds, scale = drawing.boundsOnElement(name), side / _DRAWING_SIZE
    place = QRectF(bounds.topLeft() * scale, bounds.size() * scale)
    crop = place.toAlignedRect()
    image = _blank(crop.width(), crop.height())
    with QPainter(image) as painter:
        drawing.render(painter, name, place.translated(-crop.x(), -crop.y()))
    return crop.topLeft(), image


class _LayerCache:
    """Layers at their final size. The least recently used are dropped first."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._kept: dict[tuple[str, str, int], _Layer] = {}
        self._bytes = 0

    def get(self, who: str, name: str, side: int) -> _Layer:
        key = who, name, side
        if not (layer := self._kept.pop(key, None)):
            layer = _render_layer(*key)
            self._bytes += layer[1].sizeInBytes()
        self._kept[key] = layer
        while self._bytes > MOST_BYTES:
            _, image = self._kept.pop(next(iter(self._kept)))
            self._bytes -= image.sizeInBytes()
        return layer


_LAYERS = _LayerCache()
clear_with_memos(_LAYERS.clear)
