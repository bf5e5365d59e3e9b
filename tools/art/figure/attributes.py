"""What the figures hold. Each stands upright with the grip at the origin."""

from tools.art.curves import Track, brush
from tools.art.geometry import Shape, box, circle, gather, path
from tools.art.motifs import CROSS, DOT, FLEUR, PETAL, scallops, spiral, star
from tools.art.style import DULL_STEEL, GOLD, INK, LEAF, OLD_GOLD, PALE_GOLD, STEEL, WHITE, Palette
from tools.art.svg import Canvas

WOOD = "#8a5330"


def _draw_shaft(canvas: Canvas, top: float, colour: str, stripe: str) -> None:
    canvas.draw(box(3.2, (26 - top) / 2, 3).at(0, (26 + top) / 2), colour)
    twist = path("M-2 -2.7L1.6 2.7H4.4L.8 -2.7Z")
    canvas.fill(Track(path(f"M0 22V{top + 4}")).row(twist, 8), stripe)


def _draw_stem(canvas: Canvas) -> None:
    canvas.draw(brush(path("M1 22C-2 0 -1 -30 2 -62"), 2.6, 3.2, 2.6), LEAF, INK, 0.9)
    places = ((0, -26, 2.5, 48), (0, -34, 2, -42))
    canvas.draw(gather(PETAL.at(*place) for place in places), LEAF, INK, 1)
    canvas.line(gather(path("M0 -1V-7.5").at(*place) for place in places), PALE_GOLD, 0.7)


def sword(canvas: Canvas, palette: Palette) -> None:
    blade = path("M0 -134L6 -119L7 -22H0").symmetric()
    canvas.draw(blade, STEEL)
    canvas.fill(path("M0 -134L6 -119L7 -22H0Z"), DULL_STEEL)
    canvas.draw(box(3.6, 20), palette.deep)
    guard = path("M0 -31Q5 -25 12 -26Q19 -27 21 -32L24 -27Q20 -19 10 -20Q4 -20 0 -16")
    canvas.draw(guard.symmetric() + circle(0, 21, 6), GOLD)
    canvas.draw(circle(22.5, -31, 3.2).paired(), GOLD, INK, 1)
    canvas.fill(circle(0, -23.5, 2.8) + circle(0, 21, 2.6), palette.accent)


def axe(canvas: Canvas, palette: Palette) -> None:
    head = canvas.at(0, -58)
    head.draw(path("M0 -7Q16 -6 25 -21C39 -8 39 14 23 27Q19 8 0 8Z"), DULL_STEEL)
    head.draw(path("M25 -21C39 -8 39 14 23 27L21 19C30 10 30 -4 21 -15.5Z"), WHITE, INK, 0.9)
    head.draw(path("M0 -5L-17 1L0 6Z") + PETAL.at(0, -14, 2.6), STEEL)
    head.fill(CROSS.at(17, 1.5, 0.9), PALE_GOLD)
    _draw_shaft(canvas, -76, palette.deep, GOLD)
    head.draw(box(5, 10, 2), GOLD)


def halberd(canvas: Canvas, palette: Palette) -> None:
    head = canvas.at(0, -76)
    head.draw(path("M0 -56Q2 -32 7 -22L2 -10H0").symmetric(), STEEL)
    head.fill(path("M0 -56Q2 -32 7 -22L2 -10H0Z"), DULL_STEEL)
    blade = path("M0 4Q16 8 24 -4C35 6 35 26 24 38Q18 18 0 20Z")
    head.draw(blade + path("M0 7Q-9 8 -15 2Q-13 16 0 17Z"), STEEL)
    head.fill(brush(path("M25 2Q33 16 25 31"), 0, 3.4, 0) + circle(16, 14, 2.4), DULL_STEEL)
    _draw_shaft(canvas, -88, WOOD, GOLD)
    head.draw(path("M0 24H3Q8 34 7 44H0").symmetric(), palette.accent)
    head.draw(box(4.6, 12, 2).at(0, 13), GOLD)


def lance(canvas: Canvas, palette: Palette) -> None:
    flag = path("M0 -96C14 -98 20 -82 38 -82L27 -74L37 -60C20 -58 14 -72 0 -70Z")
    canvas.draw(flag.at(0, 16), palette.main)
    canvas.fill(brush(path("M3 -83C12 -84 18 -76 26 -74").at(0, 16), 6, 6, 4), GOLD)
    _draw_shaft(canvas, -98, WHITE, palette.main)
    canvas.draw(PETAL.stretched(0.85, 1).at(0, -96, 3.7), STEEL)
    canvas.fill(path("M0 -133Q13.6 -114.5 0 -96Z"), DULL_STEEL)
    canvas.draw(box(6, 2.6, 2).at(0, -96), GOLD)


