"""Crowns and caps. The origin is the middle of the brow band."""

from dataclasses import dataclass
from itertools import pairwise

from tools.art.curves import Track, brush, slivers, strands
from tools.art.figure import trims
from tools.art.geometry import Contour, Shape, circle, ellipse, gather, path
from tools.art.motifs import CROSS, DOT, LOZENGE, scallops
from tools.art.style import DULL_STEEL, GOLD, INK, OLD_GOLD, PALE_GOLD, STEEL, WHITE, Palette
from tools.art.svg import Canvas

_BROW = path("M-32 2Q0 -5 32 2")


@dataclass(frozen=True)
class Crown:
    """A circlet whose points each end in a finial, over an optional velvet cap."""

    points: int
    height: float
    flare: float
    finial: Shape
    peak: float = 0
    cap: bool = False
    pearled: bool = False

    def __call__(self, canvas: Canvas, palette: Palette) -> None:
        if self.cap:
            canvas.draw(path("M-29 -2C-42 -42 42 -42 29 -2Z"), palette.main)
        places = [2 * n / (self.points - 1) - 1 for n in range(self.points)]
        feet = [complex(31 * u, -5 + 3 * u * u) for u in places]
        tips = [complex(self.flare * u, (5 + self.peak) * u * u - self.height) for u in places]
        rim = [-31 + 1j, -31 + 1j, tips[0], tips[0]]
        for (left, right), tip in zip(pairwise(feet), tips[1:], strict=True):
            rim += [left + left.real * 0.1 - 1j, right + right.real * 0.1 - 1j, tip]
        facets = Shape()
        for foot, tip in zip(feet[1:-1], tips[1:-1], strict=True):
            facets += LOZENGE.at(0, 0, 0.62).placed(foot + (tip - foot) * 0.3)
        canvas.draw(Shape((Contour(tuple(rim), False),)).joined(path("M31 1Q0 -4 -31 1")), GOLD)
        canvas.fill(facets, palette.deep)
        finials = gather(
            self.finial.at(tip.real, tip.imag, 1, 22 * u)
            for u, tip in zip(places, tips, strict=True)
        )
        canvas.draw(finials, WHITE if self.pearled else GOLD, INK, 1)
        trims.jewels(canvas, _BROW, 9, palette)


def imperial_crown(canvas: Canvas, palette: Palette) -> None:
    canvas.draw(path("M0 -27C14 -38 48 -34 30 0H0").symmetric(), palette.main)
    arches = path("M30 0C46 -32 14 -35 0 -25").paired()
    canvas.draw(brush(arches, 6, 6, 6), GOLD)
    canvas.fill(Track(arches).row(DOT.at(0, 0, 1.6), 7).paired(), palette.deep)
    canvas.draw(path("M0 -29H4V0H0").symmetric(), GOLD)
    canvas.draw(CROSS.at(0, -37, 1.2), GOLD, INK, 1)
    canvas.draw(circle(0, -29, 3.6), WHITE, INK, 1)
    canvas.draw(CROSS.at(0, -13, 1.5) + CROSS.at(19, -10, 1.2, 10).paired(), PALE_GOLD, INK, 0.9)
    trims.jewels(canvas, _BROW, 10, palette)


def _draw_plume(canvas: Canvas, spine: str, width: float, colour: str) -> None:
    curve = path(spine)
    track = Track(curve)
    canvas.draw(brush(curve, 1.5, width * 0.7, width, width * 0.9, 0), colour)
    barb = path("M4 -1Q1 -.7 0 0Q1 .7 4 1").stretched(1.2, width * 0.3)
    barbs = gather(barb.placed(*track.pose(step / 12)) for step in range(2, 10))
    canvas.line(barbs, DULL_STEEL if colour == WHITE else OLD_GOLD, 0.8)
    canvas.fill(brush(curve, 1.4, 1, 0), INK)


def _draw_brooch(canvas: Canvas, palette: Palette) -> None:
    canvas.draw(scallops(8, 5.4, 1.8), GOLD, INK, 0.9)
    canvas.draw(circle(0, 0, 3), palette.accent, INK, 0.7)


def beret(canvas: Canvas, palette: Palette) -> None:
    _draw_plume(canvas, "M-18 -12C-6 -44 34 -44 52 -16", 15, WHITE)
    canvas.draw(
        path("M-31 0C-52 -6 -46 -24 -16 -27C16 -30 54 -18 48 -2C46 4 38 5 31 3Z"), palette.main
    )
    slashes = path(
        "M-24 -5Q-34 -10 -33 -19M-11 -7Q-17 -14 -14 -23M3 -7Q3 -16 6 -23"
        "M16 -6Q21 -12 23 -19M28 -3Q36 -6 39 -11"
    )
    canvas.fill(slivers(slashes, 4.4), PALE_GOLD)
    trims.pearls(canvas, _BROW, 11, palette)


def toque(canvas: Canvas, palette: Palette) -> None:
    left, right = path("M-30 0Q-31 -16 -41 -28"), path("M30 0Q31 -16 41 -28")
    top = path("M-41 -28Q0 -40 41 -28")
    canvas.draw(left.joined(top, right.reversed()), palette.main)
    pleats = strands(left, right, 6).mapped(lambda p: p - 0.15j * p.imag * (abs(p.real) / 41 - 1))
    canvas.fill(brush(pleats, 1, 3, 5.5), palette.deep)
    trims.cord(canvas, top, 6, palette)
    trims.teeth(canvas, _BROW, 12, palette)


def hunting_cap(canvas: Canvas, palette: Palette) -> None:
    canvas.draw(path("M-32 0C-24 -20 -4 -36 14 -36C26 -32 32 -16 34 2Z"), palette.main)
    canvas.fill(brush(path("M12 -34Q0 -24 -4 -6"), 0, 4, 0), palette.deep)
    _draw_plume(canvas, "M12 -6C20 -26 36 -38 58 -39", 13, PALE_GOLD)
    canvas.draw(
        path("M-45 4.5C-22 -4 8 -12 36 -21C41 -12 39 0 34 8C8 0 -22 2 -45 4.5Z"), palette.accent
    )
    trims.cord(canvas, path("M-47 3.5C-22 -4 8 -12 37 -20"), 4.6, palette)
    _draw_brooch(canvas.at(23, -5), palette)


def helmet(canvas: Canvas, palette: Palette) -> None:
    _draw_plume(canvas, "M-4 -28C10 -46 50 -42 52 -4", 15, WHITE)
    canvas.draw(path("M-22 -18C-18 -44 20 -44 25 -18Z"), palette.main)
    canvas.draw(path("M-30 0C-30 -38 32 -38 32 0Z"), STEEL)
    canvas.fill(path("M10 -27C24 -23 31 -12 31 0H18Q20 -16 10 -27Z"), DULL_STEEL)
    canvas.fill(ellipse(0, 0, 2.2, 7).at(-16, -17, 1, 42), WHITE)
    trims.pearls(canvas, _BROW.at(1, -6, 0.96), 11, palette)
    canvas.draw(path("M-48 -9C-26 2 26 2 50 -8C44 6 24 8 1 7C-22 7 -42 5 -48 -9Z"), GOLD)
    canvas.line(path("M-41 -3C-24 5 26 6 43 -2"), OLD_GOLD, 1)
