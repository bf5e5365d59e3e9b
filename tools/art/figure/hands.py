"""Hands with their cuffs and sleeves, reaching in from the right."""

from tools.art.curves import slivers, strands
from tools.art.figure.faces import CREASE, SHADE, SKIN
from tools.art.figure.trims import cord
from tools.art.geometry import path
from tools.art.style import GOLD, INK, WHITE, Palette
from tools.art.svg import Canvas

GRIP = 67, -45


def _draw_forearm(canvas: Canvas, palette: Palette) -> None:
    """A sleeve that rises from the girdle, in the card's coordinates, and its cuff."""
    inner, outer = path("M77 -22C80 -14 80 -8 78 0"), path("M96 -33C106 -24 112 -12 112 0")
    canvas.draw(inner.joined(outer.reversed()), palette.accent, INK, 1.5)
    canvas.fill(slivers(strands(inner, outer, 3), 2.6), GOLD)
    cuff = canvas.at(85, -31, 1, -32)
    cuff.draw(path("M0 -3Q3 -7 6 -3.5Q10 -7 13 -3L10 5H0").symmetric(), WHITE, INK, 0.9)
    cord(cuff, path("M-12 4Q0 7 12 4"), 5.5, palette)


def draw_grip(card: Canvas, palette: Palette, size: float) -> None:
    """An arm whose fingers close round an upright staff at `GRIP`."""
    canvas = card.at(*GRIP, size)
    canvas.draw(path("M12 -10C8 -18 -1 -20 -7 -17C-10 -15 -8 -11 -4 -11Z"), SKIN, INK, 1.1)
    hand = path(
        "M25 8C20 2 19 -7 13 -11.5C9 -14 2 -13.5 -5 -12C-11 -11 -11 -5.5 -7 -5.2"
        "C-12.5 -4.5 -12 1 -7.5 1.2C-11.5 2 -11 7 -6 7.2C-9 8.5 -8 12.5 -3 12.8C3 13 8 13 12 19Z"
    )
    canvas.draw(hand, SKIN, INK, 1)
    canvas.fill(path("M25 8C20 2 19 -7 13 -11.5C16 -2 15 8 6 13.6L12 19Z"), SHADE)
    canvas.line(path("M-7 -5.2Q0 -7 6 -6M-7.5 1.2Q0 -.4 6 .4M-6 7.2Q0 6 5 6.6"), INK, 0.8)
    _draw_forearm(card, palette)


def draw_open_hand(canvas: Canvas, palette: Palette) -> None:
    """An arm with its hand laid flat."""
    arm = canvas.at(85, -31, 0.92, -58)
    hand = path(
        "M-6.5 2C-6 -5 -9 -10 -9 -17L-10 -29C-10 -32 -6.6 -32 -6.2 -29L-6 -35"
        "C-6 -38 -2 -38 -1.8 -35"
        "L-1.4 -37C-1 -40 2.6 -40 2.6 -36.6L3 -34.6C3.6 -37 6.8 -36.6 6.8 -33.6L7 -18L11 -24"
        "C13 -26 15.4 -24.6 14.4 -22C12 -14 8 -8 6.5 2Z"
    )
    arm.draw(hand, SKIN, INK, 1.1)
    arm.line(path("M-6.2 -29L-5.4 -20M-1.8 -35L-1.4 -21.5M2.8 -35V-21.5"), CREASE, 0.9)
    _draw_forearm(canvas, palette)
