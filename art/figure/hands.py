"""Hands with their cuffs and sleeves, reaching in from the right."""

from art.curves import brush
from art.figure.faces import CREASE, SHADE, SKIN
from art.figure.trims import cord
from art.geometry import path
from art.motifs import scallops
from art.style import DULL_STEEL, GOLD, INK, WHITE, Palette
from art.svg import Canvas


def _draw_forearm(canvas: Canvas, palette: Palette) -> None:
    """A sleeve that hangs down from the wrist at the origin."""
    canvas.draw(
        path("M-10 4C-15 14 -17 26 -12 34C-6 41 8 41 13 33C17 25 15 14 10 4Z"), palette.accent
    )
    canvas.fill(brush(path("M-6 10Q-11 22 -8 33M0 10V37M6 10Q11 22 8 33"), 0, 3, 0), GOLD)
    canvas.draw(scallops(12, 12, 2.4).stretched(1, 0.42).at(0, 1), WHITE, INK, 0.9)
    canvas.line(path("M-7 -1L-5 4M0 -2V4M7 -1L5 4"), DULL_STEEL, 0.7)
    cord(canvas, path("M-12 6Q0 9 12 6"), 6, palette)


def draw_fist(canvas: Canvas, palette: Palette) -> None:
    """Fingers closed round an upright staff at the origin."""
    canvas.draw(path("M12 -10C8 -18 -1 -20 -7 -17C-10 -15 -8 -11 -4 -11Z"), SKIN, INK, 1.1)
    hand = path(
        "M25 8C20 2 19 -7 13 -11.5C9 -14 2 -13.5 -5 -12C-11 -11 -11 -5.5 -7 -5.2"
        "C-12.5 -4.5 -12 1 -7.5 1.2C-11.5 2 -11 7 -6 7.2C-9 8.5 -8 12.5 -3 12.8C3 13 8 13 12 19Z"
    )
    canvas.fill(hand, SKIN)
    canvas.fill(path("M25 8C20 2 19 -7 13 -11.5C16 -2 15 8 6 13.6L12 19Z"), SHADE)
    canvas.line(hand + path("M-7 -5.2Q0 -7 6 -6M-7.5 1.2Q0 -.4 6 .4M-6 7.2Q0 6 5 6.6"), INK, 1.1)
    _draw_forearm(canvas.at(19, 15, 1, -32), palette)


def draw_open_hand(canvas: Canvas, palette: Palette) -> None:
    """A hand laid flat, its fingers pointing up and to the left from the origin."""
    arm = canvas.at(14, 12, 1, -52)
    hand = path(
        "M-6.5 2C-6 -5 -9 -10 -9 -17L-10 -29C-10 -32 -6.6 -32 -6.2 -29L-6 -35C-6 -38 -2 -38 -1.8 -35"
        "L-1.4 -37C-1 -40 2.6 -40 2.6 -36.6L3 -34.6C3.6 -37 6.8 -36.6 6.8 -33.6L7 -18L11 -24"
        "C13 -26 15.4 -24.6 14.4 -22C12 -14 8 -8 6.5 2Z"
    )
    arm.draw(hand, SKIN, INK, 1.1)
    arm.line(path("M-6.2 -29L-5.4 -20M-1.8 -35L-1.4 -21.5M2.8 -35V-21.5"), CREASE, 0.9)
    _draw_forearm(arm, palette)
