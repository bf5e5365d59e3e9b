"""Outlines made of cubic curves. Points are complex numbers, x + yj, with y downwards."""

from __future__ import annotations

import cmath
import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

Cubic = tuple[complex, complex, complex, complex]


def polar(radius: float, degrees: float) -> complex:
    """The point at a distance and a clockwise angle from the x axis."""
    return cmath.rect(radius, math.radians(degrees))


@dataclass(frozen=True)
class Contour:
    """A start point, then two control points and an end point for each segment."""

    points: tuple[complex, ...]
    closed: bool

    def segments(self) -> Iterator[Cubic]:
        for index in range(0, len(self.points) - 1, 3):
            a, b, c, d = self.points[index : index + 4]
            yield a, b, c, d

    def flattened(self, steps: int = 16) -> list[complex]:
        times = [step / steps for step in range(1, steps + 1)]
        return [self.points[0]] + [
            (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d
            for a, b, c, d in self.segments()
            for t in times
        ]

    def reversed(self) -> Contour:
        return Contour(self.points[::-1], self.closed)

    def subdivided(self) -> Contour:
        points = [self.points[0]]
        for a, b, c, d in self.segments():
            middle, heading = (a + 3 * (b + c) + d) / 8, (d + c - b - a) / 8
            points += [(a + b) / 2, middle - heading, middle, middle + heading, (c + d) / 2, d]
        return Contour(tuple(points), self.closed)

    def clockwise(self) -> Contour:
        points = self.flattened(4)
        area = sum((a.conjugate() * b).imag for a, b in pairwise([*points, points[0]]))
        return self if area >= 0 else self.reversed()


@dataclass(frozen=True)
class Shape:
    """Contours filled by the non-zero rule: `+` gathers them and `-` cuts a hole."""

    contours: tuple[Contour, ...] = ()

    def __add__(self, other: Shape) -> Shape:
        return Shape(self.contours + other.contours)

    def __sub__(self, hole: Shape) -> Shape:
        return self.solid() + hole.solid().reversed()

    def pieces(self) -> list[Shape]:
        return [Shape((contour,)) for contour in self.contours]

    def solid(self) -> Shape:
        """Wound all one way, so that overlaps do not cancel."""
        return Shape(tuple(contour.clockwise() for contour in self.contours))

    def reversed(self) -> Shape:
        return Shape(tuple(contour.reversed() for contour in self.contours))

    def subdivided(self) -> Shape:
        """The same outline in twice as many segments, which bends more faithfully."""
        return Shape(tuple(contour.subdivided() for contour in self.contours))

    def mapped(self, move: Callable[[complex], complex]) -> Shape:
        return Shape(tuple(Contour(tuple(map(move, c.points)), c.closed) for c in self.contours))

    def placed(self, origin: complex, factor: complex = 1) -> Shape:
        """Scaled and turned by a complex factor, then moved."""
        return self.mapped(lambda point: origin + point * factor)

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Shape:
        return self.placed(complex(x, y), polar(scale, turn))

    def stretched(self, x: float, y: float) -> Shape:
        return self.mapped(lambda point: complex(point.real * x, point.imag * y))

    def mirrored(self) -> Shape:
        return self.stretched(-1, 1).reversed()

    def paired(self) -> Shape:
        """Together with its reflection in the y axis."""
        return self + self.mirrored()

    def symmetric(self) -> Shape:
        """The closed outline of which this open contour is one half."""
        return self.joined(self.mirrored())

    def joined(self, *others: Shape) -> Shape:
        """One closed outline through these open contours, linked by straight lines."""
        points = self.contours[0].points
        for other in others:
            more = other.contours[0].points
            points += (points[-1], more[0], *more)
        return Shape((Contour(points, True),))

    def spun(self, count: int) -> Shape:
        """Repeated evenly round the origin."""
        return gather(self.at(0, 0, 1, 360 * step / count) for step in range(count))

    def bounds(self) -> tuple[complex, complex]:
        points = [point for contour in self.contours for point in contour.flattened()]
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return complex(min(xs), min(ys)), complex(max(xs), max(ys))

    def centred(self) -> Shape:
        return self.placed(-sum(self.bounds()) / 2)


def gather(shapes: Iterable[Shape]) -> Shape:
    return sum(shapes, Shape())


def path(data: str) -> Shape:
    """Read SVG path data that uses the absolute commands M, L, H, V, Q, C, S and Z."""
    contours = []
    for piece in data.split("M")[1:]:
        points: list[complex] = []
        for command, text in re.findall(r"([A-Y])([^A-Z]*)", "M" + piece):
            points += _segment(command, [float(word) for word in text.split()], points)
        contours.append(Contour(tuple(points), "Z" in piece))
    return Shape(tuple(contours))


def _segment(command: str, numbers: list[float], before: list[complex]) -> list[complex]:
    if command == "H":
        command, numbers = "L", [numbers[0], before[-1].imag]
    elif command == "V":
        command, numbers = "L", [before[-1].real, numbers[0]]
    match command, [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]:
        case "M", [start]:
            return [start]
        case "L", [end]:
            return [before[-1], end, end]
        case "Q", [control, end]:
            return [(before[-1] + 2 * control) / 3, (end + 2 * control) / 3, end]
        case "S", [control, end]:
            return [2 * before[-1] - before[-2], control, end]
        case "C", [first, second, end]:
            return [first, second, end]
    raise ValueError(f"bad path segment: {command} {numbers}")


def polygon(corners: Iterable[complex], closed: bool = True) -> Shape:
    start, *rest = corners
    points = [start]
    for corner in rest:
        points += [points[-1], corner, corner]
    return Shape((Contour(tuple(points), closed),))


def spline(knots: list[complex]) -> Shape:
    """A smooth open curve through at least three points."""
    first = 3 * (knots[0] - knots[1]) + knots[2]
    last = 3 * (knots[-1] - knots[-2]) + knots[-3]
    padded = [first, *knots, last]
    points = [knots[0]]
    for index in range(len(knots) - 1):
        a, b, c, d = padded[index : index + 4]
        points += [b + (c - a) / 6, c - (d - b) / 6, c]
    return Shape((Contour(tuple(points), False),))


_CIRCLE = path("M1 0C1 .5523 .5523 1 0 1S-1 .5523 -1 0S-.5523 -1 0 -1S1 -.5523 1 0Z")


def circle(x: float, y: float, radius: float) -> Shape:
    return _CIRCLE.at(x, y, radius)


def ellipse(x: float, y: float, across: float, down: float) -> Shape:
    return _CIRCLE.stretched(across, down).at(x, y)


def box(across: float, down: float, radius: float = 0) -> Shape:
    """A rectangle about the origin, given its half sizes and corner radius."""
    if not radius:
        return path("M-1 -1H1V1H-1Z").stretched(across, down)
    corner = path("M1 0C1 .5523 .5523 1 0 1")
    x, y = across - radius, down - radius
    first, *rest = (
        corner.at(x * right, y * low, radius, 90 * quarter)
        for quarter, (right, low) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
    )
    return first.joined(*rest)
