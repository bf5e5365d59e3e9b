"""How each machine looks, and where things are on its cabinet. The cabinets are drawn from this."""

from typing import NamedTuple

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

CABINET = (640, 750)
NAME: Box = (150, 108, 340, 56)
MESSAGE: Box = (96, 520, 448, 50)
LESS: Box = (62, 601, 58, 66)
STAKE: Box = (124, 597, 122, 74)
MORE: Box = (250, 601, 58, 66)
COST: Box = (320, 597, 118, 74)
SPIN: Box = (448, 592, 132, 84)
LEVER: Box = (574, 186, 64, 250)


class Look(NamedTuple):
    window: Box
    pitch: float
    """From one symbol to the next on a reel."""
    drum: str
    wall: str
    trim: str
    button: str
    lever: bool = False


LOOKS = {
    "orchard": Look((122, 198, 396, 294), 116, "#fffaea", "#17483a", "#f2cf78", "#cf2430", True),
    "jewels": Look((128, 195, 384, 300), 100, "#351747", "#43163f", "#f7c9b0", "#b81f78"),
    "stars": Look((70, 195, 500, 300), 100, "#16245c", "#14214d", "#8fe3ff", "#1467cf"),
}
