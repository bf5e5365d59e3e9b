"""The players' colours, and flat shading derived from them."""

from tools.art.curves import slivers
from tools.art.geometry import Shape, path
from tools.art.svg import Canvas

DARK = "#24151c"
CREAM = "#f7eedc"
GOLD = "#e6b34c"
COAL = "#332e3c"
RED = "#b92f38"


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(int(a + (b - a) * share + 0.501) for a, b in pairs).hex()


def shade(colour: str, depth: float = 0.22) -> str:
    """Shadows lean towards plum, which keeps them warm."""
    return mix(colour, "#2e0c1e", depth)


def light(colour: str, strength: float = 0.22) -> str:
    return mix(colour, "#ffeccf", strength)


def half(data: str) -> Shape:
    """The symmetric outline of which this path is one side."""
    return path(data).symmetric()


def solid(canvas: Canvas, shape: Shape, colour: str, edge: float = 1.1) -> None:
    """A filled shape, edged in a dark tone of its own colour."""
    canvas.draw(shape, colour, mix(colour, DARK, 0.78), edge)


def strokes(canvas: Canvas, curves: Shape | str, colour: str, width: float = 1.4) -> None:
    """Pen marks that taper to both ends."""
    canvas.fill(slivers(path(curves) if isinstance(curves, str) else curves, width), colour)
