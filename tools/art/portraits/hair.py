"""Hairstyles. Those named `..._behind` hang behind the head."""

from tools.art.curves import Track, strands
from tools.art.geometry import Shape, circle, ellipse, gather, path, polar
from tools.art.motifs import scallops
from tools.art.portraits.paint import RED, half, light, shade, solid, strokes
from tools.art.svg import Canvas


def locks(canvas: Canvas, shape: Shape, colour: str, shine: str, partings: str = "") -> None:
    """A mass of hair, combed with light strokes and dark ones."""
    solid(canvas, shape, colour)
    strokes(canvas, shine, light(colour, 0.26), 2.4)
    strokes(canvas, partings, shade(colour, 0.36), 1.4)


def _curls(canvas: Canvas, colour: str, radius: float, angles: range) -> None:
    curl = path("M-4 1.5C-3 -3.5 3 -3.5 4 1.5")
    ring = gather(curl.placed(polar(radius + n % 3 * 3, n), polar(1, n + 70)) for n in angles)
    strokes(canvas, ring, light(colour, 0.2), 1.5)


def sideburns(canvas: Canvas, colour: str) -> None:
    solid(canvas, path("M27 -32H37Q40 -16 36 -4L34 11L30.5 9Q32 -12 27 -32Z").paired(), colour)


def tufts(canvas: Canvas, colour: str) -> None:
    cloud = "M31 -27Q34 -35 41 -30Q50 -30 48 -21Q53 -14 46 -9Q45 -2 37 -4L34 6Q31 -4 32 -12Z"
    lines = "M36 -24Q42 -27 43 -21M40 -16Q46 -16 44 -11M35 -13Q39 -12 38 -7"
    for flip in (False, True):
        locks(canvas.at(0, 0, flip=flip), path(cloud), colour, "", lines)


def _ropes(canvas: Canvas, colour: str, inner: str, outer: str, count: int) -> None:
    for curve in reversed(strands(path(inner), path(outer), count).contours):
        track = Track(Shape((curve,)))
        end, _ = track.pose(1)
        rope = track.ribbon(6).paired() + circle(end.real, end.imag, 3).paired()
        canvas.draw(rope, colour, shade(colour, 0.6), 0.9)
        twists = track.row(path("M-1 -2.6L.4 -2.6L1.6 2H.8Z"), 11)
        canvas.fill(twists.paired(), shade(colour, 0.25))


def locs_behind(canvas: Canvas, colour: str) -> None:
    _ropes(canvas, shade(colour, 0.35), "M10 -20Q16 20 13 56", "M36 -20Q46 20 46 54", 4)


def locs(canvas: Canvas, colour: str) -> None:
    inner, outer = "M0 -28C20 -27 30 -16 31 0S30 24 31 40", "M0 -58C36 -70 54 -36 55 -8S58 30 61 48"
    canvas.fill(half("M0 -52C30 -56 46 -30 46 0H36C34 -24 18 -32 0 -33"), shade(colour, 0.4))
    _ropes(canvas, colour, inner, outer, 4)
    strokes(canvas, "M0 -58Q1 -44 0 -30", shade(colour, 0.6), 2)


def tousled(canvas: Canvas, colour: str) -> None:
    outline = (
        "M-38 -34Q-41 -20 -48 -14L-41 -13L-44 -6L-36 -7L-33 5Q-30 -8 -28 -22Q-24 -17 -17 -18"
        "L-19 -23Q-10 -17 -1 -20L-4 -25Q12 -19 27 -23Q32 -10 33 5L37 -7L45 -7L41 -13L47 -16"
        "Q40 -22 38 -34Z"
    )
    locks(canvas, path(outline), colour, "M-34 -26Q-34 -18 -38 -12M34 -24Q35 -16 39 -11")


def quiff(canvas: Canvas, colour: str) -> None:
    outline = (
        "M-33 7L-37 -6C-44 -24 -42 -44 -29 -48C-26 -66 6 -72 28 -63Q38 -60 45 -63Q46 -52 39 -45"
        "C44 -32 40 -16 37 -6L33 7Q33 -14 27 -27Q16 -27 9 -32Q12 -23 5 -17Q5 -26 -3 -32"
        "Q-14 -33 -23 -35C-31 -26 -31 -10 -33 7Z"
    )
    shine = (
        "M-22 -42C-18 -60 4 -64 22 -59M-13 -39C-4 -55 16 -52 35 -54M4 -39Q18 -46 33 -40"
        "M-29 -41Q-38 -34 -36 -20"
    )
    locks(canvas, path(outline), colour, shine)


def high_top(canvas: Canvas, colour: str) -> None:
    outline = "M0 -64Q20 -64 30 -60Q40 -55 39 -42L36 -8L34 5L31.5 -14L27 -20L26 -31Q14 -34 0 -34"
    solid(canvas, half(outline), colour)
    _curls(canvas.at(0, -8), colour, 39, range(232, 310, 13))


