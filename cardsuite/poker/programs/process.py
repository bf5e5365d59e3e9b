"""One run of a program. Threads start it and work its pipes, so it cannot hold up its caller."""

import shlex
import sys
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread
from typing import IO

from cardsuite.core.child import Child
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr

_MOST_UNREAD = 2**16
"""Bytes of output. An answer takes under a hundred."""
_MOST_UNSENT = 1000
"""Lines, beyond those that the pipe holds."""
_LAST_WORDS = 1000
_WINDOWS = sys.platform == "win32"


def split_command(command: str) -> list[str]:
    """Quotes group words, as in a shell. On Windows a backslash is only part of a path."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    words.escape = "" if _WINDOWS else words.escape
    try:
        split = [str(Path.home() / word[2:]) if word.startswith("~/") else word for word in words]
    except ValueError:
        raise BadInputError(tr("a quotation mark in the command is not closed")) from None
    if not split:
        raise BadInputError(tr("the command is empty"))
    return split


class Process:
    def __init__(self, command: str) -> None:
        self.fault: str | None = None
        """Why it will say no more."""
        self._change = Condition()
        self._unsent: deque[bytes | None] = deque()
        self._unread = self._errors = b""
        self._child: Child | None = None
        self._ended = False
        Thread(target=self._run, args=[command], daemon=True, name="program input").start()

    def send(self, line: str) -> None:
        with self._change:
            if len(self._unsent) >= _MOST_UNSENT:
                self._fail(tr("it does not read its input"))
            else:
                self._unsent.append(line.encode() + b"\n")
                self._change.notify_all()

    def line(self, deadline: float) -> bytes | None:
        """The next that is not blank; None after a fault, or at the `time.monotonic` deadline."""
        with self._change:
            self._change.wait_for(
                lambda: b"\n" in self._unread or self.fault, deadline - time.monotonic()
            )
            if b"\n" not in self._unread:
                return None
            line, _, rest = self._unread.partition(b"\n")
            self._unread = rest.lstrip()
            return line.strip()

    def speaks(self, seconds: float) -> bool:
        """Whether there is unread output, or some comes within this time."""
        with self._change:
            self._change.wait_for(lambda: self._unread or self.fault, seconds)
            return bool(self._unread)

    def end(self, grace: float = 0) -> None:
        """Close its input, give it `grace` seconds to exit, and kill it and its children."""
        with self._change:
            self._unsent.append(None)
            self._change.notify_all()
            self._change.wait_for(lambda: self._child or self.fault, 1)
            self._change.wait_for(lambda: self.fault, grace)
            self._fail(tr("it was closed"))
            if self._child and not self._ended:
                self._child.kill()
            self._ended = True

    def _fail(self, why: str) -> None:
        with self._change:
            self.fault = self.fault or why
            self._change.notify_all()

    def _run(self, command: str) -> None:
        try:
            child = Child(split_command(command))
        except (OSError, ValueError) as error:
            why = error.strerror if isinstance(error, OSError) else error
            self._fail(tr("it cannot be started ({reason})", reason=why))
            return
        with self._change:
            self._child = child
            self._change.notify_all()
            if self._ended:
                child.kill()
        stdin, stdout, stderr = child.process.stdin, child.process.stdout, child.process.stderr
        errors = Thread(target=self._keep_errors, args=[stderr], daemon=True)
        errors.start()
        Thread(target=self._listen, args=[stdout, errors], daemon=True).start()
        assert stdin
        with suppress(OSError), stdin:  # If it has gone, its output ends too.
            while unsent := self._next_unsent():
                while unsent:
                    unsent = unsent[stdin.write(unsent) :]

    def _next_unsent(self) -> bytes | None:
        with self._change:
            self._change.wait_for(lambda: self._unsent)
            return self._unsent.popleft()

    def _listen(self, stream: IO[bytes], errors: Thread) -> None:
        with stream:
            while chunk := stream.read(_MOST_UNREAD):
                with self._change:
                    self._unread = (self._unread + chunk).lstrip()
                    self._change.notify_all()
                    if len(self._unread) >= _MOST_UNREAD:
                        self._unread = b""
                        self._fail(tr("it floods its output"))
                        return
        errors.join(0.2)
        last = self._errors.decode(errors="replace").strip().rpartition("\n")[2]
        last = "".join(filter(str.isprintable, last))[:200]
        self._fail(tr("it exited, saying “{words}”", words=last) if last else tr("it exited"))

    def _keep_errors(self, stream: IO[bytes]) -> None:
        with stream:
            while chunk := stream.read(_MOST_UNREAD):
                self._errors = (self._errors + chunk)[-_LAST_WORDS:]
