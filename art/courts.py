"""Puts a double-headed court figure together."""

from art.cast import CAST, Court
from art.figure.faces import LADY, draw_face, draw_neck
from art.figure.hands import draw_fist, draw_open_hand
from art.figure.robes import doublet, draw_ruff, draw_sash
from art.geometry import box, circle
from art.motifs import scallops
from art.pips import pip
from art.style import GOLD, INK, MID_X, MID_Y, OLD_GOLD, PAPER, Palette
from art.svg import Canvas

EYE_LINE = -114


def _draw_head(head: Canvas, court: Court, palette: Palette) -> None:
    if court.robe.cut is doublet:
        draw_neck(head, 1)
        draw_ruff(head)
    draw_face(head, court.face, court.eyes, court.tint.dark)
    for lock in (*court.beard, *court.hairdo.before):
        lock.draw(head, court.tint)
    court.headwear(head.at(2, -30, 0.88) if court.face is LADY else head.at(2, -23), palette)


def _draw_arms(canvas: Canvas, court: Court, palette: Palette) -> None:
    size = 0.88 if court.face is LADY else 1
    grip = canvas.at(70, -38, 1, 2, flip=False)
    court.attribute(grip, palette)
    draw_fist(grip.at(0, 0, size), palette)
    if court.token:
        court.token(canvas.at(-76, -50), palette)
        draw_open_hand(canvas.at(-78, -28, 0.9, 0, flip=True), palette)


def draw_court(canvas: Canvas, rank: str, suit: str, palette: Palette) -> None:
    court = CAST[rank + suit]
    middle = canvas.at(MID_X, MID_Y)
    middle.draw(box(85, 182, 85), palette.wash, OLD_GOLD)
    body, figure = Canvas(), Canvas()
    place = (0, EYE_LINE, 1, court.tilt, court.looks_right)
    if court.drape:
        court.drape(body.at(*place), palette)
    for lock in court.hairdo.behind:
        lock.draw(body.at(*place), court.tint)
    court.robe.cut(body.at(0, 0, flip=court.looks_right), court.robe, palette)
    canvas.both_ways("body", body, MID_X, MID_Y)
    sash = Canvas()
    draw_sash(sash.at(0, 0, flip=not court.holds_left), court.robe, palette)
    canvas.both_ways("sash", sash, MID_X, MID_Y)
    _draw_head(figure.at(*place), court, palette)
    _draw_arms(figure.at(0, 0, flip=court.holds_left), court, palette)
    canvas.both_ways("figure", figure, MID_X, MID_Y)
    middle.draw(scallops(16, 20, 2.6), GOLD)
    middle.draw(circle(0, 0, 16.5), PAPER, INK, 0.9)
    middle.fill(pip(suit).at(0, 0, 0.23), palette.pip)
