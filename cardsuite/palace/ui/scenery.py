"""The Palace's painted scenes, the named spots in them, and the lettering of their plaques."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cardsuite.core.folders import RESOURCES
from cardsuite.core.memos import clear_with_memos, memo
from cardsuite.decks.background import Background
from cardsuite.decks.images import draw_svg

SCENES = RESOURCES / "palace/scenes"
PRIZES = RESOURCES / "palace/prizes"
WHOLE = QSizeF(1600, 1000)
ALWAYS_SEEN = QSizeF(4000 / 3, 800)
LETTERING = QColor("#fff0c8")

_DRAFT = QSize(400, 250)
_SETTLING_MS = 90
_SCENES_KEPT = 4
_SMALLEST_LETTERS = 7
SERIFS = ["Georgia", "Palatino Linotype", "Noto Serif", "DejaVu Serif"]

# Kept across widgets, latest last, so that walking back into a room shows it at once.
_pixmaps: dict[str, QPixmap] = {}
clear_with_memos(_pixmaps.clear)


class Plan(NamedTuple):
    """What the script that draws a scene says about it. `doors` run from left to right."""

    backdrop: QColor
    spots: dict[str, QRectF]
    doors: list[str]


@cache
def plan(name: str) -> Plan:
    written = json.loads((SCENES / f"{name}.json").read_bytes())
    spots = {spot: QRectF(*sides) for spot, sides in written["spots"].items()}
    doors = [spot for spot in spots if f"sign-{spot}" in spots]
    return Plan(QColor(written["backdrop"]), spots, sorted(doors, key=lambda door: spots[door].x()))


@memo(32)
def picture(path: Path, pixels: int) -> QImage:
    """A square drawing, such as `PRIZES / "cup.svg"`, so many device pixels across."""
    return draw_svg(path.read_bytes(), QSize(pixels, pixels).expandedTo(QSize(1, 1)))


def letter(painter: QPainter, plaque: QRectF, text: str, colour: QColor = LETTERING) -> None:
    """Write plain text on a plaque, as large as fits, in more lines if that is larger."""
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    # A pixel is spared, lest a line that only just fitted be broken when it is drawn.
    font, text = _fitted(text, int(plaque.width()) - 1, int(plaque.height()))
    painter.save()
    painter.setFont(font)
    for ink, drop in ((QColor(0, 0, 0, 190), max(1, font.pixelSize() / 16)), (colour, 0)):
        painter.setPen(ink)
        painter.drawText(plaque.translated(0, drop), flags | Qt.TextFlag.TextDontClip, text)
    painter.restore()


@memo(64)
def _fitted(text: str, width: int, height: int) -> tuple[QFont, str]:
    font = QFont(SERIFS, weight=QFont.Weight.Bold)
    font.setStyleHint(QFont.StyleHint.Serif)
    for pixels in range(max(_SMALLEST_LETTERS, round(height * 0.5)), _SMALLEST_LETTERS - 1, -1):
        font.setPixelSize(pixels)
        metrics = QFontMetricsF(font)
        needed = metrics.boundingRect(QRectF(0, 0, width, height), Qt.TextFlag.TextWordWrap, text)
        # The blank above the first line and below the last may overhang.
        if needed.width() <= width and needed.height() <= height + pixels * 0.4:
            return font, text
    return font, QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width)


@cache
def _background() -> Background:
    return Background()


def _keep(name: str, image: QImage) -> QPixmap:
    _pixmaps.pop(name, None)
    _pixmaps[name] = QPixmap.fromImage(image)
    if len(_pixmaps) > _SCENES_KEPT:
        del _pixmaps[next(iter(_pixmaps))]
    return _pixmaps[name]


class Scenery(QWidget):
    """A widget covered by a scene, which is cropped at the edges but never in its middle.

    The scene is drawn at its final size in the background; a stretched one stands in till then.
    """

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.plan = plan(name)
        self._name = name
        self._drawing = (SCENES / f"{name}.svg").read_bytes()
        self._pixmap: QPixmap | None = None
        self._ordered = QSize()
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._draw)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def scale(self) -> float:
        """Logical pixels to a unit of the scene."""
        width, height = max(1, self.width()), max(1, self.height())
        covering = max(width / WHOLE.width(), height / WHOLE.height())
        return min(covering, width / ALWAYS_SEEN.width(), height / ALWAYS_SEEN.height())

    @property
    def sharp(self) -> bool:
        """Whether the scene is drawn at its final size."""
        return self._pixmap is not None and self._pixmap.size() == self._pixels()

    def place(self, spot: str) -> QRectF:
        """Where a named spot of the scene lies in this widget."""
        area, scale = self.plan.spots[spot], self.scale
        return QRectF(self._corner() + area.topLeft() * scale, area.size() * scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pixmap is None:
            self._pixmap = _pixmaps.get(self._name) or QPixmap(draw_svg(self._drawing, _DRAFT))
            self._ordered = self._pixels()
            self._draw()
        elif self._ordered != self._pixels():
            self._ordered = self._pixels()
            self._settling.start()
        target = QRectF(self._corner(), QSizeF(self._pixels()) / self.devicePixelRatioF())
        with QPainter(self) as painter:
            if not target.contains(QRectF(event.rect())):
                painter.fillRect(event.rect(), self.plan.backdrop)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not self.sharp)
            painter.drawPixmap(target, self._pixmap, QRectF(self._pixmap.rect()))

    def _pixels(self) -> QSize:
        return (WHOLE * self.scale * self.devicePixelRatioF()).toSize().expandedTo(QSize(1, 1))

    def _corner(self) -> QPointF:
        """The scene's top left corner, on a whole device pixel."""
        ratio = self.devicePixelRatioF()
        spare = (QSizeF(self.size()) * ratio - QSizeF(self._pixels())) / 2
        return QPointF(round(spare.width()), round(spare.height())) / ratio

    def _draw(self) -> None:
        if self.sharp:
            return
        name, drawing, size = self._name, self._drawing, self._ordered

        def take(image: QImage) -> None:
            if not isValid(self):
                return
            # A player who is no longer looking may have left the Palace, which forgot its scenes.
            pixmap = _keep(name, image) if self.isVisible() else QPixmap.fromImage(image)
            if size == self._ordered:
                self._pixmap = pixmap
                self.update()

        _background().run(lambda: draw_svg(drawing, size), take)
