"""The Midnight back: a gold compass star between two moons."""

from tools.art.backs.frame import begin, finish, inset
from tools.art.curves import Track
from tools.art.filigree import scroll
from tools.art.geometry import box, circle, gather, path
from tools.art.motifs import DOT, LOZENGE, PETAL, SPARK, scallops, star
from tools.art.style import GOLD, MID_X, MID_Y, NIGHT, OLD_GOLD, PALE_GOLD
from tools.art.svg import Canvas

DUSK, DEEP = "#2b4c9c", "#0f1b47"


def _draw_frame(canvas: Canvas) -> None:
    canvas.line(inset(6), GOLD, 2)
    rows = Track(path("M-112 -170H112")).row(LOZENGE.at(0, 0, 0.85, 90), 16)
    rows += Track(path("M120 -160V160")).row(LOZENGE.at(0, 0, 0.85, 90), 16)
    canvas.fill(rows.spun(2) + DOT.at(120, 170, 3).paired().spun(2), OLD_GOLD)
    canvas.draw(box(111, 161, 2), NIGHT, GOLD, 2)
    canvas.glow(box(112, 162), DUSK, 1)


def _draw_sky(canvas: Canvas) -> None:
    """The upper half of the ornament round the compass."""
    corner = canvas.at(112, -162)
    fan = path("M0 0V40C-22 40 -40 22 -40 0Z")
    for side in (corner, canvas.at(-112, -162, flip=True)):
        side.draw(fan, DEEP, GOLD, 1.6)
        side.fill(
            gather(PETAL.stretched(0.55, 1).at(-3, 3, 3.1, turn) for turn in (193, 225, 257)), GOLD
        )
    tendrils = scroll().at(8, -77, 1.12, 22) + scroll().mirrored().at(77, -12, 0.7, 58)
    canvas.fill(tendrils.paired(), GOLD)
    canvas.draw(circle(0, -140, 17), DEEP, GOLD, 1.2)
    moon = path("M0 -14C8 -14 14 -8 14 0S8 14 0 14C-5 14 -10 11 -12 7C4 12 14 -6 0 -14Z")
    canvas.fill(moon.at(0, -140), PALE_GOLD)
    stars = (
        (40, -147, 1.2),
        (61, -154, 0.7),
        (62, -132, 0.8),
        (96, -108, 1.2),
        (84, -84, 0.8),
        (100, -70, 0.9),
        (76, -62, 0.6),
    )
    canvas.fill(
        gather(SPARK.at(*place) for place in stars).paired() + SPARK.at(96, 0, 1.8), PALE_GOLD
    )


def _draw_compass(canvas: Canvas) -> None:
    canvas.draw(scallops(24, 73, 4), DEEP, GOLD, 1.8)
    canvas.fill(DOT.at(0, -70, 2.2).spun(24), PALE_GOLD)
    canvas.draw(circle(0, 0, 62), NIGHT, GOLD, 2)
    canvas.fill(star(16, 58, 26).at(0, 0, 1, 11.25), DUSK)
    for length, turn in ((46, 45), (61, 0)):
        facet = path(f"M0 0V-{length}L11 -11Z")
        canvas.fill((facet.paired()).spun(4).at(0, 0, 1, turn), OLD_GOLD)
        canvas.fill(facet.spun(4).at(0, 0, 1, turn), PALE_GOLD)
    canvas.draw(circle(0, 0, 8), DEEP, GOLD, 2)
    canvas.fill(SPARK.at(0, 0, 1.3), PALE_GOLD)


def midnight() -> str:
    canvas, sky = begin(DEEP), Canvas(piecemeal=True)
    _draw_frame(canvas)
    _draw_sky(sky)
    canvas.both_ways("sky", sky, MID_X, MID_Y)
    _draw_compass(canvas)
    return finish(canvas)
