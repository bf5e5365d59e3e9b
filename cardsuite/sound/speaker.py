"""The sound settings, and the speaker that the window lends a game."""

import atexit
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from threading import Event
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cardsuite.core.folders import RESOURCES
from cardsuite.core.settings import Section, Settings
from cardsuite.workers.jobs import Worker

if TYPE_CHECKING:
    from cardsuite.sound.output import Output

FULL_VOLUME = 100
RETRY_MS = 5000
"""How often a missing device is looked for, while a sound could be heard."""
IDLE_SECONDS = 4.0
"""How long the device stays open in silence."""
_CLOSING_SECONDS = 0.6
_GRACE_SECONDS = 0.3
"""How much longer the process waits at exit for a device that is slow to close."""


class Sound(NamedTuple):
    """The sound settings."""

    on: bool = True
    volume: int = 70
    in_background: bool = False


SOUND = Section("sound", Sound(), {"volume": range(FULL_VOLUME + 1)})


class Speaker(QObject):
    """Plays the sound of an event. No method waits for a file or for the device.

    With `CARDSUITE_AUDIO=null` it plays to a device that nobody hears, and with
    `CARDSUITE_AUDIO=none` it finds no device.
    """

    changed = Signal()
    _probed = Signal(bool)

    def __init__(self, folder: Path, settings: Settings) -> None:
        super().__init__()
        self.available = True
        self._settings = settings
        self._active = True
        self._minimised = False
        self._playback = _Playback(folder, self._probed.emit)
        self._probed.connect(self._set_available, Qt.ConnectionType.QueuedConnection)
        self._retry = QTimer(self, interval=RETRY_MS)
        self._retry.timeout.connect(self._probe_again)

    def play(self, event: str, voice: str = "") -> None:
        """`voice` names the opponent whose own sounds come first."""
        sound = self._settings.get(SOUND)
        listening = not self._minimised and (self._active or sound.in_background)
        if self.available and sound.on and sound.volume and listening:
            # Squared, so that equal steps of the slider sound roughly equal.
            gain, now = (sound.volume / FULL_VOLUME) ** 2, monotonic()
            self._playback.run(lambda output: output.play(event, voice, gain, now))

    def set_window_state(self, active: bool, minimised: bool) -> None:
        """A sound under way goes on when the window loses the focus, but not when minimised."""
        if minimised and not self._minimised and self._playback.worker.busy:
            self._playback.run(lambda output: output.silence())
        self._active, self._minimised = active, minimised

    def probe(self) -> None:
        """Find out whether there is a device. `changed` follows if `available` was wrong."""
        self._playback.run(lambda output: output.probe())

    def close(self) -> None:
        """Take no more sounds. Those under way get 0.6 s, which the process waits for at exit."""
        self._retry.stop()
        self._playback.close()

    def _probe_again(self) -> None:
        if self._active or self._settings.get(SOUND).in_background:
            self.probe()

    def _set_available(self, available: bool) -> None:
        if available != self.available:
            self.available = available
            if available:
                self._retry.stop()
            else:
                self._retry.start()
            self.changed.emit()


class _Playback:
    """Drives an `Output` on a worker, which is busy for as long as the device is open."""

    def __init__(self, folder: Path, probed: Callable[[bool], object]) -> None:
        self.worker = Worker("sound", daemon=True)  # A stuck driver must not hold up the exit.
        self._folder, self._probed = folder, probed
        self._backend = os.environ.get("CARDSUITE_AUDIO", "")
        self._superseded = Event()
        self._deadline: float | None = None
        atexit.register(self._at_exit)  # Only once: `unregister` does not free the slot.

    def run(self, step: "Callable[[Output], object]") -> None:
        if self._deadline is None:
            self.worker.run(lambda: step(self._output))
            self._superseded.set()
            self._superseded = superseded = Event()
            self.worker.run(lambda: self._close_when_idle(superseded))

    def close(self) -> float:
        """Take no more steps, and return the time by which the device will be closed."""
        if self._deadline is None:
            deadline = monotonic() + _CLOSING_SECONDS
            if self.worker.busy:
                self.run(lambda output: output.close(by=deadline))
            self._deadline = deadline
        return self._deadline

    @cached_property
    def _output(self) -> "Output":
        from cardsuite.sound.library import Library
        from cardsuite.sound.output import Output

        return Output(Library(self._folder, RESOURCES / "sounds"), self._backend, self._report)

    def _close_when_idle(self, superseded: Event) -> None:
        output = self._output
        if output.is_open and not superseded.wait(output.silent_from + IDLE_SECONDS - monotonic()):
            output.close(by=monotonic())

    def _at_exit(self) -> None:
        """Close the device, which would hang the process if it were open as Python shuts down."""
        self.worker.wait(max(0.0, self.close() - monotonic()) + _GRACE_SECONDS)

    def _report(self, found: bool) -> None:
        with suppress(RuntimeError):  # Qt raises this if the speaker was deleted in the meantime.
            if self._deadline is None:
                self._probed(found)
