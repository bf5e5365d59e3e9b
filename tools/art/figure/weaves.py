"""Bold woven patterns in a unit square, and the way to lay one between two edges."""

from tools.art.curves import Track
from tools.art.geometry import Shape, gather, path


def _tiled(tile: str, across: int, down: int) -> Shape:
    cells = (path(tile).at(column, row) for row in range(down) for column in range(across))
    return gather(cells).stretched(1 / across, 1 / down)


HARLEQUIN = _tiled("M.5 0L1 .5L.5 1L0 .5Z", 4, 3)
QUILTING = _tiled("M.5 .12L.88 .5L.5 .88L.12 .5Z", 6, 4)
CHEVRONS = _tiled("M0 0L.5 .6L1 0V.4L.5 1L0 .4Z", 2, 5)
CHEQUER = _tiled("M0 0H.5V.5H0ZM.5 .5H1V1H.5Z", 3, 3)
BARS = _tiled("M0 .6L1 0V.4L0 1Z", 1, 5)
FLAMES = _tiled("M0 1L.5 0L1 1Z", 5, 3)
PLEATS = _tiled("M.35 0H.65V1H.35Z", 7, 2)


def woven(weave: Shape, left: Shape, right: Shape) -> Shape:
    """A weave stretched so that its sides follow two curves."""
    first, second = Track(left), Track(right)

    def lay(point: complex) -> complex:
        start, end = first.beside(point.imag, 0), second.beside(point.imag, 0)
        return start + (end - start) * point.real

    return weave.mapped(lay)