def cloud_behind(canvas: Canvas, colour: str) -> None:
    centre = canvas.at(0, -17)
    solid(centre, scallops(20, 58, 4), colour)
    _curls(centre, colour, 46, range(140, 400, 16))


def hairline(canvas: Canvas, colour: str) -> None:
    outline = "M0 -54C30 -54 41 -34 37 -4L34 2Q33 -10 29 -15Q30 -25 21 -28Q16 -36 7 -34Q3 -37 0 -35"
    canvas.fill(half(outline), colour)


def bun(canvas: Canvas, colour: str) -> None:
    solid(canvas, path("M-31 -77L30 -55L29 -53L-32 -75Z") + circle(-32, -76, 3.4), RED)
    coil = "M-13 -58Q-15 -70 -4 -76M-3 -58Q-3 -70 5 -75M8 -58Q14 -64 12 -71"
    locks(canvas, ellipse(0, -64, 20, 16), colour, "", coil)
    outline = "M0 -55C20 -62 42 -50 44 -32C51 -22 46 -6 35 2C34 -14 26 -18 22 -25Q12 -35 0 -32"
    solid(canvas, half(outline), colour)
    combed = path("M1 -34C8 -50 30 -46 38 -28M12 -35Q28 -34 32 -22Q40 -18 38 -7M0 -33Q1 -44 0 -53")
    strokes(canvas, combed.paired(), shade(colour, 0.3))
    strokes(canvas, path("M7 -49Q24 -56 36 -40M38 -26Q45 -20 42 -12").paired(), "#fff", 2.2)


def bob_behind(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 -40H40C48 -10 52 20 44 36Q30 46 0 42"), colour)


def bob(canvas: Canvas, colour: str) -> None:
    outline = (
        "M0 -57C30 -57 43 -42 46 -14C49 8 52 32 36 33Q26 32 21 24C34 26 33 4 30 -18Q14 -21 0 -20"
    )
    shine = "M-8 -52Q-26 -52 -34 -38M-40 -14Q-46 8 -41 24M40 -12Q45 8 41 22"
    locks(canvas, half(outline), colour, shine)


def waves_behind(canvas: Canvas, colour: str) -> None:
    outline = "M0 -50H30C52 -40 46 -16 54 -2C64 14 52 24 60 38C70 58 56 76 36 76H0"
    solid(canvas, half(outline), shade(colour, 0.2))
    strokes(canvas, path("M47 -4C57 14 45 24 53 40Q58 52 52 62").paired(), colour, 4)


def waves(canvas: Canvas, colour: str) -> None:
    short = (
        "M14 -50C36 -50 44 -30 43 -12C50 6 40 16 46 32C52 46 46 58 36 62C40 48 28 42 32 24"
        "C36 4 32 -18 12 -34Z"
    )
    locks(canvas, path(short), colour, "M29 -31Q42 -10 39 10", "M38 18C35 32 46 42 42 54")
    long = (
        "M16 -50C-22 -62 -46 -42 -45 -14C-54 4 -42 18 -49 34C-57 54 -46 76 -26 80"
        "C-36 66 -24 56 -30 40C-35 28 -30 14 -32 -2C-30 -22 2 -16 16 -36Z"
    )
    shine = "M2 -33C-14 -24 -36 -28 -40 -4M-40 28C-46 42 -42 50 -40 62"
    locks(canvas, path(long), colour, shine, "M-38 -2C-42 12 -34 26 -37 38Q-32 54 -34 70")


def parted(canvas: Canvas, colour: str) -> None:
    outline = half("M0 -54C28 -56 44 -36 39 -6L34 6C32 -14 14 -16 0 -34")
    locks(canvas, outline, colour, "M-10 -30Q-28 -22 -35 -8M12 -30Q28 -22 35 -8")


def plait(canvas: Canvas, colour: str) -> None:
    track = Track(path("M-36 14C-42 36 -36 56 -40 92"))
    for step in range(8, -1, -1):
        point = track.beside(step / 8, 2.6 * (-1) ** step)
        link = canvas.at(point.real, point.imag, turn=-32 * (-1) ** step)
        locks(link, ellipse(0, 0, 5.5, 8.5), colour, "M-1 -5Q-3 0 -1 6")


def ponytail_behind(canvas: Canvas, colour: str) -> None:
    outline = (
        "M14 -52C24 -76 60 -68 62 -36C63 -14 54 4 66 22Q58 24 53 18Q52 30 57 38C32 28 40 0 34 -30Z"
    )
    shine = "M28 -61C46 -68 58 -50 55 -28"
    locks(canvas, path(outline), colour, shine, "M38 -54C56 -40 44 -10 52 14")
    solid(canvas, ellipse(0, 0, 10, 5).at(27, -52, turn=40), RED)
