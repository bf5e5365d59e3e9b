"""Scrollwork and wreaths for the aces and the backs."""

from tools.art.curves import Track, brush
from tools.art.geometry import Shape, circle, gather, path
from tools.art.motifs import PETAL


def scroll() -> Shape:
    """A leafy tendril that springs from the origin and curls up and over to the right."""
    stem = path(
        "M0 0C0 -22 6 -46 26 -46C37 -46 44 -38 44 -29C44 -20 38 -15 31 -15C25 -15 21 -19 21 -24"
    )
    track = Track(stem)
    sprouts = ((0.16, 1.5, 58), (0.3, 1.6, 52), (0.46, 1.3, 50), (0.61, 1.1, 50))
    leaves = gather(
        PETAL.at(0, 0, size, turn).placed(*track.pose(share)) for share, size, turn in sprouts
    )
    line = brush(stem, 1, 1.8, 2.6, 3.2, 3.4, 3.2, 2.8, 2.4, 2, 1.8, 1.8)
    return (line + leaves + circle(25, -26, 4.8)).solid()


def garland(curve: Shape, size: float) -> Shape:
    """Pairs of laurel leaves along a curve, ending in a single leaf."""
    track = Track(curve)
    pair = PETAL.at(0, 0, size, 32).paired().at(-size * 3, 0, 1, 90)
    return track.row(pair, size * 8) + PETAL.at(-size * 2, 0, size, 90).placed(*track.pose(1))
