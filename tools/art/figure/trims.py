"""Patterns for cloth: borders that follow a curve and fabrics that fill a panel."""

from collections.abc import Callable
from itertools import pairwise

from tools.art.curves import Track, slivers
from tools.art.geometry import Shape, gather, path
from tools.art.motifs import DOT, ERMINE_TAIL, LOZENGE, PETAL, QUATREFOIL, spiral
from tools.art.style import GOLD, INK, OLD_GOLD, PALE_GOLD, WHITE, Palette
from tools.art.svg import Canvas

Trim = Callable[[Canvas, Shape, float, Palette], None]
"""Paints a border of a given width along a curve."""


def _ground(canvas: Canvas, curve: Shape, width: float, inlay: str | None = None) -> Track:
    track = Track(curve)
    canvas.draw(track.ribbon(width), GOLD)
    if inlay:
        canvas.fill(track.ribbon(width - 4.6), inlay)
    return track


def ermine(canvas: Canvas, curve: Shape, width: float, palette: Palette) -> None:
    track = _ground(canvas, curve, width, WHITE)
    swing = max(0, width / 2 - 8)
    tails = track.row(ERMINE_TAIL.at(0, 0, 0.95, -90), 19, swing)
    canvas.fill(tails + track.row(ERMINE_TAIL.at(0, 0, 0.95, -90), 19, -swing, True), INK)


def jewels(canvas: Canvas, curve: Shape, width: float, palette: Palette) -> None:
    track = _ground(canvas, curve, width)
    pitch = width * 1.5
    canvas.fill(track.row(LOZENGE.at(0, 0, width / 11.5, 90), pitch), palette.deep)
    canvas.fill(track.row(DOT.at(0, 0, width / 5.5), pitch, 0, True), WHITE)


def pearls(canvas: Canvas, curve: Shape, width: float, palette: Palette) -> None:
    track = _ground(canvas, curve, width, palette.deep)
    canvas.fill(track.row(DOT.at(0, 0, (width - 7.5) / 2), width - 4), WHITE)


def teeth(canvas: Canvas, curve: Shape, width: float, palette: Palette) -> None:
    track = _ground(canvas, curve, width, palette.accent)
    swing = width / 2 - 2.3
    canvas.fill(track.zigzag(width * 0.7, swing).joined(track.parallel(swing).reversed()), WHITE)


def laurel(canvas: Canvas, curve: Shape, width: float, palette: Palette) -> None:
    track = _ground(canvas, curve, width, palette.deep)
    sprig = PETAL.at(0, 0, width / 21, 42).paired().at(-3, 0, 1, 90)
    canvas.fill(track.row(sprig, width * 0.55), PALE_GOLD)


def scrolls(canvas: Canvas, curve: Shape, width: float, palette: Palette) -> None:
    track = _ground(canvas, curve, width)
    size = width * 0.33
    wave = spiral(size).at(0, 0, 1, 180) + path("M-1 0C-1.1 .8 -1.8 1.1 -2.6 1").at(0, 0, size)
    canvas.fill(slivers(track.row(wave.at(size * 0.6, 0), size * 2.9), 1.6), palette.deep)


def flowers(canvas: Canvas, curve: Shape, width: float, palette: Palette) -> None:
    track = _ground(canvas, curve, width, palette.accent)
    canvas.fill(track.row(QUATREFOIL.at(0, 0, width / 15, 45), width * 0.85), WHITE)


def cord(canvas: Canvas, curve: Shape, width: float, palette: Palette) -> None:
    track = _ground(canvas, curve, width)
    twist = path("M-.3 -.5H-.12L.3 .5H.12Z").at(0, 0, width)
    canvas.fill(track.row(twist, 6), OLD_GOLD)


def necklace(canvas: Canvas, curve: Shape, radius: float) -> None:
    canvas.draw(Track(curve).row(DOT.at(0, 0, radius), radius * 2 + 0.7), WHITE, INK, 0.6)


def _inside(point: complex, corners: list[complex]) -> bool:
    edges = ((a - point, b - point) for a, b in pairwise([*corners, corners[0]]))
    crossings = sum(
        (a.imag > 0) != (b.imag > 0) and (a.conjugate() * b).imag * (b - a).imag > 0
        for a, b in edges
    )
    return crossings % 2 == 1


def scatter(panel: Shape, motif: Shape, pitch: float, shift: float = 0) -> Shape:
    """A motif at each point of a diamond lattice that lies in a panel."""
    corners = panel.contours[0].flattened(8)
    reach = range(-round(280 / pitch), round(280 / pitch) + 1)
    points = (complex(i / 2 + shift, j * 0.6) * pitch for j in reach for i in reach if (i + j) % 2)
    return gather(motif.placed(point) for point in points if _inside(point, corners))
