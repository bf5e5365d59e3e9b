"""What the Palace's people wear on their heads."""

from tools.art.curves import Track
from tools.art.geometry import box, circle, ellipse, gather, path
from tools.art.motifs import LOZENGE, PETAL, SPARK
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


def slouch_hat(canvas: Canvas, colour: str) -> None:
    """Its brim is pinned up in front, and something has taken a bite out of it."""
    crown = "M-34 -34C-36 -56 -26 -76 -8 -73Q2 -68 10 -75C30 -76 36 -54 35 -34Z"
    solid(canvas, path(crown), shade(colour))
    strokes(canvas, "M-16 -68Q-22 -64 -24 -58M14 -70Q22 -66 24 -58", shade(colour, 0.5), 2)
    brim = (
        "M-68 -10C-62 -30 -46 -30 -36 -46C-24 -64 8 -66 22 -58L21 -49L29 -53"
        "C40 -40 60 -36 70 -16C56 -14 48 -20 36 -24Q0 -36 -36 -23C-46 -18 -54 -8 -68 -10Z"
    )
    solid(canvas, path(brim), colour)
    under = "M-64 -12Q-52 -18 -38 -29Q0 -46 38 -30Q52 -22 66 -17Q52 -16 36 -24Q0 -36 -36 -23Z"
    canvas.fill(path(under), shade(colour, 0.2))
    strokes(canvas, "M-56 -22Q-42 -32 -33 -45Q-22 -59 4 -59", light(colour, 0.3), 2)
    patch = canvas.at(-8, -47, turn=-12)
    solid(patch, box(8, 6.5, 1), "#b5503c", 0.7)
    patch.line(path("M-4 -8.5V-4.5M3 -8.5V-4.5M-4 8.5V4.5M3 8.5V4.5M6 0H10M-6 0H-10"), CREAM, 1)


def toque(canvas: Canvas, colour: str) -> None:
    puff = (
        "M-33 -42C-60 -42 -58 -74 -34 -71C-28 -84 -10 -83 -2 -77C10 -86 30 -82 34 -71"
        "C60 -74 60 -42 33 -42Z"
    )
    solid(canvas, path(puff), colour)
    unlit = "M-42 -45Q10 -56 36 -52Q48 -56 48 -66C58 -54 48 -42 33 -42H-33Z"
    canvas.fill(path(unlit), shade(colour, 0.12))
    pleats = "M-33 -70Q-32 -56 -23 -46M-3 -76Q-8 -62 -5 -48M33 -70Q30 -56 21 -46"
    strokes(canvas, pleats, shade(colour, 0.3), 1.8)
    solid(canvas, half("M0 -48Q20 -48 35 -43L37 -25Q20 -31 0 -31"), colour)
    canvas.fill(path("M24 -46L35 -43L37 -25L26 -28.5Z"), shade(colour, 0.12))


def knotted_band(canvas: Canvas, colour: str) -> None:
    band = Track(path("M-38 -16C-34 -50 34 -50 38 -16"))
    solid(canvas, band.ribbon(11), colour)
    canvas.fill(
        band.row(circle(0, 0, 1.4), 10, 2) + band.row(circle(0, 0, 1.4), 10, -2.4, True), CREAM
    )
    knot = canvas.at(6, -45, turn=8)
    solid(knot, PETAL.at(0, 0, 2.5, 52).paired(), colour)
    knot.fill((circle(9, -8, 1.4) + circle(14, -10, 1.2)).paired(), CREAM)
    solid(knot, ellipse(0, 0, 5, 5.5), light(colour, 0.14))


