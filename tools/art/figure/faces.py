"""Faces, looking left. The origin is on the eye line and the chin is near y = 44."""

from dataclasses import dataclass

from tools.art.curves import brush, slivers
from tools.art.geometry import Shape, circle, ellipse, path
from tools.art.style import INK, WHITE
from tools.art.svg import Canvas

SKIN, SHADE, BLUSH, CREASE = "#fde7d0", "#f0c4a2", "#ee7f72", "#b9785c"


@dataclass(frozen=True)
class Features:
    """One kind of face. Each eye is an upper lid, a lower lid and the middle of the iris."""

    outline: str
    shadow: str
    eyes: tuple[tuple[str, str, complex], ...]
    brows: str
    brow_width: float
    lash_width: float
    nose: str
    creases: str
    lips: str
    mouth: str
    lip_colour: str
    cheek: complex


_MAN_OUTLINE = (
    "M-24 -28C-26 -18 -27.5 -10 -26.5 -5C-25.5 -2 -25.5 1 -26.5 5C-28 11 -26 20 -23.5 28"
    "C-21.5 34 -21 41 -15 43.5C-9 45.5 -1 44.5 7 40C17 34.5 25 28 27 14L28 -28Z"
)

ELDER = Features(
    outline=_MAN_OUTLINE,
    shadow="M-24 -28H28L27 14C25 28 17 34.5 7 40C15 30 19 16 17 4C19 -6 17 -13 12 -16"
    "Q-8 -21 -25.5 -16Z"
    "M-5 -5C-8 2 -6 9 -3 14Q-1 18 -5 19.5L-14 20.5Q-6 17 -7.5 11Q-10 2 -5 -5Z"
    "M-5 -5Q6 -11 17 -3L15 0Q6 -6 -2 1Z",
    eyes=(
        ("M-1 1.2C2 -4.2 10 -4.4 15.5 .6", "M15.5 .6C10 4 4 3.8 -1 1.2", 5.6 - 0.2j),
        ("M-12.8 1.2C-15 -4 -21 -4 -24.2 .4", "M-24.2 .4C-21 3.6 -16 3.4 -12.8 1.2", -19 - 0.1j),
    ),
    brows="M-4 -5.5C2 -9 11 -12.5 19 -5.5M-11.5 -5.5C-16 -8.5 -22 -11.5 -27 -6.5",
    brow_width=3.6,
    lash_width=1.9,
    nose="M-11.5 -5C-9.5 1 -13.5 7 -17 14C-18.5 18 -14 20.5 -10 20"
    "M-10.5 19C-8 16.5 -5.5 20 -3.5 18.5C-1.8 17 -2.5 14.5 -4.5 13.5",
    creases="M1 6Q8 8.5 14 5M-15 6Q-19 7.5 -23 5.5M-1 15Q4 18 6 23M-16 -15Q-6 -17.5 6 -15",
    lips="M-17 29Q-10 26 0 29Q-4 34.2 -9.5 34Q-15 34 -17 29Z",
    mouth="M-17 29C-12 30.5 -6 30.5 0 29",
    lip_colour="#d0665e",
    cheek=9 + 14j,
)

YOUTH = Features(
    outline=_MAN_OUTLINE,
    shadow="M-24 -28H28L27 14C25 28 17 34.5 7 40C15 31 20 18 19 4C20 -6 18 -13 12 -16"
    "Q-8 -21 -25.5 -16Z"
    "M-5 -5C-8 2 -6 9 -4 13Q-2 17 -5 19L-13 20.5Q-6.5 16 -8 11Q-10 2 -5 -5Z"
    "M-14 35.5Q-9 37 -3 35Q-8 40 -14 35.5Z",
    eyes=(
        ("M-1 1.2C2 -4.8 10 -4.8 15.5 .2", "M15.5 .2C10 4.2 4 4 -1 1.2", 5.8 - 0.3j),
        ("M-12.8 1.2C-15 -4.5 -21 -4.5 -24.2 0", "M-24.2 0C-21 3.8 -16 3.6 -12.8 1.2", -19 - 0.2j),
    ),
    brows="M-3.5 -7C3 -10 11 -12 18.5 -6.5M-11.5 -7C-16 -9.5 -21 -11 -26 -7.5",
    brow_width=2.7,
    lash_width=1.8,
    nose="M-11.5 -6.5C-9.5 1 -13 7 -16 13.5C-17.5 17 -13.5 19.5 -10 19"
    "M-10.5 18.2C-8 16 -6 19 -4.2 17.6C-2.8 16.4 -3.4 14.5 -5 13.5",
    creases="M1 -3.6Q7 -7.4 14 -3.2M-14 -3.6Q-19 -6.8 -23.5 -3.4",
    lips="M-17 28Q-13.5 25.4 -11.5 25.4L-9.8 26.2L-7.6 25.2Q-4 25.8 .6 27.4"
    "Q-4 33 -9.5 32.8Q-15 32.6 -17 28Z",
    mouth="M-17.6 27.6C-12 29.6 -5 29.6 1.8 26.8",
    lip_colour="#dc8474",
    cheek=9 + 15j,
)

