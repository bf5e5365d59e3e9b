"""The garments. The origin is the middle of the card; each cut draws the upper figure's half."""

from collections.abc import Callable
from dataclasses import dataclass

from art.curves import Track, blend, brush, strands
from art.figure import trims
from art.figure.faces import SHADE, SKIN
from art.geometry import Shape, box, circle, gather, path, polar, polygon
from art.motifs import LOZENGE, scallops
from art.style import DULL_STEEL, GOLD, INK, OLD_GOLD, PALE_GOLD, WHITE, Palette
from art.svg import Canvas


@dataclass(frozen=True)
class Robe:
    """A cut of garment with its woven motif and its two borders."""

    cut: "Callable[[Canvas, Robe, Palette], None]"
    motif: Shape
    major: trims.Trim
    minor: trims.Trim


def _sides(canvas: Canvas) -> tuple[Canvas, Canvas]:
    return canvas, canvas.at(0, 0, flip=True)


def _draw_brocade(canvas: Canvas, panel: Shape, motif: Shape, colour: str) -> None:
    canvas.fill(panel, colour)
    canvas.fill(trims.scatter(panel, motif, 19), GOLD)
    canvas.fill(trims.scatter(panel, LOZENGE.at(0, 0, 0.34), 19, 0.5), WHITE)


def _draw_quilting(canvas: Canvas, panel: Shape, colour: str) -> None:
    canvas.fill(panel, GOLD)
    canvas.fill(trims.scatter(panel, LOZENGE.stretched(1.5, 1.44).at(0, 0, 0.98), 14), colour)


def _draw_puff(canvas: Canvas, palette: Palette, panes: int, lining: str) -> None:
    """A paned sleeve on the right shoulder."""
    inner = path("M62 -68C56 -50 64 -20 80 0")
    outer = path("M62 -68C116 -78 136 -30 112 0")
    outline = inner.joined(outer.reversed())
    canvas.draw(outline, palette.main)
    seams = strands(inner, outer, panes)
    canvas.draw(brush(seams, 0, 5, 6.4, 5.4, 2), lining, INK, 0.7)
    canvas.fill(brush(seams, 0, 1.2, 1.8, 1.2, 0), palette.deep)


def mantle(canvas: Canvas, robe: Robe, palette: Palette) -> None:
    """A king's: a bordered cloak with broad lapels, open over a quilted tunic."""
    hem = path("M34 -74C56 -64 84 -66 101 -50C113 -38 117 -20 117 .5")
    lapel = path("M33 -78C56 -62 58 -26 44 .5")
    _draw_quilting(canvas, path("M0 -70H34C56 -60 58 -26 44 .5H0").symmetric(), palette.deep)
    trims.jewels(canvas, path("M-50 -56C-34 -18 34 -18 50 -56"), 11, palette)
    for side in _sides(canvas):
        _draw_brocade(side, hem.joined(lapel.reversed()), robe.motif, palette.main)
        robe.minor(side, hem, 14, palette)
        robe.major(side, lapel, 24, palette)


def gown(canvas: Canvas, robe: Robe, palette: Palette) -> None:
    """A queen's: a low neckline, a pointed stomacher and full sleeves."""
    armhole = path("M56 -68C66 -50 74 -24 76 .5")
    front = path("M42 -68C44 -40 30 -16 10 .5")
    neckline = path("M-42 -68C-38 -30 38 -30 42 -68")
    canvas.fill(path("M0 -60H42C44 -40 30 -16 10 .5H0").symmetric(), palette.accent)
    canvas.line(gather(blend(front, front.stretched(-1, 1), n / 8) for n in range(1, 8)), GOLD, 1.2)
    for side in _sides(canvas):
        _draw_puff(side, palette, 4, WHITE)
        _draw_brocade(side, armhole.joined(front.reversed()), robe.motif, palette.deep)
        trims.cord(side, front, 8, palette)
        robe.minor(side, armhole, 13, palette)
    shoulders = path("M42 -68C30 -71 16 -72 14 -84H-12C-14 -72 -30 -71 -42 -68")
    canvas.draw(neckline.joined(shoulders), SKIN)
    canvas.fill(path("M-11.4 -84H13.4Q14 -77 18 -74Q2 -66 -13 -76Z"), SHADE)
    trims.necklace(canvas, path("M-19 -73C-14 -57 16 -57 21 -73"), 2.3)
    canvas.draw(LOZENGE.at(1, -54, 1.1), palette.main, OLD_GOLD, 1.2)
    robe.major(canvas, neckline, 14, palette)


def doublet(canvas: Canvas, robe: Robe, palette: Palette) -> None:
    """A jack's: particoloured, with slashed sleeves and a high collar."""
    armhole = path("M58 -70C68 -50 72 -24 74 .5")
    panel = path("M0 .5V-76H20Q40 -70 58 -70").joined(armhole)
    left = canvas.at(0, 0, flip=True)
    for side in _sides(canvas):
        _draw_puff(side, palette, 3, GOLD)
    _draw_brocade(canvas, panel, robe.motif, palette.deep)
    left.fill(panel, palette.main)
    chevrons = gather(path("M0 0L66 -22V-17L0 5Z").at(0, y) for y in range(-46, 0, 13))
    left.fill(chevrons, PALE_GOLD)
    for side in _sides(canvas):
        trims.cord(side, path("M16 -77Q40 -68 60 -68"), 6, palette)
        robe.minor(side, armhole, 14, palette)
    canvas.draw(box(5, 32).at(0, -32), GOLD)
    trims.necklace(canvas, path("M0 -56V0"), 2.4)


def draw_sash(canvas: Canvas, robe: Robe, palette: Palette) -> None:
    """Half of the band that joins the two figures, from the middle outwards."""
    if robe.cut is doublet:
        trims.cord(canvas, path("M0 0H116"), 9, palette)
        robe.major(canvas, path("M0 0C24 -16 42 -42 46 -73"), 20, palette)
    elif robe.cut is gown:
        trims.jewels(canvas, path("M0 0H115"), 10, palette)


def draw_ruff(canvas: Canvas) -> None:
    """A pleated collar, in the coordinates of the face."""
    ruff = canvas.at(3, 47, 1, -6)
    ruff.draw(scallops(22, 31, 3).stretched(1, 0.42), WHITE, INK, 1.1)
    pleats = gather(
        polygon([polar(14, a), polar(31, a)], False) for a in (n * 360 / 22 for n in range(12))
    )
    ruff.line(pleats.stretched(1, 0.42), DULL_STEEL, 0.9)


def draw_standing_collar(canvas: Canvas, palette: Palette) -> None:
    """A fan of lace behind the head."""
    lace = canvas.at(3, 22)
    lace.draw(scallops(26, 53, 3.6).stretched(1, 0.8), WHITE, INK, 1.1)
    lace.line((path("M20 0H44").spun(26) + circle(0, 0, 44)).stretched(1, 0.8), DULL_STEEL, 0.8)
    lace.fill(circle(0, -50, 1.7).spun(26).stretched(1, 0.8), OLD_GOLD)


def draw_veil(canvas: Canvas, palette: Palette) -> None:
    """A veil that falls from the crown to the shoulders."""
    edge = path("M26 -32C46 -16 40 20 56 54")
    veil = canvas.at(3, 0)
    veil.draw(edge.symmetric(), palette.deep)
    for side in _sides(veil):
        side.draw(brush(edge, 3, 7, 10), WHITE)
        side.fill(Track(edge).row(LOZENGE.at(0, 0, 0.45, 90), 7), OLD_GOLD)
