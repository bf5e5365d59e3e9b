"""Which drawing goes in which file."""

from pathlib import Path

from tools.art.cards import card
from tools.art.characters import outputs as characters
from tools.art.geometry import Shape
from tools.art.glyphs import RANKS, glyph
from tools.art.icon import icon
from tools.art.large_index import large_index_card
from tools.art.palace.outputs import palace_drawings
from tools.art.pips import SUITS, pip
from tools.art.portraits.players import CAST
from tools.art.portraits.portrait import draw_portrait
from tools.art.slots import outputs as slots
from tools.art.style import CLASSIC, STYLES
from tools.art.svg import Canvas

ROOT = Path(__file__).resolve().parents[2]


def mark(shape: Shape) -> str:
    """A symbol alone, white, in the middle of a 100-unit square."""
    canvas = Canvas()
    canvas.fill(shape.centred().at(50, 50, 0.88), "#fff")
    return canvas.document(100, 100)


def drawings() -> dict[str, str]:
    """The text of every output but the backs, by its path from the repository's root."""
    files = {"resources/icon.svg": icon()}
    for suit in SUITS:
        files[f"resources/marks/{suit}.svg"] = mark(pip(suit))
    for rank in RANKS:
        files[f"resources/marks/rank-{rank}.svg"] = mark(glyph(rank))
        for suit in SUITS:
            for style in STYLES:
                files[f"resources/faces/{style.name}/{rank}{suit}.svg"] = card(rank, suit, style)
            large = large_index_card(rank, suit, CLASSIC.palettes[suit])
            files[f"resources/faces/large-index/{rank}{suit}.svg"] = large
    for name, portrait in CAST.items():
        files[f"resources/portraits/{name}.svg"] = draw_portrait(portrait)
    return files | palace_drawings() | characters.drawings() | slots.drawings()
