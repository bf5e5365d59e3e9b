"""Child processes that cannot hold up their caller, and that end with ours, however ours ends.

A child runs in a session of its own, so that it can be killed with all that it starts. A closed
terminal therefore does not reach it, and if we are killed we cannot act. So a second process, the
watcher, waits on a pipe from us, and kills the child when the system closes that pipe.
"""

import os
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from threading import Condition, Thread
from typing import IO

from cardsuite.workers.jobs import Callback, Progress

CHILD_FLAG = "--child"
"""A bundle has no `python`, so its program runs the code that follows this flag."""
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_CHUNK = 2**16
_MOST_UNSENT = 1000
"""Messages, beyond those that the pipe holds."""
_KEPT_ERRORS = 1000
"""Bytes, from the end of the standard error."""
_CANCEL_CHECK_SECONDS = 0.05


def is_bundled() -> bool:
    return bool(getattr(sys, "frozen", False))


def python_command(function: str, *arguments: str) -> list[str]:
    """A command that calls `package.module:function` of this Cardsuite with `arguments`."""
    module, _, name = function.partition(":")
    code = f"import sys\nfrom {module} import {name}\n{name}(*sys.argv[1:])"
    if is_bundled():
        return [sys.executable, CHILD_FLAG, code, *arguments]
    home = ascii(str(Path(__file__).parents[2]))
    finding = f"import sys\nif {home} not in sys.path: sys.path.insert(0, {home})\n"
    # -P keeps whatever lies in the current folder from being imported.
    return [sys.executable, "-P", "-c", finding + code, *arguments]


def move_input() -> None:
    """For a child that reads `sys.stdin` on a thread. Call it before NumPy is imported.

    On Windows, NumPy's libraries look at the standard input as they load, and so wait for ever
    behind that read unless it is on another descriptor.
    """
    sys.stdin = os.fdopen(os.dup(0), encoding="utf-8")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)


class Ending(Enum):
    """Why a child process will say no more."""

    NOT_STARTED = auto()
    EXITED = auto()
    CLOSED = auto()
    TOO_MUCH_OUTPUT = auto()
    INPUT_NOT_READ = auto()


