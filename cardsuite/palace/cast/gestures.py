"""The animation of a body at the table: its arms, and how it sits.

Points are x + yj in the drawing's units, from between the eyes, for the arm on the right of the
picture. The other arm is its reflection. Times are seconds on a steady clock.
"""

import math
from typing import NamedTuple

SHOULDER = 53 + 85j
UPPER_ARM, FOREARM = 80, 58
"""From joint to joint, as they are drawn. One that points at the viewer is shorter."""

FRAME = 1 / 40
_SETTLING = 0.28
"""How long it takes to change from one posture to another, outside a gesture."""


class Arm(NamedTuple):
    elbow: complex
    wrist: complex
    hand: str = "flat"
    bend: float = 0
    """Of the wrist, in degrees clockwise."""

    def towards(self, other: "Arm", share: float) -> "Arm":
        """The forearm swings about the elbow, and so keeps its length on the way."""
        start, end = self.wrist - self.elbow, other.wrist - other.elbow
        elbow = self.elbow + (other.elbow - self.elbow) * share
        wrist = elbow + start * (end / start) ** share
        hand = other.hand if share > 0.3 else self.hand
        return Arm(elbow, wrist, hand, self.bend + (other.bend - self.bend) * share)


class Posture(NamedTuple):
    """One frame."""

    chip_arm: Arm
    card_arm: Arm
    sink: float = 0
    """How far the shoulders have dropped."""
    tilt: float = 0
    """Of the head, in degrees towards the arm that moves the chips."""

    def towards(self, other: "Posture", share: float) -> "Posture":
        return Posture(
            self.chip_arm.towards(other.chip_arm, share),
            self.card_arm.towards(other.card_arm, share),
            self.sink + (other.sink - self.sink) * share,
            self.tilt + (other.tilt - self.tilt) * share,
        )


_RESTING = Arm(82 + 158j, 38 + 165j, "flat", 5)
_FOLDED = Arm(82 + 158j, 35 + 163j, "fist", 4)
_HOLDING = Arm(82 + 160j, 40 + 143j, "grip", -14)
_CHEERING = Arm(92 + 146j, 84 + 90j, "fist", 4)
_STARTLED = Arm(76 + 160j, 70 + 104j, "open", 20)
_AT_THE_CHEEK = Arm(68 + 162j, 47 + 99j, "fist", -4)
_CLASPED = Arm(68 + 162j, 26 + 124j, "flat", 26)
_AT_EASE = Posture(_RESTING, _FOLDED)
POSTURES = {
    "calm": (_AT_EASE,),
    "glad": (
        Posture(_CHEERING, _CHEERING, -5, -3),
        Posture(_CHEERING, _FOLDED, -4, -6),
        Posture(_CLASPED, _CLASPED, -3, 7),
    ),
    "glum": (Posture(_AT_THE_CHEEK, _FOLDED, 17, 9), Posture(_AT_THE_CHEEK, _AT_THE_CHEEK, 20)),
    "sly": (
        Posture(Arm(62 + 161j, 30 + 105j, "grip", -2), _FOLDED, 6, -6),
        Posture(_CLASPED, _CLASPED, 9, 4),
    ),
    "shocked": (
        Posture(_STARTLED, _STARTLED, -8),
        Posture(Arm(72 + 158j, 30 + 128j), _FOLDED, -8, -5),
    ),
}
"""The ways in which each mood may be shown."""
_AT_THE_CHIPS = Arm(90 + 150j, 80 + 178j, "grip", -6)
_REACHING = Arm(84 + 168j, 88 + 216j, "flat", 22)
_GATHERING = Arm(92 + 156j, 62 + 178j, "grip", 18)
_RAISED = Arm(84 + 159j, 42 + 148j, "fist", 10)
_KNOCKING = Arm(84 + 159j, 44 + 174j, "fist", 0)
_WAVING = Arm(88 + 152j, 92 + 94j, "open", 12), Arm(88 + 152j, 72 + 96j, "open", -4)
# Each step is how long it takes, and the posture that it reaches.
GESTURES: dict[str, tuple[tuple[float, Posture], ...]] = {
    "push": (
        (0.07, Posture(_AT_THE_CHIPS, _FOLDED, 2)),
        (0.2, Posture(Arm(78 + 170j, 70 + 214j, "flat", 4), _FOLDED, 8, 2)),
        (0.16, Posture(Arm(78 + 170j, 70 + 215j, "flat", 4), _FOLDED, 8, 2)),
    ),
    "knock": tuple((0.1, Posture(arm, _FOLDED)) for arm in (_RAISED, _KNOCKING) * 2),
    "wave": tuple((0.26, Posture(arm, _FOLDED, -2, 4)) for arm in _WAVING * 3),
    "toss": (
        (0.14, Posture(_RESTING, Arm(80 + 162j, 76 + 200j, "open", -10), 3, 3)),
        (0.22, Posture(_RESTING, Arm(82 + 160j, 88 + 196j, "open", -24), 2, 4)),
    ),
    "rake": (
        (0.3, Posture(_REACHING, _REACHING, 12)),
        (0.45, Posture(_GATHERING, _GATHERING, -2)),
    ),
}


class Gestures:
    """A body's posture over time. It is told of no card but that there are some in its hand."""

    def __init__(self) -> None:
        self.holds_cards = False
        self.feeling = _AT_EASE
        """The posture for as long as the face shows a mood."""
        self._steps: list[tuple[float, Posture]] = []
        """What is left of a gesture: each posture, after the time when it is reached."""
        self._from = self._to = _AT_EASE
        self._began = self._ends = -math.inf

    def make(self, gesture: str, now: float, tempo: float = 1) -> None:
        self._steps = []
        for seconds, posture in GESTURES[gesture]:
            now += seconds * tempo
            self._steps.append((now, posture))

    def posture(self, mood: str, now: float, *, moves: bool) -> Posture:
        """With `moves` false there are no gestures, and a posture changes at once."""
        self._steps = [step for step in self._steps if moves and step[0] > now]
        settled = _AT_EASE if mood == "calm" else self.feeling
        ends, wanted = self._steps[0] if self._steps else (now + _SETTLING * moves, settled)
        if self.holds_cards:
            wanted = wanted._replace(card_arm=_HOLDING)
        if wanted != self._to:
            self._from, self._to, self._began, self._ends = self._at(now), wanted, now, ends
        return self._at(now)

    def next_change(self, now: float) -> float:
        """The seconds until the posture differs from that which was last asked for."""
        return FRAME if self._steps or now < self._ends else math.inf

    def _at(self, now: float) -> Posture:
        if now >= self._ends:
            return self._to
        share = (now - self._began) / (self._ends - self._began)
        return self._from.towards(self._to, share * share * (3 - 2 * share))
