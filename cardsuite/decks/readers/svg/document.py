"""One SVG in the helper: finding its cards and their edges, and drawing them."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.decks.readers.headers import NO_IMAGE
from cardsuite.decks.readers.layout import COLUMNS
from cardsuite.decks.readers.names import card_named
from cardsuite.decks.readers.svg.adapting import adapt
from cardsuite.decks.readers.svg.messages import Outline, Part
from cardsuite.decks.readers.svg.parsing import parse, written

_SUIT = re.compile("club|diamond|heart|spade", re.IGNORECASE)
_USUAL_ID = re.compile(
    r"([1-9]|10|jack|queen|king)_[a-z]+[^s]|[a-z]+[^s]_([1-9]|10|jack|queen|king)"
)
_BACKS = ("back", "card_back", "cardback", "blue_back", "red_back")
_PIXEL = QSize(1, 1)
_PROBE = QSize(240, 320)
_SOLID = bytes(alpha > 200 for alpha in range(256))
_MEASURED_SIDE = 1000
_LEAST_PAPER = 0.6
"""With less of its area solid, a card has no paper, and so no edges to trim to."""


class Document:
    def __init__(self, content: bytes) -> None:
        root = parse(content)
        adapt(root)
        self._renderer = QSvgRenderer()
        self._renderer.setAnimationEnabled(False)
        self._renderer.load(QByteArray(written(root)))
        size = self._renderer.defaultSize()
        if not self._renderer.isValid() or size.isEmpty():
            raise BadInputError(NO_IMAGE)
        if "none" not in root.get("preserveAspectRatio", ""):
            box = self._renderer.viewBoxF().size()
            size = box.scaled(size, Qt.AspectRatioMode.KeepAspectRatio).toSize().expandedTo(_PIXEL)
        ids = filter(self._renderer.elementExists, (node.get("id", "") for node in root.iter()))
        self.outline = Outline(size.width(), size.height(), _cards_among(ids))
        self._areas: dict[str, QRectF] = {}

    def measure(self, part: Part) -> tuple[int, int]:
        area = self._area(part)
        if area.isEmpty():
            raise BadInputError(tr("its element {element} shows nothing", element=part.element))
        scale = _MEASURED_SIDE / max(area.width(), area.height())
        return max(round(area.width() * scale), 1), max(round(area.height() * scale), 1)

    def draw(self, part: Part, size: QSize) -> QImage:
        return self._paint(part.element, self._area(part), size)

    def _area(self, part: Part) -> QRectF:
        area = self._renderer.viewBoxF()
        if part.cell:
            column, row, rows = part.cell
            width, height = area.width() / COLUMNS, area.height() / rows
            area = QRectF(area.x() + column * width, area.y() + row * height, width, height)
        if not part.element:
            return area
        if part.element not in self._areas:
            bounds = self._renderer.boundsOnElement(part.element)
            bounds = self._renderer.transformForElement(part.element).mapRect(bounds)
            common = bounds.intersected(area)
            if part.cell and _extent(common) > 0.85 * _extent(area):
                # A card may lie a little off its cell; one that spills far is cut to it.
                bounds = bounds if _extent(bounds) < 1.02 * _extent(area) else common
            self._areas[part.element] = self._trimmed(part.element, bounds)
        return self._areas[part.element]

    def _trimmed(self, element: str, area: QRectF) -> QRectF:
        """The area without the clear margin or the shadow around the card."""
        alpha = self._paint(element, area, _PROBE).convertToFormat(QImage.Format.Format_Alpha8)
        solid = bytes(alpha.constBits()).translate(_SOLID)
        width, height = _PROBE.width(), _PROBE.height()
        columns = [x for x in range(width) if 1 in solid[x::width]]
        rows = [y for y in range(height) if 1 in solid[y * width : (y + 1) * width]]
        if len(columns) * len(rows) < _LEAST_PAPER * width * height:
            return area
        across, down = area.width() / width, area.height() / height
        return QRectF(
            area.x() + columns[0] * across,
            area.y() + rows[0] * down,
            (columns[-1] + 1 - columns[0]) * across,
            (rows[-1] + 1 - rows[0]) * down,
        )

    def _paint(self, element: str, area: QRectF, size: QSize) -> QImage:
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        if area.isEmpty():
            return image
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(size.width() / area.width(), size.height() / area.height())
            painter.translate(-area.topLeft())
            if element:
                painter.setTransform(self._renderer.transformForElement(element), True)
                self._renderer.render(painter, element, self._renderer.boundsOnElement(element))
            else:
                self._renderer.render(painter, self._renderer.viewBoxF())
        return image


def _extent(area: QRectF) -> float:
    return area.width() * area.height()


def _cards_among(ids: Iterable[str]) -> dict[str, str]:
    """The spellings of KDE and GNOME win over others, such as those of a card's parts."""
    found: dict[str, str] = {}
    names = sorted(ids, key=lambda name: not _USUAL_ID.fullmatch(name))
    for name in filter(_SUIT.search, names):
        if card := card_named(name):
            found.setdefault(str(card), name)
    if backs := [name for back in _BACKS for name in names if name.lower() == back]:
        found[str(None)] = backs[0]
    return found