class ChildProcess:
    """One run of a command. Threads start it and work its pipes; its owner must call `end`.

    `changed` is called, on one of those threads, when there is output or an ending.
    """

    def __init__(
        self,
        command: Sequence[str],
        changed: Callback = lambda: None,
        most_unread: int = sys.maxsize,
    ) -> None:
        self.ending: Ending | None = None
        self.error = ""
        """Why it could not start or, once it has exited, the last line of its standard error."""
        self.pid: int | None = None
        self._changed, self._most_unread = changed, most_unread
        self._lock = Condition()
        self._unsent: deque[bytes | None] = deque()
        self._unread = bytearray()
        self._errors = b""
        self._processes: list[Popen[bytes]] = []
        """The watcher, and then the child."""
        self._killed = False
        Thread(target=self._run, args=[command], daemon=True, name="child input").start()

    def send(self, message: bytes) -> None:
        with self._lock:
            if len(self._unsent) >= _MOST_UNSENT:
                self._finish(Ending.INPUT_NOT_READ)
            else:
                self._unsent.append(message)
                self._lock.notify_all()

    def read_line(
        self, seconds: float | None = None, progress: Progress | None = None
    ) -> bytes | None:
        """The next line; None if the child ends or the time passes first."""
        return self._take(lambda: self._unread.find(b"\n") + 1 or None, seconds, progress)

    def read(self, size: int, progress: Progress | None = None) -> bytes | None:
        """Exactly so many bytes; None if the child ends first."""
        return self._take(lambda: size if len(self._unread) >= size else None, None, progress)

    def has_output(self, seconds: float) -> bool:
        """Whether more than white space is unread, or comes within this time."""
        with self._lock:
            self._lock.wait_for(lambda: self._unread.strip() or self.ending, seconds)
            return bool(self._unread.strip())

    def end(self, grace: float = 0) -> None:
        """Close its input, give it `grace` seconds to exit, and kill it and its children."""
        with self._lock:
            self._unsent.append(None)
            self._lock.notify_all()
            self._lock.wait_for(lambda: self.pid or self.ending, 1)
            self._lock.wait_for(lambda: self.ending, grace)
            self._finish(Ending.CLOSED)
            self._killed = True
            self._kill()
            self._lock.notify_all()

    def _take(
        self, ready: Callable[[], int | None], seconds: float | None, progress: Progress | None
    ) -> bytes | None:
        """`ready` gives the size of what is wanted, once that has arrived."""
        deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        with self._lock:
            while (size := ready()) is None:
                if progress:
                    progress.stop_if_cancelled()
                if self.ending or (left := deadline - time.monotonic()) <= 0:
                    return None
                self._lock.wait(min(left, _CANCEL_CHECK_SECONDS))
            taken = bytes(self._unread[:size])
            del self._unread[:size]
            return taken

    def _finish(self, ending: Ending, error: str = "") -> None:
        with self._lock:
            if self.ending:
                return
            self.error, self.ending = error, ending
            self._lock.notify_all()
        self._changed()

    def _kill(self) -> None:
        """The child is reaped last, so its id cannot have passed to another process."""
        if self._processes and self.pid:
            _kill_with_children(self.pid)
        while self._processes:
            process = self._processes.pop(0)
            with suppress(OSError, subprocess.TimeoutExpired):
                process.kill()
                process.wait(1)

    def _run(self, command: Sequence[str]) -> None:
        try:
            watcher = _start(python_command(f"{__name__}:watch"), DEVNULL)
        except OSError as error:
            self._finish(Ending.NOT_STARTED, error.strerror or "")
            return
        with watcher:  # Leaving this closes the watcher's pipe, which ends it.
            assert watcher.stdin
            try:
                child = _start(command, PIPE)
            except (OSError, ValueError) as error:
                self._finish(Ending.NOT_STARTED, getattr(error, "strerror", None) or str(error))
                return
            with suppress(OSError):
                watcher.stdin.write(b"%d" % child.pid)
            with self._lock:
                self.pid, self._processes = child.pid, [watcher, child]
                self._lock.notify_all()
                if self._killed:
                    self._kill()
            errors = Thread(target=self._keep_errors, args=[child.stderr], daemon=True)
            errors.start()
            Thread(target=self._listen, args=[child.stdout, errors], daemon=True).start()
            self._write(child)
            with self._lock:
                self._lock.wait_for(lambda: self._killed)

    def _write(self, child: Popen[bytes]) -> None:
        assert child.stdin
        with suppress(OSError), child.stdin:  # If the child has gone, its output ends too.
            while True:
                with self._lock:
                    self._lock.wait_for(lambda: self._unsent)
                    if (message := self._unsent.popleft()) is None:
                        return
                rest = memoryview(message)
                while rest:
                    rest = rest[child.stdin.write(rest) :]

    def _listen(self, stream: IO[bytes], errors: Thread) -> None:
        with stream:
            while chunk := stream.read(_CHUNK):
                with self._lock:
                    self._unread += chunk
                    self._lock.notify_all()
                    if len(self._unread) >= self._most_unread:
                        self._unread.clear()
                        self._finish(Ending.TOO_MUCH_OUTPUT)
                        return
                self._changed()
        errors.join(0.2)
        last = self._errors.decode(errors="replace").strip().rpartition("\n")[2]
        self._finish(Ending.EXITED, "".join(filter(str.isprintable, last))[:200])

    def _keep_errors(self, stream: IO[bytes]) -> None:
        with stream:
            while chunk := stream.read(_CHUNK):
                self._errors = (self._errors + chunk)[-_KEPT_ERRORS:]


def watch() -> None:
    """All that the watcher does. A signal to every process of ours must not end it first."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if pid := sys.stdin.read():
        _kill_with_children(int(pid))


def _start(command: Sequence[str], output: int) -> Popen[bytes]:
    return Popen(
        command,
        bufsize=0,
        stdin=PIPE,
        stdout=output,
        stderr=output,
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
