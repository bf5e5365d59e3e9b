"""The thread that plays sounds. It lives only while there is work or an open device."""

import atexit
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardsuite.sound.output import Output

IDLE_SECONDS = 4.0
PARTING_SECONDS = 0.6
# How much longer the process waits at exit for a device that is slow to close.
_GRACE_SECONDS = 0.3


class Playback:
    """Hands requests to an `Output`. `looked` hears, on the thread, whether there is a device."""

    def __init__(
        self, player: Path, supplied: Path, backend: str, looked: Callable[[bool], object]
    ) -> None:
        self._folders = player, supplied
        self._backend = backend
        self._looked = looked
        self._lock = threading.Condition()
        self._jobs: deque[Callable[[Output], object]] = deque()
        self._output: Output | None = None
        self._thread: threading.Thread | None = None
        self._deadline: float | None = None
        atexit.register(self._at_exit)  # Only once: `unregister` does not free the slot.

    def play(self, event: str, voice: str, gain: float) -> None:
        asked = monotonic()
        self._ask(lambda output: output.play(event, voice, gain, asked))

    def probe(self) -> None:
        self._ask(lambda output: output.probe())

    def hush(self) -> None:
        if self._thread:
            self._ask(lambda output: output.hush())

    def close(self) -> None:
        with self._lock:
            if self._deadline is None:
                self._deadline = monotonic() + PARTING_SECONDS
                self._lock.notify()

    def _ask(self, job: "Callable[[Output], object]") -> None:
        with self._lock:
            if self._deadline is not None:
                return
            self._jobs.append(job)
            self._lock.notify()
            if self._thread is None:
                # A daemon, so that a stuck driver cannot keep the process alive.
                self._thread = threading.Thread(target=self._work, name="sound", daemon=True)
                self._thread.start()

    def _at_exit(self) -> None:
        """A device left open while the interpreter shuts down hangs the process."""
        self.close()
        if (thread := self._thread) and self._deadline is not None:
            thread.join(max(0.0, self._deadline - monotonic()) + _GRACE_SECONDS)

    def _work(self) -> None:
        from cardsuite.sound.library import Library
        from cardsuite.sound.output import Output

        if self._output is None:
            self._output = Output(Library(*self._folders), self._backend, self._report)
        output = self._output
        while True:
            with self._lock:
                if output.is_open:
                    self._lock.wait_for(
                        lambda: self._jobs or self._deadline is not None,
                        output.silent_from + IDLE_SECONDS - monotonic(),
                    )
                elif not self._jobs:
                    self._thread = None
                    return
                job = self._jobs.popleft() if self._jobs else None
            try:
                if job:
                    job(output)
                else:
                    output.close(by=self._deadline or monotonic())
            except Exception as error:
                # The thread must go on, because nothing else closes the device.
                sys.excepthook(type(error), error, error.__traceback__)

    def _report(self, found: bool) -> None:
        # Qt raises this if the listener was deleted in the meantime.
        with suppress(RuntimeError):
            if self._deadline is None:
                self._looked(found)
