"""A sitter as named groups, which the Palace's actors lay one upon another.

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
from tools.art.portraits.sitter import SIZE, Part, Sitter, wear
from tools.art.svg import Canvas

_SCALE = 1.18


class _Sheet(Canvas):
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


def puppet(sitter: Sitter, scenery: Part) -> str:
    sheet = _Sheet()
    body = sheet.at(100, 94 + sitter.drop, _SCALE)
    head = body.at(0, 40, turn=sitter.tilt).at(0, -40)
    face = head.at(TURN, 0)
    with sheet.group("backdrop"):
        sheet.fill(box(100, 100).at(100, 100), sitter.backdrop)
        scenery(sheet.at(100, 100), sitter.backdrop)
    with sheet.group("behind"):
        wear(head, sitter.behind)
    with sheet.group("body"):
        neck(body, sitter.head)
        wear(body, sitter.clothes)
    with sheet.group("head"):
        ears(head, sitter.head)
        skull(head, sitter.head, sitter.shaded_to)
        features.sockets(face, sitter.head, sitter.eyes)
        nose(face, sitter.head)
        wear(head, sitter.on_skin)
    for mood, moved in in_moods(sitter).items():
        _expression(sheet, face, mood, moved)
    with sheet.group("front"):
        wear(head, sitter.front)
    with sheet.group("shocked-droplet", shown=False):
        features.droplet(face.at(30, -14, 1.15))
    with sheet.group("glum-droplet", shown=False):
        features.droplet(face.at(21, 11, 0.75))
    return sheet.document(SIZE, SIZE)


def _expression(sheet: _Sheet, face: Canvas, mood: str, sitter: Sitter) -> None:
    calm, shocked = mood == "calm", mood == "shocked"
    for number, mouth in enumerate(speaking(sitter.mouth)):
        with sheet.group(f"{mood}-mouth-{number}", calm and not number):
            features.lips(face, sitter.head, mouth, rounded=shocked)
    with sheet.group(f"{mood}-whites", calm):
        features.whites(face, sitter.eyes)
    with sheet.group(f"{mood}-irises", calm):
        features.irises(face, sitter.eyes)
    with sheet.group(f"{mood}-lids", calm):
        features.lids(face, sitter.head, sitter.eyes)
    with sheet.group(f"{mood}-shut", shown=False):
        features.lids(face, sitter.head, replace(sitter.eyes, opening=(0, 0)))
    with sheet.group(f"{mood}-brows", calm):
        brows(face, sitter.brow_colour, sitter.brows)
