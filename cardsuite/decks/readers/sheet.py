"""Reading a sheet: all the cards in one image."""

from collections.abc import Callable
from functools import partial
from itertools import product
from math import log

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage

from cardsuite.core.cards import Card
from cardsuite.decks.images import LARGEST_FACE, Picture, read_bitmap
from cardsuite.decks.readers.layout import COLUMNS, Layout
from cardsuite.decks.readers.source import Art
from cardsuite.decks.readers.svg.drawings import Drawing, Drawings
from cardsuite.decks.readers.svg.messages import Part

NARROWEST = 30
_USUAL_SHAPE = 1.45
_TALLEST_SHAPE = 2
_GLIMPSE = QSize(130, 50)
_CORNER = QRect(92, 42, 36, 6)
"""Within the last four cells of a fifth row, in a glimpse."""


class _Cell:
    """A face, which is cut from its sheet only when it is drawn."""

    def __init__(self, sheet: QImage, area: QRect) -> None:
        self._sheet, self._area, self.size = sheet, area, area.size()

    def scaled(self, size: QSize) -> QImage:
        return Picture(self._sheet.copy(self._area)).scaled(size)


def possible_rows(size: QSize, layout: Layout) -> list[int]:
    """How many rows of cards an image of this size may hold, the likeliest shape first."""
    width, spare = divmod(size.width(), COLUMNS)
    if spare or width < NARROWEST:
        return []
    height = size.height()
    shapes = {rows: height / rows / width for rows in layout.rows if not height % rows}
    upright = [rows for rows, shape in shapes.items() if 1 < shape <= _TALLEST_SHAPE]
    return sorted(upright, key=lambda rows: abs(log(shapes[rows] / _USUAL_SHAPE)))


def _rows(size: QSize, layout: Layout, draw: Callable[[QSize], QImage]) -> int:
    """Where both four and five rows fit, a blank corner shows that there is a fifth."""
    possible = possible_rows(size, layout)
    if possible == [4, 5]:
        corner = draw(_GLIMPSE).copy(_CORNER)
        places = product(range(corner.width()), range(corner.height()))
        if len({corner.pixel(x, y) for x, y in places}) == 1:
            return 5
    return possible[0]


def cut_bitmap(content: bytes, size: QSize, layout: Layout) -> dict[Card | None, Art]:
    rows = _rows(size, layout, partial(read_bitmap, content, exactly=True))
    cell = QSize(size.width() // COLUMNS, size.height() // rows)
    if cell.width() > LARGEST_FACE.width():
        cell *= LARGEST_FACE.width() / cell.width()
    width, height = cell.width(), cell.height()
    image = read_bitmap(content, QSize(width * COLUMNS, height * rows), exactly=True)
    areas = {
        card: QRect(column * width, row * height, width, height)
        for card, (column, row) in layout.cells(rows).items()
    }
    art: dict[Card | None, Art] = {card: _Cell(image, area) for card, area in areas.items() if card}
    if None in areas and image.pixelColor(areas[None].center()).alpha():
        # A copy, so that keeping the back alone does not keep the whole sheet.
        art[None] = Picture(image.copy(areas[None]))
    return art


def cut_drawing(drawings: Drawings, size: QSize, layout: Layout) -> dict[Card | None, Art]:
    (file,) = drawings.outlines
    rows = _rows(size, layout, partial(drawings.draw, Part(file)))
    cell = QSize(size.width() // COLUMNS, size.height() // rows)
    return {
        card: Drawing(drawings, Part(file, "", (*place, rows)), cell)
        for card, place in layout.cells(rows).items()
    }
