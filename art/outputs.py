"""Which drawing goes in which file."""

from pathlib import Path

from art.back import back
from art.cards import card
from art.geometry import Shape
from art.glyphs import RANKS, glyph
from art.icon import icon
from art.pips import SUITS, pip
from art.portraits.cast import CAST
from art.portraits.sitter import portrait
from art.style import STYLES
from art.svg import Canvas

ROOT = Path(__file__).resolve().parent.parent


def mark(shape: Shape) -> str:
    """A symbol alone, white, in the middle of a 100-unit square."""
    canvas = Canvas()
    canvas.fill(shape.centred().at(50, 50, 0.88), "#fff")
    return canvas.document(100, 100)


def drawings() -> dict[str, str]:
    """The text of every output, by its path from the repository's root."""
    files = {"decks/Midnight.svg": back(), "resources/icon.svg": icon()}
    for suit in SUITS:
        files[f"resources/marks/{suit}.svg"] = mark(pip(suit))
    for rank in RANKS:
        files[f"resources/marks/rank-{rank}.svg"] = mark(glyph(rank))
        for suit in SUITS:
            for style in STYLES:
                files[f"resources/faces/{style.name}/{rank}{suit}.svg"] = card(rank, suit, style)
    for name, sitter in CAST.items():
        files[f"resources/portraits/{name}.svg"] = portrait(sitter)
    return files
