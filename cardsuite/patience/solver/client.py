"""Asking the solver's process, which starts when first asked."""

from collections.abc import Callable
from datetime import date

from msgspec import DecodeError

from cardsuite.core.language import tr
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver import Solution, can_solve, family_of
from cardsuite.patience.solver.grades import days_numbers, supplied_deal
from cardsuite.patience.solver.server import (
    ANSWERS,
    ENCODER,
    Answer,
    FindDaysDeal,
    FindDeal,
    Question,
    Request,
    Solve,
)
from cardsuite.patience.solver.solutions import SolutionCache
from cardsuite.workers.child import ChildProcess, python_command
from cardsuite.workers.jobs import Callback

SECONDS = 10
_SECONDS_FOR_A_DEAL = 30
_TRIES = 3
COMMAND = python_command("cardsuite.patience.solver.server:main")


class SolverClient:
    """Positions are solved in turn. A deal comes before them only while the player waits for it.

    If the process dies, it is started and asked again. If it keeps failing, all questions are
    dropped and `failed` gets the cause.
    """

    def __init__(self, post: Callable[[Callback], object], failed: Callable[[str], None]) -> None:
        """`post` takes a callback from any thread, and has it called on the one that asks."""
        self.cache = SolutionCache()
        self.child: ChildProcess | None = None
        self.awaits_deal: Callable[[int | None], None] | None = None
        self._post, self._failed = post, failed
        self._wanted: list[tuple[Solve, Callable[[Solution], None]]] = []
        self._deal: FindDeal | FindDaysDeal | None = None
        self._fresh_deals: dict[tuple[Rules, str], int] = {}
        self._asked: Question | None = None
        self._id = self._tries = 0
        self._loaded: frozenset[str | None] = frozenset()

    def is_ready(self, rules: Rules) -> bool:
        """False until the search for these rules has loaded, which at first means compiling it."""
        return family_of(rules) in self._loaded

    def solve(
        self,
        position: Position,
        then: Callable[[Solution], None],
        short: bool = False,
        seconds: float = SECONDS,
    ) -> None:
        """`then` is called at once if the answer is known."""
        if solution := self.cache.known(position, short=short):
            then(solution)
        else:
            self._wanted.append((Solve(position, seconds, short), then))
            self._ask_next()

    def find_deal(self, rules: Rules, grade: str, then: Callable[[int | None], None]) -> None:
        """Give a fresh winnable deal if one is ready, else a supplied one, and find the next.

        `then` is called at once, unless the game is a plugin's, for which none are supplied.
        """
        if number := self._fresh_deals.pop((rules, grade), None) or supplied_deal(rules, grade):
            then(number)
        self.awaits_deal = None if number else then
        self._deal = FindDeal(rules, grade, _SECONDS_FOR_A_DEAL)
        self._ask_next()

    def find_days_deal(self, rules: Rules, day: date, then: Callable[[int | None], None]) -> None:
        """Give the number of a day's deal; None if none of the day's hundred is won.

        Rules that the solver cannot play get the first of them, at once.
        """
        if can_solve(rules):
            self._deal, self.awaits_deal = FindDaysDeal(rules, day), then
            self._ask_next()
        else:
            then(days_numbers(day)[0])

    def forget_positions(self) -> None:
        """The player has gone on: the search stops, and no late deal sweeps the cards away."""
        self._wanted.clear()
        self.awaits_deal = None
        self._ask_next()

    def close(self) -> None:
        """Drop all questions, and end the process."""
        self._wanted.clear()
        self._deal = self._asked = None
        self._end_child()

    def _ask_next(self) -> None:
        question = self._wanted[0][0] if self._wanted and not self.awaits_deal else self._deal
        if question is self._asked:
            return
        if isinstance(question, Solve) and (
            solution := self.cache.known(question.position, short=question.short)
        ):
            self._wanted.pop(0)[1](solution)
            self._ask_next()
        else:
            self._asked, self._tries = question, 0
            self._send()

    def _send(self) -> None:
        self._id, self._tries = self._id + 1, self._tries + 1
        self.child = self.child or ChildProcess(COMMAND, lambda: self._post(self._read))
        if isinstance(self._asked, Solve) and (known := self.cache.known(self._asked.position)):
            self._asked.line = known.moves
        self.child.send(ENCODER.encode(Request(self._id, self._asked)) + b"\n")

    def _read(self) -> None:
        while self.child and (line := self.child.read_line(0)):
            try:
                answer = ANSWERS.decode(line)
            except DecodeError:
                continue
            self._loaded = answer.ready or self._loaded
            if self._asked and answer.id == self._id:
                self._answered(answer)
        if self.child and self.child.ending:
            cause = self.child.error or tr("its process has ended")
            self._end_child()
            if self._asked and self._tries < _TRIES:
                self._send()
            elif self._asked:
                self.close()
                self._failed(cause)
                self.awaits_deal = None

    def _answered(self, answer: Answer) -> None:
        question, self._asked = self._asked, None
        if isinstance(question, Solve):
            # A brief search that comes to nothing must not stand in for a full one.
            if answer.solution.verdict != "unknown" or question.seconds >= SECONDS:
                self.cache.note(question.position, answer.solution, short=question.short)
            self._wanted.pop(0)[1](answer.solution)
        elif then := self.awaits_deal:
            # The same question then finds the next deal of a grade.
            again = question if isinstance(question, FindDeal) and answer.deal else None
            self._deal, self.awaits_deal = again, None
            then(answer.deal)
        else:
            self._deal = None
            if isinstance(question, FindDeal) and answer.deal:
                self._fresh_deals[question.rules, question.grade] = answer.deal
        self._ask_next()

    def _end_child(self) -> None:
        child, self.child, self._loaded = self.child, None, frozenset()
        if child:
            child.end()
