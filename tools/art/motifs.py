"""Small ornaments about the origin, roughly 10 units across and pointing up."""

from tools.art.geometry import Contour, Shape, circle, path, polar, polygon

DOT = circle(0, 0, 1)
LOZENGE = path("M0 -5L4 0L0 5L-4 0Z")
SPARK = path("M0 -5Q.9 -.9 5 0Q.9 .9 0 5Q-.9 .9 -5 0Q-.9 -.9 0 -5Z")
PETAL = path("M0 0Q4.4 -5 0 -10Q-4.4 -5 0 0Z")
QUATREFOIL = PETAL.at(0, -0.3, 0.55).spun(4)
TREFOIL = path("M0 -6C4 -3 2.4 -.6 1.4 .4C5 -3 8 3 1 3.4L1.6 6H0").symmetric()
CROSS = path("M0 -5H2.8L1 -1L5 -2.8V2.8L1 1L2.8 5H0").symmetric()
ERMINE_TAIL = path("M0 -5Q.6 0 3 3.4L1 2.8L0 5.4L-1 2.8L-3 3.4Q-.6 0 0 -5Z")
FLEUR = path(
    "M0 -7C3.4 -3.6 2.4 -1.6 1.2 1C3 -3.6 8.4 -1.6 5.6 2.6C5 .6 3 1 2.2 2.8L3 6L1 4.8L0 7"
).symmetric()


def star(points: int, outer: float, inner: float) -> Shape:
    step = 180 / points
    return polygon(polar((outer, inner)[n % 2], n * step - 90) for n in range(2 * points))


def scallops(count: int, radius: float, bulge: float) -> Shape:
    """A disc edged with round lobes."""
    step = 360 / count
    start, end = polar(radius, -90 - step / 2), polar(radius, -90 + step / 2)
    out = polar(bulge * 4 / 3, -90)
    lobe = Shape((Contour((start, start + out, end + out, end), False),))
    first, *rest = (lobe.at(0, 0, 1, n * step) for n in range(count))
    return first.joined(*rest)


def spiral(radius: float, half_turns: int = 3) -> Shape:
    """A scroll that starts at (radius, 0) and winds clockwise towards the origin."""
    points = [complex(radius)]
    for step in range(1, half_turns + 1):
        start, end = points[-1], (-1) ** step * radius * (1 - 0.88 * step / half_turns)
        bulge = (start - end) * 2j / 3
        points += [start + bulge, end + bulge, end]
    return Shape((Contour(tuple(points), False),))
