"""The program's icon: a fan of three cards."""

from art.geometry import box
from art.pips import pip
from art.style import CLASSIC, GOLD, INK, PAPER
from art.svg import Canvas

NIGHT = "#1d3475"


def icon() -> str:
    canvas = Canvas()
    blank = box(68, 94, 15)
    left, right = canvas.at(92, 122, 1, -14), canvas.at(163, 134, 1, 12)
    left.draw(blank, PAPER, INK, 5)
    left.fill(pip("h").at(-20, -20, 0.8), CLASSIC.palettes["h"].pip)
    right.draw(blank, PAPER, INK, 5)
    right.fill(pip("s").at(0, 0, 1.15), NIGHT)
    right.line(box(58, 84, 7), GOLD, 3)
    return canvas.document(256, 256)
