"""Who sits at the table, by the name of each portrait's file."""

from art.portraits.head import Head
from art.portraits.paint import DARK, half, solid
from art.portraits.sitter import Sitter
from art.svg import Canvas

_NAMES = [f"{kind}-{n}" for kind in ("man", "woman") for n in range(1, 9)] + ["stranger"]
_SKINS = ("#f2c6a4", "#8d5636", "#dba273", "#b87a4e")
_WALLS = ("#a8655a", "#c29a58", "#64869e", "#8a7098", "#7c9a94")


def _coat(canvas: Canvas, colour: str) -> None:
    solid(canvas, half("M0 76L18 54L56 70Q76 80 78 120H0"), colour)


CAST = {
    name: Sitter(_WALLS[n % 5], Head(_SKINS[n % 4]), DARK, clothes=((_coat, _WALLS[n % 5 - 2]),))
    for n, name in enumerate(_NAMES)
}
