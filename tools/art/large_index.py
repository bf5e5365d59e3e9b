"""A face for small windows and weak eyes: a huge index over one upright picture."""

from dataclasses import replace

from tools.art.aces import draw_ace
from tools.art.court_figures import CAST
from tools.art.courts import draw_figure, draw_girdle
from tools.art.geometry import box, path
from tools.art.glyphs import glyph
from tools.art.pips import pip
from tools.art.style import BRASS, HEIGHT, MID_X, MID_Y, PAPER, WIDTH, Palette
from tools.art.svg import Canvas

INDEX_X, INDEX_TOP, RANK_SIZE = 54, 9, 69
BUST_SCALE, GIRDLE_Y = 1.1, 348


def _draw_index(canvas: Canvas, rank: str, suit: str, colour: str) -> None:
    figure = glyph(rank).stretched(1.2, 1).at(INDEX_X, INDEX_TOP, RANK_SIZE / 100)
    canvas.fill(figure, colour)
    canvas.line(figure, colour, 2)
    canvas.fill(pip(suit).at(WIDTH - 48, 42, 0.69) + pip(suit).at(INDEX_X - 10, 120, 0.56), colour)


def _draw_bust(canvas: Canvas, rank: str, suit: str, palette: Palette) -> None:
    """The attribute is always on the right, clear of the index."""
    waist = canvas.at(MID_X, GIRDLE_Y, BUST_SCALE)
    waist.draw(path("M0 -192C30 -192 66 -160 66 -116V0H0").symmetric(), palette.wash, BRASS)
    draw_figure(waist, replace(CAST[rank + suit], holds_left=False), palette)
    canvas.fill(box(MID_X, 20).at(MID_X, GIRDLE_Y + 20), PAPER)
    draw_girdle(waist, rank, suit, palette)


def large_index_card(rank: str, suit: str, palette: Palette) -> str:
    canvas = Canvas()
    if rank + suit in CAST:
        _draw_bust(canvas, rank, suit, palette)
    elif rank == "A":
        draw_ace(canvas.at(MID_X, MID_Y + 58, 0.92), suit, palette)
    else:
        canvas.fill(pip(suit).at(MID_X, MID_Y + 66, 1.8), palette.pip)
    _draw_index(canvas, rank, suit, palette.pip)
    return canvas.document(WIDTH, HEIGHT, PAPER)
