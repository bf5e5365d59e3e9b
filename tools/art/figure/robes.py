"""The garments. The origin is the middle of the card; each cut draws the upper figure's half."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art.curves import Track, brush, slivers, strands
from tools.art.figure import trims
from tools.art.figure.faces import SHADE, SKIN
from tools.art.figure.weaves import woven
from tools.art.geometry import Shape, box, circle, gather, path, polar, polygon
from tools.art.motifs import LOZENGE, scallops
from tools.art.style import DULL_STEEL, GOLD, INK, OLD_GOLD, WHITE, Palette
from tools.art.svg import Canvas


@dataclass(frozen=True)
class Robe:
    """A cut of garment with its brocade motif, two borders and the weave of its breast."""

    cut: "Callable[[Canvas, Robe, Palette], None]"
    motif: Shape
    major: trims.Trim
    minor: trims.Trim
    weave: Shape


def _sides(canvas: Canvas) -> tuple[Canvas, Canvas]:
    return canvas, canvas.at(0, 0, flip=True)


def _draw_brocade(canvas: Canvas, panel: Shape, motif: Shape, colour: str) -> None:
    canvas.fill(panel, colour)
    canvas.fill(trims.scatter(panel, motif, 21), GOLD)


def _draw_weave(canvas: Canvas, weave: Shape, left: Shape, right: Shape, colour: str) -> None:
    canvas.fill(left.joined(right.reversed()), colour)
    canvas.fill(woven(weave, left, right), GOLD)


def _draw_puff(canvas: Canvas, palette: Palette, lining: str) -> None:
    """A paned sleeve on the right shoulder."""
    inner = path("M60 -67C56 -50 64 -20 74 0")
    outer = path("M60 -67C104 -68 128 -34 115 0")
    canvas.draw(inner.joined(outer.reversed()), palette.main)
    seams = strands(inner, outer, 3)
    canvas.fill(slivers(seams, 8), palette.deep)
    canvas.fill(slivers(seams, 3.6), lining)


def mantle(canvas: Canvas, robe: Robe, palette: Palette) -> None:
    """A king's: a bordered cloak with broad lapels, open over a tunic and a chain."""
    hem = path("M34 -74C56 -64 82 -66 98 -50C110 -38 114 -20 114 0")
    lapel = path("M31 -78C50 -62 52 -26 50 0")
    opening = path("M40 -62V0")
    _draw_weave(canvas, robe.weave, opening.stretched(-1, 1), opening, palette.deep)
    canvas.fill(box(30, 8).at(0, -69), palette.deep)
    trims.pearls(canvas, path("M-42 -58C-30 -24 30 -24 42 -58"), 12, palette)
    for side in _sides(canvas):
        _draw_brocade(side, hem.joined(lapel.reversed()), robe.motif, palette.main)
        robe.minor(side, hem, 14, palette)
        robe.major(side, lapel, 24, palette)


def gown(canvas: Canvas, robe: Robe, palette: Palette) -> None:
    """A queen's: a low neckline, a pointed stomacher and full sleeves."""
    armhole = path("M54 -67C66 -50 72 -24 72 0")
    front = path("M42 -60C42 -36 34 -16 22 0")
    neckline = path("M-44 -68C-40 -28 40 -28 44 -68")
    _draw_weave(canvas, robe.weave, front.stretched(-1, 1), front, palette.accent)
    for side in _sides(canvas):
        _draw_puff(side, palette, WHITE)
        panel = armhole.joined(front.reversed(), path("M42 -60V-68"))
        _draw_brocade(side, panel, robe.motif, palette.deep)
        side.draw(Track(front).ribbon(4), WHITE, INK, 0.9)
        robe.minor(side, armhole, 13, palette)
    shoulders = path("M44 -68C30 -71 16 -72 14 -84H-12C-14 -72 -30 -71 -44 -68")
    canvas.draw(neckline.joined(shoulders), SKIN)
    canvas.fill(path("M-12 -84H14Q14.6 -77 18 -74Q4 -65 -14.6 -76Z"), SHADE)
    trims.necklace(canvas, path("M-19 -72C-14 -56 16 -56 21 -72"), 2.3)
    canvas.draw(LOZENGE.at(1, -53, 0.9), palette.main, OLD_GOLD, 1.2)
    robe.major(canvas, neckline, 13, palette)


def doublet(canvas: Canvas, robe: Robe, palette: Palette) -> None:
    """A jack's: particoloured, with slashed sleeves and a baldric."""
    armhole, placket = path("M58 -68C68 -50 72 -24 72 0"), path("M0 -76V0")
    _draw_brocade(canvas, placket.joined(armhole.reversed()), robe.motif, palette.deep)
    _draw_weave(canvas.at(0, 0, flip=True), robe.weave, placket, armhole, palette.main)
    canvas.draw(box(2.5, 32).at(0, -32), WHITE, INK, 0.9)
    for side in _sides(canvas):
        _draw_puff(side, palette, GOLD)
        side.draw(Track(path("M16 -76L60 -68")).ribbon(5), GOLD)
        robe.minor(side, armhole, 13, palette)
    robe.major(canvas, path("M2 -7C24 -20 40 -44 42 -74"), 18, palette)


def draw_ruff(canvas: Canvas) -> None:
    """A pleated collar, in the coordinates of the face."""
    ruff = canvas.at(3, 47, 1, -6)
    ruff.draw(scallops(18, 31, 3).stretched(1, 0.42), WHITE, INK, 1.1)
    pleats = gather(
        polygon([polar(14, a), polar(31, a)], False) for a in (n * 20 for n in range(10))
    )
    ruff.line(pleats.stretched(1, 0.42), DULL_STEEL, 0.9)


def draw_standing_collar(canvas: Canvas, palette: Palette) -> None:
    """A fan of lace behind the head."""
    lace = canvas.at(3, 22)
    lace.draw(scallops(20, 51, 4.6).stretched(1, 0.8), WHITE, INK, 1.1)
    lace.line(
        (path("M20 0H44").at(0, 0, 1, 9).spun(20) + circle(0, 0, 44)).stretched(1, 0.8),
        DULL_STEEL,
        0.8,
    )
    lace.fill(LOZENGE.at(0, -49.5, 0.55).spun(20).stretched(1, 0.8), OLD_GOLD)


def draw_veil(canvas: Canvas, palette: Palette) -> None:
    """A veil that falls from the crown to the shoulders."""
    edge = path("M26 -32C46 -16 40 20 56 54")
    veil = canvas.at(3, 0)
    veil.draw(edge.symmetric(), palette.deep)
    for side in _sides(veil):
        side.draw(brush(edge, 5, 8, 10), WHITE)
        side.fill(Track(edge).row(LOZENGE.at(0, 0, 0.45, 90), 7), OLD_GOLD)
