"""The twelve courts."""

from art.geometry import box
from art.glyphs import glyph
from art.style import MID_X, MID_Y, OLD_GOLD, Palette
from art.svg import Canvas


def draw_court(canvas: Canvas, rank: str, suit: str, palette: Palette) -> None:
    middle = canvas.at(MID_X, MID_Y)
    middle.draw(box(78, 176, 78), palette.wash, OLD_GOLD)
    middle.fill(glyph(rank).at(0, -50), palette.main)
