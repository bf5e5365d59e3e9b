"""The helper processes, a few of which all decks share, and the messages that they exchange."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from PySide6.QtCore import QSize

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import spoken, tr
from cardsuite.workers.child import ChildProcess, python_command
from cardsuite.workers.jobs import CancelledError, Progress

SAMPLE = QSize(71, 96)
"""The size of the picture that is made of every card when its deck is read."""
MOST_HELPERS = 4
TIMEOUT = 10.0
"""Seconds that a helper may spend on one request."""
IDLE_SECONDS = 1.0
"""Seconds that a helper outlives its deck, in case another deck is about to be read."""


class Part(NamedTuple):
    """What to draw of an SVG."""

    file: str
    element: str = ""
    """An id, or nothing for the whole drawing."""
    cell: tuple[int, int, int] | None = None
    """A column and row of a sheet, and its number of rows."""


class Summary(NamedTuple):
    """What an SVG holds."""

    width: int
    height: int
    elements: dict[str, str]
    """The id of each card that has one, by `str(card)`, the back's card being None."""


def pack_message(message: object, content: bytes) -> bytes:
    """A line of JSON, and then the bytes."""
    return json.dumps([message, len(content)]).encode() + b"\n" + content


class HelperLostError(BadInputError):
    """The helper crashed, or ran out of time or memory."""


class Helper:
    """A process that holds the drawings of one deck at a time."""

    def __init__(self) -> None:
        self.deck: int | None = None
        self.loaded: int | None = None
        self.busy = False
        self._child: ChildProcess | None = None

    def ask(self, request: object, progress: Progress, content: bytes = b"") -> tuple[Any, bytes]:
        """A job that is cancelled meanwhile ends the helper, which may be stuck."""
        self._child = child = self._child or ChildProcess(
            python_command(f"{__package__}.server:main", str(TIMEOUT), spoken())
        )
        child.send(pack_message(request, content))
        try:
            header = child.read_line(progress=progress)
            (refusal, answer), length = json.loads(header or b"")
            pixels = child.read(length, progress)
        except CancelledError:
            self.end()
            raise
        except ValueError:
            pixels = None
        if pixels is None:
            self.end()
            raise HelperLostError(tr("it is too complex to draw, or damaged"))
        if refusal:
            raise BadInputError(refusal)
        return answer, pixels

    def end_if_dead(self) -> None:
        if self._child and self._child.ending:
            self.end()

    def end(self) -> None:
        child, self._child, self.loaded = self._child, None, None
        if child:
            child.end()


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
    """The deck is gone. The garbage collector calls this, so it can use no lock and no `Worker`."""
    _released.add(deck)
    timer = threading.Timer(IDLE_SECONDS, _end_helper_of, [deck])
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
