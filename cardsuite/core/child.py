"""A child process that ends with ours, however ours ends.

It runs in a session of its own, so that it can be killed with all that it starts. A closed
terminal therefore does not reach it, and if we are killed we cannot act. So a second process, the
watcher, waits on a pipe from us, and kills the program when the system closes that pipe.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen

from cardsuite.core.children import child_command

_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class Child:
    def __init__(self, words: list[str], errors: int = PIPE, buffered: bool = False) -> None:
        self._watcher = _start(child_command(f"from {__name__} import watch; watch()"))
        try:
            self.process = _start(words, PIPE, errors, buffered)
        except BaseException:
            self._dismiss_watcher()
            raise
        assert self._watcher.stdin
        with suppress(OSError):
            self._watcher.stdin.write(b"%d" % self.process.pid)

    def kill(self) -> None:
        """The program is reaped last, so its id cannot have passed to another process."""
        _kill_with_children(self.process.pid)
        self._dismiss_watcher()
        with suppress(OSError, subprocess.TimeoutExpired):
            self.process.kill()
            self.process.wait(1)

    def _dismiss_watcher(self) -> None:
        with suppress(OSError), self._watcher:
            self._watcher.kill()


def watch() -> None:
    """All that the watcher does. A signal to every process of ours must not end it first."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if pid := sys.stdin.read():
        _kill_with_children(int(pid))


def _start(
    words: list[str], output: int = DEVNULL, errors: int = DEVNULL, buffered: bool = False
) -> Popen[bytes]:
    return Popen(
        words,
        bufsize=-1 if buffered else 0,
        stdin=PIPE,
        stdout=output,
        stderr=errors,
        start_new_session=True,
        creationflags=_NO_WINDOW,
    )


def _kill_with_children(pid: int) -> None:
    with suppress(OSError, subprocess.TimeoutExpired):
        if sys.platform == "win32":
            tree = ["taskkill", "/T", "/F", "/PID", str(pid)]
            subprocess.run(tree, capture_output=True, timeout=2, creationflags=_NO_WINDOW)
        else:
            os.killpg(pid, signal.SIGKILL)
