"""The Sunburst back: a drowsy sun in a blaze of rays."""

from tools.art.backs.frame import begin, draw_band, finish
from tools.art.curves import slivers
from tools.art.geometry import Shape, circle, ellipse, gather, path, polar, polygon
from tools.art.motifs import DOT
from tools.art.svg import Canvas

EMBER, FLAME, ORANGE = "#a82c1c", "#e4561e", "#f4862a"
YELLOW, BUTTER = "#fcc63c", "#fff0b0"


def _beam(turn: float) -> Shape:
    """A wedge of light that ends under the band round the picture."""
    sides = polar(1, turn - 3.75), polar(1, turn + 3.75)
    first, second = (side / max(abs(side.real) / 130, abs(side.imag) / 180) for side in sides)
    return polygon([sides[0] * 70, first, second, sides[1] * 70])


def _draw_face(canvas: Canvas) -> None:
    canvas.draw(circle(0, 0, 52), EMBER, BUTTER, 2.4)
    canvas.fill(DOT.at(0, -48, 1.7).spun(32), YELLOW)
    canvas.fill(circle(0, 0, 44), YELLOW)
    canvas.glow(circle(0, -4, 44), BUTTER, 1)
    for x in (-25, 25):
        canvas.glow(circle(x, 11, 13), FLAME, 0.55)
    canvas.fill(slivers(path("M8 -7Q18 3 29 -7"), 3.8).paired(), EMBER)
    canvas.fill(slivers(path("M5 -13C9 -22 23 -23 31 -15"), 2.4).paired(), FLAME)
    canvas.fill(slivers(path("M-7 7Q0 14 7 7"), 2.8), FLAME)
    canvas.fill(path("M0 21Q4 18 7 20Q11 20 15 18Q9 29 0 29").symmetric(), FLAME)
    canvas.fill(slivers(path("M-16 17Q0 29 16 17"), 2), EMBER)


def sunburst() -> str:
    canvas = begin(FLAME)
    canvas.fill(gather(_beam(turn) for turn in range(0, 360, 15)), ORANGE)
    canvas.glow(ellipse(0, 0, 140, 180), YELLOW, 1)
    canvas.fill(circle(0, 0, 78), FLAME)
    tongue = path("M-11 -48C-20 -70 2 -78 -4 -92Q-6 -102 3 -112C2 -98 16 -92 12 -76Q8 -62 11 -48Z")
    canvas.draw(tongue.spun(8).at(0, 0, 1, 22.5), YELLOW, EMBER, 1.8)
    for turn in range(0, 360, 45):
        length = {0: 168, 90: 120}.get(turn % 180, 142)
        ray, facet = canvas.at(0, 0, 1, turn), path(f"M0 -{length}L13 -48H0")
        ray.draw(facet.symmetric(), BUTTER, EMBER, 1.8)
        ray.fill(facet, YELLOW)
    _draw_face(canvas)
    for radius, colour in ((44, BUTTER), (41, EMBER), (31, YELLOW), (27, FLAME)):
        canvas.fill(circle(128, 178, radius).paired().spun(2), colour)
    draw_band(canvas, 10, EMBER, BUTTER)
    return finish(canvas)
