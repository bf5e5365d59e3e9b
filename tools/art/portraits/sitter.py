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
class Sitter:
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


def portrait(sitter: Sitter) -> str:
    sheet = Canvas()
    sheet.fill(circle(100, 100, 86), sitter.backdrop)
    sheet.glow(circle(88, 88, 92), light(sitter.backdrop, 0.6), 0.75)
    body = sheet.at(100, 90 + sitter.drop, 1.06)
    head = body.at(0, 40, turn=sitter.tilt).at(0, -40)
    face = head.at(TURN, 0)
    wear(head, sitter.behind)
    neck(body, sitter.head)
    wear(body, sitter.clothes)
    ears(head, sitter.head)
    skull(head, sitter.head, sitter.shaded_to)
    nose(face, sitter.head)
    wear(head, sitter.on_skin)
    mouth(face, sitter.head, sitter.mouth)
    eyes(face, sitter.head, sitter.eyes)
    brows(face, sitter.brow_colour, sitter.brows)
    wear(head, sitter.front)
    return sheet.document(SIZE, SIZE, shade(sitter.backdrop, 0.1))
