"""What all backs share: the white border round a picture drawn about the card's middle."""

from tools.art.geometry import Shape, box, gather
from tools.art.style import HEIGHT, MID_X, MID_Y, WHITE, WIDTH
from tools.art.svg import Canvas

ACROSS, DOWN = 134, 184
"""Half the picture's width and height. The border is two pixels of the bitmap."""


def inset(depth: float) -> Shape:
    """The picture's outline, moved inwards. Depths of 2, 6, 10... are mid-pixel in the bitmap."""
    return box(ACROSS - depth, DOWN - depth, max(11 - depth, 1))


def begin(ground: str) -> Canvas:
    """A canvas with its origin in the middle of the card, painted one colour."""
    canvas = Canvas(piecemeal=True).at(MID_X, MID_Y)
    canvas.fill(inset(0), ground)
    return canvas


def draw_band(canvas: Canvas, width: float, colour: str, rule: str) -> None:
    """A plain band round the picture, with a line along its inner edge."""
    canvas.fill(inset(-4) - inset(width), colour)
    canvas.fill(inset(width - 1.2) - inset(width + 1.2), rule)


def finish(canvas: Canvas) -> str:
    """The document, with the border painted over whatever strayed outside the picture."""
    canvas.fill(box(MID_X + 2, MID_Y + 2) - inset(0), WHITE)
    return canvas.document(WIDTH, HEIGHT)


def grid(motif: Shape, across: int, down: int, shift: complex = 0) -> Shape:
    """Copies of a motif at even steps, enough to cover the picture."""
    places = (
        shift + complex(column * across, row * down)
        for row in range(-HEIGHT // down, HEIGHT // down)
        for column in range(-WIDTH // across, WIDTH // across)
    )
    return gather(
        motif.placed(place)
        for place in places
        if abs(place.real) < ACROSS + across / 4 and abs(place.imag) < DOWN + down / 4
    )
