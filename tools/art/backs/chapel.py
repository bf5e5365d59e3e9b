"""The Chapel back: a rose window and lancets in leaded glass."""

from tools.art.backs.frame import begin, finish, grid, inset
from tools.art.geometry import Shape, box, circle, gather, path
from tools.art.motifs import PETAL, scallops
from tools.art.style import MID_X, MID_Y
from tools.art.svg import Canvas

LEAD = "#1a1624"
RUBY, COBALT, AZURE, AMBER = "#dc2c44", "#2448b8", "#58a8ec", "#f8b830"
BOTTLE, AMETHYST, FROST = "#2cac6c", "#8c44b8", "#fcf0c8"
LANCET = path("M0 -42C12 -36 20 -24 20 -10V44H0").symmetric()


def _glaze(canvas: Canvas, panes: Shape, colour: str) -> None:
    canvas.draw(panes, colour, LEAD, 2.6)


def _shows(pane: Shape) -> bool:
    """Whether any of a background pane is clear of the rose."""
    return abs(sum(pane.bounds()) / 2) > 95


def _draw_lancets(canvas: Canvas) -> None:
    for x, y, ground, flower in ((0, -126, RUBY, AMBER), (56, -118, BOTTLE, FROST)):
        for side in {x, -x}:
            light = canvas.at(side, y)
            _glaze(light, LANCET.at(0, 0, 1.14), FROST if x == 0 else AMBER)
            _glaze(light, LANCET.at(0, 0, 0.82), ground)
            light.fill(box(1, 45) + box(23, 1).at(0, -8), LEAD)
            _glaze(light, scallops(4, 7.5, 6.5).at(0, -8), flower)
    _glaze(canvas, scallops(4, 12, 10).at(103, -153).paired(), RUBY)
    _glaze(canvas, circle(103, -153, 5).paired(), AMBER)


def _draw_rose(canvas: Canvas) -> None:
    _glaze(canvas, circle(0, 0, 112), AMBER)
    canvas.fill(box(1.2, 7).at(0, -107).spun(24), LEAD)
    _glaze(canvas, circle(0, 0, 101), RUBY)
    petal = path("M0 -97C10 -97 19 -89 19.4 -79L11.6 -49H0").symmetric()
    canvas.fill(scallops(12, 83, 20), LEAD)
    canvas.fill(petal.spun(6), AZURE)
    canvas.fill(petal.spun(6).at(0, 0, 1, 30), COBALT)
    _glaze(canvas, circle(0, -76, 9).spun(6), AMETHYST)
    _glaze(canvas, circle(0, -76, 9).spun(6).at(0, 0, 1, 30), FROST)
    _glaze(canvas, scallops(12, 50, 9), BOTTLE)
    _glaze(canvas, PETAL.at(0, -8, 4.4).spun(6).at(0, 0, 1, 30), AMBER)
    _glaze(canvas, PETAL.at(0, -8, 5).spun(6), RUBY)
    _glaze(canvas, circle(0, 0, 13), FROST)


def chapel() -> str:
    canvas, lancets = begin(LEAD), Canvas(piecemeal=True)
    quarry = path("M0 -22L14.6 0L0 22L-14.6 0Z")
    for shift, colour in ((0, "#3c74d8"), (16 + 24j, COBALT)):
        panes = grid(quarry, 32, 48, shift).pieces()
        canvas.fill(gather(pane for pane in panes if _shows(pane)), colour)
    _draw_lancets(lancets)
    canvas.both_ways("lancets", lancets, MID_X, MID_Y)
    _draw_rose(canvas)
    canvas.fill(inset(-4) - inset(15), LEAD)
    for parity, colour in enumerate((AMETHYST, AMBER)):
        across = gather(box(12, 4).at(28 * n, 176) for n in range(-4 + parity, 5, 2))
        down = gather(box(4, 14).at(126, 32 * n) for n in range(-5 + parity, 6, 2))
        canvas.fill((across + down).spun(2), colour)
    return finish(canvas)
