"""A player's description, and the order in which the parts are painted."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tools.art.geometry import circle
from tools.art.portraits.expression import Brows, Eyes, Mouth, brows, eyes, mouth
from tools.art.portraits.head import TURN, Head, ears, neck, nose, skull
from tools.art.portraits.paint import light, shade
from tools.art.svg import Canvas

SIZE = 200

Part = Callable[[Canvas, str], None]
Layer = tuple[tuple[Part, str], ...]
"""Parts with their colours, from back to front."""


@dataclass(frozen=True)
class Portrait:
    """`behind` is under the body, `on_skin` lies under eyes and mouth, `front` over all."""

    backdrop: str
    head: Head
    brow_colour: str
    eyes: Eyes = field(default_factory=Eyes)
    brows: Brows = field(default_factory=Brows)
    mouth: Mouth = field(default_factory=Mouth)
    behind: Layer = ()
    clothes: Layer = ()
    on_skin: Layer = ()
    front: Layer = ()
    tilt: float = 0
    drop: float = 0
    shaded_to: float = -24


def wear(canvas: Canvas, layer: Layer) -> None:
    for part, colour in layer:
        part(canvas, colour)


def draw_portrait(portrait: Portrait) -> str:
    canvas = Canvas()
    canvas.fill(circle(100, 100, 86), portrait.backdrop)
    canvas.glow(circle(88, 88, 92), light(portrait.backdrop, 0.6), 0.75)
    body = canvas.at(100, 90 + portrait.drop, 1.06)
    head = body.at(0, 40, turn=portrait.tilt).at(0, -40)
    face = head.at(TURN, 0)
    wear(head, portrait.behind)
    neck(body, portrait.head)
    wear(body, portrait.clothes)
    ears(head, portrait.head)
    skull(head, portrait.head, portrait.shaded_to)
    nose(face, portrait.head)
    wear(head, portrait.on_skin)
    mouth(face, portrait.head, portrait.mouth)
    eyes(face, portrait.head, portrait.eyes)
    brows(face, portrait.brow_colour, portrait.brows)
    wear(head, portrait.front)
    return canvas.document(SIZE, SIZE, shade(portrait.backdrop, 0.1))
