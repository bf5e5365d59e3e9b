"""What the Palace's people wear from the shoulders to the hips. The sleeves are in `limbs`."""

from tools.art.curves import Track
from tools.art.geometry import Shape, box, circle, ellipse, gather, path
from tools.art.motifs import SPARK, star
from tools.art.portraits.paint import CREAM, DARK, GOLD, half, light, shade, solid, strokes
from tools.art.svg import Canvas

# Each runs from the base of the neck, over the shoulder and down the side.
_STRAIGHT = "L54 66C62 72 60 96 55 116C52 146 52 190 55 232"
_FITTED = "L52 66C59 72 55 94 52 110C53 134 41 150 41 176C42 196 54 208 56 232"
_STOUT = "L54 66C62 72 61 92 59 108C72 140 76 196 60 232"


def _cloth(canvas: Canvas, neckline: str, side: str, colour: str, front: str = "H0") -> None:
    """Both halves of a garment, with the side away from the light in shadow."""
    solid(canvas, path(f"{neckline}{side}{front}Z").paired(), colour)
    flank = path(f"M50 65{side}").joined(path("M40 232C30 190 46 130 47 66"))
    canvas.veil(flank, "#2e0c1e", 0.17)
    strokes(canvas, path("M52 112Q46 120 40 124M51 122Q47 130 42 134").paired(), shade(colour, 0.3))


def _buttons(x: float, *heights: float, size: float = 2.4) -> Shape:
    return gather(circle(x, y, size) for y in heights)


def jumper(canvas: Canvas, colour: str) -> None:
    solid(canvas, half(f"M0 71Q17 70 21 57{_STRAIGHT}H0"), colour)


def undershirt(canvas: Canvas, colour: str) -> None:
    _cloth(canvas, "M0 71Q17 70 21 57", _STRAIGHT, colour)
    solid(canvas, box(5, 42, 2).at(0, 114), light(colour, 0.14), 0.7)
    solid(canvas, _buttons(0, 106, 124, 142), CREAM, 0.6)


