"""A seat that is played by a program, which may misbehave in any way."""

import json
import shlex
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from threading import Lock

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.poker.programs import protocol
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import Outcome, SeatView
from cardsuite.workers.child import ChildProcess, Ending

_GRACE = 0.5
"""Seconds in which a program may read the last result and exit."""
_PAUSE = 0.05
_WARY_HANDS = 3
"""Answers do not name their question, so a surplus line is known only by coming before the next
one. For this many hands, and as many after any surplus, a pause gives it time to."""
_MOST_UNREAD = 2**16
"""Bytes of output. An answer takes under a hundred."""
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


class Program:
    """After a fault it checks or folds for the rest of the hand, and `complain` is told why."""

    def __init__(self, command: str, complain: Callable[[str], None], seconds: float = 5) -> None:
        self._command, self._complain, self._seconds = command, complain, seconds
        self._lock = Lock()
        self._words: list[str] = []
        self._command_error = ""
        try:
            self._words = split_command(command)
        except BadInputError as error:
            self._command_error = str(error)
        self._process: ChildProcess | None = None
        self._closed = self._asking = self._skipped_once = False
        self._hand: int | None = None
        """The hand in which it was last asked, until that ends."""
        self._forfeited = False
        self._wary = _WARY_HANDS

    def choose(self, view: SeatView, chance: Random) -> Action:
        if first := view.number != self._hand:
            self._hand, self._forfeited = view.number, False
            self._wary -= 1
        if self._forfeited:
            return protocol.forfeit(view)
        self._asking = True
        try:
            self._replace_if_unfit(first)
            return self._ask(view)
        except BadInputError as error:
            self._forfeited = True
            self._tell(tr("The program {command} checks or folds this hand: {reason}."), error)
            return protocol.forfeit(view)
        finally:
            self._asking = False

    def hear(self, outcome: Outcome, seat: int) -> None:
        # One that was stopped during this hand stays so until the next.
        process = self._process if self._forfeited else self._running()
        self._hand, self._forfeited = None, False
        if process:
            process.send(json.dumps(protocol.result(outcome)).encode() + b"\n")

    def forget(self) -> None:
        self._stop(_GRACE)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._stop(0 if self._asking else _GRACE)

    def _running(self) -> ChildProcess | None:
        with self._lock:
            if not (self._process or self._closed or self._command_error):
                self._process = ChildProcess(self._words, most_unread=_MOST_UNREAD)
            return self._process

    def _stop(self, grace: float = 0) -> None:
        # It stays in place while it is ended, so that `close` does not return before it is gone.
        if process := self._process:
            process.end(grace)
            self._process = None

    def _replace_if_unfit(self, first: bool) -> None:
        if not (process := self._process):
            return
        if process.has_output(_PAUSE if self._wary >= 0 else 0):
            self._wary, reason = _WARY_HANDS, tr("it wrote a line that was not asked for")
        elif first and process.ending:
            reason = _fault(process)
        else:
            return
        self._stop()
        self._tell(tr("The program {command} is started again: {reason}."), reason)

    def _ask(self, view: SeatView) -> Action:
        if self._command_error:
            raise BadInputError(_cannot_start(self._command_error))
        if not (process := self._running()):
            return protocol.forfeit(view)
        deadline = time.monotonic() + self._seconds
        process.send(json.dumps(protocol.question(view)).encode() + b"\n")
        if (line := _next_line(process, deadline)) is None:
            late = tr("it did not answer within {seconds:g} seconds", seconds=self._seconds)
            reason = _fault(process) or late
            self._stop()
            raise BadInputError(reason)
        said = quoted(line.decode(errors="replace"))
        if (answer := protocol.parse_answer(line)) is None:
            self._skip_to_answer(process, deadline)
            raise BadInputError(tr("{line} is not an answer in JSON", line=said))
        try:
            return protocol.action_of(answer, view)
        except BadInputError as error:
            fault = tr("its answer {line} is wrong, as {reason}", line=said, reason=error)
            raise BadInputError(fault) from None

    def _skip_to_answer(self, process: ChildProcess, deadline: float) -> None:
        """The answer may yet follow a stray line. It is waited for once, to spare a restart."""
        while not self._skipped_once and time.monotonic() < deadline:
            line = _next_line(process, deadline)
            if line is None or protocol.parse_answer(line):
                break
        if self._skipped_once or process.ending:
            self._stop()
        self._skipped_once = True

    def _tell(self, sentence: str, reason: object) -> None:
        if not self._closed:
            self._complain(sentence.format(command=quoted(self._command), reason=reason))


def _next_line(process: ChildProcess, deadline: float) -> bytes | None:
    """The next that is not blank; None after a fault, or at the `time.monotonic` deadline."""
    while line := process.read_line(deadline - time.monotonic()):
        if line.strip():
            return line.strip()
        if time.monotonic() > deadline:
            break
    return None


def _cannot_start(reason: str) -> str:
    return tr("it cannot be started ({reason})", reason=reason)


def _fault(process: ChildProcess) -> str:
    """Why a program will say no more; empty while it runs."""
    if process.ending is Ending.EXITED and process.error:
        return tr("it exited, saying “{words}”", words=process.error)
    return {
        None: "",
        Ending.NOT_STARTED: _cannot_start(process.error),
        Ending.EXITED: tr("it exited"),
        Ending.CLOSED: tr("it was closed"),
        Ending.TOO_MUCH_OUTPUT: tr("it floods its output"),
        Ending.INPUT_NOT_READ: tr("it does not read its input"),
    }[process.ending]
