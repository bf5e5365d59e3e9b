"""A canvas for polished things, and the shapes that they share."""

from collections.abc import Iterator
from contextlib import contextmanager

from tools.art.geometry import Shape, box, ellipse, polar, polygon
from tools.art.svg import Canvas

Colours = tuple[str, ...]

BRASS = ("#fff1b8", "#e2b04c", "#a26d1c", "#eec667", "#8a5a16")
GILT = ("#fff6c4", "#f7c63e", "#c9820f")
ROSE_GOLD = ("#ffeadb", "#e9ab8c", "#9c5a48", "#f2bfa2", "#7f4538")
CHROME = ("#ffffff", "#b4c4da", "#5b6c8c", "#d5e1f0", "#4a5876")


class GlossyCanvas(Canvas):
    @contextmanager
    def placed(self, x: float, y: float, scale: float, turn: float = 0) -> Iterator[None]:
        """Move, scale and turn what is painted meanwhile, line widths and blends included."""
        move = f"translate({x:g} {y:g}) scale({scale:g}) rotate({turn:g})"
        self._elements.append(f'<g transform="{move}">')
        yield
        self._elements.append("</g>")

    def shade(self, shape: Shape, colours: Colours, across: bool = False) -> None:
        """Fill with colours that blend downwards, or from left to right."""
        ends = f'x1="0" y1="0" x2="{across:d}" y2="{not across:d}"'
        self._blend(shape, "linearGradient", ends, colours)

    def swell(self, shape: Shape, colours: Colours, edge: str = "") -> None:
        """Fill as a round thing that is lit from the upper left."""
        if edge:
            self.draw(shape, edge, edge, 2)
        self._blend(shape, "radialGradient", 'cx="0.36" cy="0.3" r="0.78"', colours)

    def plate(self, shape: Shape, colours: Colours, edge: str, width: float = 2) -> None:
        self.draw(shape, edge, edge, width)
        self.shade(shape, colours)

    def gleam(self, x: float, y: float, size: float, turn: float = -40) -> None:
        self.veil(ellipse(0, 0, size, size * 0.48).at(x, y, 1, turn), "#fff", 0.7)

    def sparkle(self, x: float, y: float, size: float, colour: str = "#fff") -> None:
        self.fill(star(4, size, size * 0.2).at(x, y), colour)

    def _blend(self, shape: Shape, kind: str, place: str, colours: Colours) -> None:
        name = f"blend{len(self._definitions)}"
        stops = "".join(
            f'<stop offset="{n / (len(colours) - 1):.3g}" stop-color="{colour}"/>'
            for n, colour in enumerate(colours)
        )
        self._definitions.append(f'<{kind} id="{name}" {place}>{stops}</{kind}>')
        self.fill(shape, f"url(#{name})")


def bearing(radius: float, degrees: float) -> complex:
    """A point clockwise from straight up."""
    return polar(radius, degrees - 90)


def star(points: int, outer: float, inner: float) -> Shape:
    return polygon(bearing(inner if n % 2 else outer, n * 180 / points) for n in range(points * 2))


def slab(left: float, top: float, width: float, height: float, radius: float = 0) -> Shape:
    return box(width / 2, height / 2, radius).at(left + width / 2, top + height / 2)
