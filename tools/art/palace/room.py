"""A room in one-point perspective, and the plaques that the window letters."""

from tools.art.geometry import Shape, circle
from tools.art.palace.canvas import SceneCanvas, down, outward, post, rect
from tools.art.palace.finishes import GILT, GOLD, dim, fading

EYE = 1000
WHOLE = rect(0, 0, 1600, 1000)
ROOM_PANEL = rect(440, 170, 720, 640)


class Room:
    """The back wall is drawn on the sheet itself; depth is measured from it towards the viewer.

    On `floor` and `ceiling` a point is (x, depth); on either of the `walls` it is (depth, y).
    """

    def __init__(
        self, canvas: SceneCanvas, left: int, top: int, bottom: int, horizon: int = 510
    ) -> None:
        self.canvas, self.left, self.top, self.bottom = canvas, left, top, bottom
        self.width = 1600 - 2 * left
        self._vanishing = complex(800, horizon)
        self.floor = canvas.through(lambda p: self.near(complex(p.real, bottom), p.imag))
        self.ceiling = canvas.through(lambda p: self.near(complex(p.real, top), p.imag))
        self.walls = [
            side.through(lambda p: self.near(complex(left, p.imag), p.real))
            for side in canvas.both(800)
        ]
        self.mirror = canvas.at(0, 2 * bottom).squashed(-1)

    def near(self, point: complex, depth: float) -> complex:
        return self._vanishing + (point - self._vanishing) * EYE / (EYE - depth)

    def slice(self, depth: float) -> SceneCanvas:
        """A copy of the back wall's plane, brought forward."""
        return self.canvas.through(lambda point: self.near(point, depth))

    def faces(self, depth: int) -> list[tuple[SceneCanvas, int, int]]:
        """Each wall, with where it starts and how long it is."""
        return [*((wall, 0, depth) for wall in self.walls), (self.canvas, self.left, self.width)]

    def spill(self, x: float, width: float, colour: str, strength: float) -> None:
        """The light that falls on the floor from a doorway in the back wall."""
        self.floor.fill(post(x, 0, width, 380), fading(colour), strength)


def vignette(canvas: SceneCanvas, colour: str, strength: float = 0.8) -> None:
    stops = (f"{colour} {share * strength:.2f}" for share in (0, 0, 0, 0.14, 0.52, 1))
    canvas.fill(WHOLE, outward(*stops, reach=0.72))


def plaque(
    canvas: SceneCanvas, name: str, x: float, y: float, size: tuple[int, int], colour: str
) -> None:
    """A blank, gilt-edged sign, whose middle is at (x, y) and whose field is a spot."""
    width, height = size

    def board(margin: float, radius: float) -> Shape:
        return post(0, -height / 2 - margin, width + 2 * margin + 10, height / 2 + margin, radius)

    view = canvas.at(x, y)
    view.fill(board(8, 10).at(0, 5), "#000", 0.4)
    view.fill(board(7, 9), GOLD)
    view.draw(board(2, 5), down(colour, dim(colour, 0.5)), dim(GILT, 0.6), 1.5)
    for side in view.both():
        side.draw(circle(width / 2 + 11, 0, 5), GOLD, dim(GILT, 0.6), 1)
    view.spot(name, post(0, -height / 2, width, height / 2))
