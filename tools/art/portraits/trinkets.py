"""Spectacles, jewellery and other small belongings."""

from tools.art.curves import Track
from tools.art.geometry import Shape, circle, ellipse, path
from tools.art.motifs import PETAL, scallops
from tools.art.portraits.expression import EYE_SPACING
from tools.art.portraits.head import TURN
from tools.art.portraits.paint import CREAM, DARK, GOLD, half, light, shade, solid, strokes
from tools.art.svg import Canvas


def _spectacles(canvas: Canvas, rim: Shape, colour: str) -> None:
    face = canvas.at(TURN, 0)
    face.line(rim.paired() + path("M-4 -1Q0 -4 4 -1M26 -2L33 -4M-26 -2L-38 -4"), colour, 1.9)


def round_glasses(canvas: Canvas, colour: str) -> None:
    _spectacles(canvas, circle(EYE_SPACING, 0.5, 11), colour)


def winged_glasses(canvas: Canvas, colour: str) -> None:
    _spectacles(canvas, path("M4 -1C6 -8 20 -7 29 -8C28 4 24 10 15 10Q5 9 4 -1Z"), colour)
    canvas.at(TURN, 0).fill(path("M18 -8L34 -12L27 0Q26 -6 18 -6Z").paired(), colour)


def monocle(canvas: Canvas, colour: str) -> None:
    lens = canvas.at(EYE_SPACING + TURN, 0)
    lens.line(path("M9 7C24 30 8 56 24 76"), shade(colour), 1.1)
    lens.line(circle(0, 0, 11), shade(colour, 0.5), 3.4)
    lens.line(circle(0, 0, 11), colour, 1.9)


def domino(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 -26H36L37 -2C33 13 14 14 0 4"), colour, 0.6)
    strokes(canvas, path("M5 5Q22 15 34 1").paired(), GOLD, 1)


def pipe(canvas: Canvas, colour: str) -> None:
    strokes(canvas, "M51 27C42 16 62 10 54 -2Q50 -10 60 -18", "#eee8dc", 3.4)
    canvas.line(path("M10 35C24 34 26 50 42 49"), DARK, 3.4)
    solid(canvas, path("M41 33H58C60 58 38 60 41 33Z"), colour)
    solid(canvas, ellipse(49.5, 33, 8, 2.4), "#e0762c", 0.9)
    strokes(canvas, "M44 38Q43 45 47 49", light(colour, 0.4), 1.8)


def straw(canvas: Canvas, colour: str) -> None:
    canvas.line(path("M8 32Q28 32 44 22"), colour, 1.5)
    ear = PETAL.at(0, 0, 0.7, 55) + PETAL.at(0, 0, 0.7, 125)
    canvas.fill(Track(path("M40 24.5Q48 20 55 13")).row(ear, 5), colour)


def hoops(canvas: Canvas, colour: str) -> None:
    rings = circle(38, 24, 8.5).paired()
    canvas.line(rings, shade(colour, 0.55), 3.8)
    canvas.line(rings, colour, 2.3)


def ear_drops(canvas: Canvas, colour: str) -> None:
    solid(canvas, (circle(37, 15, 2) + ellipse(37, 22.5, 3.2, 4.4)).paired(), colour, 0.7)


def beads(canvas: Canvas, colour: str) -> None:
    string = Track(path("M-18 55C-18 82 18 82 18 55"))
    solid(canvas, string.row(circle(0, 0, 2.7), 6), colour, 0.7)


def blossom(canvas: Canvas, colour: str) -> None:
    flower = canvas.at(-36, -32)
    solid(flower, PETAL.at(0, 0, 2.7, -130) + PETAL.at(0, 0, 2.7, 30), "#4c8a5c")
    solid(flower, scallops(6, 13, 6), colour, 0.9)
    flower.draw(scallops(5, 6.5, 4).at(0, 0, 1, 30), light(colour), shade(colour, 0.25), 0.9)
    flower.fill(circle(0, 0, 3.2), GOLD)


def buttonhole(canvas: Canvas, colour: str) -> None:
    solid(canvas, scallops(8, 5.5, 2).at(38, 75), colour, 0.8)
    strokes(canvas, "M34 75Q37 70 41 74M36 78Q40 79 42 76", light(colour, 0.4), 1.1)


def beauty_spot(canvas: Canvas, colour: str) -> None:
    canvas.fill(circle(-14, 19, 1.1), colour)


def brooch(canvas: Canvas, colour: str) -> None:
    solid(canvas, ellipse(0, 88, 6, 7.5), GOLD, 0.8)
    canvas.fill(ellipse(0, 88, 4, 5.5), colour)
    canvas.fill(circle(-1.2, 86, 1.2), CREAM)
