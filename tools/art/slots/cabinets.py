"""The three cabinets. The room paints the reels, the words and the buttons over them."""

from collections.abc import Callable, Iterable
from random import Random

from cardsuite.palace.ui.slots.cabinets import (
    CABINET,
    CABINET_STYLES,
    COST,
    MESSAGE,
    NAME,
    STAKE,
    Box,
)
from tools.art.geometry import Shape, circle, ellipse, path, polygon
from tools.art.slots.canvas import BRASS, CHROME, ROSE_GOLD, Colours, GlossyCanvas, bearing, slab
from tools.art.slots.symbols import SYMBOLS

_MIDDLE = CABINET[0] / 2
_DARK = "#120c0c"


def _round(box: Box, grow: float, radius: float) -> Shape:
    left, top, width, height = box
    return slab(left - grow, top - grow, width + grow * 2, height + grow * 2, radius)


def _both(shape: Shape) -> Shape:
    """A shape measured from the cabinet's middle, and its mirror image."""
    return shape.paired().at(_MIDDLE, 0)


def _emblem(c: GlossyCanvas, name: str, x: float, y: float, size: float) -> None:
    with c.placed(x - size / 2, y - size / 2, size / 100):
        SYMBOLS[name](c)


def _bulbs(c: GlossyCanvas, places: Iterable[complex], light: str) -> None:
    for place in places:
        c.glow(circle(place.real, place.imag, 15), light, 0.85)
        c.draw(circle(place.real, place.imag, 3.8), "#fff", light, 1.6)


def _fittings(c: GlossyCanvas, id: str, metal: Colours, paint: Colours) -> None:
    """What every cabinet has: a name plate, a window, a desk for the buttons and a coin tray."""
    c.plate(_round(NAME, 8, 16), metal, _DARK)
    c.shade(_round(NAME, 3, 12), (paint[-1], _DARK))
    c.plate(_round(CABINET_STYLES[id].window, 11, 16), metal, _DARK)
    c.fill(_round(CABINET_STYLES[id].window, 3, 6), _DARK)
    c.plate(_round(MESSAGE, 4, 12), metal, _DARK, 1.5)
    c.shade(_round(MESSAGE, 0, 9), ("#050406", "#221b24"))
    c.plate(slab(44, 722, 552, 18, 6), metal, _DARK)
    c.plate(path("M232 690H408L396 728H244Z"), metal, _DARK)
    c.shade(path("M242 694H398L390 721H250Z"), ("#000", "#2a2226"))
    for x, y in ((290, 716), (346, 716), (318, 715), (304, 710), (333, 709)):
        c.plate(ellipse(x, y, 14, 4), ("#fff0a8", "#d99a1e"), "#6b4308", 1)
    c.plate(path("M62 581H578L602 680V688Q602 696 594 696H46Q38 696 38 688V680Z"), metal, _DARK)
    c.shade(path("M67 586H573L595 681H45Z"), paint[::-1])
    for meter in (STAKE, COST):
        c.shade(_round(meter, 0, 10), metal)
        c.shade(_round(meter, -3, 8), ("#050406", "#221b24"))


def orchard(c: GlossyCanvas) -> None:
    red = ("#c9303a", "#8f1622", "#560b14")
    c.plate(slab(560, 372, 52, 78, 14), BRASS, _DARK)
    body = path("M66 728V168Q66 132 104 126C140 -26 500 -26 536 126Q574 132 574 168V728Z")
    c.plate(body, BRASS, _DARK, 3)
    face = path("M78 728V172Q78 142 114 137C144 -10 496 -10 526 137Q562 142 562 172V728Z")
    c.shade(face, (red[2], red[1], red[0], red[0], red[1], red[2]), across=True)
    for n in range(-5, 6):
        tips = (bearing(112, n * 15 + side) for side in (-4, 4))
        ray = polygon([0, *(complex(tip.real * 1.6, tip.imag * 0.92) for tip in tips)])
        c.veil(ray.at(_MIDDLE, 140), "#ffd873", 0.34)
    c.glow(ellipse(_MIDDLE, 76, 110, 50), "#ffe9a8", 0.8)
    for name, x, y, size in (("lemon", -104, 82, 50), ("orange", 104, 80, 48)):
        _emblem(c, name, _MIDDLE + x, y, size)
    for name, x, y, size in (("cherry", -58, 70, 58), ("plum", 58, 70, 56), ("bell", 0, 63, 72)):
        _emblem(c, name, _MIDDLE + x, y, size)
    for side in (84, 536):
        c.shade(slab(side, 196, 20, 368), ("#7a4e12", "#fff1b8", "#d9a441", "#6b4210"), across=True)
        for y in (184, 560):
            c.plate(slab(side - 4, y, 28, 13, 4), BRASS, _DARK, 1.2)
    scroll = path("M188 160C226 176 236 146 218 146C208 147 210 158 217 156")
    c.line(_both(scroll), "#f2cf78", 3)
    c.line(_both(path("M104 710H224")), "#f2cf78", 3)
    _fittings(c, "orchard", BRASS, red)
    arch = (complex(104, 126), complex(140, -26), complex(500, -26), complex(536, 126))
    steps = (0.02, 0.09, 0.17, 0.25, 0.335, 0.42, 0.5, 0.58, 0.665, 0.75, 0.83, 0.91, 0.98)
    _bulbs(c, (_along(arch, t) + complex(10 - 20 * t, 6) for t in steps), "#ffc94a")


