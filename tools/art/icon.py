"""The program's icon: a spade and a heart fanned on green felt."""

from tools.art.geometry import box
from tools.art.pips import pip
from tools.art.style import CLASSIC, GOLD, PAPER
from tools.art.svg import Canvas

FELT, LIT_FELT, SHADOW = "#14623a", "#35a566", "#0b3a23"


def icon() -> str:
    canvas = Canvas()
    table = canvas.at(128, 128)
    table.draw(box(116, 116, 46), FELT, GOLD, 5)
    table.glow(box(116, 116, 46), LIT_FELT, 1)
    blank = box(56, 78, 13)
    heart, spade = canvas.at(94, 124, 1, -14), canvas.at(158, 134, 1, 11)
    heart.draw(blank, PAPER, SHADOW, 4)
    heart.fill(pip("h").at(-17, -24, 0.66), CLASSIC.palettes["h"].pip)
    spade.draw(blank, PAPER, SHADOW, 4)
    spade.fill(pip("s").at(0, 0, 1.04), CLASSIC.palettes["s"].pip)
    return canvas.document(256, 256)
