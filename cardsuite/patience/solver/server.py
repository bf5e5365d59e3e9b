"""The solver's own process, and the messages that it takes and gives: one JSON value to a line.

Any line makes the question before it void. The process ends when its input does. If it fails, the
last line of its standard error gives the cause.
"""

import os
import sys
import time
from collections.abc import Callable
from queue import SimpleQueue

from msgspec import Struct, json

from cardsuite.core.cards import PACK, spell
from cardsuite.core.errors import described
from cardsuite.patience.rules.notation import write_line
from cardsuite.patience.rules.position import Position, deal
from cardsuite.patience.rules.rulebook import RuleFields, Rules
from cardsuite.patience.solver.solutions import Verdict
from cardsuite.workers.child import move_input
from cardsuite.workers.jobs import Worker


class Solve(Struct, tag=True):
    """Asks whether a position can be won. With `short`, the line is polished."""

    rules: RuleFields
    base: int
    piles: list[list[int]]
    """Each card is its index in the pack."""
    hidden: tuple[int, ...]
    turnovers: int
    seconds: float
    short: bool

    @classmethod
    def about(cls, position: Position, seconds: float, short: bool) -> "Solve":
        rules, base, piles, hidden, turnovers = position
        indexes = [[card.index for card in cards] for cards in piles]
        return cls(rules, base, indexes, hidden, turnovers, seconds, short)

    def position(self) -> Position:
        piles = tuple(tuple(PACK[index] for index in pile) for pile in self.piles)
        return Position(Rules(*self.rules), self.base, piles, self.hidden, self.turnovers)


class FindDeal(Struct, tag=True):
    """Asks for a winnable deal of a grade."""

    rules: RuleFields
    grade: str
    seconds: float


class Request(Struct):
    """Without a question, it only cancels the one before."""

    id: int
    question: Solve | FindDeal | None


class Answer(Struct, omit_defaults=True):
    """It repeats the request's id. The first, with no id, says that the solver has loaded."""

    id: int = 0
    ready: bool = False
    verdict: Verdict = "unknown"
    moves: str = ""
    deal: int | None = None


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
    from cardsuite.patience.solver.solving import warm_up

    def send(answer: Answer) -> None:
        print(json.encode(answer).decode(), flush=True)

    def superseded() -> bool:
        return not requests.empty()

    warm_up()
    send(Answer(ready=True))
    while True:
        request = json.decode(requests.get(), type=Request)
        if isinstance(request.question, Solve) and not superseded():
            verdict, moves = _solve(request.question, superseded)
            send(Answer(request.id, verdict=verdict, moves=moves))
        elif isinstance(request.question, FindDeal) and not superseded():
            send(Answer(request.id, deal=_find_deal(request.question, superseded)))


def _solve(question: Solve, stop: Callable[[], bool]) -> tuple[Verdict, str]:
    from cardsuite.patience.solver.polishing import polished
    from cardsuite.patience.solver.solving import solve

    position = question.position()
    verdict, moves = solve(position, question.seconds, stop)
    if moves and question.short and not stop():
        moves = polished(position, moves, stop)
    return verdict, spell(write_line(position, moves))


def _find_deal(question: FindDeal, stop: Callable[[], bool]) -> int | None:
    from cardsuite.patience.solver.fair_player import FairPlayer
    from cardsuite.patience.solver.grades import find_deal

    rules = Rules(*question.rules)
    # Compiling the fair player must not use up the time for looking.
    FairPlayer(deal(rules, PACK)).wins(0)
    end = time.monotonic() + question.seconds
    return find_deal(rules, question.grade, lambda: stop() or time.monotonic() > end)