def _along(curve: tuple[complex, complex, complex, complex], t: float) -> complex:
    a, b, c, d = curve
    return a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t * t * (1 - t) + d * t**3


def jewels(c: GlossyCanvas) -> None:
    velvet = ("#71308f", "#431a5e", "#220c33")
    for reach, top in ((266, 170), (236, 118), (196, 78)):
        step = slab(_MIDDLE - reach, top, reach * 2, 728 - top, 4)
        c.plate(step, ROSE_GOLD, _DARK, 2.5)
        c.shade(slab(_MIDDLE - reach + 6, top + 6, reach * 2 - 12, 722 - top), velvet)
    for n in (-5, 5, -4, 4, -3, 3, -2, 2, -1, 1, 0):
        blade = path("M0 0L-19 -104L0 -124L19 -104Z").at(0, 0, 1, n * 15).stretched(1.36, 1)
        tones = ("#e8489f", "#5a1460") if n % 2 else ("#3b1553", "#150720")
        c.plate(blade.at(_MIDDLE, 132), tones, "#f2bfa2", 2)
    c.glow(circle(_MIDDLE, 62, 62), "#ffd9f0", 0.75)
    _emblem(c, "diamond", _MIDDLE, 60, 84)
    for y in range(214, 560, 44):
        c.line(_both(path("M239 0L248 14L257 0").at(0, y)), "#e9ab8c", 2.4)
    _fittings(c, "jewels", ROSE_GOLD, velvet)
    rows = (complex(_MIDDLE + x, y) for x in (-248, 248) for y in range(200, 570, 44))
    _bulbs(c, [*rows, complex(_MIDDLE - 207, 146), complex(_MIDDLE + 207, 146)], "#ff6fc0")


def stars(c: GlossyCanvas) -> None:
    night = ("#2a4db0", "#16276e", "#0a1238")
    fin = path("M270 470Q318 560 314 738L262 700Z")
    for side in (fin, fin.mirrored()):
        c.plate(side.at(_MIDDLE, 0), ("#ff7a5a", "#b3162a"), _DARK)
    body = path("M58 728L28 500V150C28 40 150 10 320 10S612 40 612 150V500L582 728Z")
    c.plate(body, CHROME, _DARK, 3)
    face = path("M68 728L38 499V152C38 50 156 20 320 20S602 50 602 152V499L572 728Z")
    c.shade(face, (night[2], night[1], night[0], night[1], night[2]))
    c.glow(ellipse(220, 84, 150, 56), "#b04fe0", 0.6)
    c.glow(ellipse(430, 84, 150, 56), "#1fb8e6", 0.55)
    chance = Random(4)
    for _ in range(64):
        spot = bearing(chance.random() ** 0.5, chance.random() * 180 - 90)
        c.sparkle(_MIDDLE + spot.real * 268, 172 + spot.imag * 144, 2 + chance.random() * 4)
    c.shade(
        path("M130 92Q260 34 392 46L392 74Q260 52 130 92Z"), (night[1], "#3fd6e0", "#fff"), True
    )
    c.glow(circle(394, 60, 38), "#c8fff8", 1)
    c.swell(circle(394, 60, 17), ("#fff", "#d4fff9", "#3fc9d0"))
    _emblem(c, "planet", 93, 134, 84)
    _emblem(c, "rocket", 546, 132, 84)
    _emblem(c, "moon", 476, 72, 40)
    c.line(_both(path("M104 709H232")), "#6fe0ff", 4)
    _fittings(c, "stars", CHROME, night)
    _bulbs(c, (complex(_MIDDLE + x, y) for x in (-252, 252) for y in (526, 546, 566)), "#4fd6ff")


CABINETS: dict[str, Callable[[GlossyCanvas], None]] = {
    draw.__name__: draw for draw in (orchard, jewels, stars)
}


def cabinet(id: str) -> str:
    canvas = GlossyCanvas()
    canvas.glow(ellipse(_MIDDLE, 736, 320, 14), "#000", 1)
    CABINETS[id](canvas)
    return canvas.document(*CABINET)
