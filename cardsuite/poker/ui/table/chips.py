"""Chips, in stacks by their worth."""

import math
from collections import Counter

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
    return _stacked(_fewest(amount, max(_COLOURS)), tallest=5)[:3]


@memo(32)
def pot_stacks(amount: int, least_bet: int) -> Stacks:
    """Large chips are changed for smaller, so that each doubling of a pot adds to its heap."""
    chips, wanted = _fewest(amount, max(_COLOURS)), min(3.5 * math.log2(1 + amount / least_bet), 24)
    while chips.total() < wanted and (large := [n for n in chips if n > max(least_bet / 2, 1)]):
        changed = max(large, key=lambda worth: (chips[worth], worth))
        chips = chips - Counter([changed]) + _fewest(changed, changed - 1)
    return _stacked(chips, tallest=5)[:6]


def own_stacks(cash: int, least_bet: int) -> Stacks:
    """Two stacks, whose height tells how deep a seat is."""
    if cash <= 0:
        return ()
    height = min(math.ceil(math.sqrt(cash / least_bet) * 0.8), 12)
    worths = [worth for worth in _COLOURS if worth <= max(min(10 * least_bet, cash), 1)]
    return tuple(zip(worths, (math.ceil(height * 0.6), height), strict=False))


def _fewest(amount: int, largest: int) -> Counter[int]:
    """How many chips of each worth make an amount."""
    chips = Counter[int]()
    for worth in _COLOURS:
        if worth <= min(largest, amount):
            chips[worth], amount = divmod(amount, worth)
    return chips


def _stacked(chips: Counter[int], tallest: int) -> Stacks:
    return tuple(
        (worth, min(count - below, tallest))
        for worth, count in sorted(chips.items(), reverse=True)
        for below in range(0, min(count, 6 * tallest), tallest)
    )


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