def shirt(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 64L18 52L54 66C60 72 56 96 52 116C48 146 47 190 50 228H0"), colour)
    canvas.line(path("M0 64V226"), shade(colour, 0.3), 0.9)
    canvas.fill(_buttons(3, 84, 102, 120, 138, size=1.4), shade(colour, 0.5))
    solid(canvas, path("M0 64L18 49L23 57L14 75Z").paired(), light(colour, 0.3), 0.9)


def necktie(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 72H3L9 138L0 150"), colour, 0.9)
    bars = gather(path(f"M{-w} {y + 6}Q0 {y + 2} {w} {y}") for y, w in ((80, 4), (96, 5), (112, 7)))
    strokes(canvas, bars, light(colour, 0.5), 2.2)
    solid(canvas, half("M0 64L6 68L3 75H0"), shade(colour, 0.12), 0.9)


def _lapels(canvas: Canvas, colour: str) -> None:
    lapel = path("M0 146Q19 96 22 52L32 56L41 79L32 83L40 90Q24 122 0 148Z")
    solid(canvas, lapel, shade(colour, 0.2), 0.9)
    solid(canvas, lapel.mirrored(), light(colour, 0.12), 0.9)


def _handkerchief(canvas: Canvas, colour: str) -> None:
    solid(canvas, path("M33 116L37 105L41 111L45 105L48 114Z"), colour, 0.6)
    canvas.line(path("M31 117L50 114"), DARK, 1.4)


def jacket(canvas: Canvas, colour: str) -> None:
    _cloth(canvas, "M0 146Q19 96 22 53", _STRAIGHT, colour, "H12L0 196")
    _lapels(canvas, colour)
    _handkerchief(canvas, CREAM)
    solid(canvas, _buttons(4, 156, 180), shade(colour, 0.4), 0.6)


def pinstripes(canvas: Canvas, colour: str) -> None:
    _cloth(canvas, "M0 146Q19 96 22 53", _STRAIGHT, colour, "H12L0 196")
    lines = path("M13 132V226M22 110V230M31 90V230M40 62V230M49 65V230")
    canvas.line(lines.paired(), light(colour, 0.45), 0.7)
    _lapels(canvas, colour)
    solid(canvas, star(9, 7.5, 5).at(29, 92), "#d8344c", 0.6)
    solid(canvas, _buttons(4, 156, 180), GOLD, 0.6)


def tailcoat(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 140Q20 132 26 96L44 110V196L12 214L0 202"), "#e4dccb", 0.8)
    solid(canvas, _buttons(0, 152, 166, 180, size=2), GOLD, 0.5)
    _cloth(canvas, "M20 168Q26 100 22 53", _STRAIGHT, colour, "H44L40 190")
    lapel = path("M20 166Q25 100 22 52L32 56L38 78L33 82L46 80Q40 124 20 166Z")
    solid(canvas, lapel.paired(), light(colour, 0.13), 0.9)
    solid(canvas, star(7, 6, 4).at(34, 98), "#d8344c", 0.6)


def raincoat(canvas: Canvas, colour: str) -> None:
    _cloth(canvas, "M0 124Q19 92 22 53", _STRAIGHT, colour)
    lapel = path("M0 124Q19 92 22 52L33 55L46 78L34 82L43 92L0 128Z")
    solid(canvas, lapel, shade(colour, 0.2), 0.9)
    solid(canvas, lapel.mirrored(), light(colour, 0.18), 0.9)
    solid(canvas, _buttons(15, 134, 152, size=3).paired(), shade(colour, 0.55), 0.6)
    solid(canvas, box(53, 6, 2).at(0, 176), shade(colour, 0.2), 0.9)
    canvas.line(box(7, 7, 2).at(0, 176), GOLD, 2.4)


def waistcoat(canvas: Canvas, colour: str) -> None:
    side = path("M0 128Q21 96 25 55L44 62Q40 104 54 124L53 212L14 226L0 208Z")
    solid(canvas, side.paired(), colour)
    strokes(canvas, path("M4 128Q25 96 28 58").paired(), GOLD, 1.4)
    solid(canvas, _buttons(0, 138, 156, 174, 192), GOLD, 0.6)
    canvas.line(path("M2 158Q18 176 36 156"), GOLD, 1.4)


def braces(canvas: Canvas, colour: str) -> None:
    solid(canvas, path("M32 57L42 61L36 206H26Z").paired(), colour)
    solid(canvas, box(6.5, 4, 1).at(34, 122).paired(), GOLD, 0.7)
    solid(canvas, half("M0 200H54L56 233H0"), "#4a5a78")


def dungarees(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 98H29Q30 160 51 172L55 233H0"), colour)
    solid(canvas, path("M25 54L35 58L27 104H16Z").paired(), colour)
    solid(canvas, circle(21.5, 103, 3.4).paired(), GOLD, 0.7)
    spanner = canvas.at(7, 120, turn=14)
    jaws = "M-2.6 14V-4L-7 -9V-17H-3V-11H3V-17H7V-9L2.6 -4V14Z"
    solid(spanner, path(jaws), "#c4ccd4", 0.7)
    solid(canvas, half("M0 122H18V142L0 149"), light(colour, 0.12), 0.8)


def cardigan(canvas: Canvas, colour: str) -> None:
    _cloth(canvas, "M0 140Q22 100 21 55", _STOUT, colour)
    stitch = path("M-1.6 -2L1.6 0L-1.6 2L-.4 0Z")
    for edge in ("M27 58C28 104 10 132 9 150V228", "M40 62C42 110 30 140 32 228"):
        canvas.fill(Track(path(edge)).row(stitch, 5).paired(), light(colour, 0.5))
    solid(canvas, _buttons(0, 146, 166, 186, 206, size=3), CREAM, 0.6)


def chefs_whites(canvas: Canvas, colour: str) -> None:
    _cloth(canvas, "M0 71Q17 70 21 57", _STOUT, colour)
    canvas.line(path("M22 70Q34 130 30 230"), shade(colour, 0.3), 1.1)
    solid(canvas, _buttons(19, 104, 126, 148, 170, size=3).paired(), "#3a3440", 0.5)
    canvas.fill(ellipse(-36, 138, 5, 3.4) + circle(-29, 144, 1.6), "#d8604a")


def tunic(canvas: Canvas, colour: str) -> None:
    _cloth(canvas, "M0 71Q17 70 21 57", _STRAIGHT, colour)
    solid(canvas, half("M0 58Q12 56 21 46L24 62Q12 71 0 71"), shade(colour, 0.2))
    canvas.line(path("M2 58V70Q14 69 23 61").paired(), GOLD, 1.8)
    for row, y in enumerate(range(86, 170, 17)):
        reach = 33 - 2.6 * row
        canvas.line(path(f"M0 {y}Q16 {y + 5} {reach} {y - 1}").paired(), GOLD, 2.6)
        solid(canvas, circle(reach, y - 1, 2.8).paired() + circle(0, y, 2.8), GOLD, 0.6)
    solid(canvas, box(53, 6, 1).at(0, 186), CREAM, 0.8)
    fringe = Track(path("M36 65L72 74")).row(box(1.3, 7, 1.2), 3.6, 5)
    solid(canvas, fringe.paired(), shade(GOLD, 0.1), 0.5)
    solid(canvas, ellipse(0, 0, 22, 5.5).at(52, 65, turn=13).paired(), GOLD, 0.8)


def dress(canvas: Canvas, colour: str) -> None:
    _cloth(canvas, "M0 75Q19 73 23 57", _FITTED, colour)
    strokes(canvas, path("M12 132Q28 140 42 128M16 150Q14 164 15 176").paired(), shade(colour, 0.3))


def gown(canvas: Canvas, colour: str) -> None:
    _cloth(canvas, "M0 106Q24 90 33 60", _FITTED, colour)
    beading = Track(path("M38 66Q30 96 0 113")).row(circle(0, 0, 1.4), 6)
    canvas.fill(beading.paired(), light(colour, 0.65))
    solid(canvas, half("M0 118L20 122L10 172L0 182"), light(colour, 0.22), 0.7)
    canvas.draw(ellipse(0, 116, 5, 6.5), "#5fd4c8", GOLD, 1.8)


def shawl(canvas: Canvas, colour: str) -> None:
    edge = "M62 74C58 108 34 132 2 146"
    canvas.fill(Track(path(edge)).row(circle(0, 0, 2.8), 8, -3).paired(), GOLD)
    solid(
        canvas, path("M2 146C14 124 28 96 25 56L54 65L62 74C58 108 34 132 2 146Z").paired(), colour
    )
    moons = Track(path("M42 68C44 96 30 120 14 134")).row(SPARK.at(0, 0, 0.9), 17)
    canvas.fill(moons.paired(), GOLD)
    solid(canvas, path("M0 146L14 176L3 172Z").paired() + circle(0, 146, 5.5), shade(colour, 0.1))


def starry_sash(canvas: Canvas, colour: str) -> None:
    solid(canvas, path("M28 58L52 66C42 120 0 170 -44 192L-41 164C-4 144 22 104 28 58Z"), colour)
    stars = Track(path("M40 66C32 112 -2 156 -40 177")).row(SPARK.at(0, 0, 1.1), 19)
    canvas.fill(stars, CREAM)


def girdle(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 158L44 148L42 162L0 174"), colour, 0.8)
    canvas.line(path("M0 96V124"), colour, 1.4)
    solid(canvas, path("M0 122Q14 112 30 116Q18 128 0 132Z").paired(), colour, 0.7)
    canvas.draw(ellipse(0, 127, 5.5, 7.5), "#2fc4c0", colour, 1.8)
