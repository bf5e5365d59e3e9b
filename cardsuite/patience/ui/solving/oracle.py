"""Questions for the solver, in the order in which they matter."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject

from cardsuite.core.documents import Document
from cardsuite.patience.findings import Findings, TurningPoint, turning_point
from cardsuite.patience.rules.moves import parse_moves
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.messages import position_to_send, rules_to_send
from cardsuite.patience.solver.solution import Solution
from cardsuite.patience.ui.solving.link import Link

SECONDS = 10
_SECONDS_FOR_A_DEAL = 30


class _Wanted(NamedTuple):
    position: Position
    short: bool
    then: Callable[[Solution], None]


class Oracle:
    """Positions are solved in turn. A deal is looked for only while none is waiting."""

    def __init__(self, parent: QObject, failed: Callable[[str], None]) -> None:
        """If the solver fails, all questions are dropped and `failed` gets the cause."""
        self.findings = Findings()
        self.link = Link(parent, self._give_up)
        self._failed = failed
        self._wanted: list[_Wanted] = []
        self._deal: tuple[Document, Callable[[int | None], None]] | None = None
        self._solving = self._dealing = False

    def solve(
        self, position: Position, then: Callable[[Solution], None], short: bool = False
    ) -> None:
        """`then` is called at once if the answer is known."""
        if solution := self.findings.known(position, short=short):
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
        question = {"rules": rules_to_send(rules), "grade": grade, "seconds": _SECONDS_FOR_A_DEAL}
        self._deal, self._dealing = (question, then), False
        self._go_on()

    def forget_positions(self) -> None:
        """The game has moved on, so the search stops."""
        self._wanted.clear()
        if self._solving:
            self._solving = False
            self.link.cancel()
        self._go_on()

    def _go_on(self) -> None:
        while self._wanted and not self._solving:
            position, short, then = self._wanted[0]
            if solution := self.findings.known(position, short=short):
                del self._wanted[0]
                then(solution)
            else:
                self._solving, self._dealing = True, False
                question = {
                    "position": position_to_send(position),
                    "seconds": SECONDS,
                    "short": short,
                }
                self.link.ask(question, self._solved)
        if self._deal and not self._solving and not self._dealing:
            self._dealing = True
            self.link.ask(self._deal[0], self._dealt)

    def _solved(self, answer: Document) -> None:
        (position, short, then), self._solving = self._wanted.pop(0), False
        solution = Solution(answer["verdict"], parse_moves(answer["moves"]))
        self.findings.note(position, solution, short=short)
        then(self.findings.known(position) or solution)
        self._go_on()

    def _dealt(self, answer: Document) -> None:
        assert self._deal
        then, self._deal, self._dealing = self._deal[1], None, False
        then(answer["deal"])

    def _give_up(self, cause: str) -> None:
        self._wanted.clear()
        self._deal, self._solving, self._dealing = None, False, False
        self._failed(cause)
