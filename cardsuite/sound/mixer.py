"""Adding overlapping sounds into one stream of mono 16-bit samples."""

import threading
from array import array
from collections.abc import Sequence
from dataclasses import dataclass

RATE = 48_000
MOST_SOUNDS = 12
_FADE_FRAMES = RATE // 50
_PEAK = 32_767


@dataclass
class _Playing:
    samples: Sequence[float]
    gain: float
    at: int = 0

    def end_within(self, frames: int) -> None:
        end = self.at + max(frames, _FADE_FRAMES)
        if end < len(self.samples):
            fade = self.samples[end - _FADE_FRAMES : end]
            self.samples = [
                *self.samples[self.at : end - _FADE_FRAMES],
                *(sample * (1 - i / _FADE_FRAMES) for i, sample in enumerate(fade, 1)),
            ]
            self.at = 0


class Mixer:
    """Sums the sounds under way. The sound worker adds them, and the device's thread takes.

    It is plain Python: NumPy would give up the GIL at each step, and the device cannot wait.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._playing: list[_Playing] = []

    def add(self, samples: Sequence[float], gain: float) -> None:
        """Start a sound. If too many are playing, the oldest give way."""
        with self._lock:
            self._playing.append(_Playing(samples, gain))
            for sound in self._playing[:-MOST_SOUNDS]:
                sound.end_within(0)

    def end_within(self, seconds: float) -> None:
        """Fade out whatever would last longer, since a sudden stop clicks."""
        with self._lock:
            for sound in self._playing:
                sound.end_within(int(seconds * RATE))

    def take(self, frames: int) -> bytes:
        with self._lock:
            if not self._playing:
                return bytes(2 * frames)
            total = [0.0] * frames
            for sound in self._playing:
                part, gain = sound.samples[sound.at : sound.at + frames], sound.gain
                total[: len(part)] = [a + b * gain for a, b in zip(total, part, strict=False)]
                sound.at += frames
            self._playing = [sound for sound in self._playing if sound.at < len(sound.samples)]
        if max(map(abs, total), default=0) > _PEAK:
            total = [max(-_PEAK, min(_PEAK, sample)) for sample in total]
        return array("h", map(int, total)).tobytes()