LADY = Features(
    outline="M-22 -28C-25.5 -18 -26.5 -10 -25.8 -5C-25 -2 -25 1 -25.8 5C-27 12 -24.5 20 -21.5 26"
    "C-18.5 32 -16.5 39 -10.5 40.5C-5 41.8 2 39 9 34.5C18 28.5 24 21 26 10L27 -28Z",
    shadow="M-22 -28H27L26 10C24 21 18 28.5 9 34.5C16 26 20 16 19 4C16 -8 2 -10 -7 -20"
    "Q-15 -11 -26 -6Z"
    "M-5 -5C-8.5 2 -7.5 8 -5.5 12Q-4 16 -6.5 17.5L-12.5 18.6Q-7.5 15 -8.6 10Q-10 2 -5 -5Z"
    "M-1 1Q1 -7 8 -6.6Q14 -6 17 -1Z",
    eyes=(
        ("M-1 1.8C2 -4.6 10 -5 16.5 -.6", "M16.5 -.6C11 4.6 4 4.4 -1 1.8", 6.4 + 0j),
        (
            "M-12.6 1.8C-14.5 -4.2 -20 -4.6 -24.6 -.6",
            "M-24.6 -.6C-21 4.2 -16 4 -12.6 1.8",
            -18.3 + 0j,
        ),
    ),
    brows="M-3 -8.6C3 -12 11 -12.4 18 -6.6M-12.4 -8.6C-16 -11.2 -21 -11.4 -25 -7.6",
    brow_width=1.8,
    lash_width=2.4,
    nose="M-11 -3C-10 3 -12.5 8 -14.6 12.6C-15.8 15.6 -12.8 17.6 -10 17.4"
    "M-10 16.8C-8.4 15.2 -7 17 -5.6 16.2C-4.6 15.4 -4.8 14.2 -5.6 13.4",
    creases="M1 -3.6Q7 -8 14 -4.2M-14 -3.4Q-18.5 -7.2 -23 -4.2",
    lips="M-16 25.6Q-13.4 22.4 -11.2 22.4L-9.4 23.5L-7.2 22.2Q-4 22.8 -.4 25.2"
    "Q-3.6 31 -9 30.8Q-14 30.6 -16 25.6Z",
    mouth="M-17.2 24.6C-12 27.4 -4 27.6 2 23.8",
    lip_colour="#d5354a",
    cheek=9 + 14j,
)

PROFILE = Features(
    outline="M-21 -28C-24 -20 -26 -12 -26 -7C-26 -4.5 -24.8 -3 -25.4 -.5C-27 5 -31 10 -33.4 14.4"
    "C-34.6 17.6 -30 19 -27 19.8C-26.6 22 -28.6 24 -28.6 25.6L-26.4 28L-27.8 30.4"
    "C-27.6 32.6 -24.8 33.2 -24.8 35.4C-26.6 40 -26 44.6 -19 44.8C-10 44.6 4 39 11 31"
    "L22 10V-28Z",
    shadow="M-21 -28H22V10L11 31C4 39 -6 43 -13 44.2C0 36 7 22 4 4C4 -6 2 -12 -3 -15"
    "Q-14 -18 -24.4 -16Z"
    "M-22 -5Q-12 -10 -4 -3L-6 0Q-13 -5 -19 -1Q-19 6 -21 9Q-23 2 -22 -5Z",
    eyes=(
        ("M-19.4 -1.6C-16 -4.6 -10 -3.6 -5.4 1", "M-5.4 1C-10 3.4 -15 4 -18.6 2.8", -15.6 + 0.1j),
    ),
    brows="M-24 -7.4C-17 -10.6 -9 -11 -2 -5.6",
    brow_width=3,
    lash_width=2,
    nose="M-28.6 17C-26 15.2 -24 18 -22 16.8C-20.2 15.4 -21 12.8 -23.4 12",
    creases="M-18 -4.8Q-12 -7 -6.4 -2.8",
    lips="M-28.4 24.8Q-24 24.6 -18 27.6Q-22 32.6 -26.8 32.2L-27.8 30.4L-26.4 28Z",
    mouth="M-27 28C-24 27.6 -20 29 -16.6 26.8",
    lip_colour="#dc8474",
    cheek=-8 + 16j,
)


def _draw_eyes(canvas: Canvas, features: Features, colour: str) -> None:
    whites = irises = pupils = glints = uppers = lowers = Shape()
    for upper, lower, middle in features.eyes:
        whites += path(upper).joined(path(lower))
        irises += ellipse(0, 0, 3.3 if middle.real > 0 else 2.7, 3.3).placed(middle)
        pupils += circle(0, -0.2, 1.8).placed(middle)
        glints += circle(-1, -0.9, 0.7).placed(middle)
        uppers += path(upper)
        lowers += path(lower)
    lash = features.lash_width
    canvas.fill(whites, WHITE)
    canvas.fill(irises, colour)
    canvas.line(lowers, CREASE, 0.7)
    canvas.fill((pupils + brush(uppers, 0.6, lash * 0.8, lash, lash, 0.6)).solid(), INK)
    canvas.fill(glints, WHITE)


def draw_neck(canvas: Canvas, width: float) -> None:
    """The neck with the jaw's shadow on it; the collar hides its foot."""
    neck = canvas.at(4, 0)
    neck.draw(path("M0 20H15Q13 44 19 54L0 60").symmetric().stretched(width, 1), SKIN)
    neck.fill(path("M-14 30H14V44Q8 42 5 45Q-4 50 -14 47Z").stretched(width, 1), SHADE)


def draw_face(canvas: Canvas, features: Features, eye_colour: str, brow_colour: str) -> None:
    outline, brow = path(features.outline), features.brow_width
    canvas.draw(outline, SKIN)
    canvas.fill(path(features.shadow).solid(), SHADE)
    canvas.glow(ellipse(0, 0, 13, 11).placed(features.cheek), BLUSH, 0.55)
    canvas.fill(path(features.lips), features.lip_colour)
    canvas.fill(slivers(path(features.creases), 0.7), CREASE)
    _draw_eyes(canvas, features, eye_colour)
    canvas.fill(brush(path(features.brows), brow * 0.7, brow, brow * 0.8, 0.3), brow_colour)
    canvas.fill(slivers(path(features.nose) + path(features.mouth), 1.3), INK)
