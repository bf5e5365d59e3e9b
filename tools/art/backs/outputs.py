"""Which back goes in which pair of files."""

from collections.abc import Callable
from hashlib import sha256

from tools.art.backs.alpine import alpine
from tools.art.backs.bitmap import bitmap
from tools.art.backs.chapel import chapel
from tools.art.backs.deco import deco
from tools.art.backs.koi import koi
from tools.art.backs.lattice import lattice
from tools.art.backs.midnight import midnight
from tools.art.backs.mosaic import mosaic
from tools.art.backs.oak import oak
from tools.art.backs.peacock import peacock
from tools.art.backs.sunburst import sunburst
from tools.art.backs.tartan import tartan
from tools.art.backs.waves import waves

DESIGNS = (
    alpine,
    chapel,
    deco,
    koi,
    lattice,
    midnight,
    mosaic,
    oak,
    peacock,
    sunburst,
    tartan,
    waves,
)
BACKS: dict[str, Callable[[], str]] = {design.__name__.capitalize(): design for design in DESIGNS}


def signed(drawing: str, small: bytes) -> str:
    """A drawing that names, by its digest, the bitmap that it may stand in for."""
    opening, rest = drawing.split("\n", 1)
    return f"{opening}\n<desc>{sha256(small).hexdigest()}</desc>\n{rest}"


def back_files() -> dict[str, bytes]:
    """The contents of every bitmap and sharp version, by path from the repository's root."""
    files = {}
    for name, design in BACKS.items():
        drawing = design()
        small = files[f"decks/{name}.bmp"] = bitmap(drawing)
        files[f"decks/sharp/{name}.svg"] = signed(drawing, small).encode()
    return files
