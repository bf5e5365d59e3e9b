"""The hair and whiskers of the Palace's people."""

from tools.art.curves import Track
from tools.art.geometry import box, circle, ellipse, gather, path, polar
from tools.art.motifs import scallops, spiral
from tools.art.portraits.hair import locks
from tools.art.portraits.head import TURN
from tools.art.portraits.paint import GOLD, half, light, shade, solid, strokes
from tools.art.svg import Canvas


def wild_beard(canvas: Canvas, colour: str) -> None:
    side = path(
        "M0 25C14 22 29 26 32 6L31 -24H38L49 -10L42 -9L51 4L42 3Q44 14 52 22L43 23Q44 36 50 44"
        "L38 42Q38 54 40 62L28 56Q26 68 22 75L14 66Q8 78 0 83"
    )
    solid(canvas, side.symmetric(), colour)
    combed = path("M36 16Q38 28 35 37M28 34Q31 44 28 52M18 46Q20 56 17 63M6 52Q8 62 4 73")
    strokes(canvas, combed.paired(), shade(colour, 0.3), 1.7)


def droopy_moustache(canvas: Canvas, colour: str) -> None:
    face = canvas.at(TURN, 0)
    solid(face, half("M0 23C12 18 24 24 27 42Q21 38 19 32Q10 27 0 28"), light(colour, 0.3), 0.8)
    strokes(face, path("M8 24Q18 25 22 33").paired(), shade(colour), 1.1)


def curled_moustache(canvas: Canvas, colour: str) -> None:
    wing = path("M0 23C8 16 16 23 24 23C30 23 31 17 26 15C36 12 39 29 25 31Q10 32 0 27Z")
    for flip in (False, True):
        locks(canvas.at(TURN, 0, flip=flip), wing, colour, "M5 23Q12 22 20 26")


def winged_moustache(canvas: Canvas, colour: str) -> None:
    wing = path("M0 24C10 17 22 26 34 20Q46 15 52 2C56 22 40 33 22 31Q8 30 0 28Z")
    for flip in (False, True):
        locks(
            canvas.at(TURN, 0, flip=flip), wing, colour, "M8 24Q20 27 32 24", "M28 28Q44 26 50 13"
        )


def rollers(canvas: Canvas, colour: str) -> None:
    cap = "M0 -57C30 -57 47 -38 44 -12Q46 0 36 4Q30 -6 32 -16Q22 -18 21 -28Q10 -25 0 -31"
    solid(canvas, half(cap), colour)
    for angle, tone in zip(range(-162, -10, 36), ("#f08aa4", "#7cc8d8") * 3, strict=False):
        at = polar(43, angle)
        roller = canvas.at(at.real, at.imag - 10, turn=angle + 90)
        solid(roller, box(14, 7, 3), tone, 0.9)
        solid(roller, box(8.5, 9, 4), light(colour, 0.3), 0.8)
        strokes(roller, "M-4 -8Q-5 0 -4 8M0 -8.5Q1 0 0 8.5M4 -8Q5 0 4 8", shade(colour, 0.3), 1)
        roller.fill((circle(11.5, -2.6, 1) + circle(11.5, 2.6, 1)).paired(), shade(tone, 0.4))
    canvas.line(spiral(4.5).at(-10, -35) + spiral(4.5).at(11, -35), shade(colour, 0.35), 1.2)


def puffs_behind(canvas: Canvas, colour: str) -> None:
    curl = path("M-4 1.5C-3 -3.5 3 -3.5 4 1.5")
    for flip in (False, True):
        puff = canvas.at(0, 0, flip=flip).at(40, -41)
        solid(puff, scallops(11, 22, 3.4), colour)
        curls = gather(curl.placed(polar(15, n), polar(1, n + 80)) for n in range(-150, 80, 42))
        strokes(puff, curls, light(colour, 0.24), 1.5)


