"""Asking the solver's process, which is started when it is first asked something."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import DecodeError, json

from cardsuite.core.language import tr
from cardsuite.patience.rules.notation import read_line
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.graded_deals import supplied_deal
from cardsuite.patience.solver.server import Answer, FindDeal, Request, Solve
from cardsuite.patience.solver.solutions import (
    Solution,
    SolutionCache,
    TurningPoint,
    turning_point,
)
from cardsuite.workers.child import ChildProcess, python_command
from cardsuite.workers.jobs import Callback

SECONDS = 10
_SECONDS_FOR_A_DEAL = 30
_TRIES = 3
COMMAND = python_command("cardsuite.patience.solver.server:main")

Post = Callable[[Callback], object]
"""Takes a callback from any thread, and has it called on the thread that asks the questions."""


class SolverProcess:
    """One question at a time. If the process dies it is started and asked again."""

    def __init__(self, post: Post, failed: Callable[[str], None]) -> None:
        """If the solver keeps failing, `failed` gets the cause, and the question no answer."""
        self.child: ChildProcess | None = None
        self.ready = False
        """False while the solver loads, which the very first time means compiling it."""
        self._post, self._failed = post, failed
        self._id = self._tries = 0
        self._open: tuple[Solve | FindDeal, Callable[[Answer], None]] | None = None

    def ask(self, question: Solve | FindDeal, then: Callable[[Answer], None]) -> None:
        self._open, self._tries = (question, then), 0
        self._send(question)

    def cancel(self) -> None:
        if self._open and self.child:
            self._send(None)
        self._open = None

    def close(self) -> None:
        self._open = None
        self._end_child()

    def _send(self, question: Solve | FindDeal | None) -> None:
        self._id, self._tries = self._id + 1, self._tries + 1
        self.child = self.child or ChildProcess(COMMAND, lambda: self._post(self._read))
        self.child.send(json.encode(Request(self._id, question)) + b"\n")

    def _read(self) -> None:
        while self.child and (line := self.child.read_line(0)):
            try:
                answer = json.decode(line, type=Answer)
            except DecodeError:
                continue
            self.ready = True
            if self._open and answer.id == self._id:
                then, self._open = self._open[1], None
                then(answer)
        if self.child and self.child.ending:
            self._restart(self.child.error or tr("its process has ended"))

    def _restart(self, cause: str) -> None:
        self._end_child()
        if self._open and self._tries < _TRIES:
            self._send(self._open[0])
        elif self._open:
            self._open = None
            self._failed(cause)

    def _end_child(self) -> None:
        child, self.child, self.ready = self.child, None, False
        if child:
            child.end()


class _Wanted(NamedTuple):
    position: Position
    short: bool
    then: Callable[[Solution], None]


class SolverClient:
    """Positions are solved in turn. A deal is looked for only while none is waiting."""

    def __init__(self, post: Post, failed: Callable[[str], None]) -> None:
        """If the solver fails, all questions are dropped and `failed` gets the cause."""
        self.cache = SolutionCache()
        self.process = SolverProcess(post, self._give_up)
        self._failed = failed
        self._wanted: list[_Wanted] = []
        self._deal: tuple[FindDeal, Callable[[int | None], None]] | None = None
        self._solving = self._dealing = False

    def solve(
        self, position: Position, then: Callable[[Solution], None], short: bool = False
    ) -> None:
        """`then` is called at once if the answer is known."""
        if solution := self.cache.known(position, short=short):
            then(solution)
        else:
            self._wanted.append(_Wanted(position, short, then))
            self._go_on()

    def find_turning_point(
        self, positions: Sequence[Position], then: Callable[[TurningPoint], None]
    ) -> None:
        search = turning_point(positions)

        def tell(solution: Solution) -> None:
            try:
                position = search.send(solution)
            except StopIteration as end:
                then(end.value)
            else:
                self.solve(position, tell)

        self.solve(next(search), tell)

    def find_deal(self, rules: Rules, grade: str, then: Callable[[int | None], None]) -> None:
        question = FindDeal(rules, grade, _SECONDS_FOR_A_DEAL)
        self._deal, self._dealing = (question, then), False
        self._go_on()

    def forget_positions(self) -> None:
        """The game has moved on, so the search stops."""
        self._wanted.clear()
        if self._solving:
            self._solving = False
            self.process.cancel()
        self._go_on()

    def _go_on(self) -> None:
        while self._wanted and not self._solving:
            position, short, then = self._wanted[0]
            if solution := self.cache.known(position, short=short):
                del self._wanted[0]
                then(solution)
            else:
                self._solving, self._dealing = True, False
                self.process.ask(Solve.about(position, SECONDS, short), self._solved)
        if self._deal and not self._solving and not self._dealing:
            self._dealing = True
            self.process.ask(self._deal[0], self._dealt)

    def _solved(self, answer: Answer) -> None:
        (position, short, then), self._solving = self._wanted.pop(0), False
        solution = Solution(answer.verdict, read_line(position, answer.moves))
        self.cache.note(position, solution, short=short)
        then(self.cache.known(position) or solution)
        self._go_on()

    def _dealt(self, answer: Answer) -> None:
        assert self._deal
        then, self._deal, self._dealing = self._deal[1], None, False
        then(answer.deal)

    def _give_up(self, cause: str) -> None:
        self._wanted.clear()
        self._deal, self._solving, self._dealing = None, False, False
        self._failed(cause)


class DealFinder:
    """Gives a winnable deal without a wait: a fresh one if it is ready, else one of those supplied.

    Meanwhile the next is found.
    """

    def __init__(self, client: SolverClient) -> None:
        self._client = client
        self._ready: dict[tuple[Rules, str], int] = {}
        self._waiting: Callable[[int | None], None] | None = None

    @property
    def is_awaited(self) -> bool:
        return self._waiting is not None

    def find(self, rules: Rules, grade: str, then: Callable[[int | None], None]) -> None:
        """`then` is called at once, unless the game is a plugin's, for which none are supplied."""

        def found(number: int | None) -> None:
            waiting, self._waiting = self._waiting, None
            if waiting:
                waiting(number)
                if number:
                    self._client.find_deal(rules, grade, found)
            elif number:
                self._ready[rules, grade] = number

        number = self._ready.pop((rules, grade), None) or supplied_deal(rules, grade)
        if number:
            then(number)
        self._waiting = None if number else then
        self._client.find_deal(rules, grade, found)

    def stop_waiting(self) -> None:
        """The player has gone on playing, and must not have the cards swept away."""
        self._waiting = None
