"""The solver's answers, and what follows from them without asking again."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from cardsuite.patience.rules.moves import Line, winning_line
from cardsuite.patience.rules.position import Position

Verdict = Literal["winnable", "unwinnable", "unknown"]

_MOST_KEPT = 3000


class Solution(NamedTuple):
    """The answer about one position."""

    verdict: Verdict
    moves: Line = ()
    """A line that wins, if the verdict is `winnable`."""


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
        """A search that comes to nothing does not undo a win that is already known."""
        if solution.verdict == "unknown" and (earlier := self.known(position)):
            solution = earlier
        if len(self._solutions) > _MOST_KEPT:
            self._solutions.clear()
        self._solutions[position] = solution, short

    def follow(self, before: Position, step: Line, reached: Position) -> None:
        """Carry a solution across a step. Keeping to one line is what stops advice circling."""
        solution, short = self._solutions.get(before, (None, False))
        if solution and solution.verdict == "unwinnable":
            self.note(reached, solution, short=short)
        elif solution and solution.moves[:1] == step[:1]:
            gone_home = {move.card for move in step[1:]}
            rest: Line | None = solution.moves[1:]
            if gone_home:
                others = (move for move in solution.moves[1:] if move.card not in gone_home)
                rest = winning_line(reached, others)
            if rest is not None:
                self.note(reached, Solution("winnable", rest), short=short)


class TurningPoint(NamedTuple):
    """Where a game was lost."""

    last_winnable: int | None
    """The last position that is known to be winnable, by its number of steps."""
    certain: bool
    """Whether the position after it is proved lost, and not merely undecided."""


def find_turning_point(
    positions: Sequence[Position],
    solve: Callable[[Position, Callable[[Solution], None]], None],
    then: Callable[[TurningPoint], None],
) -> None:
    """A lost game stays lost, so halving finds it. The last position is solved first."""
    won, lost, certain = -1, len(positions), True

    def narrow(probe: int, solution: Solution) -> None:
        nonlocal won, lost, certain
        if solution.verdict == "winnable":
            won = probe
        else:
            lost, certain = probe, solution.verdict == "unwinnable"
        if lost - won > 1:
            solve(positions[(won + lost) // 2], partial(narrow, (won + lost) // 2))
        else:
            then(TurningPoint(won if won >= 0 else None, certain))

    solve(positions[-1], partial(narrow, lost - 1))
