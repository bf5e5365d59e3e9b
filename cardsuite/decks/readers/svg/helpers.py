"""Starting helper processes, sharing a few among all decks, and ending them."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue
from subprocess import DEVNULL
from typing import Any

from cardsuite.core.child import Child
from cardsuite.core.children import child_command
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.core.progress import CancelledError, Progress
from cardsuite.decks.readers.svg.messages import receive, send

MOST_HELPERS = 4
PATIENCE = 10.0
"""Seconds that a helper may spend on one request."""
LINGER = 1.0
"""Seconds that a helper outlives its deck, in case another deck is about to be read."""
_GLANCE = 0.05
_Replies = SimpleQueue[tuple[Any, bytes] | None]


class HelperLostError(BadInputError):
    """The helper crashed, or ran out of time or memory."""


class Helper:
    """A process that holds the drawings of one deck at a time."""

    def __init__(self) -> None:
        self.deck: int | None = None
        self.loaded: int | None = None
        self.busy = False
        self._child: Child | None = None

    def ask(self, request: object, progress: Progress, content: bytes = b"") -> tuple[Any, bytes]:
        """A job that is cancelled meanwhile ends the helper, which may be stuck."""
        replies: _Replies = SimpleQueue()
        try:
            self._child = child = self._child or _start()
            exchange = partial(_exchange, child, request, content, replies)
            threading.Thread(target=exchange, daemon=True, name="svg helper").start()
            reply = _awaited(replies, progress)
        except CancelledError:
            self.end()
            raise
        except OSError:
            reply = None
        if reply is None:
            self.end()
            raise HelperLostError(tr("it is too complex to draw, or damaged"))
        (refusal, answer), content = reply
        if refusal:
            raise BadInputError(refusal)
        return answer, content

    def end_if_dead(self) -> None:
        if self._child and self._child.process.poll() is not None:
            self.end()

    def end(self) -> None:
        child, self._child, self.loaded = self._child, None, None
        if child:
            with suppress(OSError), child.process:
                child.kill()


def _exchange(child: Child, request: object, content: bytes, replies: _Replies) -> None:
    assert child.process.stdin and child.process.stdout
    try:
        send(child.process.stdin, request, content)
        replies.put(receive(child.process.stdout))
    except (OSError, EOFError, ValueError):
        replies.put(None)


def _awaited(replies: _Replies, progress: Progress) -> tuple[Any, bytes] | None:
    while True:
        with suppress(Empty):
            return replies.get(timeout=_GLANCE)
        progress.stop_if_cancelled()


_change = threading.Condition()
_helpers: list[Helper] = []
"""The one least recently used comes first."""


@contextmanager
def helper_for(deck: int) -> Iterator[Helper]:
    """Sole use of the deck's helper. It may have been taken from another deck."""
    with _change:
        while (helper := _choose(deck)) is None:
            _change.wait()
        helper.deck, helper.busy = deck, True
        _helpers[:] = [*(other for other in _helpers if other is not helper), helper]
    try:
        helper.end_if_dead()
        yield helper
    finally:
        with _change:
            helper.busy = False
            _change.notify_all()


def release(deck: int) -> None:
    """The deck is gone. The garbage collector calls this, so it must not wait for a lock."""
    _released.add(deck)
    timer = threading.Timer(LINGER, _end_helper_of, [deck])
    timer.daemon = True
    with suppress(RuntimeError):
        timer.start()


_released: set[int] = set()


def _choose(deck: int) -> Helper | None:
    if own := next((helper for helper in _helpers if helper.deck == deck), None):
        return None if own.busy else own
    idle = [helper for helper in _helpers if not helper.busy]
    if spare := next((helper for helper in idle if helper.deck in _released), None):
        return spare
    return Helper() if len(_helpers) < MOST_HELPERS else next(iter(idle), None)


def _end_helper_of(deck: int) -> None:
    with _change:
        ended = [helper for helper in _helpers if helper.deck == deck]
        _helpers[:] = [helper for helper in _helpers if helper.deck != deck]
        _released.discard(deck)
        _change.notify_all()
    for helper in ended:
        helper.end()


def _start() -> Child:
    serve = f"import runpy; runpy.run_module('{__package__}.server', run_name='__main__')"
    return Child(child_command(serve, str(PATIENCE)), errors=DEVNULL, buffered=True)
