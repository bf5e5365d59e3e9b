"""The Deco back: two stepped fans in gold and jade on black lacquer."""

from tools.art.backs.frame import begin, draw_band, finish
from tools.art.geometry import Shape, circle, gather, path, polar, polygon
from tools.art.style import GOLD, MID_X, MID_Y, OLD_GOLD, PALE_GOLD
from tools.art.svg import Canvas

LACQUER, JADE, DARK_JADE = "#14151a", "#37b39a", "#14615c"
BLADES = ((72, 104), (54, 112), (36, 126), (18, 146), (0, 168))


def _blade(inner: float, outer: float) -> Shape:
    """The right half of the part of an upright blade between two chevrons."""
    corners = -1j * outer, polar(outer - 16, -82), polar(inner - 16, -82), -1j * inner
    return polygon(corners, closed=False)


def _draw_fan(canvas: Canvas) -> None:
    for turn, reach in ((9, 182), (27, 190), (45, 186), (63, 150)):
        beam = polygon([polar(90, turn - 90), polar(reach, turn - 92), polar(reach, turn - 88)])
        canvas.fill(beam.paired(), "#4c3e22")
    for turn, length in BLADES:
        for side in {turn, -turn}:
            blade = canvas.at(0, 0, 1, side)
            tip = _blade(length * 0.82, length)
            blade.fill(tip.symmetric(), GOLD)
            blade.fill(tip, OLD_GOLD)
            jade = DARK_JADE if turn % 36 else JADE
            blade.fill(_blade(length * 0.57, length * 0.82 - 3).symmetric(), jade)
            blade.fill(_blade(34, length * 0.57 - 3).symmetric(), PALE_GOLD)
    for step, colour in enumerate((LACQUER, DARK_JADE, GOLD)):
        stairs = path("M130 -180H62V-166H84V-150H100V-130H116V-98H130Z").at(step * 12, -step * 12)
        canvas.draw(stairs.paired(), colour, GOLD, 2.4)


def deco() -> str:
    canvas, fan = begin(LACQUER), Canvas(piecemeal=True)
    _draw_fan(fan)
    canvas.both_ways("fan", fan, MID_X, MID_Y)
    wing = path("M0 -11H104L122 0L104 11H0Z").spun(2)
    canvas.draw(wing, LACQUER, GOLD, 2.4)
    chevron = path("M0 -7H6L16 0L6 7H0L10 0Z")
    canvas.fill(gather(chevron.at(x, 0) for x in (44, 60, 76, 92)).paired(), GOLD)
    canvas.draw(circle(0, 0, 34), GOLD, LACQUER, 3)
    canvas.fill(circle(0, 0, 30), LACQUER)
    canvas.draw(path("M0 -25L19 0L0 25L-19 0Z"), JADE, PALE_GOLD, 2)
    canvas.fill(path("M0 0V-25L19 0Z").spun(2), DARK_JADE)
    draw_band(canvas, 6, LACQUER, GOLD)
    return finish(canvas)
