"""Hats, caps and wraps."""

from tools.art.curves import Track
from tools.art.geometry import Shape, box, circle, ellipse, path
from tools.art.motifs import LOZENGE, star
from tools.art.pips import pip
from tools.art.portraits.paint import (
    COAL,
    CREAM,
    DARK,
    GOLD,
    RED,
    half,
    light,
    shade,
    solid,
    strokes,
)
from tools.art.svg import Canvas


def _crown(canvas: Canvas, side: str, colour: str, band: str) -> None:
    """A hat's crown, from one side of its outline, with a band round the foot."""
    edge = path(side)
    solid(canvas, edge.symmetric(), shade(colour))
    canvas.fill(edge.stretched(0.6, 1).joined(edge.mirrored()), colour)
    solid(canvas, half("M0 -46Q20 -46 35 -44L36 -30H0"), band, 0.8)


def _brim(canvas: Canvas, underside: Shape, front: Shape, colour: str) -> None:
    solid(canvas, underside, shade(colour, 0.4))
    solid(canvas, front, colour)


def _ace(canvas: Canvas) -> None:
    solid(canvas, box(8, 11, 1.5), "#fffdf7", 0.8)
    canvas.fill(pip("s").at(0, -1, 0.11), DARK)


def planter(canvas: Canvas, colour: str) -> None:
    _crown(canvas, "M0 -65Q18 -69 30 -66Q34 -64 34 -56L36 -32H0", colour, "#7c2432")
    _ace(canvas.at(-22, -47, turn=-16))
    underside = path("M35 -28L68 -29Q62 -14 37 -11Z").paired()
    _brim(canvas, underside, half("M0 -36Q40 -36 66 -35Q73 -32 68 -27Q40 -22 0 -24"), colour)


def stetson(canvas: Canvas, colour: str) -> None:
    _crown(canvas, "M0 -67C8 -67 12 -76 22 -73C32 -68 34 -50 36 -32H0", colour, "#55301f")
    strokes(canvas, path("M12 -66Q18 -58 16 -49").paired(), shade(colour, 0.36), 2)
    canvas.fill(Track(path("M-32 -41Q0 -43 32 -41")).row(LOZENGE.at(0, 0, 0.65), 11), "#6cd0c4")
    underside = path("M37 -28L73 -46C76 -22 58 -10 39 -8Z").paired()
    front = half("M0 -37C30 -37 50 -32 64 -52Q72 -54 74 -45C60 -22 30 -27 0 -23")
    _brim(canvas, underside, front, colour)


def top_hat(canvas: Canvas, colour: str) -> None:
    _crown(canvas, "M0 -82Q26 -82 39 -77Q33 -56 35 -32H0", colour, RED)
    strokes(canvas, "M-25 -77Q-21 -62 -22 -48", light(colour, 0.25), 5)
    solid(canvas, half("M0 -34Q32 -34 48 -41Q57 -38 51 -30Q36 -23 0 -25"), colour)


def fedora(canvas: Canvas, colour: str) -> None:
    hat = canvas.at(-2, 10, turn=5)
    _crown(hat, "M0 -68C8 -68 12 -75 21 -72C31 -66 34 -50 36 -32H0", colour, RED)
    strokes(hat, "M-14 -66Q-21 -58 -19 -49M12 -66Q18 -58 17 -49", shade(colour, 0.5), 2.6)
    _ace(hat.at(24, -46, 0.9, 16))
    brim = "M-70 -30C-56 -40 -30 -35 0 -35C30 -35 56 -32 71 -16C50 -10 -30 -14 -70 -30Z"
    solid(hat, path(brim), colour)
    strokes(hat, "M-66 -30C-30 -17 40 -13 67 -17", light(colour, 0.3), 1.8)


