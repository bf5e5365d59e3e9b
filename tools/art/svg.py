"""A canvas that writes SVG Tiny 1.2 with fills alone, which Qt paints fastest."""

from __future__ import annotations

from copy import copy

from tools.art.geometry import Shape
from tools.art.outlines import swollen, traced
from tools.art.style import INK

OUTLINE = 1.15


def _snapped(point: complex) -> complex:
    """To a tenth of a unit; the nudge makes ties round alike on every platform."""
    return complex(round(point.real + 1e-6, 1), round(point.imag + 1e-6, 1))


def _numbers(*points: complex) -> str:
    values = (round(value, 1) + 0.0 for point in points for value in (point.real, point.imag))
    return " ".join(f"{value:g}" for value in values).replace(" -", "-")


def path_data(shape: Shape) -> str:
    """Relative path data for filling, which closes each contour by itself."""
    parts = []
    for contour in shape.mapped(_snapped).contours:
        parts.append(f"M{_numbers(contour.points[0])}")
        for a, b, c, d in contour.segments():
            if a == d:
                continue
            if max(abs(((control - a) / (d - a)).imag) for control in (b, c)) * abs(d - a) < 0.15:
                parts.append(f"l{_numbers(d - a)}")
            else:
                parts.append(f"c{_numbers(b - a, c - a, d - a)}")
    return "".join(parts)


class Canvas:
    """Shapes in painting order. A view made by `at` paints on the same sheet.

    A piecemeal canvas writes a path for each contour of a shape without holes. Qt paints that
    many times faster when the contours are spread over the whole card.
    """

    def __init__(self, piecemeal: bool = False) -> None:
        self._piecemeal = piecemeal
        self._definitions: list[str] = []
        self._elements: list[str] = []
        self._frames: tuple[tuple[float, float, float, float, bool], ...] = ()

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> Canvas:
        """A view with its own origin, scale, rotation and handedness; line widths stay."""
        view = copy(self)
        view._frames = ((x, y, scale, turn, flip), *self._frames)
        return view

    def _on_sheet(self, shape: Shape) -> Shape:
        for x, y, scale, turn, flip in self._frames:
            shape = (shape.mirrored() if flip else shape).at(x, y, scale, turn)
        return shape

    def _paint(self, shape: Shape, colour: str) -> None:
        apart = self._piecemeal and shape.solid() in (shape, shape.reversed())
        for piece in shape.pieces() if apart else [shape]:
            if piece.contours:
                self._elements.append(f'<path fill="{colour}" d="{path_data(piece)}"/>')

    def fill(self, shape: Shape, colour: str) -> None:
        self._paint(self._on_sheet(shape), colour)

    def veil(self, shape: Shape, colour: str, opacity: float) -> None:
        """Fill, letting what is beneath show through."""
        data = path_data(self._on_sheet(shape))
        self._elements.append(f'<path fill="{colour}" fill-opacity="{opacity:g}" d="{data}"/>')

    def line(self, shape: Shape, colour: str = INK, width: float = OUTLINE) -> None:
        self._paint(traced(self._on_sheet(shape), width), colour)

    def draw(self, shape: Shape, colour: str, edge: str = INK, width: float = OUTLINE) -> None:
        """Fill, with an edge round the outside."""
        self._paint(swollen(self._on_sheet(shape), width), edge)
        self.fill(shape.solid(), colour)

    def define(self, name: str, part: Canvas) -> None:
        self._definitions += [*part._definitions, f'<g id="{name}">', *part._elements, "</g>"]

    def use(self, name: str, x: float = 0, y: float = 0, inverted: bool = False) -> None:
        """Paint a defined part at a place on the sheet, whatever the view."""
        sign = -1 if inverted else 1
        matrix = f"matrix({sign} 0 0 {sign} {_numbers(complex(x, y))})"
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
            f'version="1.2" baseProfile="tiny" fill-rule="nonzero" viewBox="0 0 {width} {height}">'
        ]
        if self._definitions:
            lines += ["<defs>", *self._definitions, "</defs>"]
        if paper:
            lines.append(f'<rect width="{width}" height="{height}" fill="{paper}"/>')
        return "\n".join([*lines, *self._elements, "</svg>", ""])
