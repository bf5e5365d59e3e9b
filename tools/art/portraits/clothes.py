"""What the players wear from the neck down."""

from tools.art.curves import Track
from tools.art.geometry import circle, ellipse, gather, path
from tools.art.motifs import LOZENGE
from tools.art.portraits.paint import CREAM, GOLD, half, light, shade, solid, strokes
from tools.art.svg import Canvas

_SHOULDER = "L54 66C70 71 74 90 76 120"


def top(canvas: Canvas, colour: str) -> None:
    solid(canvas, half(f"M0 71Q17 70 21 57{_SHOULDER}H0"), colour)


def stripes(canvas: Canvas, colour: str) -> None:
    for y, reach in ((70, 58), (79, 65), (88, 69), (97, 72)):
        canvas.line(path(f"M{-reach} {y}Q0 {y + 14} {reach} {y}"), colour, 4.4)


def shirt(canvas: Canvas, colour: str) -> None:
    solid(canvas, half(f"M0 64L18 52{_SHOULDER}H0"), colour)
    strokes(canvas, "M0 64Q1 90 0 116", shade(colour, 0.35))
    canvas.fill(circle(3, 84, 1.3) + circle(3, 95, 1.3), shade(colour, 0.5))
    solid(canvas, path("M0 64L18 49L23 57L14 75Z").paired(), light(colour, 0.3), 0.9)


def jacket(canvas: Canvas, colour: str) -> None:
    solid(canvas, path(f"M0 112Q18 82 22 53{_SHOULDER}H0Z").paired(), colour)
    lapel = path("M0 112Q18 82 22 52L31 56L38 72L30 76L37 81L10 116Z")
    solid(canvas, lapel, shade(colour, 0.2), 0.9)
    solid(canvas, lapel.mirrored(), light(colour, 0.12), 0.9)


def waistcoat(canvas: Canvas, colour: str) -> None:
    solid(canvas, path("M0 102Q20 84 25 55L44 62Q42 90 54 120H0Z").paired(), colour)
    strokes(canvas, path("M4 102Q24 84 28 58").paired(), GOLD, 1.4)


def braces(canvas: Canvas, colour: str) -> None:
    solid(canvas, path("M32 57L41 60L37 120H28Z").paired(), colour)
    solid(canvas, path("M29.5 80H40.5V85H29.5Z").paired(), GOLD, 0.7)


def roll_neck(canvas: Canvas, colour: str) -> None:
    top(canvas, colour)
    solid(canvas, half("M0 48H21Q26 60 24 70Q14 78 0 78"), light(colour, 0.1))
    ribs = gather(
        path(f"M{x} 54Q{x * 1.2} 64 {x * 1.1} {77 - abs(x) / 4}") for x in range(-18, 19, 6)
    )
    strokes(canvas, ribs, shade(colour))


def gown(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 92Q22 84 32 62L43 66Q46 90 62 120H0"), colour)
    for edge in ("M-37 68Q-28 90 0 97", "M37 68Q28 90 0 97"):
        canvas.fill(Track(path(edge)).row(circle(0, 0, 1.3), 6), light(colour, 0.65))


def fur_collar(canvas: Canvas, colour: str) -> None:
    outline = (
        "M22 52Q32 46 39 53Q51 51 54 61Q66 63 64 74Q70 84 60 90Q56 104 40 104L14 112"
        "Q12 100 19 94Q17 84 24 78Q20 66 22 52Z"
    )
    solid(canvas, path(outline).paired(), colour)
    nap = path("M33 59Q39 62 38 69M47 66Q53 70 51 77M32 77Q37 82 34 88M44 83Q47 88 44 94")
    strokes(canvas, nap.paired(), shade(colour, 0.25), 1.6)


def bow_tie(canvas: Canvas, colour: str) -> None:
    solid(canvas, path("M0 66L16 59Q19 68 16 77L0 70Z").paired(), colour, 0.9)
    strokes(canvas, path("M4 68Q8 67 13 68.5").paired(), shade(colour, 0.4))
    solid(canvas, ellipse(0, 68, 3.4, 4.4), light(colour, 0.12), 0.9)


def necktie(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 72H3L8 104L0 114"), colour, 0.9)
    strokes(canvas, "M-4 84Q0 80 4 78M-5 94Q0 89 5 87", light(colour, 0.5), 2)
    solid(canvas, half("M0 64L6 68L3 75H0"), shade(colour, 0.12), 0.9)


def cravat(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 70H5C16 78 12 92 0 108"), colour, 0.9)
    strokes(canvas, path("M3 74Q8 82 5 94").paired(), shade(colour, 0.35))
    solid(canvas, ellipse(0, 69, 6.5, 5), colour, 0.9)
    solid(canvas, circle(0, 84, 2.4), CREAM, 0.7)


def lace_collar(canvas: Canvas, colour: str) -> None:
    rim = path("M-29 60C-30 100 30 100 29 60")
    bib = rim.joined(path("M16 55C14 72 -14 72 -16 55"))
    solid(canvas, bib + Track(rim).row(circle(0, 0, 3.4), 7), colour, 0.8)
    eyelets = Track(rim).row(circle(0, 0, 1.2), 7) + Track(rim).row(LOZENGE.at(0, 0, 0.5), 9, -9)
    canvas.fill(eyelets, shade(colour, 0.5))


def bandana(canvas: Canvas, colour: str) -> None:
    solid(canvas, path("M-19 49Q0 66 19 49L25 58Q20 80 2 94Q-20 80 -25 58Z"), colour)
    strokes(canvas, "M-20 57Q0 76 21 57M-14 71Q2 82 16 70", shade(colour, 0.35), 1.8)
    spots = ((-13, 67), (-4, 72), (6, 72), (15, 66), (-6, 81), (2, 87), (9, 80))
    canvas.fill(gather(circle(x, y, 1.3) for x, y in spots), CREAM)


def scarf(canvas: Canvas, colour: str) -> None:
    tail = "M14 56C36 58 48 36 66 42Q76 44 84 36L86 54C68 66 52 50 20 70Z"
    solid(canvas, path(tail), shade(colour, 0.12))
    solid(canvas, path("M2 68L20 64Q24 88 17 112H-2Q6 90 2 68Z"), shade(colour, 0.12))
    solid(canvas, half("M0 56Q12 55 19 47Q28 56 24 66Q14 77 0 77"), colour)
    strokes(canvas, "M-21 57Q-4 72 20 58M-14 69Q2 75 16 68M30 59Q50 48 66 50", shade(colour, 0.3))


def trench_coat(canvas: Canvas, colour: str) -> None:
    """Worn in front of the face, which its raised collar half hides."""
    solid(canvas, half(f"M0 50H22{_SHOULDER}H0"), shade(colour, 0.15))
    solid(canvas, half("M0 45Q20 44 35 24L30 70L0 104"), "#93262f")
    strokes(canvas, "M-24 47Q0 62 24 46M-16 62Q0 73 16 61M-9 78Q0 84 9 77", "#5c1722", 2.2)
    collar = path("M-6 108L19 58L32 14L54 0L50 52L37 62L50 70L14 116Z")
    solid(canvas, collar, shade(colour, 0.25))
    solid(canvas, collar.mirrored(), colour)
    strokes(canvas, "M-51 5Q-42 10 -34 16L-20 60", light(colour, 0.35), 1.6)
