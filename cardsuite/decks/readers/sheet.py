"""Reading a sheet: all the cards in one image."""

from collections.abc import Callable
from functools import partial
from itertools import product
from math import log

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage

from cardsuite.core.cards import Card
from cardsuite.decks.images import LARGEST_FACE, card_picture, read_bitmap
from cardsuite.decks.paper import is_blank
from cardsuite.decks.readers.deck_files import each_card
from cardsuite.decks.readers.layout import COLUMNS, Layout
from cardsuite.decks.readers.source import Art
from cardsuite.decks.readers.svg.drawings import Drawings
from cardsuite.decks.readers.svg.helpers import SAMPLE, Part
from cardsuite.workers.jobs import Progress

NARROWEST = 30
_USUAL_SHAPE = 1.45
_TALLEST_SHAPE = 2
_PREVIEW = QSize(130, 50)
_CORNER = QRect(92, 42, 36, 6)
"""Within the last four cells of a fifth row, in the preview."""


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
        corner = draw(_PREVIEW).copy(_CORNER)
        places = product(range(corner.width()), range(corner.height()))
        if len({corner.pixel(x, y) for x, y in places}) == 1:
            return 5
    return possible[0]


def cut_bitmap(
    content: bytes, size: QSize, layout: Layout, progress: Progress
) -> dict[Card | None, Art]:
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
    if None in areas and not image.pixelColor(areas[None].center()).alpha():
        del areas[None]
    return each_card(areas, lambda area: card_picture(image.copy(area)), progress)


def cut_drawing(
    drawings: Drawings, size: QSize, layout: Layout, progress: Progress
) -> dict[Card | None, Art]:
    (file,) = drawings.summaries
    rows = _rows(size, layout, partial(drawings.draw, Part(file), progress=progress))
    parts = {card: Part(file, "", (*place, rows)) for card, place in layout.cells(rows).items()}
    if None in parts and is_blank(drawings.draw(parts[None], SAMPLE, progress)):
        del parts[None]
    return each_card(parts, partial(drawings.card, progress=progress), progress)