def shark_fin(canvas: Canvas, colour: str) -> None:
    outline = (
        "M-33 9L-37 -6C-43 -28 -38 -46 -24 -53C-12 -70 10 -80 30 -77Q20 -66 25 -53"
        "C40 -46 43 -26 37 -6L33 9Q33 -16 25 -33Q10 -34 1 -25Q-8 -34 -25 -33Q-33 -16 -33 9Z"
    )
    shine = "M-16 -39C-14 -56 2 -70 18 -73M-3 -35C-2 -50 6 -62 15 -67M-32 -26Q-34 -40 -25 -47"
    locks(canvas, path(outline), colour, shine, "M12 -37Q12 -50 19 -59M31 -26Q34 -38 27 -47")


def ringlets_behind(canvas: Canvas, colour: str) -> None:
    for x, y, radius in ((32, 56, 13), (46, 44, 13), (34, 30, 15), (48, 24, 12), (44, 4, 12)):
        solid(canvas, circle(x, y, radius).paired(), colour)
        canvas.line(spiral(radius * 0.62).at(x, y, 1, y * 5).paired(), light(colour, 0.2), 1.3)


def pageboy_behind(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 -30H40C48 -6 46 16 56 24C56 40 36 44 0 40"), shade(colour, 0.25))


def pageboy(canvas: Canvas, colour: str) -> None:
    side = path("M22 -30H42C47 -8 43 14 52 24C48 36 32 34 26 22C34 18 34 -8 22 -30Z")
    for flip in (False, True):
        locks(canvas.at(0, 0, flip=flip), side, colour, "M37 -12Q41 4 38 18Q40 26 46 26")


def pompadour_behind(canvas: Canvas, colour: str) -> None:
    outline = "M0 -77C16 -82 32 -74 35 -64C52 -62 58 -46 53 -34C64 -22 58 -2 44 2H0"
    solid(canvas, half(outline), shade(colour, 0.1))
    swirls = path("M12 -72Q28 -72 30 -58M38 -57Q52 -52 47 -36M51 -28Q57 -16 47 -5")
    strokes(canvas, swirls.paired(), light(colour, 0.3), 2.6)


def pompadour(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 -58C30 -62 50 -40 43 -12Q41 -2 34 2C34 -22 16 -32 0 -27"), colour)
    strokes(canvas, path("M6 -31C24 -38 40 -24 38 -6").paired(), shade(colour, 0.28))


def mane_behind(canvas: Canvas, colour: str) -> None:
    side = (
        "M0 -62Q10 -76 24 -74L22 -66Q40 -72 54 -62L45 -56Q62 -56 71 -42L58 -41Q72 -32 75 -16"
        "L62 -21Q72 -8 69 8L59 -1Q62 14 54 26L49 14Q46 26 34 30H0"
    )
    solid(canvas, half(side), colour)
    waves = path(
        "M14 -54Q24 -64 40 -63M28 -44Q42 -52 56 -48M38 -30Q52 -36 63 -28M42 -16Q56 -16 62 -6"
        "M42 -2Q52 2 54 12"
    )
    strokes(canvas, waves.paired(), shade(colour, 0.26), 2)


def swept_back(canvas: Canvas, colour: str) -> None:
    hairline = path("M34 6C33 -12 32 -28 22 -38Q9 -41 0 -34")
    canvas.fill(path("M0 -56C28 -58 44 -38 39 -8").joined(hairline).paired(), colour)
    canvas.line(hairline.paired(), shade(colour, 0.6), 1)
    combed = path("M2 -39Q3 -56 13 -68M11 -43Q16 -52 26 -57M31 -31Q36 -38 44 -40")
    strokes(canvas, combed.paired(), shade(colour, 0.26), 2)


def sleek_behind(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 -40H42L54 56H0"), shade(colour, 0.4))


def sleek(canvas: Canvas, colour: str) -> None:
    """Long and cut square, each braid ending in a bead."""
    outline = "M0 -59C32 -59 45 -40 48 -12L57 54H32C31 30 34 0 30 -22Q14 -25 0 -24"
    shine = "M-12 -53Q-28 -52 -36 -38M-39 -16Q-42 16 -42 48M39 -16Q42 16 42 48M46 0Q50 26 50 48"
    locks(canvas, half(outline), colour, shine)
    solid(canvas, Track(path("M31 56H58")).row(ellipse(0, 0, 2.6, 4.4), 5.4).paired(), GOLD, 0.7)
