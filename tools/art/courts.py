"""Puts a double-headed court figure together."""

from tools.art.court_figures import CAST, Court
from tools.art.figure import trims
from tools.art.figure.faces import LADY, draw_face, draw_neck
from tools.art.figure.hands import GRIP, draw_grip, draw_open_hand
from tools.art.figure.robes import doublet, draw_ruff
from tools.art.geometry import box, circle, path
from tools.art.motifs import scallops
from tools.art.pips import pip
from tools.art.style import BRASS, GOLD, INK, MID_X, MID_Y, PAPER, Palette
from tools.art.svg import Canvas

EYE_LINE = -114
GIRDLES = {"K": trims.jewels, "Q": trims.pearls, "J": trims.cord}


def _draw_head(head: Canvas, court: Court, palette: Palette) -> None:
    if court.robe.cut is doublet:
        draw_neck(head, 1)
        draw_ruff(head)
    draw_face(head, court.face, court.eyes, court.tint.dark)
    for lock in (*court.beard, *court.hairdo.before):
        lock.draw(head, court.tint)
    court.headwear(head.at(2, -30, 0.88) if court.face is LADY else head.at(2, -23), palette)


def _draw_arms(canvas: Canvas, court: Court, palette: Palette) -> None:
    court.attribute(canvas.at(*GRIP), palette)
    draw_grip(canvas, palette, 0.86 if court.face is LADY else 0.96)
    if court.token:
        court.token(canvas.at(-66, -60), palette)
        draw_open_hand(canvas.at(0, 0, flip=True), palette)


def draw_figure(figure: Canvas, court: Court, palette: Palette) -> None:
    """The upper figure, down to the girdle at y = 0."""
    head = figure.at(0, EYE_LINE, 1, court.tilt, court.looks_right)
    if court.drape:
        court.drape(head, palette)
    for lock in court.hairdo.behind:
        lock.draw(head, court.tint)
    court.robe.cut(figure.at(0, 0, flip=not court.holds_left), court.robe, palette)
    _draw_head(head, court, palette)
    _draw_arms(figure.at(0, 0, flip=court.holds_left), court, palette)


def draw_girdle(middle: Canvas, rank: str, suit: str, palette: Palette) -> None:
    reach = 122 if rank == "K" else 118
    GIRDLES[rank](middle, path(f"M-{reach} 0H{reach}"), 11, palette)
    middle.draw(scallops(16, 19, 2.6), GOLD)
    middle.draw(circle(0, 0, 16), PAPER, INK, 0.9)
    middle.fill(pip(suit).at(0, 0, 0.23), palette.pip)


def draw_court(canvas: Canvas, rank: str, suit: str, palette: Palette) -> None:
    middle, figure = canvas.at(MID_X, MID_Y), Canvas()
    middle.draw(box(83, 182, 83), palette.wash, BRASS)
    draw_figure(figure, CAST[rank + suit], palette)
    canvas.both_ways("figure", figure, MID_X, MID_Y)
    draw_girdle(middle, rank, suit, palette)
