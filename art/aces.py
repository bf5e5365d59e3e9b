"""The aces."""

from art.pips import pip
from art.style import Palette
from art.svg import Canvas


def draw_ace(canvas: Canvas, suit: str, palette: Palette) -> None:
    canvas.fill(pip(suit).at(0, 0, 1.5), palette.pip)
