"""The Lattice back: white trellis and a lace rosette on card-room red."""

from tools.art.backs.frame import begin, draw_band, finish, grid
from tools.art.geometry import circle, path
from tools.art.motifs import DOT, FLEUR, PETAL, SPARK, scallops
from tools.art.style import WHITE
from tools.art.svg import Canvas

RED, WINE, BLUSH = "#bb1a2e", "#8c1024", "#f2b4b0"


def _draw_rosette(canvas: Canvas) -> None:
    half = path("M0 -128C14 -98 82 -86 82 0C82 86 14 98 0 128")
    canvas.draw(half.symmetric().at(0, 0, 1.1), RED, WHITE, 3.2)
    canvas.draw(half.symmetric(), WINE, WHITE, 2.4)
    canvas.fill(FLEUR.at(0, -91, 2.3).spun(2), WHITE)
    canvas.draw(scallops(20, 63, 6), WHITE, WINE, 3)
    canvas.fill(DOT.at(0, -61, 3.2).spun(20), RED)
    canvas.fill(circle(0, 0, 53), WINE)
    canvas.fill(PETAL.stretched(0.8, 1).at(0, -22, 2.6).spun(8).at(0, 0, 1, 22.5), BLUSH)
    canvas.draw(PETAL.stretched(0.85, 1).at(0, -6, 4.4).spun(8), WHITE, WINE, 1.5)
    canvas.fill(PETAL.stretched(0.5, 1).at(0, -16, 2.2).spun(8), RED)
    canvas.draw(circle(0, 0, 10), WHITE, WINE, 3)
    canvas.fill(circle(0, 0, 5), RED)


def lattice() -> str:
    canvas = begin(WHITE)
    pane = path("M0 -20L20 0L0 20L-20 0Z")
    canvas.fill(grid(pane, 44, 44), WINE)
    canvas.fill(grid(pane, 44, 44, 22 + 22j), RED)
    canvas.fill(grid(SPARK.at(0, 0, 2.2), 44, 44), WHITE)
    canvas.fill(grid(DOT.at(0, 0, 3.8), 44, 44, 22 + 22j), BLUSH)
    draw_band(canvas, 14, RED, WHITE)
    _draw_rosette(canvas)
    return finish(canvas)
