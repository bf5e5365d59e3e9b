"""The Midnight back: a gold compass star in a night sky."""

from art.geometry import box, circle, path
from art.style import GOLD, HEIGHT, MID_X, MID_Y, WHITE, WIDTH
from art.svg import Canvas


def back() -> str:
    sheet = Canvas()
    canvas = sheet.at(MID_X, MID_Y)
    canvas.fill(box(135, 185, 12), "#16275c")
    canvas.line(box(129, 179, 8) + circle(0, 0, 70), GOLD, 2)
    canvas.fill(path("M0 -62L9 -20L0 0L-9 -20Z").spun(8), GOLD)
    return sheet.document(WIDTH, HEIGHT, WHITE)
