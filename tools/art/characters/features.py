"""Eyes in separate layers, so that the irises can slide, and a mouth that opens wide."""

from tools.art.curves import brush
from tools.art.geometry import Shape, circle, ellipse, path
from tools.art.portraits.expression import EYE_SPACING, Eyes, Mouth, mouth
from tools.art.portraits.head import Head
from tools.art.portraits.paint import DARK, mix, shade, solid, strokes
from tools.art.svg import Canvas

_WHITE = "#fdf6ea"
# Larger than a still portrait's, so that a glance can be read on a small seat.
_EYE_SCALE = 1.14


def _each_eye(face: Canvas, look: Eyes) -> list[tuple[Canvas, Shape, Shape]]:
    """Each eye's own view, with its upper and lower lid."""
    eyes = []
    for side, opening in zip((-1, 1), look.opening, strict=True):
        pull = (3.5 - 26.4 * opening) / 3 if opening else 4.8
        sag = 4.7 + 7 * max(0, opening - 1)
        upper = path(f"M-7.5 1.5C-5 {pull} 4.5 {pull} 8 0")
        lower = path(f"M8 0C5 {sag} -3 {sag} -7.5 1.5")
        eyes.append((face.at(side * EYE_SPACING, 0, _EYE_SCALE, flip=side < 0), upper, lower))
    return eyes


def sockets(face: Canvas, head: Head, look: Eyes) -> None:
    for eye, _, _ in _each_eye(face, look):
        eye.fill(path("M-8.5 1C-7 -10.5 7 -10.5 9 0Q0 4 -8.5 1Z"), look.lid or head.shadow)


def whites(face: Canvas, look: Eyes) -> None:
    for eye, upper, lower in _each_eye(face, look):
        eye.fill(upper.joined(lower), _WHITE)


def irises(face: Canvas, look: Eyes) -> None:
    """Staring eyes have small ones."""
    size = 0.82 if min(look.opening) > 1.1 else 1
    for side in (-1, 1):
        iris = face.at(side * EYE_SPACING, -0.7, _EYE_SCALE * size)
        iris.fill(circle(0, 0, 4.2), shade(look.iris, 0.4))
        iris.fill(circle(0, 0.2, 3.5), look.iris)
        iris.fill(circle(0, 0, 2.2), DARK)
        iris.fill(circle(-1.5, -1.2, 1.1), "#fff")


def lids(face: Canvas, head: Head, look: Eyes) -> None:
    for (eye, upper, lower), opening in zip(_each_eye(face, look), look.opening, strict=True):
        if opening:
            strokes(eye, lower, head.crease, 0.9)
        eye.fill(brush(upper, 0.8, 2.1, 2.4, 1.5), DARK)
        if look.lashes:
            eye.fill(path("M5 -2Q9 -1.5 12 -4Q11 0 7 1Z").at(0, 0 if opening else 1.2), DARK)


def lips(face: Canvas, head: Head, look: Mouth, rounded: bool) -> None:
    """A `rounded` mouth makes an O."""
    middle = face.at(0, (head.nose_length + head.chin) / 2 - 3)
    colour = look.lipstick or mix(head.shadow, "#b0484a", 0.3)
    if rounded:
        across, down = look.width, 1.5 + look.parted / 2
        middle.draw(ellipse(0, down - 2, across, down), "#4a1620", colour, 2.2)
        middle.fill(ellipse(0, 1.6 * down - 2, across * 0.6, down * 0.36), "#d2606a")
        middle.fill(ellipse(0, 0.24 * down - 2, across * 0.56, down * 0.22), _WHITE)
        return
    mouth(face, head, look)
    if look.parted > 7:
        low = 0.75 * (look.parted + 3) - look.smile / 4 - 1.7
        middle.fill(ellipse(0, low, look.width * 0.36, 1.5), "#d2606a")


def droplet(drop: Canvas) -> None:
    solid(drop, path("M0 -6Q4 0 3.4 2.4C2.4 6 -2.4 6 -3.4 2.4Q-4 0 0 -6Z"), "#a9def2", 0.6)
    drop.fill(ellipse(-1.1, 1.6, 0.8, 1.5), "#fff")
