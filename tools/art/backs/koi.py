"""The Koi back: two carp circling a water lily."""

from tools.art.backs.frame import begin, draw_band, finish
from tools.art.curves import slivers
from tools.art.geometry import Shape, circle, ellipse, gather, path, polar
from tools.art.motifs import PETAL
from tools.art.style import GOLD, INK
from tools.art.svg import Canvas

POND, SHALLOWS, DEPTHS = "#0c4a5a", "#1c8c94", "#08303e"
PEARL, VERMILION, PEACH = "#fff6e8", "#ec4c20", "#fcc49c"
PAD, PAD_VEIN, PINK = "#58a850", "#94d074", "#f490b0"
ORBIT = 76

BODY = path("M0 -86C13 -86 23 -66 24 -42C25 -4 12 40 4 72H0").symmetric()
TAIL = path("M0 60C10 72 28 88 28 122C16 116 6 108 0 96").symmetric()
FIN = path("M18 -50C36 -50 52 -34 50 -12C38 -14 26 -22 18 -34Z")
FIN_RAYS = path("M22 -45Q38 -38 46 -20M22 -40Q32 -32 38 -20M2 74Q16 90 23 112M1 80Q7 94 13 106")
PATCHES = path(
    "M0 -78C12 -78 15 -62 9 -55C2 -49 -12 -53 -12 -64C-12 -72 -8 -78 0 -78Z"
    "M24 -40C24 -28 23 -18 21 -8C12 0 8 -12 -2 -6C-10 0 -16 -2 -21 -10"
    "C-23 -20 -24 -26 -24 -32C-14 -44 -6 -32 4 -40C12 -46 18 -44 24 -40Z"
    "M17 12C15 24 13 34 10 46C4 54 -4 44 -11 42C-13 34 -14 28 -15 22C-6 24 2 4 17 12Z"
)


def _swimming(shape: Shape) -> Shape:
    """A fish drawn nose up, bent round the right of an oval."""
    fine = shape.subdivided()
    bent = fine.mapped(lambda point: polar(ORBIT + point.real, point.imag * 0.72))
    return bent.stretched(0.9, 1.16)


def _draw_fish(canvas: Canvas, skin: str, patches: str) -> None:
    fins = _swimming(TAIL + FIN.paired() + FIN.at(2, 44, 0.55).paired()).solid()
    canvas.fill((fins + _swimming(BODY).solid()).at(3, 5), POND)
    canvas.fill(fins, PEACH)
    canvas.fill(_swimming(slivers(FIN_RAYS, 1.8).paired()), VERMILION)
    canvas.fill(_swimming(BODY), skin)
    canvas.fill(_swimming(PATCHES), patches)
    scale = slivers(path("M-4 0Q0 6 4 0"), 1.2)
    places = [(x + 4.5 * (row % 2), 9 * row - 40) for row in range(8) for x in (-18, -9, 0, 9, 18)]
    scales = gather(scale.at(x, y) for x, y in places if abs(x) < 15 - y * 0.2)
    canvas.veil(_swimming(scales), "#a04020", 0.3)
    canvas.fill(_swimming(slivers(path("M0 -28Q4 2 0 36"), 3.4)), PEACH)
    canvas.fill(_swimming(slivers(path("M7 -83Q16 -90 20 -80"), 1.6).paired()), PEACH)
    canvas.fill(_swimming(ellipse(14.5, -68, 2.5, 2.8).paired()), INK)


def _draw_pad(canvas: Canvas) -> None:
    leaf = path("M0 -3L6 -29C20 -27 30 -15 30 0C30 17 17 30 0 30").symmetric()
    canvas.fill(leaf, PAD)
    vein = path("M-1 0L0 -27L1 0Z")
    canvas.fill(gather(vein.at(0, 0, 1, turn) for turn in range(45, 360, 45)), PAD_VEIN)


def _draw_lily(canvas: Canvas) -> None:
    canvas.fill(PETAL.at(0, -3, 3).spun(8), PINK)
    canvas.fill(PETAL.at(0, -2, 2.1).spun(8).at(0, 0, 1, 22.5), "#fde0e8")
    canvas.fill(circle(0, 0, 6), GOLD)


def koi() -> str:
    canvas = begin(POND)
    canvas.glow(ellipse(0, 0, 150, 200), SHALLOWS, 1)
    for radius in (42, 120):
        canvas.line(ellipse(0, 0, radius, radius * 1.1), "#2c949c", 1.6)
    for turn, skin, patches in ((0, PEARL, VERMILION), (180, "#f89828", PEARL)):
        half = canvas.at(0, 0, 1, turn)
        for place in ((-92, -141, 1.1, 130), (-36, -158, 0.6, 220), (100, -150, 0.8, 250)):
            _draw_pad(half.at(*place))
        _draw_lily(half.at(-96, -142, 0.7))
        _draw_fish(half.at(0, 0, 1.1, -10), skin, patches)
    _draw_lily(canvas)
    draw_band(canvas, 6, DEPTHS, PEACH)
    return finish(canvas)
