"""Which drawing of the slot room and Pocket Poker goes in which file."""

from tools.art.geometry import circle, path
from tools.art.slots.cabinets import CABINETS, cabinet
from tools.art.slots.calculator import cover
from tools.art.slots.canvas import GILT, GlossyCanvas, slab, star
from tools.art.slots.symbols import SYMBOLS, symbol

_FOLDER = "resources/palace/slots"


def wallpaper() -> str:
    """A tile of fans, to be laid over a wall of any colour."""
    canvas = GlossyCanvas()
    fan = path(
        "M-50 0C-50 -28 -28 -50 0 -50S50 -28 50 0"
        "M0 46V-40M0 46Q-2 0 -22 -33M0 46Q2 0 22 -33M0 46Q-8 4 -37 -14M0 46Q8 4 37 -14"
    )
    for x, y in ((50, 50), (0, 0), (100, 0), (0, 100), (100, 100), (50, 150)):
        canvas.line(fan.at(x, y), "#f2cf78", 1.3)
    return canvas.document(100, 100)


def carpet() -> str:
    canvas = GlossyCanvas()
    canvas.fill(slab(0, 0, 100, 100), "#4c101c")
    canvas.line(path("M50 0L100 50L50 100L0 50Z"), "#96602c", 3)
    canvas.fill(star(4, 28, 10).at(50, 50), "#a8742f")
    for x, y in ((0, 0), (100, 0), (0, 100), (100, 100)):
        canvas.fill(circle(x, y, 13), "#1c4048")
    return canvas.document(100, 100)


def coin() -> str:
    canvas = GlossyCanvas()
    canvas.plate(circle(50, 50, 46), GILT, "#7a4c08", 3)
    canvas.shade(circle(50, 50, 35), GILT[::-1])
    canvas.plate(star(5, 26, 11).at(50, 52), GILT, "#a86a0c")
    return canvas.document(100, 100)


def drawings() -> dict[str, str]:
    """The text of each drawing, by its path from the repository's root."""
    return {
        "resources/pocket/cover.svg": cover(),
        **{f"{_FOLDER}/symbols/{name}.svg": symbol(name) for name in SYMBOLS},
        **{f"{_FOLDER}/cabinets/{id}.svg": cabinet(id) for id in CABINETS},
        **{f"{_FOLDER}/{draw.__name__}.svg": draw() for draw in (wallpaper, carpet, coin)},
    }
