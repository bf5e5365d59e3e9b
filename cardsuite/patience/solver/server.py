"""The solver's own process, and the messages that it takes and gives: one JSON value to a line.

Any line makes the question before it void. The process ends when its input does. If it fails, the
last line of its standard error gives the cause.
"""

import os
import sys
from datetime import date
from queue import SimpleQueue

from msgspec import Struct, json

from cardsuite.core.cards import packs
from cardsuite.core.errors import described
from cardsuite.patience.rules.moves import Line
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver import Solution, family_of
from cardsuite.patience.solver.grades import days_deal
from cardsuite.patience.solver.grading import find_deal
from cardsuite.patience.solver.polishing import polished
from cardsuite.patience.solver.solving import solve, warm_up
from cardsuite.workers.child import move_input
from cardsuite.workers.jobs import Worker


class Solve(Struct, tag=True):
    """Asks whether a position can be won. With `short`, the line is polished."""

    position: Position
    seconds: float
    short: bool
    line: Line = ()
    """A win that is known already, and only needs polishing."""


class FindDeal(Struct, tag=True):
    """Asks for a winnable deal of a grade."""

    rules: Rules
    grade: str
    seconds: float


class FindDaysDeal(Struct, tag=True):
    """Asks for the deal of a day."""

    rules: Rules
    day: date


Question = Solve | FindDeal | FindDaysDeal


class Request(Struct):
    """Without a question, it only cancels the one before."""

    id: int
    question: Question | None


class Answer(Struct, omit_defaults=True):
    """It repeats the request's id. One with no id only says what is ready."""

    id: int = 0
    ready: frozenset[str | None] | None = None
    """The families whose searches have loaded. The first answer has none."""
    solution: Solution = Solution("unknown")
    deal: int | None = None


# A card is written as its place among all the packs.
ENCODER = json.Encoder(enc_hook=lambda card: 52 * card.copy + card.index)
REQUESTS = json.Decoder(Request, dec_hook=lambda _, place: packs(place // 52 + 1)[place])
ANSWERS = json.Decoder(Answer, dec_hook=REQUESTS.dec_hook)


def main() -> None:
    move_input()
    requests: SimpleQueue[bytes] = SimpleQueue()
    Worker("requests", daemon=True).run(lambda: _listen(requests))
    if sys.platform != "win32":
        os.nice(10)  # The window comes first.
    try:
        _serve(requests)
    except Exception as error:
        print(described(error), file=sys.stderr, flush=True)
        os._exit(1)  # A usual exit would trip over the thread that is reading.


def _listen(requests: SimpleQueue[bytes]) -> None:
    try:
        for line in sys.stdin.buffer:
            requests.put(line)
    finally:
        os._exit(0)


def _serve(requests: SimpleQueue[bytes]) -> None:
    def superseded() -> bool:
        return not requests.empty()

    def send(answer: Answer) -> None:
        print(ENCODER.encode(answer).decode(), flush=True)

    def load(rules: Rules) -> None:
        warm_up(rules)
        if family_of(rules) not in loaded:
            loaded.add(family_of(rules))
            send(Answer(ready=frozenset(loaded)))

    loaded: set[str | None] = set()
    send(Answer(ready=frozenset()))
    while True:
        request = REQUESTS.decode(requests.get())
        match None if superseded() else request.question:
            case Solve(position, seconds, short, line):
                load(position.rules)
                known = Solution("winnable", line)
                verdict, moves = known if line else solve(position, seconds, superseded)
                if moves and short and not superseded():
                    moves = polished(position, moves, superseded)
                send(Answer(request.id, solution=Solution(verdict, moves)))
            case FindDeal(rules, grade, seconds):
                load(rules)
                send(Answer(request.id, deal=find_deal(rules, grade, superseded, seconds)))
            case FindDaysDeal(rules, day):
                load(rules)
                send(Answer(request.id, deal=days_deal(rules, day, superseded)))
