"""Collars, glasses, jewels and other belongings of the Palace's people."""

from tools.art.curves import Track
from tools.art.geometry import box, circle, ellipse, gather, path
from tools.art.motifs import PETAL, SPARK, star
from tools.art.portraits.expression import EYE_SPACING
from tools.art.portraits.head import TURN
from tools.art.portraits.paint import CREAM, DARK, GOLD, half, light, shade, solid, strokes
from tools.art.svg import Canvas


def neckerchief(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 58Q14 57 24 47L28 57Q16 69 0 69"), colour)
    solid(canvas, PETAL.at(0, 66, 2, 140).paired(), shade(colour, 0.12))
    solid(canvas, ellipse(0, 66, 5, 4.6), light(colour, 0.1), 0.9)


def broad_collar(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 66Q14 65 17 54L42 62Q36 94 0 96"), GOLD)
    for row, tone in (
        ("M-23 58C-18 78 18 78 23 58", colour),
        ("M-33 61C-26 90 26 90 33 61", "#2fc4c0"),
    ):
        canvas.fill(Track(path(row)).row(box(1.7, 3, 1), 5), tone)


def big_glasses(canvas: Canvas, colour: str) -> None:
    face = canvas.at(TURN, 0)
    lenses = ellipse(EYE_SPACING + 1, 2, 13.5, 13).paired()
    face.veil(lenses, "#fff", 0.16)
    face.line(lenses + path("M-3 -1Q0 -3 3 -1M29 -1L33 -3M-29 -1L-38 -3"), colour, 2.4)
    chain = Track(path("M36 0C46 20 40 44 20 54"))
    canvas.fill(chain.row(circle(0, 0, 1.2), 3.6).paired(), GOLD)


def square_glasses(canvas: Canvas, colour: str) -> None:
    rims = box(11, 8.5, 3).at(EYE_SPACING, 0).paired()
    canvas.at(TURN, 0).line(rims + path("M-4 -2H4M26 -3L33 -4M-26 -3L-38 -4"), colour, 2.2)


def half_moons(canvas: Canvas, colour: str) -> None:
    face = canvas.at(TURN, 0)
    lenses = path("M5 6H26C26 18 5 18 5 6Z").paired()
    face.veil(lenses, "#fff", 0.3)
    face.line(lenses + path("M-5 6Q0 2 5 6M26 6L33 -3M-26 6L-38 -3"), colour, 1.5)


def eyepatch(canvas: Canvas, colour: str) -> None:
    canvas.line(path("M-35 -2L-14 -8L14 -30"), colour, 2.2)
    patch = canvas.at(TURN - EYE_SPACING, 0, turn=-10)
    solid(patch, half("M0 -10Q8 -10 12 -7C13 6 6 11 0 11"), colour, 0.6)
    patch.fill(star(5, 4.4, 1.8), GOLD)


def pencil_at_ear(canvas: Canvas, colour: str) -> None:
    pencil = canvas.at(42, -9, turn=-52)
    solid(pencil, path("M-13 -2.2H16V2.2H-13L-20 0Z"), colour, 0.7)
    pencil.fill(box(2.4, 2.2).at(13.6, 0), "#ee8c96")
    pencil.fill(path("M-13 -2.2V2.2L-20 0Z"), CREAM)
    pencil.fill(path("M-17 -1V1L-20 0Z"), DARK)


def scar(canvas: Canvas, colour: str) -> None:
    strokes(canvas, "M-26 7Q-25 15 -19 21M-28 13Q-25 12 -22 10M-25 19Q-22 17 -19 15", colour, 1.2)


def plaster(canvas: Canvas, colour: str) -> None:
    strip = canvas.at(23, 15, turn=-28)
    solid(strip, box(7, 2.6, 2), colour, 0.4)
    strip.fill(box(2.4, 2, 0.5), light(colour, 0.7))


def kohl(canvas: Canvas, colour: str) -> None:
    canvas.at(TURN, 0).fill(path("M21 -2.4L33 -4L22 2.4Z").paired(), colour)


def star_drops(canvas: Canvas, colour: str) -> None:
    canvas.line(path("M37 14V22").paired(), colour, 1.2)
    solid(canvas, star(5, 8, 3.6).at(37, 28).paired(), colour, 0.7)


def jewel_drops(canvas: Canvas, colour: str) -> None:
    drop = path("M36 16Q43 28 40 31Q36 35 32 31Q29 28 36 16Z") + circle(36, 14, 2.2)
    canvas.draw(drop.paired(), colour, shade(GOLD, 0.15), 1.3)
    canvas.fill(gather(SPARK.at(x, 27, 0.6) for x in (-37, 35)), "#fff")
