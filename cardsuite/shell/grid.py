"""Where the picker's tiles go. No Qt."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

GAP = 4
HEADING = 30
"""The height of a section's heading."""
_NARROWEST, _WIDEST = 148, 420


class Cell(NamedTuple):
    row: int
    column: int


class Grid(NamedTuple):
    columns: int
    width: int
    """Of a tile."""
    sections: list[list[Cell]]
    tops: list[int]
    """Where the tiles of each row begin, and last where the grid ends."""


def grid_for(counts: Sequence[int], across: int, down: int, height: Callable[[int], int]) -> Grid:
    """The largest tiles that all fit, or else small ones that scroll."""
    most = max((across + GAP) // (_NARROWEST + GAP), 1)
    for columns in range(1, most + 1):
        widest = min((across + GAP) // columns - GAP, _WIDEST)
        narrowest = min((across + GAP) // (columns + 1) - GAP, _WIDEST - 1)
        for width in range(widest, max(narrowest, _NARROWEST - 1), -2):
            grid = _grid(counts, columns, width, height(width))
            if grid.tops[-1] <= down:
                return grid
    width = (across + GAP) // most - GAP
    return _grid(counts, most, width, height(width))


def _grid(counts: Sequence[int], columns: int, width: int, height: int) -> Grid:
    """A section starts a row, unless all of it fits beside the one before."""
    sections, place = [], 0
    for count in counts:
        if count > (spare := -place % columns):
            place += spare
        sections.append([Cell(*divmod(place + n, columns)) for n in range(count)])
        place += count
    headed, tops, y = {cells[0].row for cells in sections}, [], 0
    for row in range(-(-place // columns)):
        y += HEADING * (row in headed)
        tops.append(y)
        y += height + GAP
    used = max((cell.column + 1 for cells in sections for cell in cells), default=1)
    return Grid(used, width, sections, [*tops, y])
