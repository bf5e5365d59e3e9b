"""Running long Python work in a child process, where it cannot take the GIL from a window."""

import pickle
import sys
from base64 import b64decode, b64encode
from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from cardsuite.workers.child import ChildProcess, python_command
from cardsuite.workers.jobs import Callback

T = TypeVar("T")


class _Message(Enum):
    RESULT = auto()
    END = auto()


class _Receivers(NamedTuple):
    each: Callable[[Any], object]
    ended: Callable[[str | None], object]


class ProcessWorker:
    """Runs jobs in order, in one child process. Its owner must close it.

    `post` is as for `Worker`. The child calls `prepare` first. That, the jobs and their results
    are pickled.
    """

    def __init__(self, post: Callable[[Callback], object], prepare: Callback) -> None:
        self._jobs: deque[_Receivers] = deque()
        self._post, self._closed = post, False
        self._child = ChildProcess(python_command(f"{__name__}:serve"), self._changed)
        self._child.send(_line(prepare))

    def run(
        self,
        work: Callable[[], Iterable[T]],
        each: Callable[[T], object],
        ended: Callable[[str | None], object],
    ) -> None:
        """All that `work` yields goes to `each`. Then `ended` is told why it failed, if it did."""
        self._jobs.append(_Receivers(each, ended))
        self._child.send(_line(work))
        if self._child.ending:
            self._changed()

    def close(self) -> None:
        """Stop the work at once, and deliver nothing more."""
        self._closed = True
        self._jobs.clear()
        self._child.end()

    def _changed(self) -> None:
        self._post(self._deliver)

    def _deliver(self) -> None:
        """One message at a time, so that a backlog does not hold up the thread."""
        if self._closed or not self._jobs:
            return
        ending = self._child.ending
        if line := self._child.read_line(0):
            kind, content = pickle.loads(b64decode(line))
        elif ending:
            kind, content = _Message.END, self._child.error or ending.name
        else:
            return
        self._changed()
        if kind is _Message.RESULT:
            self._jobs[0].each(content)
        else:
            self._jobs.popleft().ended(content)


def serve() -> None:
    """All that the child does."""

    def send(kind: _Message, content: object) -> None:
        sys.stdout.buffer.write(_line((kind, content)))
        sys.stdout.buffer.flush()

    pickle.loads(b64decode(sys.stdin.buffer.readline()))()
    for line in sys.stdin.buffer:
        try:
            for result in pickle.loads(b64decode(line))():
                send(_Message.RESULT, result)
        except Exception as error:  # The other jobs must still run.
            send(_Message.END, f"{type(error).__name__}: {error}")
        else:
            send(_Message.END, None)


def _line(content: object) -> bytes:
    return b64encode(pickle.dumps(content)) + b"\n"
