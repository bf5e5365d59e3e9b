"""Chips, in stacks by their worth."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from cardsuite.core.memos import memo

_COLOURS = {
    100_000: "#1fa3a3",
    25_000: "#d9589c",
    5_000: "#8a5a2b",
    1_000: "#e2b132",
    500: "#7a4bb0",
    100: "#2b2d33",
    25: "#3dbb6a",
    10: "#2f6fd0",
    5: "#cf3535",
    1: "#ddd8cb",
}
_STEP = 0.8
"""From one stack to the next, in chips' widths. Every other one stands a little behind."""
_FLAT, _THICK = 0.56, 0.13
_LAYERS = ((_THICK + 0.04, 400), (_THICK * 0.8, 140), (_THICK * 0.4, 130), (0, 100))
"""Of a chip, from the bottom: how far each lies under the top, and how dark it is."""


Stacks = tuple[tuple[int, int], ...]
"""Each stack's worth of chip, and how many it has."""


def bet_stacks(amount: int) -> Stacks:
    """The three stacks that are worth most, of the fewest chips that make an amount."""
    return _stacks(amount, least=1, tallest=5)[:3]


def pot_stacks(amount: int) -> Stacks:
    """In chips small enough that a pot is seen to grow."""
    return _stacks(amount, least=5, tallest=6)[:5]


def _stacks(amount: int, least: int, tallest: int) -> Stacks:
    """A large chip is used only if at least so many of it would fit in what is left."""
    found = []
    for worth in _COLOURS:
        if worth * least <= amount or worth <= 10:
            count, amount = divmod(amount, worth)
            count = min(count, 4 * tallest)
            found += [(worth, min(count - n, tallest)) for n in range(0, count, tallest)]
    return tuple(found)


def row_width(stacks: Stacks, chip: float) -> float:
    return chip * (1 + _STEP * (len(stacks) - 1)) if stacks else 0


def paint_chips(painter: QPainter, stacks: Stacks, foot: QPointF, width: float) -> None:
    """`foot` is the bottom left corner of the row, and `width` is one chip's."""
    ratio = painter.device().devicePixelRatioF()
    for place, (worth, count) in sorted(enumerate(stacks), key=lambda each: -(each[0] % 2)):
        x = foot.x() + place * width * _STEP
        for level in range(count):
            chip = _chip(worth, round(width * ratio), level % 3)
            y = foot.y() - (_FLAT + _THICK + place % 2 * 0.24 + level * _THICK) * width
            corner = QPointF(round(x * ratio), round(y * ratio)) / ratio
            painter.drawImage(QRectF(corner, chip.size().toSizeF() / ratio), chip)


@memo(64)
def _chip(worth: int, width: int, turned: int) -> QImage:
    image = QImage(width, round(width * 0.74), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    clay = QColor(_COLOURS[worth])
    inlay = QColor("#3b6fc4" if worth == 1 else "#f6f1e3")
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(width, width)
        top = QRectF(0.02, 0.02, 0.96, _FLAT - 0.02)
        for drop, shade in _LAYERS:
            face = top.translated(0, drop)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(clay.darker(shade))
            painter.drawEllipse(face)
            painter.setBrush(inlay.darker(shade))
            for spot in range(6):
                painter.drawPie(face, (spot * 60 + turned * 20) * 16, 20 * 16)
        painter.setBrush(clay)
        painter.drawEllipse(top.center(), 0.35, 0.35 * _FLAT)
        painter.setPen(QPen(inlay, 0.02))
        painter.setBrush(clay.lighter(118))
        painter.drawEllipse(top.center(), 0.26, 0.26 * _FLAT)
    return image
