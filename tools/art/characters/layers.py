"""A portrait as named SVG groups, which the Palace paints in layers to animate the face.

The calm groups are also used in order, as a preview in which the irises are not yet masked.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tools.art.characters import features
from tools.art.characters.moods import in_moods, speaking
from tools.art.geometry import box
from tools.art.portraits.expression import brows
from tools.art.portraits.head import TURN, ears, neck, nose, skull
from tools.art.portraits.portrait import SIZE, Part, Portrait, wear
from tools.art.svg import Canvas

_SCALE = 1.18


class _LayeredCanvas(Canvas):
    @contextmanager
    def group(self, name: str, shown: bool = True) -> Iterator[None]:
        """Gather what is painted meanwhile, through any view."""
        start = len(self._elements)
        yield
        if painted := self._elements[start:]:
            del self._elements[start:]
            self._definitions.append("\n".join([f'<g id="{name}">', *painted, "</g>"]))
            if shown:
                self.use(name)


def puppet(portrait: Portrait, scenery: Part) -> str:
    canvas = _LayeredCanvas()
    body = canvas.at(100, 94 + portrait.drop, _SCALE)
    head = body.at(0, 40, turn=portrait.tilt).at(0, -40)
    face = head.at(TURN, 0)
    with canvas.group("backdrop"):
        canvas.fill(box(100, 100).at(100, 100), portrait.backdrop)
        scenery(canvas.at(100, 100), portrait.backdrop)
    with canvas.group("behind"):
        wear(head, portrait.behind)
    with canvas.group("body"):
        neck(body, portrait.head)
        wear(body, portrait.clothes)
    with canvas.group("head"):
        ears(head, portrait.head)
        skull(head, portrait.head, portrait.shaded_to)
        features.sockets(face, portrait.head, portrait.eyes)
        nose(face, portrait.head)
        wear(head, portrait.on_skin)
    for mood, moved in in_moods(portrait).items():
        _expression(canvas, face, mood, moved)
    with canvas.group("front"):
        wear(head, portrait.front)
    with canvas.group("shocked-droplet", shown=False):
        features.droplet(face.at(30, -14, 1.15))
    with canvas.group("glum-droplet", shown=False):
        features.droplet(face.at(21, 11, 0.75))
    return canvas.document(SIZE, SIZE)


def _expression(canvas: _LayeredCanvas, face: Canvas, mood: str, portrait: Portrait) -> None:
    calm, shocked = mood == "calm", mood == "shocked"
    for number, mouth in enumerate(speaking(portrait.mouth)):
        with canvas.group(f"{mood}-mouth-{number}", calm and not number):
            features.lips(face, portrait.head, mouth, rounded=shocked)
    with canvas.group(f"{mood}-whites", calm):
        features.whites(face, portrait.eyes)
    with canvas.group(f"{mood}-irises", calm):
        features.irises(face, portrait.eyes)
    with canvas.group(f"{mood}-lids", calm):
        features.lids(face, portrait.head, portrait.eyes)
    with canvas.group(f"{mood}-shut", shown=False):
        features.lids(face, portrait.head, replace(portrait.eyes, opening=(0, 0)))
    with canvas.group(f"{mood}-brows", calm):
        brows(face, portrait.brow_colour, portrait.brows)
