"""The sound settings, and the speaker that the window lends a game."""

import os
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cardsuite.core.folders import RESOURCES
from cardsuite.core.settings import Section, Settings
from cardsuite.sound.playback import Playback

FULL_VOLUME = 100
RETRY_MS = 5000
"""How often a missing device is looked for, while a sound could be heard."""


class Sound(NamedTuple):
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
    _looked = Signal(bool)

    def __init__(self, folder: Path, settings: Settings) -> None:
        super().__init__()
        self.available = True
        self._settings = settings
        self._active = True
        self._minimised = False
        self._playback = Playback(
            folder, RESOURCES / "sounds", os.environ.get("CARDSUITE_AUDIO", ""), self._looked.emit
        )
        self._looked.connect(self._set_available, Qt.ConnectionType.QueuedConnection)
        self._retry = QTimer(self, interval=RETRY_MS)
        self._retry.timeout.connect(self._look_again)

    def play(self, event: str, voice: str = "") -> None:
        """`voice` names the opponent whose own sounds come first."""
        sound = self._settings.get(SOUND)
        listening = not self._minimised and (self._active or sound.in_background)
        if self.available and sound.on and sound.volume and listening:
            # Squared, so that equal steps of the slider sound roughly equal.
            self._playback.play(event, voice, (sound.volume / FULL_VOLUME) ** 2)

    def set_window_state(self, active: bool, minimised: bool) -> None:
        """A sound under way outlasts a loss of focus, but not minimising."""
        if minimised and not self._minimised:
            self._playback.hush()
        self._active, self._minimised = active, minimised

    def probe(self) -> None:
        """Find out whether there is a device. `changed` follows if `available` was wrong."""
        self._playback.probe()

    def close(self) -> None:
        """Take no more sounds. Those under way get 0.6 s, which the process waits for at exit."""
        self._retry.stop()
        self._playback.close()

    def _look_again(self) -> None:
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
