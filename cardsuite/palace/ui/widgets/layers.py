"""A character's drawing as pictures of its parts, which are drawn on a worker."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QImage, QPainter

from cardsuite.core.folders import RESOURCES
from cardsuite.core.memos import clear_with_memos
from cardsuite.decks.images import draw_svg
from cardsuite.workers.jobs import Job
from cardsuite.workers.qt import QtWorker

MOST_BYTES = 8 * 2**20
"""The size limit of the layers that are kept for whoever wants them next."""

_GROUP = re.compile(r'<g id="([^"]+)" data-box="([^"]+)">(.*?)</g>', re.DOTALL)
_GRADIENT = re.compile("<radialGradient.*")


class Layers(NamedTuple):
    """All the parts of one character at one size."""

    scale: float
    """Pixels to a unit of the drawing."""
    pictures: Mapping[str, tuple[QPoint, QImage]]
    """Each with the place of its corner."""

    def paint(self, painter: QPainter, name: str, moved: QPoint | None = None) -> None:
        """Not every character has every part."""
        if name in self.pictures:
            corner, image = self.pictures[name]
            painter.drawImage(corner + moved if moved else corner, image)

    def area(self, name: str) -> QRectF:
        corner, image = self.pictures[name]
        return QRectF(corner, image.size())

    @property
    def bytes(self) -> int:
        return sum(image.sizeInBytes() for _, image in self.pictures.values())


def draw_layers(who: str, scale: float) -> Layers:
    """It suits a thread."""
    drawing = (RESOURCES / f"palace/characters/{who}.svg").read_text("utf-8")
    gradients, pictures = "".join(_GRADIENT.findall(drawing)), {}
    for name, box, shapes in _GROUP.findall(drawing):
        crop = QRectF(*(float(side) * scale for side in box.split())).toAlignedRect()
        view = " ".join(str(side / scale) for side in (crop.x(), crop.y(), *crop.size().toTuple()))
        part = f'<svg viewBox="{view}" fill-rule="nonzero"><defs>{gradients}</defs>{shapes}</svg>'
        pictures[name] = crop.topLeft(), draw_svg(part.encode(), crop.size())
    return Layers(scale, pictures)


@cache
def worker() -> QtWorker:
    return QtWorker("characters")


# Latest last.
_kept: dict[tuple[str, float], Layers] = {}
clear_with_memos(_kept.clear)


class LayerSupply:
    """One character's layers, at the size last asked for or, until those are drawn, as before."""

    def __init__(self, who: str, drawn: Callable[[], object]) -> None:
        self._who, self._drawn = who, drawn
        self._layers: Layers | None = None
        self._wanted = 0.0
        self._job: Job | None = None

    def at(self, scale: float) -> Layers | None:
        if scale > 0 and scale != self._wanted:
            who, self._wanted = self._who, scale
            self.stop()
            if (who, scale) in _kept:
                self._layers = _kept[who, scale]
            else:
                self._job = worker().run(lambda: draw_layers(who, scale), self._take)
        return self._layers

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _take(self, layers: Layers) -> None:
        self._layers = _kept[self._who, layers.scale] = layers
        while sum(each.bytes for each in _kept.values()) > MOST_BYTES:
            del _kept[next(iter(_kept))]
        self._drawn()