def peaked_cap(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 -68C24 -68 50 -62 49 -51Q46 -42 36 -36H0"), CREAM)
    canvas.fill(path("M-46 -46Q10 -60 48 -55Q49 -44 36 -36H-36Z"), shade(CREAM, 0.14))
    solid(canvas, half("M0 -45Q22 -45 38 -40L37 -24H0"), colour)
    solid(canvas, half("M0 -31Q26 -31 38 -26L41 -20Q20 -21 0 -18"), "#221e2a")
    strokes(canvas, "M-36 -28Q0 -37 36 -28", GOLD, 2.6)
    strokes(canvas, "M-28 -24Q-16 -27 -2 -25", "#77748a", 1.8)
    badge = canvas.at(2, -48)
    badge.draw(circle(0, 0, 9), colour, GOLD, 1.4)
    badge.line(path("M0 -6V6M-3 -3H3M-5.5 1C-4 7 4 7 5.5 1"), GOLD, 1.6)


def flat_cap(canvas: Canvas, colour: str) -> None:
    solid(canvas, circle(-2, -63, 4), shade(colour))
    crown = "M-37 -27C-56 -32 -46 -60 -4 -63C30 -64 58 -46 53 -32Q48 -24 37 -26Z"
    solid(canvas, path(crown), colour)
    canvas.fill(path("M-44 -33Q10 -48 53 -37Q52 -24 37 -26L-37 -27Z"), shade(colour))
    seams = "M-3 -62Q-28 -54 -34 -36M-2 -62Q-10 -52 -9 -39M-1 -62Q16 -54 20 -40M0 -62Q34 -58 44 -38"
    strokes(canvas, seams, shade(colour, 0.42))
    solid(canvas, path("M-36 -28Q0 -44 38 -29L42 -22Q4 -30 -36 -25Z"), light(colour, 0.14))


def turban(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 -73C20 -72 46 -56 46 -30Q46 -10 37 4L30 -20L0 -36"), shade(colour, 0.3))
    wrap = path("M-37 6C-50 -12 -50 -40 -32 -50Q-10 -66 12 -72Q26 -68 32 -60C18 -34 -28 -34 -33 2Z")
    folds = "M-38 -6C-38 -38 6 -38 25 -64M-43 -20C-38 -46 -2 -48 17 -68"
    for flip, tone in ((True, shade(colour, 0.16)), (False, colour)):
        side = canvas.at(0, 0, flip=flip)
        solid(side, wrap, tone)
        strokes(side, folds, shade(tone, 0.3), 1.8)
    strokes(canvas, "M-37 -21C-26 -40 2 -44 17 -63", light(colour, 0.35), 2.2)


def flying_helmet(canvas: Canvas, colour: str) -> None:
    opening = path("M29 30C34 14 35 -4 30 -15S12 -26 0 -26")
    outline = path("M0 -58C30 -58 44 -40 44 -12C47 8 44 26 36 36L34 54H30").joined(opening)
    solid(canvas, outline.symmetric(), colour)
    fleece = Track(opening).row(circle(0, 0, 3.6), 5, 2)
    solid(canvas, fleece.paired(), "#e8d4ac", 0.7)
    solid(canvas, ellipse(41, 6, 5, 10).paired(), shade(colour))
    canvas.fill(circle(41.5, 6, 2).paired() + circle(32.6, 46, 1.4).paired(), GOLD)
    solid(canvas, half("M0 -45Q26 -45 41 -36L44 -26Q24 -36 0 -36"), COAL)
    for x in (-16, 19):
        lens = canvas.at(x, -41, turn=x / 2)
        solid(lens, box(15, 11.5, 9.5), GOLD)
        solid(lens, box(11, 7.8, 7), "#7db9cc", 0.9)
        lens.fill(path("M-7 5L-1 -7H4L-2 6ZM1 6L6.5 -5L8 -4L3 6Z"), "#dff2f2")


def feathered_band(canvas: Canvas, colour: str) -> None:
    plume = "M28 -32C14 -50 18 -74 42 -72C58 -70 66 -54 62 -36L57 -47L54 -39L50 -51L46 -41"
    plume += "L43 -47Q38 -36 28 -32Z"
    solid(canvas, path(plume), colour)
    quill = "M28 -34C26 -62 46 -72 58 -52M30 -50Q25 -54 25 -60M36 -59Q33 -64 35 -69"
    strokes(canvas, quill, shade(colour, 0.3))
    band = Track(path("M-43 -25Q0 -39 43 -25"))
    solid(canvas, band.ribbon(7.5), GOLD)
    canvas.fill(band.row(LOZENGE.at(0, 0, 0.6), 7), shade(GOLD, 0.5))
    solid(canvas, star(8, 9.5, 6).at(28, -30), CREAM, 0.8)
    solid(canvas, circle(28, -30, 3.6), RED, 0.6)


def beret(canvas: Canvas, colour: str) -> None:
    solid(canvas, path("M4 -62L7 -74L11 -73L10 -60Z"), colour)
    outline = "M-36 -36C-46 -54 -18 -68 10 -66C42 -64 64 -42 56 -28Q50 -21 39 -24Q6 -46 -36 -36Z"
    solid(canvas, path(outline), colour)
    strokes(canvas, "M-35 -39Q10 -52 48 -26", shade(colour, 0.4), 3)
    strokes(canvas, "M-29 -51Q-14 -63 12 -60", light(colour), 3)


def eyeshade(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 -42Q24 -42 39 -32L40 -24H0"), CREAM)
    solid(canvas, half("M0 -36Q26 -36 39 -27L51 -14Q30 -23 0 -20"), colour)
    canvas.fill(
        path("M-22 -33L-13 -35L-19 -22L-31 -21ZM-9 -35H-6L-11 -22H-15Z"), light(colour, 0.4)
    )
