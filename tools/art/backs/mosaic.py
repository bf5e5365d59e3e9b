"""The Mosaic back: glazed star-and-cross tiles round a great sixteen-pointed star."""

from tools.art.backs.frame import begin, draw_band, finish, grid
from tools.art.geometry import Shape, box, circle, gather, path
from tools.art.motifs import LOZENGE, PETAL, star
from tools.art.svg import Canvas

PLASTER, COBALT, TURQUOISE = "#fbf4e2", "#1c3c94", "#22aab4"
SAFFRON, CLAY = "#f0ac30", "#c4502c"
PITCH = 80


def _seal(radius: float) -> Shape:
    """The star made by two crossed squares."""
    return star(8, radius, radius * 0.765)


def _draw_tiles(canvas: Canvas) -> None:
    canvas.draw(grid(_seal(37), PITCH, PITCH), COBALT, PLASTER, 3.4)
    canvas.fill(grid(star(8, 26, 13), PITCH, PITCH), PLASTER)
    canvas.fill(grid(_seal(10), PITCH, PITCH), CLAY)
    crossing = complex(PITCH, PITCH) / 2
    leaves = PETAL.at(0, -3, 1.8).spun(4).at(0, 0, 1, 45)
    canvas.fill(grid(leaves, PITCH, PITCH, crossing), PLASTER)
    canvas.fill(grid(circle(0, 0, 4.5), PITCH, PITCH, crossing), SAFFRON)


def _draw_great_star(canvas: Canvas) -> None:
    canvas.draw(_seal(106), CLAY, PLASTER, 4)
    canvas.draw(star(16, 79, 64), COBALT, PLASTER, 3)
    canvas.fill(LOZENGE.at(0, -91, 1.4).spun(8), SAFFRON)
    kite = path("M0 -66L9 -48L0 -20L-9 -48Z")
    canvas.draw(kite.spun(8), SAFFRON, PLASTER, 2)
    canvas.draw(kite.spun(8).at(0, 0, 1, 22.5), TURQUOISE, PLASTER, 2)
    canvas.draw(_seal(29), COBALT, PLASTER, 3)
    canvas.fill(star(8, 19, 9), PLASTER)
    canvas.fill(circle(0, 0, 5), CLAY)


def mosaic() -> str:
    canvas = begin(TURQUOISE)
    _draw_tiles(canvas)
    _draw_great_star(canvas)
    draw_band(canvas, 14, CLAY, PLASTER)
    across = gather(box(2, 2).at(16 * n, 178) for n in range(-7, 8))
    down = gather(box(2, 2).at(128, 2 + 16 * n) for n in range(-10, 11))
    canvas.fill((across + down).spun(2), SAFFRON)
    return finish(canvas)
