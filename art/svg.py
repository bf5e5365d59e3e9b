"""A canvas that writes compact SVG Tiny 1.2."""

from __future__ import annotations

from art.geometry import Shape
from art.style import INK

OUTLINE = 1.25


def number(value: float) -> str:
    """One decimal at most; the nudge makes ties round alike on every platform."""
    return f"{round(value + 1e-6, 1) + 0.0:g}"


def _point(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def path_data(shape: Shape) -> str:
    parts = []
    for contour in shape.contours:
        parts.append(f"M{_point(contour.points[0])}")
        for segment in contour.segments():
            a, b, c, d = map(_point, segment)
            if a != b or c != d:
                parts.append(f"C{b} {c} {d}")
            elif a != d:
                parts.append(f"L{d}")
        if contour.closed:
            parts.append("Z")
    return "".join(parts)


class Canvas:
    """Shapes in painting order. A view made by `at` paints on the same sheet."""

    def __init__(self) -> None:
        self._definitions: list[str] = []
        self._elements: list[str] = []
        self._frames: tuple[tuple[float, float, float, float, bool], ...] = ()

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> Canvas:
        """A view with its own origin, scale, rotation and handedness; line widths stay."""
        view = Canvas()
        view._definitions, view._elements = self._definitions, self._elements
        view._frames = ((x, y, scale, turn, flip), *self._frames)
        return view

    def _path(self, shape: Shape, attributes: str) -> None:
        for x, y, scale, turn, flip in self._frames:
            shape = (shape.mirrored() if flip else shape).at(x, y, scale, turn)
        if shape.contours:
            self._elements.append(f'<path {attributes} d="{path_data(shape)}"/>')

    def fill(self, shape: Shape, colour: str) -> None:
        self._path(shape, f'fill="{colour}"')

    def line(self, shape: Shape, colour: str = INK, width: float = OUTLINE) -> None:
        self.draw(shape, "none", colour, width)

    def draw(self, shape: Shape, colour: str, edge: str = INK, width: float = OUTLINE) -> None:
        """Fill and outline."""
        self._path(shape, f'fill="{colour}" stroke="{edge}" stroke-width="{width:g}"')

    def define(self, name: str, part: Canvas) -> None:
        self._definitions += [*part._definitions, f'<g id="{name}">', *part._elements, "</g>"]

    def use(self, name: str, x: float = 0, y: float = 0, inverted: bool = False) -> None:
        """Paint a defined part at a place on the sheet, whatever the view."""
        sign = -1 if inverted else 1
        matrix = f"matrix({sign} 0 0 {sign} {_point(complex(x, y))})"
        self._elements.append(f'<use xlink:href="#{name}" transform="{matrix}"/>')

    def both_ways(self, name: str, part: Canvas, x: float, y: float) -> None:
        """Paint a part about a point, upright and again upside down."""
        self.define(name, part)
        self.use(name, x, y, inverted=True)
        self.use(name, x, y)

    def glow(self, shape: Shape, colour: str, strength: float) -> None:
        """Paint a colour that fades from the middle of a shape to nothing at its sides."""
        name = f"glow{len(self._definitions)}"
        self._definitions.append(
            f'<radialGradient id="{name}" cx="0.5" cy="0.5" r="0.5">'
            f'<stop offset="0" stop-color="{colour}" stop-opacity="{strength:g}"/>'
            f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        )
        self.fill(shape, f"url(#{name})")

    def document(self, width: int, height: int, paper: str | None = None) -> str:
        lines = [
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'version="1.2" baseProfile="tiny" viewBox="0 0 {width} {height}" '
            'stroke-linejoin="round" stroke-linecap="round">'
        ]
        if self._definitions:
            lines += ["<defs>", *self._definitions, "</defs>"]
        if paper:
            lines.append(f'<rect width="{width}" height="{height}" fill="{paper}"/>')
        return "\n".join([*lines, *self._elements, "</svg>", ""])
