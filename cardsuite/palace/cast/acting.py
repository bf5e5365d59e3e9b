"""The animation of a face: moods, gaze, blinks and speech. Times are seconds on a steady clock."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

MOODS = ("calm", "glad", "glum", "sly", "shocked")
MOOD_SECONDS = 4.0
LONGEST_WAIT = 60.0

_FRAME = 0.05
_ONSET = (0.6, 1.0)
_FADE = (0.8, 0.6, 0.4, 0.2, 0.0)
_TURN = (0.4, 0.8, 1.0)
_SYLLABLE = 0.09
_OPENINGS = (1, 2, 1, 0, 2, 1, 2, 0, 1, 2, 0, 1, 0)
# There is one blink somewhere in each period, so the gaps are irregular but never very long.
_BLINK_PERIOD = 4.5
_BLINK = 0.14
_GAZE_STEPS = 4


class Pose(NamedTuple):
    """One frame. Directions are x + yj, y downwards; `mouth` is 0 for at rest, 1 or 2."""

    mood: str = "calm"
    strength: float = 0
    gaze: complex = 0
    turn: complex = 0
    blinking: bool = False
    mouth: int = 0


class Acting:
    """A face's pose over time. With `moves` false, only mood and gaze change, and at once."""

    def __init__(self, seed: str) -> None:
        self.moves = True
        self._seed = seed
        self._mood = "calm"
        self._mood_since = self._speech_start = self._speech_end = -math.inf
        self._gaze = self._turned_from = self._turn = 0j
        self._gaze_since: float | None = -math.inf

    def look(self, dx: float, dy: float) -> None:
        """Each runs from -1 to 1, rightwards and downwards. The head follows the eyes."""
        gaze = complex(*(round(max(-1, min(1, d)) * _GAZE_STEPS) / _GAZE_STEPS for d in (dx, dy)))
        if gaze != self._gaze:
            self._gaze, self._turned_from, self._gaze_since = gaze, self._turn, None

    def feel(self, mood: str, now: float) -> None:
        if mood not in MOODS:
            raise ValueError(f"unknown mood: {mood}")
        self._mood, self._mood_since = mood, -math.inf if mood == "calm" else now

    def speak(self, seconds: float, now: float) -> None:
        self._speech_start, self._speech_end = now, now + seconds

    def pose(self, now: float) -> Pose:
        if self._gaze_since is None:
            self._gaze_since = now
        strength = self._strength(now)
        still = Pose(self._mood if strength else "calm", strength, self._gaze)
        if not self.moves:
            return still
        share = _step(_TURN, now - self._gaze_since)
        self._turn = self._turned_from + (self._gaze - self._turned_from) * share
        blink = self._blink(math.floor(now / _BLINK_PERIOD))
        mouth = 0
        if self._speech_start <= now < self._speech_end:
            mouth = _OPENINGS[int((now - self._speech_start) / _SYLLABLE) % len(_OPENINGS)]
        return still._replace(turn=self._turn, blinking=blink <= now < blink + _BLINK, mouth=mouth)

    def next_change(self, now: float) -> float:
        """The seconds until the pose differs from that at `now`; at most `LONGEST_WAIT`."""
        # A millisecond late, so that rounding cannot wake the owner just before the change.
        waits = (moment - now + 0.001 for moment in self._change_times(now) if moment > now)
        return min([LONGEST_WAIT, *waits])

    def _strength(self, now: float) -> float:
        age = now - self._mood_since
        if not self.moves:
            return float(age < MOOD_SECONDS)
        return _step(_ONSET, age) if age < MOOD_SECONDS else _step(_FADE, age - MOOD_SECONDS)

    def _blink(self, period: int) -> float:
        delay = Random(f"{self._seed} {period}").uniform(0.1, _BLINK_PERIOD - 0.4)
        return period * _BLINK_PERIOD + delay

    def _change_times(self, now: float) -> Iterator[float]:
        yield self._mood_since + MOOD_SECONDS
        if not self.moves:
            return
        gaze_since = now if self._gaze_since is None else self._gaze_since
        runs = (
            (self._mood_since, _ONSET),
            (self._mood_since + MOOD_SECONDS, _FADE),
            (gaze_since, _TURN),
        )
        for start, steps in runs:
            yield from (start + n * _FRAME for n in range(1, len(steps)))
        period = math.floor(now / _BLINK_PERIOD)
        blink = self._blink(period)
        yield from (blink, blink + _BLINK, self._blink(period + 1))
        if now < self._speech_end:
            syllables = max(0, math.floor((now - self._speech_start) / _SYLLABLE) + 1)
            yield from (self._speech_start + syllables * _SYLLABLE, self._speech_end)


def _step(steps: tuple[float, ...], age: float) -> float:
    return steps[int(max(0, min(age / _FRAME, len(steps) - 1)))]
