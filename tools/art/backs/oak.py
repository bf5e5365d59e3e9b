"""The Oak back: autumn leaves and acorns on dark bark."""

from tools.art.backs.frame import begin, draw_band, finish
from tools.art.curves import brush, slivers
from tools.art.geometry import circle, path
from tools.art.motifs import DOT
from tools.art.style import MID_X, MID_Y
from tools.art.svg import Canvas

BARK, VEIN, TWIG, STRAW = "#40240f", "#74401c", "#8c5c30", "#f0d08c"
AMBER, RUST, OLIVE = ("#f0b23c", "#d48c24"), ("#dc6a2c", "#b04620"), ("#a8ac44", "#7c8630")
HALF_LEAF = path(
    "M0 0C4 -6 16 -8 16 -17C16 -21 11 -21 9 -24C18 -24 28 -31 27 -39C26 -44 17 -41 12 -45"
    "C22 -47 32 -57 29 -65C26 -70 17 -62 11 -66C17 -70 23 -79 19 -84C16 -87 11 -82 8 -84"
    "C10 -94 6 -100 0 -100"
)
VEINS = path("M0 -8Q6 -12 12 -17M0 -22Q10 -30 22 -37M0 -43Q12 -52 24 -62M0 -64Q8 -71 15 -80")


def _draw_leaf(canvas: Canvas, shades: tuple[str, str]) -> None:
    canvas.fill(HALF_LEAF.symmetric(), shades[0])
    canvas.fill(HALF_LEAF, shades[1])
    canvas.fill(slivers(VEINS, 1.8).paired(), VEIN)
    canvas.fill(path("M-1.5 10L0 -94L1.5 10Z"), VEIN)


def _draw_acorn(canvas: Canvas) -> None:
    canvas.draw(path("M0 -35L2 -31C10 -28 11 -18 10 -10H0").symmetric(), STRAW, BARK, 1.5)
    canvas.fill(path("M2 -31C10 -28 11 -18 10 -10H4Q6 -22 2 -31Z"), AMBER[1])
    canvas.draw(path("M0 -15Q8 -15 12 -13C13 -4 7 0 2 1V8H0").symmetric(), TWIG, BARK, 1.5)
    studs = DOT.at(2.6, -11, 1.2) + DOT.at(7.8, -10, 1.2) + DOT.at(5, -6, 1.2)
    canvas.fill(studs.paired() + DOT.at(0, -5.6, 1.2), STRAW)


def _draw_bough(canvas: Canvas) -> None:
    canvas.fill(brush(path("M0 -30C4 -60 30 -66 46 -92M0 -30V-70"), 5, 4, 3).paired().solid(), TWIG)
    for flip in (False, True):
        side = canvas.at(0, 0, flip=flip)
        _draw_leaf(side.at(46, -92, 0.98, 42), RUST)
        _draw_leaf(side.at(32, -30, 0.98, 60), OLIVE)
        _draw_acorn(side.at(43, -134, 0.9, 8))
        _draw_acorn(side.at(93, -93, 0.72, 72))
    _draw_leaf(canvas.at(0, -66, 1.02), AMBER)
    _draw_leaf(canvas.at(46, 0, 0.74, 90), AMBER)


def oak() -> str:
    canvas, bough = begin(BARK), Canvas(piecemeal=True)
    _draw_bough(bough)
    canvas.both_ways("bough", bough, MID_X, MID_Y)
    canvas.draw(circle(0, 0, 42), STRAW, BARK, 2)
    canvas.fill(circle(0, 0, 39), "#4c2412")
    _draw_acorn(canvas.at(0, 0, 1, 200).at(0, 21, 1.55))
    draw_band(canvas, 6, RUST[1], STRAW)
    return finish(canvas)
