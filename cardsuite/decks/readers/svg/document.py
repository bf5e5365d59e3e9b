"""One SVG in the helper: finding its cards and their edges, and drawing them."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QByteArray, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from cardsuite.core.cards import PACK
from cardsuite.core.errors import BadInputError
from cardsuite.decks.image_headers import NO_IMAGE
from cardsuite.decks.paper import paper_of, solid_area
from cardsuite.decks.readers.layout import COLUMNS, USUAL
from cardsuite.decks.readers.names import card_named
from cardsuite.decks.readers.svg.adapting import adapt
from cardsuite.decks.readers.svg.helpers import SAMPLE, Part, Summary
from cardsuite.decks.readers.svg.parsing import parse, written

_SUIT = re.compile("club|diamond|heart|spade", re.IGNORECASE)
_USUAL_ID = re.compile(
    r"([1-9]|10|jack|queen|king)_[a-z]+[^s]|[a-z]+[^s]_([1-9]|10|jack|queen|king)"
)
_BACKS = ("back", "card_back", "cardback", "blue_back", "red_back")
_PIXEL = QSize(1, 1)
_PROBE = QSize(240, 320)
_MEASURED_SIDE = 1000
_LEAST_PAPER = 0.6
"""With less of its area solid, a card has no paper, and so no edges to trim to."""
_GRID_ROWS = 5


class SvgDocument:
    def __init__(self, content: bytes) -> None:
        root, pixels = parse(content)
        adapt(root)
        self._text = written(root)
        self.cost = len(self._text), pixels
        """Its bytes, unpacked, and the pixels of the bitmaps in it."""
        self._ids = [node.get("id", "") for node in root.iter()]
        self._keeps_shape = "none" not in root.get("preserveAspectRatio", "")
        self._renderer = QSvgRenderer()
        self._cells: dict[str, QRectF] = {}
        self._areas: dict[Part, QRectF] = {}

    def load(self) -> Summary:
        self._renderer.setAnimationEnabled(False)
        self._renderer.load(QByteArray(self._text))
        self._size = self._renderer.defaultSize()
        if not self._renderer.isValid() or self._size.isEmpty():
            raise BadInputError(NO_IMAGE)
        if self._keeps_shape:
            box = self._renderer.viewBoxF().size()
            fitted = box.scaled(self._size, Qt.AspectRatioMode.KeepAspectRatio)
            self._size = fitted.toSize().expandedTo(_PIXEL)
        elements = _cards_among(filter(self._renderer.elementExists, self._ids))
        self._text, self._ids, self._cells = b"", [], self._grid(elements)
        return Summary(self._size.width(), self._size.height(), elements)

    def sample(self, part: Part) -> tuple[tuple[int, int], QImage]:
        """A card's shape and a small picture of it, from the one drawing that finds its edges."""
        area = self._untrimmed(part)
        probe = self._paint(part.element, area, _PROBE)
        solid = solid_area(probe)
        # An element's bounds are only Qt's estimate, but a page's margin may be meant.
        if (
            _extent(solid) >= _LEAST_PAPER * _extent(probe.rect())
            if part.element
            else paper_of(probe)
        ):
            across, down = area.width() / probe.width(), area.height() / probe.height()
            onto = QTransform(across, 0, 0, down, area.x(), area.y())
            area, probe = onto.mapRect(QRectF(solid)), probe.copy(solid)
        self._areas[part] = area
        page = self._renderer.viewBoxF()
        shape = QSizeF(
            area.width() * self._size.width() / page.width(),
            area.height() * self._size.height() / page.height(),
        ).scaled(_MEASURED_SIDE, _MEASURED_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        size = shape.toSize().expandedTo(_PIXEL)
        smooth = Qt.TransformationMode.SmoothTransformation
        return (size.width(), size.height()), probe.scaled(SAMPLE, mode=smooth)

    def draw(self, part: Part, size: QSize) -> QImage:
        if part not in self._areas:
            self.sample(part)
        return self._paint(part.element, self._areas[part], size)

    def _untrimmed(self, part: Part) -> QRectF:
        if not part.element:
            return self._cell(*part.cell) if part.cell else self._renderer.viewBoxF()
        bounds, cell = self._bounds(part.element), self._cells.get(part.element)
        # A card may lie a little off its cell; one that spills far is cut to it.
        return bounds & cell if cell and _extent(bounds) > 1.02 * _extent(cell) else bounds

    def _grid(self, elements: dict[str, str]) -> dict[str, QRectF]:
        """The cell of each element, if they lie as in GNOME's sheets, which hide what spills."""
        cells = {
            elements[str(card)]: self._cell(*place, _GRID_ROWS)
            for card, place in USUAL.cells(_GRID_ROWS).items()
            if str(card) in elements
        }
        covered = {
            element: cell
            for element, cell in cells.items()
            if _extent(self._bounds(element) & cell) > 0.85 * _extent(cell)
        }
        if len(covered) < 0.9 * len(PACK):
            return {}
        # Cards that all lie at one place and fill the page cover their cells too.
        first = self._paint(next(iter(covered)), self._renderer.viewBoxF(), _PROBE)
        return covered if _extent(solid_area(first)) < _extent(first.rect()) / 4 else {}

    def _cell(self, column: int, row: int, rows: int) -> QRectF:
        page = self._renderer.viewBoxF()
        width, height = page.width() / COLUMNS, page.height() / rows
        return QRectF(page.x() + column * width, page.y() + row * height, width, height)

    def _bounds(self, element: str) -> QRectF:
        bounds = self._renderer.boundsOnElement(element)
        return self._renderer.transformForElement(element).mapRect(bounds)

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


def _extent(area: QRectF | QRect) -> float:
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
