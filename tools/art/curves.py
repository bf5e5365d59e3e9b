"""Things that follow a curve: ribbons, brush strokes and rows of motifs."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from tools.art.geometry import Contour, Shape, gather, polygon, spline


class Track:
    """A shape's first contour, measured so that it can be walked at an even pace."""

    def __init__(self, curve: Shape) -> None:
        points = curve.contours[0].flattened(32)
        self._steps = [(a, b) for a, b in pairwise(points) if abs(b - a) > 1e-9]
        self._ends = list(accumulate(abs(b - a) for a, b in self._steps))
        self._knots = 2 * len(list(curve.contours[0].segments())) + 1
        self.length = self._ends[-1]

    def pose(self, share: float) -> tuple[complex, complex]:
        """The point and unit direction at a share of the length."""
        distance = share * self.length
        index = min(bisect_left(self._ends, distance), len(self._ends) - 1)
        a, b = self._steps[index]
        heading = (b - a) / abs(b - a)
        return b - heading * (self._ends[index] - distance), heading

    def beside(self, share: float, offset: float) -> complex:
        point, heading = self.pose(share)
        return point + heading * 1j * offset

    def swerving(self, offsets: Sequence[float]) -> Shape:
        last = len(offsets) - 1
        return spline([self.beside(index / last, offset) for index, offset in enumerate(offsets)])

    def parallel(self, offset: float) -> Shape:
        return self.swerving([offset] * (self._knots + 1))

    def ribbon(self, width: float) -> Shape:
        return self.parallel(-width / 2).joined(self.parallel(width / 2).reversed())

    def row(self, motif: Shape, pitch: float, offset: float = 0, between: bool = False) -> Shape:
        """Copies of a motif with its x axis along the track, or in the gaps of such a row."""
        count = max(1, round(self.length / pitch))
        steps = [step + (1 if between else 0.5) for step in range(count - between)]
        poses = (self.pose(step / count) for step in steps)
        return gather(motif.at(0, offset).placed(*pose) for pose in poses)

    def zigzag(self, pitch: float, swing: float) -> Shape:
        count = 2 * max(1, round(self.length / pitch))
        corners = (self.beside(step / count, swing * (-1) ** step) for step in range(count + 1))
        return polygon(corners, closed=False)


def brush(curves: Shape, *widths: float) -> Shape:
    """Each contour as a filled stroke whose width passes through three or more values."""
    return gather(
        track.swerving([-width / 2 for width in widths]).joined(
            track.swerving([width / 2 for width in widths]).reversed()
        )
        for track in map(Track, curves.pieces())
    )


def slivers(curves: Shape, width: float) -> Shape:
    """Each contour as a stroke that tapers to both ends, with no more segments than it has."""

    def side(contour: Contour, distance: float) -> Shape:
        points = contour.points
        moved = [
            point + 1j * distance * (after - before) / abs(after - before)
            for before, point, after in zip(points, points[1:], points[2:], strict=False)
        ]
        return Shape((Contour((points[0], *moved, points[-1]), False),))

    return gather(
        side(contour, width * 0.6).joined(side(contour, -width * 0.6).reversed())
        for contour in curves.contours
    )


def blend(first: Shape, second: Shape, share: float) -> Shape:
    """The curve part of the way between two with equally many segments."""
    targets = iter(second.contours[0].points)
    return first.mapped(lambda point: point + (next(targets) - point) * share)


def strands(first: Shape, second: Shape, count: int) -> Shape:
    """Evenly spaced curves between two edges."""
    return gather(blend(first, second, (step + 1) / (count + 1)) for step in range(count))
