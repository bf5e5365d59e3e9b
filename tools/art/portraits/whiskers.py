"""Beards and moustaches."""

from tools.art.geometry import path
from tools.art.portraits.hair import locks
from tools.art.portraits.head import TURN
from tools.art.portraits.paint import half, shade, solid, strokes
from tools.art.svg import Canvas


def handlebar(canvas: Canvas, colour: str) -> None:
    wing = path("M0 23C8 18 13 27 20 25Q25 23 23 17C30 23 25 31 16 30Q6 30 0 26Z")
    solid(canvas.at(TURN, 0), wing.paired(), colour, 0.5)


def walrus(canvas: Canvas, colour: str) -> None:
    face = canvas.at(TURN, 0)
    solid(face, half("M0 22C8 18 17 22 22 32Q10 33 0 28"), colour, 0.8)
    strokes(face, path("M4 23Q7 25 8 29M10 23.5Q14 26 15 30").paired(), shade(colour), 1)


def trim_moustache(canvas: Canvas, colour: str) -> None:
    canvas.at(TURN, 0).fill(half("M0 22Q12 19 19 27L16 31Q15 25 0 26.5"), colour)


def pencil(canvas: Canvas, colour: str) -> None:
    canvas.at(TURN, 0).fill(path("M1 22Q9 21 15 25.5Q8 24.5 1 25Z").paired(), colour)


def goatee(canvas: Canvas, colour: str) -> None:
    solid(canvas.at(TURN, 0), half("M0 41H3Q3 45 8 45Q7 55 0 61"), colour, 0.5)


def sea_beard(canvas: Canvas, colour: str) -> None:
    outline = (
        "M0 24C14 22 30 24 32 2Q33 -10 30 -22H37Q42 -10 38 4Q45 18 40 28"
        "Q44 42 33 48Q32 60 19 61Q12 71 0 68"
    )
    solid(canvas, half(outline), colour)
    unlit = path("M38 8Q44 18 39 28Q43 42 32 47Q31 59 18 60Q12 70 0 68Q32 50 38 8Z")
    canvas.fill(unlit, shade(colour, 0.14))
    curls = path("M33 22Q35 30 30 36M25 38Q27 46 21 51M12 47Q14 55 8 60")
    strokes(canvas, curls.paired(), shade(colour, 0.3))


def groomed_beard(canvas: Canvas, colour: str) -> None:
    outline = half("M0 41C12 41 15 34 16 27Q30 22 31 -6H36C41 26 32 60 0 65")
    shine = "M-31 24Q-28 42 -18 52M-12 46Q-10 54 -4 59M4 47Q6 53 4 59M22 36Q21 46 14 53"
    locks(canvas, outline, colour, shine)


def mutton_chops(canvas: Canvas, colour: str) -> None:
    outline = path(
        "M31 -26H37Q41 -12 37 0Q46 8 45 18Q52 26 44 32Q44 42 33 41Q24 38 22 28Q36 14 31 -26Z"
    )
    combed = "M36 8Q41 16 40 25M32 22Q31 30 35 36"
    for flip in (False, True):
        locks(canvas.at(0, 0, flip=flip), outline, colour, "", combed)


def short_beard(canvas: Canvas, colour: str) -> None:
    outline = half("M0 43Q15 44 18 29Q31 22 32 -4H35Q39 26 28 42Q18 58 0 58")
    locks(canvas, outline, colour, "M-24 38Q-20 46 -13 50M-6 49Q-5 53 -2 56", "M12 46Q12 51 8 55")
