"""The Waves back: a red-sailed boat beyond rows of curling breakers."""

from tools.art.backs.frame import begin, draw_band, finish
from tools.art.curves import slivers
from tools.art.geometry import box, circle, gather, path
from tools.art.svg import Canvas

SKY, SHOAL, FOAM, INDIGO, SAIL = "#cfeaf0", "#94d0e4", "#fbfdfa", "#123a6c", "#d8452e"
SWELLS = (
    (-22, 0.5, "#62b6d8", SKY),
    (14, 0.66, "#3c98c8", SHOAL),
    (60, 0.84, "#2478b2", "#62b6d8"),
    (116, 1.04, "#1a5a98", "#62b6d8"),
    (178, 1.26, "#14427a", "#3c98c8"),
)
CREST = path(
    "M-50 0C-24 0 -22 -46 12 -46C28 -46 37 -36 37 -27C37 -20 32 -16 26 -16"
    "C29 -24 23 -30 16 -29C0 -26 4 0 50 0"
)
FROTH = path(
    "M-34 -7C-20 -20 -15 -47 12 -47C28 -47 38 -36 38 -27C38 -19 32 -15 25 -15"
    "C28 -23 24 -29 17 -30Q14 -38 7 -34Q2 -39 -3 -31Q-11 -33 -12 -24Q-22 -12 -34 -7Z"
)
RIPPLES = path("M-40 8C-18 4 -16 -16 -4 -24M-22 12C-12 6 -10 -2 -5 -10M2 -10C8 4 24 9 44 9")


def _draw_sky(canvas: Canvas) -> None:
    canvas.glow(circle(-62, -112, 80), "#fff6dc", 1)
    canvas.fill(circle(-62, -112, 28), "#f8c85c")
    cloud = path("M-38 0C-38 -11 -26 -14 -20 -10C-18 -26 6 -28 11 -13C20 -19 34 -12 34 0Z")
    canvas.fill(cloud.at(-84, -84) + cloud.at(92, -136, 0.75), FOAM)
    gull = slivers(path("M-12 -3Q-4 -8 1 2M-1 2Q4 -8 12 -3"), 2.6)
    canvas.fill(gull.at(-14, -150, 1.1, -8) + gull.at(94, -98, 0.9, 10), INDIGO)


def _draw_boat(canvas: Canvas) -> None:
    canvas.fill(path("M-2 -92C-10 -62 -28 -36 -44 -20H-2Z"), SAIL)
    canvas.fill(path("M4 -82C26 -62 38 -42 40 -20Q22 -26 6 -20Q14 -50 4 -82Z"), "#f07c48")
    hull = path("M-46 -14H50Q40 6 24 8H-32Q-42 2 -46 -14Z")
    canvas.fill(hull.solid() + box(1.6, 46).at(0, -56), INDIGO)
    canvas.fill(path("M1 -102L19 -97L1 -92Z"), SAIL)
    canvas.line(path("M-43 -9H45"), FOAM, 2)


def waves() -> str:
    canvas = begin(SKY)
    _draw_sky(canvas)
    canvas.fill(box(134, 30).at(0, -22), SHOAL)
    _draw_boat(canvas.at(28, -45, 1, -5))
    for row, (y, size, colour, lighter) in enumerate(SWELLS):
        places = [x for x in range(row % 2 * 50 - 400, 400, 100) if (abs(x) - 50) * size < 124]
        swell = canvas.at(0, y, size)
        floor = path(f"M{places[-1] + 50} 0V{68 / size}H{places[0] - 50}V0")
        swell.fill(floor.joined(*(CREST.at(x, 0) for x in places)), colour)
        swell.fill(gather(slivers(RIPPLES, 2.6).at(x, 0) for x in places), lighter)
        spray = circle(44, -34, 2.4) + circle(44, -21, 1.8) + circle(36, -45, 1.8)
        swell.fill(gather((FROTH + spray).at(x, 0) for x in places), FOAM)
    draw_band(canvas, 10, INDIGO, FOAM)
    return finish(canvas)
