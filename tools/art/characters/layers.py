"""A character as named SVG groups, which the Palace paints in layers to animate them.

Each group gives its bounds as `data-box`. The origin is between the eyes, but that of an arm's
part is its joint. Some groups are also used in order, as a preview.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tools.art.characters import features, limbs
from tools.art.characters.moods import in_moods, speaking
from tools.art.characters.people import Person
from tools.art.geometry import Shape, box, ellipse, gather
from tools.art.portraits.expression import brows
from tools.art.portraits.head import TURN, ears, nose, skull
from tools.art.portraits.portrait import Portrait, wear
from tools.art.svg import Canvas

_PORTRAIT_SCALE = 1.18
_PREVIEW_ORIGIN = 130, 110


class _LayeredCanvas(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self._painted: list[Shape] = []

    def _paint(self, shape: Shape, colour: str) -> None:
        self._painted.append(shape)
        super()._paint(shape, colour)

    @contextmanager
    def group(self, name: str, shown: bool = True) -> Iterator[None]:
        """Gather what is painted meanwhile, through any view."""
        start = len(self._elements)
        self._painted.clear()
        yield
        if painted := self._elements[start:]:
            del self._elements[start:]
            low, high = gather(self._painted).bounds()
            sides = (low.real, low.imag, (high - low).real, (high - low).imag)
            bounds = " ".join(f"{side + 1e-4:.1f}" for side in sides)
            opening = f'<g id="{name}" data-box="{bounds}">'
            self._definitions.append("\n".join([opening, *painted, "</g>"]))
            if shown:
                self.use(name, *_PREVIEW_ORIGIN)


def puppet(person: Person) -> str:
    canvas, portrait = _LayeredCanvas(), person.portrait
    head = tilted(canvas, portrait)
    face = head.at(TURN, 0)
    with canvas.group("backdrop", shown=False):
        middle = canvas.at(0, (6 - portrait.drop) / _PORTRAIT_SCALE, 1 / _PORTRAIT_SCALE)
        middle.fill(box(100, 100), portrait.backdrop)
        person.scenery(middle, portrait.backdrop)
    with canvas.group("chair"):
        person.chair(canvas)
    with canvas.group("behind"):
        wear(head, portrait.behind)
    with canvas.group("body"):
        trunk(canvas, portrait)
    with canvas.group("shadow", shown=False):
        canvas.glow(ellipse(0, 172, 112, 24), "#140408", 0.7)
    with canvas.group("head"):
        bare_face(head, portrait)
    for mood, moved in in_moods(portrait).items():
        _expression(canvas, face, mood, moved)
    with canvas.group("front"):
        wear(head, portrait.front)
    with canvas.group("shocked-droplet", shown=False):
        features.droplet(face.at(30, -14, 1.15))
    with canvas.group("glum-droplet", shown=False):
        features.droplet(face.at(21, 11, 0.75))
    with canvas.group("upper-arm", shown=False):
        limbs.upper_arm(canvas, person.sleeves, portrait.head)
    with canvas.group("forearm", shown=False):
        limbs.forearm(canvas, person.sleeves, portrait.head)
    for shape in limbs.HANDS:
        with canvas.group(f"hand-{shape}", shown=False):
            limbs.hand(canvas, shape, person.sleeves, portrait.head)
    return canvas.document(260, 350)


def tilted(body: Canvas, portrait: Portrait) -> Canvas:
    """The head's view."""
    return body.at(0, 40, turn=portrait.tilt).at(0, -40)


def trunk(body: Canvas, portrait: Portrait) -> None:
    limbs.neck(body, portrait.head)
    wear(body, portrait.clothes)


def bare_face(head: Canvas, portrait: Portrait) -> None:
    """All that lies under the eyes and the mouth."""
    ears(head, portrait.head)
    skull(head, portrait.head, portrait.shaded_to)
    features.sockets(head.at(TURN, 0), portrait.head, portrait.eyes)
    nose(head.at(TURN, 0), portrait.head)
    wear(head, portrait.on_skin)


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
