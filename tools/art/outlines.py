"""Turns ink lines into filled shapes, which Qt paints much faster than strokes."""

from tools.art.geometry import Contour, Cubic, Shape

TOLERANCE = 0.22
MITRE_LIMIT = 1.6


def _normal(*headings: complex) -> complex:
    """The unit vector to the left of the first heading that has any length."""
    heading = next((heading for heading in headings if abs(heading) > 1e-6), 1)
    return -1j * heading / abs(heading)


def _beside(segment: Cubic, distance: float, splits: int = 2) -> list[Cubic]:
    """Curves that keep a distance to the left of a segment."""
    a, b, c, d = segment
    start = a + distance * _normal(b - a, c - a, d - a)
    end = d + distance * _normal(d - c, d - b, d - a)
    ratio = abs(end - start) / abs(d - a)
    first, second = start + (b - a) * ratio, end + (c - d) * ratio
    middle, heading = (a + 3 * (b + c) + d) / 8, (d + c - b - a) / 8
    error = ((start + 3 * (first + second) + end) / 8 - middle) / _normal(heading) - distance
    if abs(error.real) < TOLERANCE or not splits:
        return [(start, first, second, end)]
    halves = (a, (a + b) / 2, middle - heading, middle), (middle, middle + heading, (c + d) / 2, d)
    return [piece for half in halves for piece in _beside(half, distance, splits - 1)]


def _offset(contour: Contour, distance: float) -> Contour:
    """A contour moved to its left, with mitred corners, or bevelled ones where they are sharp."""
    start, end = contour.points[0], contour.points[-1]
    segments = list(contour.segments())
    if contour.closed:
        segments.append((end, end, start, start))
    segments = [segment for segment in segments if abs(segment[3] - segment[0]) > 0.05]
    runs = [
        [point for piece in pieces for point in piece[:3]] + [pieces[-1][3]]
        for pieces in (_beside(segment, distance) for segment in segments)
    ]
    for index in range(0 if contour.closed else 1, len(runs)):
        before, after, corner = runs[index - 1], runs[index], segments[index][0]
        bisector = (before[-1] + after[0]) / 2 - corner
        if abs(bisector) * MITRE_LIMIT > distance:
            mitre = corner + bisector * (distance / abs(bisector)) ** 2
            before[-2:] = before[-2] + mitre - before[-1], mitre
            after[:2] = mitre, after[1] + mitre - after[0]
    points = runs[0]
    for run in runs[1:]:
        points = [*points, points[-1], run[0], *run]
    return Contour(tuple(points), contour.closed)


def swollen(shape: Shape, distance: float) -> Shape:
    """A shape grown outwards all round."""
    closed = (Contour(contour.points, True) for contour in shape.solid().contours)
    return Shape(tuple(_offset(contour, distance) for contour in closed))


def traced(shape: Shape, width: float) -> Shape:
    """The area that a pen covers as it follows each contour."""
    result = Shape()
    for contour in shape.contours:
        left, right = (Shape((_offset(way, width / 2),)) for way in (contour, contour.reversed()))
        result += left + right if contour.closed else left.joined(right)
    return result
