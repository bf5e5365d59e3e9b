"""Chips: stacked, and on their way across the table."""

import math
from typing import NamedTuple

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
    25: "#2f9a57",
    10: "#2f6fd0",
    5: "#cf3535",
    1: "#ddd8cb",
}
_TALLEST = 8
_FLAT, _THICK = 0.56, 0.13
_LAYERS = ((_THICK + 0.02, 230), (_THICK * 0.8, 140), (_THICK * 0.4, 130), (0, 100))
"""Of a chip, from the bottom: how far each lies under the top, and how dark it is."""


def stacks(amount: int) -> list[tuple[int, int]]:
    """Stacks of (worth, count) that make an amount, in chips small enough that a pot grows."""
    found = []
    for worth in _COLOURS:
        if worth * 4 <= amount or worth <= 25:
            count, amount = divmod(amount, worth)
            found += [(worth, min(count - n, _TALLEST)) for n in range(0, count, _TALLEST)]
    return found[:9]


def paint_chips(painter: QPainter, amount: int, foot: QPointF, width: float) -> None:
    """Stacks in two rows, standing round `foot`. `width` is one chip's."""
    piles, ratio = stacks(amount), painter.device().devicePixelRatioF()
    behind = len(piles) // 2 if len(piles) > 2 else 0
    for row, lift in ((piles[:behind], 0.5), (piles[behind:], 0)):
        for place, (worth, count) in enumerate(row):
            x = foot.x() + (place - len(row) / 2) * width * 1.03
            for level in range(count):
                chip = _chip(worth, round(width * ratio), level % 3)
                y = foot.y() - (_FLAT + lift + level * _THICK) * width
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


class ChipFlight(NamedTuple):
    """Chips between a seat and the pot."""

    amount: int
    seat: int
    to_pot: bool
    start: float
    seconds: float

    def share(self, now: float) -> float:
        """How far from the seat towards the pot they are, from 0 to 1."""
        eased = (1 - math.cos(min(max((now - self.start) / self.seconds, 0), 1) * math.pi)) / 2
        return eased if self.to_pot else 1 - eased
