"""A canvas for painted scenes: gradients, translucency, perspective and named spots."""

from __future__ import annotations

import json
from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from tools.art.geometry import Shape, box, ellipse, path, polar, polygon
from tools.art.svg import path_data


class Gradient(NamedTuple):
    """Even stops across a shape's bounds. A stop is `#rrggbb`, or `#rrggbb opacity`."""

    element: str
    course: str
    stops: tuple[str, ...]

    def definition(self, name: str) -> str:
        text = f'<{self.element} id="{name}" {self.course}>'
        for index, stop in enumerate(self.stops):
            colour, _, opacity = stop.partition(" ")
            text += f'<stop offset="{index / (len(self.stops) - 1):.3g}" stop-color="{colour}"'
            text += f' stop-opacity="{opacity}"/>' if opacity else "/>"
        return f"{text}</{self.element}>"


Paint = str | Gradient


def down(*stops: str) -> Gradient:
    return Gradient("linearGradient", 'x1="0" y1="0" x2="0" y2="1"', stops)


def across(*stops: str) -> Gradient:
    return Gradient("linearGradient", 'x1="0" y1="0" x2="1" y2="0"', stops)


def slant(*stops: str) -> Gradient:
    return Gradient("linearGradient", 'x1="0" y1="0" x2="1" y2="1"', stops)


def outward(*stops: str, x: float = 0.5, y: float = 0.5, reach: float = 0.5) -> Gradient:
    return Gradient("radialGradient", f'cx="{x}" cy="{y}" r="{reach}"', stops)


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> Shape:
    return box(width / 2, height / 2, radius).at(x + width / 2, y + height / 2)


def post(x: float, top: float, width: float, bottom: float, radius: float = 0) -> Shape:
    """A rectangle centred on x."""
    return rect(x - width / 2, top, width, bottom - top, radius)


def arch(x: float, top: float, width: float, bottom: float) -> Shape:
    """An opening with a round head, centred on x."""
    head = path("M-1 1C-1 .4477 -.5523 0 0 0S1 .4477 1 1").at(x, top, width / 2)
    return head.joined(rule(x + width / 2, bottom, x - width / 2, bottom))


def rule(*numbers: float) -> Shape:
    """Straight lines through x, y, x, y and so on."""
    return polygon(map(complex, numbers[::2], numbers[1::2]), closed=False)


def star(points: int, outer: float, inner: float) -> Shape:
    radii = [outer, inner] * points
    return polygon(polar(radius, 180 * step / points - 90) for step, radius in enumerate(radii))


class SceneCanvas:
    """Shapes in painting order. A view made by `at` or `through` paints on the same sheet."""

    def __init__(self, width: int = 1600, height: int = 1000, backdrop: str = "") -> None:
        self._size, self._backdrop = (width, height), backdrop
        self._gradients: dict[Gradient, str] = {}
        self._elements: list[str] = []
        self._spots: dict[str, list[int]] = {}
        self._move: Callable[[complex], complex] = lambda point: point

    def through(self, move: Callable[[complex], complex]) -> SceneCanvas:
        view, outer = copy(self), self._move
        view._move = lambda point: outer(move(point))
        return view

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> SceneCanvas:
        origin, factor = complex(x, y), polar(scale, turn)
        return self.through(lambda point: origin + factor * (-point.conjugate() if flip else point))

    def squashed(self, share: float) -> SceneCanvas:
        """A view whose heights are so much of their widths, for things that lie flat."""
        return self.through(lambda point: complex(point.real, point.imag * share))

    def both(self, x: float = 0) -> tuple[SceneCanvas, SceneCanvas]:
        """This view, and its reflection in the upright line at x."""
        return self, self.at(2 * x, 0, flip=True)

    def fill(self, shape: Shape | str, paint: Paint, opacity: float = 1) -> None:
        data = path_data(_shape(shape).mapped(self._move))
        clear = f' fill-opacity="{opacity:.2g}"' if opacity < 1 else ""
        self._elements.append(f'<path fill="{self._named(paint)}"{clear} d="{data}"/>')

    def line(self, shape: Shape | str, paint: Paint, width: float = 2, opacity: float = 1) -> None:
        for piece in _shape(shape).pieces():
            start, closed = piece.contours[0].points[0], piece.contours[0].closed
            scale = max(abs(self._move(start + step) - self._move(start)) for step in (1, 1j))
            data = path_data(piece.mapped(self._move)) + ("z" if closed else "")
            clear = f' stroke-opacity="{opacity:.2g}"' if opacity < 1 else ""
            pen = f'stroke="{self._named(paint)}" stroke-width="{width * scale + 1e-6:.1f}"{clear}'
            self._elements.append(f'<path {pen} d="{data}"/>')

    def draw(self, shape: Shape | str, paint: Paint, edge: Paint, width: float = 2) -> None:
        self.fill(shape, paint)
        self.line(shape, edge, width)

    def glow(self, x: float, y: float, wide: float, tall: float, colour: str, peak: float) -> None:
        """A pool of light, or of shadow, that fades to nothing at these two radii."""
        fading = outward(*(f"{colour} {share}" for share in (1, 0.66, 0.3, 0.09, 0)))
        self.fill(ellipse(x, y, wide, tall), fading, peak)

    def spot(self, name: str, shape: Shape) -> None:
        """Name the bounds of a shape, for the window to put something there."""
        low, high = shape.mapped(self._move).bounds()
        sides = low.real, low.imag, (high - low).real, (high - low).imag
        self._spots[name] = [round(side + 1e-6) for side in sides]

    def plan(self) -> str:
        spots = (f'  "{name}": {json.dumps(sides)}' for name, sides in self._spots.items())
        return f'{{"backdrop": "{self._backdrop}", "spots": {{\n' + ",\n".join(spots) + "\n}}\n"

    def document(self) -> str:
        width, height = self._size
        lines = [
            '<svg xmlns="http://www.w3.org/2000/svg" version="1.2" baseProfile="tiny" '
            f'viewBox="0 0 {width} {height}"><defs>',
            *(gradient.definition(name) for gradient, name in self._gradients.items()),
            '</defs><g fill="none" fill-rule="nonzero" stroke-linecap="round" '
            'stroke-linejoin="round">',
        ]
        if self._backdrop:
            lines.append(f'<rect width="{width}" height="{height}" fill="{self._backdrop}"/>')
        return "\n".join([*lines, *self._elements, "</g></svg>", ""])

    def _named(self, paint: Paint) -> str:
        if isinstance(paint, str):
            return paint
        return f"url(#{self._gradients.setdefault(paint, f'g{len(self._gradients)}')})"


def _shape(shape: Shape | str) -> Shape:
    return path(shape) if isinstance(shape, str) else shape
