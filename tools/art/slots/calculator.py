"""Pocket Poker's cover: the calculator on a desk."""

from random import Random

from cardsuite.pocket.ui.display import LIT_SEGMENTS, segment_outline
from tools.art.geometry import Shape, ellipse, gather, path, polygon
from tools.art.slots.canvas import GlossyCanvas, slab

_LETTERS = (
    "M-8 9L0 -9L8 9M-5 4H5",
    "M-6 0H1C9 0 9 9 1 9H-6V-9H0C8 -9 8 0 0 0",
    "M7 -6C0 -13 -8 -7 -8 0S0 13 7 6",
    "M-6 -9V9H-1C11 9 11 -9 -1 -9Z",
    "M6 -9H-6V9H6M-6 0H4",
)


def _figure(digit: str) -> Shape:
    return gather(polygon(segment_outline(segment)) for segment in LIT_SEGMENTS[digit])


def _key(c: GlossyCanvas, x: float, y: float, top: str, bottom: str) -> None:
    c.fill(slab(x - 35, y - 27, 70, 60, 11), "#0b0b0d")
    c.shade(slab(x - 33, y - 25, 66, 50, 9), (top, bottom))


def cover() -> str:
    c, chance = GlossyCanvas(), Random(2)
    c.shade(slab(0, 0, 600, 400), ("#7d4d29", "#4a2a14"))
    for y in range(0, 410, 9):
        bends = [y + chance.uniform(-10, 10) for _ in range(2)]
        thick = chance.uniform(1, 4)
        grain = f"M0 {y}C200 {bends[0]} 400 {bends[1]} 600 {y}V{y + thick}"
        grain += f"C400 {bends[1] + thick} 200 {bends[0] + thick} 0 {y + thick}Z"
        c.veil(path(grain), "#1e0c02", round(chance.uniform(0.05, 0.18), 2))
    c.glow(ellipse(300, 150, 380, 280), "#ffc98a", 0.35)
    with c.placed(52, 66, 1, -6):
        for spread in range(0, 16, 3):
            c.veil(slab(4 - spread, 10 - spread, 460 + spread * 2, 500, 34 + spread), "#000", 0.1)
        c.plate(slab(0, 0, 460, 480, 34), ("#44444b", "#1d1d21"), "#0a0a0c")
        c.shade(slab(13, 13, 434, 262, 23), ("#f1f0ec", "#b9b9b8", "#dcdbd7", "#9c9c9e"))
        for n, colour in enumerate(("#e8a81c", "#d9601a", "#b3201c")):
            c.fill(slab(34, 25 + n * 9, 392, 5, 2.5), colour)
        c.plate(slab(32, 62, 396, 128, 10), ("#160304", "#38080b", "#1e0406"), "#0a0405", 4)
        for n, digit in enumerate("77797"):
            x = 76 + n * 77
            c.glow(ellipse(x, 126, 48, 62), "#ff2010", 0.36)
            c.veil(_figure("8").at(x - 30, 81, 90), "#ff281e", 0.1)
            c.draw(_figure(digit).at(x - 30, 81, 90), "#ff5a3c", "#ff2a1a", 0.8)
            _key(c, x, 230, "#5b9bd2", "#2c6294")
            c.line(path(_LETTERS[n]).at(x, 230, 1.25), "#fff", 4.4)
            for row, digits in enumerate(("789", "456")):
                if n < len(digits):
                    _key(c, x, 316 + row * 68, "#fbf5e3", "#d5cbb0")
                    c.draw(_figure(digits[n]).at(x - 9, 302 + row * 68, 28), "#222", "#222", 0.7)
                else:
                    top, bottom = ("#6a6c76", "#41434a") if n == 3 else ("#f0803a", "#c4520f")
                    _key(c, x, 316 + row * 68, top, bottom)
    return c.document(600, 400)
