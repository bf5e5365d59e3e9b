"""Reading a sheet: all the cards in one image."""

from math import log

from PySide6.QtCore import QSize

from cardsuite.core.cards import Card
from cardsuite.decks.images import LARGEST_FACE, Picture, read_bitmap
from cardsuite.decks.readers.layout import COLUMNS, Layout
from cardsuite.decks.readers.source import Art
from cardsuite.decks.readers.svg.drawings import Drawing, Drawings
from cardsuite.decks.readers.svg.messages import Part

NARROWEST = 30
_USUAL_SHAPE = 1.45
_TALLEST_SHAPE = 2


def rows_of(size: QSize, layout: Layout) -> int:
    """How many rows of cards an image of this size holds, or 0 if it is no sheet."""
    width, spare = divmod(size.width(), COLUMNS)
    if spare or width < NARROWEST:
        return 0
    shapes = {
        rows: size.height() / rows / width for rows in layout.rows if not size.height() % rows
    }
    upright = [rows for rows, shape in shapes.items() if 1 < shape <= _TALLEST_SHAPE]
    return min(upright, key=lambda rows: abs(log(shapes[rows] / _USUAL_SHAPE)), default=0)


def cut_bitmap(content: bytes, size: QSize, layout: Layout) -> dict[Card | None, Art]:
    rows = rows_of(size, layout)
    cell = QSize(size.width() // COLUMNS, size.height() // rows)
    if cell.width() > LARGEST_FACE.width():
        cell *= LARGEST_FACE.width() / cell.width()
    width, height = cell.width(), cell.height()
    image = read_bitmap(content, QSize(width * COLUMNS, height * rows), exactly=True)
    cards = {
        card: image.copy(column * width, row * height, width, height)
        for card, (column, row) in layout.cells(rows).items()
    }
    return {
        card: Picture(picture)
        for card, picture in cards.items()
        if card or picture.pixelColor(width // 2, height // 2).alpha()
    }


def cut_drawing(drawings: Drawings, size: QSize, layout: Layout) -> dict[Card | None, Art]:
    (file,), rows = drawings.outlines, rows_of(size, layout)
    cell = QSize(size.width() // COLUMNS, size.height() // rows)
    return {
        card: Drawing(drawings, Part(file, "", (*place, rows)), cell)
        for card, place in layout.cells(rows).items()
    }