def arrow(canvas: Canvas, palette: Palette) -> None:
    canvas.draw(box(2, 62, 2).at(0, -46), WOOD)
    canvas.draw(path("M0 -132Q3 -116 10 -100L0 -106").symmetric(), STEEL)
    canvas.fill(path("M0 -132Q3 -116 10 -100L0 -106Z"), DULL_STEEL)
    canvas.draw(path("M2 14Q9 18 9 24V38L2 32Z").paired(), WHITE)
    canvas.line(path("M2 20L9 26M2 26L9 32").paired(), palette.main, 1.5)
    canvas.draw(box(2, 11, 2).at(0, 24) + box(3.4, 4, 1).at(0, -98), GOLD)


def sceptre(canvas: Canvas, palette: Palette) -> None:
    _draw_shaft(canvas, -92, GOLD, OLD_GOLD)
    canvas.draw(FLEUR.at(0, -116, 2.1), GOLD)
    canvas.draw(circle(0, -95, 7.5), palette.accent)
    canvas.fill(circle(-2.5, -97.5, 1.8), WHITE)
    canvas.draw(gather(box(6, 2.2, 2).at(0, y) for y in (-109, -86, -50, 24)), PALE_GOLD, INK, 1)


def wand(canvas: Canvas, palette: Palette) -> None:
    _draw_shaft(canvas.at(0, 0, 0.8), -96, GOLD, palette.deep)
    head = canvas.at(0, -88)
    head.draw(star(8, 13, 6).at(0, 0, 1, 22.5), PALE_GOLD, INK, 0.9)
    head.draw(star(4, 19, 6).stretched(0.85, 1), GOLD, INK, 1)
    head.draw(circle(0, 0, 4.4), palette.accent, INK, 0.9)


def rose(canvas: Canvas, palette: Palette) -> None:
    _draw_stem(canvas)
    bloom = canvas.at(2, -66)
    bloom.draw(PETAL.at(0, -8, 1.4).spun(5).at(0, 0, 1, 36), LEAF, INK, 0.9)
    bloom.draw(scallops(5, 12.5, 8), palette.main)
    bloom.draw(scallops(5, 7, 5).at(0, 0, 1, 36), WHITE, INK, 0.9)
    bloom.draw(circle(0, 0, 4.4), GOLD, INK, 0.9)
    bloom.line(spiral(3, 2), OLD_GOLD, 0.8)


def tulip(canvas: Canvas, palette: Palette) -> None:
    _draw_stem(canvas)
    bloom = canvas.at(2, -56)
    bloom.draw(PETAL.at(0, -2, 3.6), palette.deep)
    petal = path("M0 0C-18 -2 -11 -22 -16 -33C0 -28 8 -12 0 0Z")
    for side in (bloom.at(0, 0, flip=True), bloom):
        side.draw(petal, palette.main)
        side.fill(brush(path("M-3 -3Q-6 -14 -11 -26"), 0, 4, 0), GOLD)


def lily(canvas: Canvas, palette: Palette) -> None:
    _draw_stem(canvas)
    bloom = canvas.at(2, -68, 1, 10)
    for turn in (60, 0):
        bloom.draw(PETAL.at(0, 0, 2.2, turn).spun(3), WHITE, INK, 1)
    bloom.fill(PETAL.stretched(0.5, 1).at(0, 0, 1.3).spun(6), GOLD)
    bloom.fill(DOT.at(0, -6, 1.2).spun(6) + DOT.at(0, 0, 2.4), palette.accent)


def bough(canvas: Canvas, palette: Palette) -> None:
    """A branch of laurel."""
    stem = path("M0 22C1 -20 3 -56 -3 -92")
    track = Track(stem)
    canvas.draw(brush(stem, 3.4, 3, 2), WOOD, INK, 0.9)
    leaves = veins = berries = Shape()
    for step in range(9):
        turn = 90 if step == 8 else 90 + 36 * (-1) ** step
        pose = track.pose(0.4 + step * 0.075)
        leaves += PETAL.at(0, 0, 2.3, turn).placed(*pose)
        veins += path("M0 -1V-7.5").at(0, 0, 2.3, turn).placed(*pose)
        if step % 3 == 1:
            berries += circle(1, 5 * (-1) ** (step + 1), 2.6).placed(*pose)
    canvas.draw(leaves, LEAF, INK, 1)
    canvas.line(veins, PALE_GOLD, 0.7)
    canvas.draw(berries, GOLD, INK, 0.8)


def orb(canvas: Canvas, palette: Palette) -> None:
    canvas.draw(CROSS.at(0, -21, 1.5), GOLD, INK, 1)
    canvas.draw(circle(0, 0, 15), palette.accent)
    canvas.fill(brush(path("M-11 -4Q-10 -9 -5 -11"), 0, 2.6, 0), WHITE)
    bands = path("M0 -15H2.6V-1Q9 -1 14.8 -3V2.5Q8 5 0 5").symmetric()
    canvas.draw(bands, GOLD, INK, 0.9)
