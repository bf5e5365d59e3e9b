"""People who stand in the halls: the floor's regulars, and other guests."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tools.art.characters import garments, limbs
from tools.art.characters.layers import bare_face, tilted, trunk
from tools.art.characters.limbs import FEET, FOREARM, SHOULDER, UPPER_ARM, Legs, Sleeves
from tools.art.characters.people import PEOPLE
from tools.art.geometry import Shape, polar
from tools.art.palace.canvas import SceneCanvas, outward, post
from tools.art.portraits import clothes, men, trinkets, women
from tools.art.portraits.expression import brows, eyes, mouth
from tools.art.portraits.head import TURN
from tools.art.portraits.paint import COAL, CREAM, RED, mix
from tools.art.portraits.portrait import Portrait, wear
from tools.art.svg import Canvas


class Arm(NamedTuple):
    """Angles are in degrees from hanging straight down, away from the body."""

    upper: float = 6
    lower: float = -4
    hand: str = "flat"
    holding: Callable[[Canvas], None] | None = None


AT_EASE = Arm()
ON_HIP = Arm(27, -42, "fist")
ACROSS = Arm(6, -74, "grip")
WAVING = Arm(16, 172, "open")


def carrying(thing: Callable[[Canvas], None]) -> Arm:
    return Arm(9, 2, "fist", thing)


def showing(thing: Callable[[Canvas], None]) -> Arm:
    return Arm(10, -118, "fist", thing)


def raising(thing: Callable[[Canvas], None]) -> Arm:
    return Arm(12, 168, "fist", thing)


_SHIRT = garments.shirt, "#fffaf0"
_EVERYONE = {name: person[:3] for name, person in PEOPLE.items()} | {
    "rancher": (
        replace(women.RANCHER, clothes=((garments.dress, "#4a6a9c"), (clothes.bandana, RED))),
        Sleeves("#4a6a9c", "#6c8ab8", rolled=True),
        Legs("#7a5230", "#3a2214"),
    ),
    "waiter": (
        replace(men.CROONER, clothes=(_SHIRT, (garments.jacket, CREAM), (clothes.bow_tie, COAL))),
        Sleeves(CREAM, "#fffaf0"),
        Legs(COAL, COAL),
    ),
    "flapper": (
        replace(women.FLAPPER, clothes=((garments.gown, "#b8304c"), (trinkets.beads, CREAM))),
        Sleeves(gloves=COAL),
        Legs("#b8304c", COAL, hem=345),
    ),
    "banker": (
        replace(
            men.BANKER,
            clothes=(_SHIRT, (garments.tailcoat, "#4a4458"), (clothes.cravat, "#6a3f86")),
        ),
        Sleeves("#4a4458", "#fffaf0", gloves=CREAM),
        Legs("#6c6878", COAL),
    ),
}


class _InScene(Canvas):
    """Paints on a scene, in its light."""

    def __init__(self, scene: SceneCanvas, light: str) -> None:
        super().__init__()
        self._scene, self._light = scene, light

    def _paint(self, shape: Shape, colour: str) -> None:
        if shape.contours:
            self._scene.fill(shape, colour if colour == "#fff" else mix(colour, self._light, 0.1))

    def veil(self, shape: Shape, colour: str, opacity: float) -> None:
        self._scene.fill(self._on_sheet(shape), colour, opacity)

    def glow(self, shape: Shape, colour: str, strength: float) -> None:
        self._scene.fill(self._on_sheet(shape), outward(colour, f"{colour} 0"), strength)


def stand(scene: SceneCanvas, who: str, light: str, left: Arm, right: Arm, gaze: float = 0) -> None:
    """Someone whose feet are at the origin. `gaze` runs from -1, to the left, to 1."""
    portrait, sleeves, legs = _EVERYONE[who]
    scene.glow(0, -4, 120, 24, "#000", 0.9)
    if who in PEOPLE:
        scene.spot(f"person-{who}", post(0, -FEET - 80, 110, 0))
    # The weight is on one leg: the hips swing away from the gaze, and the shoulders tip back.
    sway = -9 if gaze >= 0 else 9

    def swayed(point: complex) -> complex:
        height = -point.imag / FEET
        return point + sway * math.sin(height * math.pi) + point.real * sway * height**2 * 0.008j

    body = _InScene(scene.through(swayed).at(0, -FEET), light)
    wear(tilted(body, portrait), portrait.behind)
    limbs.legs(body, legs, portrait.head)
    sides = (body.at(0, 0, flip=True), left), (body, right)
    for side, arm in sides:
        limbs.upper_arm(_joint(side, SHOULDER, arm.upper), sleeves, portrait.head)
    _bust(body, portrait, gaze)
    for side, arm in sides:
        elbow = SHOULDER + polar(UPPER_ARM, 90 - arm.upper)
        wrist = elbow + polar(FOREARM, 90 - arm.lower)
        if arm.holding:
            grip = wrist + polar(22, 90 - arm.lower)
            arm.holding(side.at(grip.real, grip.imag))
        limbs.hand(_joint(side, wrist, arm.lower), arm.hand, sleeves, portrait.head)
        limbs.forearm(_joint(side, elbow, arm.lower), sleeves, portrait.head)


def lean_out(scene: SceneCanvas, who: str, light: str, gaze: float = 0) -> None:
    """Someone at a window, whose eyes are at the origin."""
    portrait, sleeves, _ = _EVERYONE[who]
    body = _InScene(scene, light)
    for flip in (True, False):
        limbs.upper_arm(_joint(body.at(0, 0, flip=flip), SHOULDER, 4), sleeves, portrait.head)
    _bust(body, portrait, gaze)


def _joint(side: Canvas, at: complex, angle: float) -> Canvas:
    return side.at(at.real, at.imag, turn=-angle)


def _bust(body: Canvas, portrait: Portrait, gaze: float) -> None:
    head = tilted(body, portrait)
    face = head.at(TURN, 0)
    trunk(body, portrait)
    bare_face(head, portrait)
    mouth(face, portrait.head, portrait.mouth)
    eyes(face, portrait.head, replace(portrait.eyes, gaze=3 * gaze))
    brows(face, portrait.brow_colour, portrait.brows)
    wear(head, portrait.front)
