"""Playing an event's sound: finding it, mixing it and feeding the device. Not thread-safe."""

from collections.abc import Callable
from math import inf
from time import monotonic, sleep

from cardsuite.sound.device import LAG_SECONDS, Device, open_device
from cardsuite.sound.library import Library
from cardsuite.sound.mixer import RATE, Mixer

# A sound this late no longer belongs to what is on the table.
LATE_SECONDS = 1.0
# A device that has asked for nothing for this long has been unplugged.
STALLED_SECONDS = 1.0
# Repeats closer than this, as when a whole hand is dealt at once, are heard as one loud sound.
TOGETHER_SECONDS = 0.03


class Output:
    """Opens the device when needed, and tells `probed` each time whether there is one."""

    def __init__(self, library: Library, backend: str, probed: Callable[[bool], None]) -> None:
        self.silent_from = -inf
        self._library = library
        self._backend = backend
        self._probed = probed
        self._mixer = Mixer()
        self._device: Device | None = None
        self._last_asked: dict[tuple[str, str], float] = {}

    @property
    def is_open(self) -> bool:
        return self._device is not None

    def probe(self) -> None:
        if not self._device:
            self._open()
            self.close(by=monotonic())

    def play(self, event: str, voice: str, gain: float, asked: float) -> None:
        if asked - self._last_asked.get((event, voice), -inf) < TOGETHER_SECONDS:
            return
        self._last_asked[event, voice] = asked
        if self._device and monotonic() - self._device.last_fed > STALLED_SECONDS:
            self.close(by=monotonic())
        if not self._device:
            self._open()
        if not self._device or monotonic() - asked > LATE_SECONDS:
            return
        if samples := self._library.pick(event, voice):
            self._mixer.add(samples, gain)
            self.silent_from = max(self.silent_from, monotonic() + len(samples) / RATE)

    def silence(self) -> None:
        self._mixer.end_within(0)
        self.silent_from = min(self.silent_from, monotonic())

    def close(self, by: float) -> None:
        """Close the device, letting what is playing go on until `by` at the latest."""
        if self._device:
            self._mixer.end_within(by - monotonic() - LAG_SECONDS)
            sleep(max(0.0, min(by, self.silent_from + LAG_SECONDS) - monotonic()))
            device, self._device = self._device, None
            device.close()

    def _open(self) -> None:
        self._mixer = Mixer()
        self._device = open_device(self._mixer.take, self._backend)
        self.silent_from = monotonic()
        self._probed(self.is_open)
