"""The system's sound device, through miniaudio."""

import ctypes
import sys
from collections.abc import Callable, Generator
from contextlib import suppress
from time import monotonic
from typing import Any

from cardsuite.sound.audio_library import load_miniaudio
from cardsuite.sound.mixer import RATE

_PERIOD_MS = 15
_PERIODS = 3
LAG_SECONDS = _PERIOD_MS * _PERIODS / 1000
# JACK writes to stderr when it has no server, and the null backend plays to nobody.
_SKIPPED_BACKENDS = ("JACK", "CUSTOM", "NULL")


class Device:
    """A running device, which asks `take` for so many frames at a time on a thread of its own."""

    def __init__(self, device: Any, take: Callable[[int], bytes]) -> None:
        self.last_fed = monotonic()
        self._device = device
        feed = self._feed(take)
        next(feed)
        try:
            device.start(feed)
        except Exception:
            device.close()
            raise
        self.last_fed = monotonic()

    def close(self) -> None:
        self._device.close()

    def _feed(self, take: Callable[[int], bytes]) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            self.last_fed = monotonic()
            frames = yield take(frames)


def open_device(take: Callable[[int], bytes], backend: str) -> Device | None:
    """The first device that works. `backend` is "null", "none", or else the system's."""
    if backend == "none":
        return None
    miniaudio = load_miniaudio()
    if backend == "null":
        backends = [miniaudio.Backend.NULL]
    else:
        _quieten_alsa()
        enabled = miniaudio.get_enabled_backends()
        backends = [
            b for b in miniaudio.Backend if b in enabled and b.name not in _SKIPPED_BACKENDS
        ]
    # One at a time: given a list, miniaudio stops at the first that loads, device or no device.
    for each in backends:
        with suppress(miniaudio.MiniaudioError):
            device = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=_PERIOD_MS,
                callback_periods=_PERIODS,
                backends=[each],
                app_name="Cardsuite",
            )
            return Device(device, take)
    return None


def _quieten_alsa() -> None:
    """Stop ALSA writing to stderr, on this thread, about every card it cannot find."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            # Any harmless C function will do. A Python one could be called after Python has gone.
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_local(ctypes.CDLL(None).getpid)
