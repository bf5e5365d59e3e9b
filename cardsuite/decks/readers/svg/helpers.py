"""Starting helper processes, sharing a few among all decks, and ending them."""

import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from cardsuite.core.children import child_command
from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.decks.readers.svg.messages import receive, send

MOST_HELPERS = 4
PATIENCE = 10.0
"""Seconds that a helper may spend on one request."""
LINGER = 1.0
"""Seconds that a helper outlives its deck, in case another deck is about to be read."""


class HelperLostError(BadInputError):
    """The helper crashed, or ran out of time or memory."""


class Helper:
    """A process that holds the drawings of one deck at a time."""

    def __init__(self) -> None:
        self.deck: int | None = None
        self.loaded: int | None = None
        self.busy = False
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, request: object, content: bytes = b"") -> tuple[Any, bytes]:
        try:
            self._process = process = self._process or _start()
            assert process.stdin and process.stdout
            send(process.stdin, request, content)
            (refusal, answer), content = receive(process.stdout)
        except (OSError, EOFError, ValueError):
            self.end()
            raise HelperLostError(tr("it is too complex to draw, or damaged")) from None
        if refusal:
            raise BadInputError(refusal)
        return answer, content

    def end_if_dead(self) -> None:
        if self._process and self._process.poll() is not None:
            self.end()

    def end(self) -> None:
        process, self._process, self.loaded = self._process, None, None
        if process:
            with suppress(OSError), process:
                process.kill()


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


def _start() -> subprocess.Popen[bytes]:
    serve = f"import runpy; runpy.run_module('{__package__}.server', run_name='__main__')"
    return subprocess.Popen(
        child_command(serve, str(PATIENCE)),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
