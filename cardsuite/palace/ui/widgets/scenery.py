"""The Palace's painted backgrounds, and the named spots in them."""

import json
from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cardsuite.core.folders import RESOURCES
from cardsuite.core.memos import clear_with_memos
from cardsuite.decks.images import draw_svg
from cardsuite.workers.jobs import Job
from cardsuite.workers.qt import QtWorker

SCENES = RESOURCES / "palace/scenes"
SCENE_SIZE = QSizeF(1600, 1000)
_NEVER_CROPPED = QSizeF(4000 / 3, 800)

_DRAFT = QSize(400, 250)
_RESIZE_DELAY_MS = 90
_SCENES_KEPT = 4

# Kept across widgets, latest last, so that walking back into a room shows it at once.
_pixmaps: dict[str, QPixmap] = {}
clear_with_memos(_pixmaps.clear)


@cache
def _worker() -> QtWorker:
    return QtWorker("scenery")


def _cache_scene(name: str, image: QImage) -> QPixmap:
    _pixmaps.pop(name, None)
    _pixmaps[name] = QPixmap.fromImage(image)
    if len(_pixmaps) > _SCENES_KEPT:
        del _pixmaps[next(iter(_pixmaps))]
    return _pixmaps[name]


def fetch_scene(name: str, then: Callable[[QPixmap], object]) -> Job:
    """Hand over a scene: at once as it was last drawn, or else when the worker has drawn it."""
    if name in _pixmaps:
        then(_pixmaps[name])
        return Job()
    return _worker().run(
        lambda: draw_svg((SCENES / f"{name}.svg").read_bytes(), SCENE_SIZE.toSize()),
        lambda image: then(_cache_scene(name, image)),
    )


class Scenery(QWidget):
    """A widget with a scene as its background, cropped at the edges but never in the middle.

    The scene is drawn on a worker: first small, to be stretched, and then at its final size.
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        plan = json.loads((SCENES / f"{name}.json").read_bytes())
        self.backdrop = QColor(plan["backdrop"])
        self.spots = {spot: QRectF(*sides) for spot, sides in plan["spots"].items()}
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
        area, scale = self.spots[spot], self.scale
        return QRectF(self._corner() + area.topLeft() * scale, area.size() * scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pixmap is None:
            self._pixmap = _pixmaps.get(self._name) or QPixmap()
            self._requested = self._pixels()
            if self._pixmap.isNull():
                self._draw_draft()
            self._draw()
        elif self._requested != self._pixels():
            self._requested = self._pixels()
            self._resize_delay.start()
        target = QRectF(self._corner(), QSizeF(self._pixels()) / self.devicePixelRatioF())
        with QPainter(self) as painter:
            if self._pixmap.isNull() or not target.contains(QRectF(event.rect())):
                painter.fillRect(event.rect(), self.backdrop)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not self.sharp)
            painter.drawPixmap(target, self._pixmap, QRectF(self._pixmap.rect()))

    def _pixels(self) -> QSize:
        return (SCENE_SIZE * self.scale * self.devicePixelRatioF()).toSize().expandedTo(QSize(1, 1))

    def _corner(self) -> QPointF:
        """The scene's top left corner, on a whole device pixel."""
        ratio = self.devicePixelRatioF()
        spare = (QSizeF(self.size()) * ratio - QSizeF(self._pixels())) / 2
        return QPointF(round(spare.width()), round(spare.height())) / ratio

    def _draw_draft(self) -> None:
        def take(image: QImage) -> None:
            if isValid(self):
                self._pixmap = QPixmap.fromImage(image)
                self.update()

        _worker().run(partial(draw_svg, self._drawing, _DRAFT), take)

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
