"""The Palace's painted backgrounds, the named spots in them, and the text on their plaques."""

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
from cardsuite.decks.images import draw_svg
from cardsuite.workers.qt import QtWorker

SCENES = RESOURCES / "palace/scenes"
PRIZES = RESOURCES / "palace/prizes"
SCENE_SIZE = QSizeF(1600, 1000)
_NEVER_CROPPED = QSizeF(4000 / 3, 800)
LETTERING = QColor("#fff0c8")

_DRAFT = QSize(400, 250)
_RESIZE_DELAY_MS = 90
_SCENES_KEPT = 4
_SMALLEST_LETTERS = 7
SERIFS = ["Georgia", "Palatino Linotype", "Noto Serif", "DejaVu Serif"]

# Kept across widgets, latest last, so that walking back into a room shows it at once.
_pixmaps: dict[str, QPixmap] = {}
clear_with_memos(_pixmaps.clear)


class ScenePlan(NamedTuple):
    """What a scene's JSON file says about its drawing. `doors` run from left to right."""

    backdrop: QColor
    spots: dict[str, QRectF]
    doors: list[str]


@cache
def _read_plan(name: str) -> ScenePlan:
    written = json.loads((SCENES / f"{name}.json").read_bytes())
    spots = {spot: QRectF(*sides) for spot, sides in written["spots"].items()}
    doors = [spot for spot in spots if f"sign-{spot}" in spots]
    return ScenePlan(
        QColor(written["backdrop"]), spots, sorted(doors, key=lambda door: spots[door].x())
    )


@memo(80)
def picture(path: Path, width: int, height: int | None = None) -> QImage:
    """An SVG file, such as `PRIZES / "cup.svg"`, in device pixels. With no height it is square."""
    return draw_svg(path.read_bytes(), QSize(width, height or width).expandedTo(QSize(1, 1)))


def paint_sign(painter: QPainter, plaque: QRectF, text: str, colour: QColor = LETTERING) -> None:
    """Write plain text on a plaque, as large as fits, in more lines if that is larger."""
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    # A pixel is spared, so that a line that only just fits is not broken when it is drawn.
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
def _worker() -> QtWorker:
    return QtWorker("scenery")


def _cache_scene(name: str, image: QImage) -> QPixmap:
    _pixmaps.pop(name, None)
    _pixmaps[name] = QPixmap.fromImage(image)
    if len(_pixmaps) > _SCENES_KEPT:
        del _pixmaps[next(iter(_pixmaps))]
    return _pixmaps[name]


class Scenery(QWidget):
    """A widget with a scene as its background, cropped at the edges but never in the middle.

    The scene is drawn at its final size on a worker; a stretched one is shown until then.
    """

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.plan = _read_plan(name)
        self._name = name
        self._drawing = (SCENES / f"{name}.svg").read_bytes()
        self._pixmap: QPixmap | None = None
        self._requested = QSize()
        self._resize_delay = QTimer(self, singleShot=True, interval=_RESIZE_DELAY_MS)
        self._resize_delay.timeout.connect(self._draw)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def scale(self) -> float:
        """Logical pixels to a unit of the scene."""
        width, height = max(1, self.width()), max(1, self.height())
        covering = max(width / SCENE_SIZE.width(), height / SCENE_SIZE.height())
        return min(covering, width / _NEVER_CROPPED.width(), height / _NEVER_CROPPED.height())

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
            self._requested = self._pixels()
            self._draw()
        elif self._requested != self._pixels():
            self._requested = self._pixels()
            self._resize_delay.start()
        target = QRectF(self._corner(), QSizeF(self._pixels()) / self.devicePixelRatioF())
        with QPainter(self) as painter:
            if not target.contains(QRectF(event.rect())):
                painter.fillRect(event.rect(), self.plan.backdrop)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not self.sharp)
            painter.drawPixmap(target, self._pixmap, QRectF(self._pixmap.rect()))

    def _pixels(self) -> QSize:
        return (SCENE_SIZE * self.scale * self.devicePixelRatioF()).toSize().expandedTo(QSize(1, 1))

    def _corner(self) -> QPointF:
        """The scene's top left corner, on a whole device pixel."""
        ratio = self.devicePixelRatioF()
        spare = (QSizeF(self.size()) * ratio - QSizeF(self._pixels())) / 2
        return QPointF(round(spare.width()), round(spare.height())) / ratio

    def _draw(self) -> None:
        if self.sharp:
            return
        name, drawing, size = self._name, self._drawing, self._requested

        def take(image: QImage) -> None:
            if not isValid(self):
                return
            # If it is hidden, the player may have left the Palace, and the cache must stay empty.
            pixmap = _cache_scene(name, image) if self.isVisible() else QPixmap.fromImage(image)
            if size == self._requested:
                self._pixmap = pixmap
                self.update()

        _worker().run(lambda: draw_svg(drawing, size), take)
