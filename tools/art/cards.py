"""A whole card face: the indices and the body."""

from tools.art.aces import draw_ace
from tools.art.courts import draw_court
from tools.art.glyphs import glyph
from tools.art.pips import LAYOUTS, pip
from tools.art.style import HEIGHT, MID_X, MID_Y, PAPER, WIDTH, Style
from tools.art.svg import Canvas

INDEX_X, INDEX_TOP = 32, 11
COLUMN, ROW = 51, 100
PIP_SCALES = {"2": 1.25, "3": 1.2, "4": 1.05, "5": 1.05, "6": 1.05, "9": 0.92, "T": 0.92}


def _draw_indices(canvas: Canvas, rank: str, suit: str, style: Style) -> None:
    side_y = INDEX_TOP + style.rank_size + 8 + style.side_pip_size / 2
    strip_y = INDEX_TOP + style.rank_size / 2
    index = Canvas()
    index.at(-MID_X, -MID_Y).fill(
        glyph(rank).at(INDEX_X, INDEX_TOP, style.rank_size / 100)
        + pip(suit).at(INDEX_X, side_y, style.side_pip_size / 100)
        + pip(suit).at(WIDTH - INDEX_X - 1, strip_y, style.strip_pip_size / 100),
        style.palettes[suit].pip,
    )
    canvas.both_ways("index", index, MID_X, MID_Y)


def _draw_pips(canvas: Canvas, rank: str, suit: str, style: Style) -> None:
    size = style.body_pip_size * PIP_SCALES.get(rank, 1)
    symbol = Canvas()
    symbol.fill(pip(suit).at(0, 0, size / 100), style.palettes[suit].pip)
    canvas.define("pip", symbol)
    for column, row in LAYOUTS[rank]:
        canvas.use("pip", MID_X + column * COLUMN, MID_Y + row * ROW, inverted=row > 0)


def card(rank: str, suit: str, style: Style) -> str:
    canvas = Canvas()
    if rank in LAYOUTS:
        _draw_pips(canvas, rank, suit, style)
    elif rank == "A":
        draw_ace(canvas.at(MID_X, MID_Y), suit, style.palettes[suit])
    else:
        draw_court(canvas, rank, suit, style.palettes[suit])
    _draw_indices(canvas, rank, suit, style)
    return canvas.document(WIDTH, HEIGHT, PAPER)
