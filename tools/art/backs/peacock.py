"""The Peacock back: one great feather on imperial purple."""

from tools.art.backs.frame import begin, draw_band, finish
from tools.art.curves import brush, slivers
from tools.art.geometry import Shape, ellipse, gather, path
from tools.art.motifs import SPARK
from tools.art.style import GOLD, PALE_GOLD
from tools.art.svg import Canvas

PLUM, VIOLET, SAPPHIRE = "#2e1250", "#6a2c94", "#141c66"
EMERALD, TEAL, LIME, COPPER = "#1c9c74", "#22c4cc", "#9ccc4c", "#cf8434"
DROP = path("M0 -60C16 -44 44 -22 44 10C44 34 24 48 0 48").symmetric()
BARB_TIPS = (
    (5, -166), (19, -161), (34, -152), (50, -140), (66, -125), (80, -107), (92, -87), (102, -66),
    (108, -43), (110, -19), (108, 5), (103, 28), (94, 50), (83, 71), (69, 91), (52, 109), (33, 126),
)  # fmt: skip


def _barb(index: int) -> Shape:
    x, y = BARB_TIPS[index]
    root = -30 + index * 11
    belly = x * (1.25 - index * 0.04)
    return path(f"M0 {root}C{x * 0.5} {root - 16} {belly} {y + (root - y) * 0.5} {x} {y}")


def _draw_eye(canvas: Canvas) -> None:
    canvas.draw(DROP.at(0, 0, 1.3), LIME, EMERALD, 4)
    canvas.draw(DROP.at(0, 2, 1.12), COPPER, VIOLET, 2.6)
    canvas.fill(DROP.at(0, 5, 0.92), GOLD)
    canvas.draw(ellipse(0, 15, 33, 31), TEAL, EMERALD, 2.4)
    canvas.fill(ellipse(0, 15, 26, 24), "#1c68d4")
    canvas.fill(path("M0 -4C12 -4 21 4 21 15C21 28 7 35 0 23").symmetric(), SAPPHIRE)
    canvas.fill(slivers(path("M-14 11Q-11 2 -1 2"), 3), TEAL)


def peacock() -> str:
    canvas = begin(PLUM)
    canvas.glow(ellipse(0, -10, 140, 185), VIOLET, 1)
    for first, colour in ((0, EMERALD), (1, "#1cb4b0")):
        barbs = gather(_barb(index) for index in range(first, len(BARB_TIPS), 2))
        canvas.fill(slivers(barbs, 10.5).paired().solid(), colour)
        if first:
            canvas.fill(slivers(barbs, 2.6).paired().solid(), GOLD)
    canvas.fill(brush(path("M0 0V170"), 2, 5, 3), PALE_GOLD)
    _draw_eye(canvas.at(0, -44))
    for x, y, turn in ((-99, -147, -35), (99, -147, 35), (-99, 147, -145), (99, 147, 145)):
        corner = canvas.at(x, y, 0.36, turn)
        corner.draw(DROP, COPPER, GOLD, 2)
        corner.draw(ellipse(0, 10, 17, 17), SAPPHIRE, TEAL, 4.5)
    canvas.fill((SPARK.at(58, 156, 1.6) + SPARK.at(106, 102, 1.6)).paired(), GOLD)
    draw_band(canvas, 6, VIOLET, GOLD)
    return finish(canvas)
