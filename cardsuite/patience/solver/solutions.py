"""Remembering the solver's answers, and carrying them from one position to the next."""

from cardsuite.patience.rules.moves import Line
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver import Solution
from cardsuite.patience.solver.goals import line_after

_MOST_KEPT = 3000


class SolutionCache:
    """The solutions that are known in one game."""

    def __init__(self) -> None:
        self._solutions: dict[Position, tuple[Solution, bool]] = {}

    def known(self, position: Position, *, short: bool = False) -> Solution | None:
        """With `short`, a winning line counts only if its needless moves have been removed."""
        if position.won:
            return Solution("winnable")
        solution, is_short = self._solutions.get(position, (None, False))
        return solution if solution and (is_short or not short or not solution.moves) else None

    def note(self, position: Position, solution: Solution, *, short: bool) -> None:
        """A search that comes to nothing does not undo a verdict."""
        if solution.verdict == "unknown" and position in self._solutions:
            return
        if len(self._solutions) > _MOST_KEPT:
            self._solutions.clear()
        self._solutions[position] = solution, short

    def follow(self, before: Position, step: Line, reached: Position) -> None:
        """Carry a solution across a step. Keeping to one line is what stops advice circling.

        A win often outlives another move than its own, which spares a search that may fail.
        """
        solution, short = self._solutions.get(before, (Solution("unknown"), False))
        verdict, line = solution
        kept_to = line[:1] == step[:1]
        if verdict == "unwinnable":
            self.note(reached, solution, short=short)
        elif line and line[: len(step)] == step:
            self.note(reached, Solution(verdict, line[len(step) :]), short=short)
        elif line and (kept_to or not self.is_winnable(reached)):
            rest = line_after(before, line, step, reached)
            if rest:
                self.note(reached, Solution(verdict, rest), short=short and kept_to)

    def is_winnable(self, position: Position) -> bool:
        """Whether a win is known."""
        return bool((known := self.known(position)) and known.verdict == "winnable")