def jewelled_wrap(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 -66C28 -68 50 -52 47 -26Q46 -8 37 2C34 -18 16 -26 0 -31"), colour)
    folds = path("M3 -35C22 -34 38 -26 41 -8M3 -39C20 -46 40 -42 45 -26M2 -43C10 -58 28 -60 39 -51")
    strokes(canvas, folds.paired(), shade(colour, 0.4), 2.2)
    strokes(canvas, "M-9 -40C-24 -42 -36 -36 -42 -22M-9 -48Q-22 -56 -36 -46", light(colour), 2.6)
    hem = Track(path("M7 -28C18 -25 32 -17 36 -3"))
    solid(canvas, hem.row(circle(0, 0, 2.5), 6.5, 1).paired(), GOLD, 0.6)
    plume = "M0 -42C-14 -56 -10 -80 12 -80Q26 -79 29 -66L22 -70L21 -63L15 -68C8 -62 8 -50 0 -42Z"
    solid(canvas, path(plume), "#6fd6c8")
    strokes(canvas, "M0 -44C-4 -64 4 -78 20 -74", "#2c8c8a", 1.6)
    solid(canvas, ellipse(0, -37, 8, 10), GOLD)
    canvas.fill(ellipse(0, -37, 5, 7), "#1fa08e")
    canvas.fill(circle(-1.6, -40, 1.6), "#fff")


def bowler(canvas: Canvas, colour: str) -> None:
    dome = path("M0 -73C24 -73 37 -58 36 -32H0")
    solid(canvas, dome.symmetric(), shade(colour))
    canvas.fill(dome.stretched(0.66, 1).joined(dome.mirrored()), colour)
    strokes(canvas, "M-27 -48Q-25 -64 -9 -68", light(colour, 0.34), 4.4)
    solid(canvas, half("M0 -43Q20 -43 36 -41V-30H0"), "#7a6a86", 0.8)
    solid(canvas, half("M0 -35Q30 -35 45 -38Q56 -37 50 -28Q34 -24 0 -27"), colour)


def cloche(canvas: Canvas, colour: str) -> None:
    solid(canvas, path("M-42 -18C-48 -76 44 -80 43 -24Z"), colour)
    canvas.fill(path("M20 -60Q44 -52 43 -24H30Q32 -46 20 -60Z"), shade(colour, 0.16))
    strokes(canvas, "M-33 -42Q-26 -58 -8 -60", light(colour, 0.4), 3.4)
    card = canvas.at(26, -52, turn=16)
    solid(card, box(10, 12, 1), "#fffdf7", 0.8)
    card.fill(box(7.5, 2.2).at(0, -7), RED)
    card.fill(box(7.5, 0.6).at(0, -2) + box(7.5, 0.6).at(0, 1), "#6a6470")
    solid(canvas, path("M-42 -29Q0 -48 43 -37L44 -24L-43 -16Z"), COAL, 0.8)
    brim = "M-43 -21Q0 -39 44 -29Q54 -22 55 -12C36 -28 -20 -32 -53 -2Q-52 -14 -43 -21Z"
    solid(canvas, path(brim), light(colour, 0.12))


def shako(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 -72Q24 -72 42 -65L36 -28H0"), colour)
    canvas.fill(path("M28 -69L42 -65L36 -28H26Z"), shade(colour))
    solid(canvas, half("M0 -73Q24 -73 42.5 -66L42 -61Q24 -68 0 -68"), GOLD, 0.7)
    solid(canvas, half("M0 -37Q24 -37 37 -31L42 -22Q22 -27 0 -25"), "#221e2a")
    solid(canvas, Track(path("M-37 -32Q0 -43 37 -32")).row(ellipse(0, 0, 3, 2.2), 5), GOLD, 0.6)
    wing = path("M4 -57Q16 -58 28 -63Q28 -57 22 -55Q22 -51 16 -51Q14 -47 4 -49Z")
    solid(canvas, wing.paired(), GOLD, 0.6)
    canvas.draw(circle(0, -53, 5.5), RED, GOLD, 2)


def tiara(canvas: Canvas, colour: str) -> None:
    for x, y, size in ((-26, -35, 1.4), (26, -35, 1.4), (-14, -39, 2), (14, -39, 2), (0, -40, 2.8)):
        point = canvas.at(x, y, size, x * 0.8)
        solid(point, PETAL, GOLD, 0.7)
        point.fill(LOZENGE.at(0, -5, 0.38), colour)
        solid(point, circle(0, -10.4, 2.2 / size), CREAM, 0.6)
    band = Track(path("M-35 -30Q0 -49 35 -30"))
    solid(canvas, band.ribbon(5), GOLD, 0.8)
    canvas.fill(band.row(circle(0, 0, 1.3), 5), "#fff")
    canvas.fill(SPARK.at(8, -66, 1.2), "#fff")


def gele(canvas: Canvas, colour: str) -> None:
    """A pleated head tie, fanned out."""
    for turn in (-66, 66, -44, 44, -22, 22, 0):
        leaf = canvas.at(0, -16, turn=turn)
        tone = shade(colour, abs(turn) / 300)
        solid(leaf, half("M0 -62Q10 -62 17 -56L8 -20H0"), tone, 0.9)
        strokes(leaf, "M-5 -30Q-6 -44 -8 -57M5 -30Q6 -44 8 -57", shade(tone, 0.26), 1.5)
        leaf.fill(SPARK.at(0, -53, 0.8), CREAM)
    wrap = path("M-37 2C-48 -20 -40 -46 -10 -53Q14 -57 30 -45C8 -34 -28 -32 -33 0Z")
    for flip, tone in ((True, shade(colour, 0.14)), (False, light(colour, 0.12))):
        side = canvas.at(0, 0, flip=flip)
        solid(side, wrap, tone)
        strokes(side, "M-38 -10C-34 -36 -4 -42 20 -48", shade(tone, 0.3), 1.8)


def circlet(canvas: Canvas, colour: str) -> None:
    band = Track(path("M-43 -26Q0 -40 43 -26"))
    plumes = gather(PETAL.at(0, -34, 3 - abs(turn) / 55, turn) for turn in range(-72, 73, 24))
    for plume in plumes.pieces():
        solid(canvas, plume, colour, 0.7)
    solid(canvas, band.ribbon(7.5), colour)
    canvas.fill(band.row(LOZENGE.at(0, 0, 0.55), 7), "#1d5fa8")
    solid(canvas, LOZENGE.at(0, -35, 2.1), light(colour), 0.8)
    canvas.draw(LOZENGE.at(0, -35, 1.3), "#2fc4c0", DARK, 0.5)


def pillbox(canvas: Canvas, colour: str) -> None:
    cap = canvas.at(3, 1, turn=10)
    solid(cap, half("M0 -68Q16 -68 26 -64L29 -36Q14 -40 0 -40"), colour)
    cap.fill(path("M16 -67L26 -64L29 -36L18 -38.5Z"), shade(colour))
    cap.line(path("M-26 -60Q0 -67 26 -60M-28 -40Q0 -47 28 -40"), GOLD, 2.2)
    solid(cap, circle(0, -53.5, 4), GOLD, 0.6)
