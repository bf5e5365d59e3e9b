"""Finding the move that lost a game, for Rewind and Review."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardsuite.patience.rules.history import History
from cardsuite.patience.solver import Solution, Verdict
from cardsuite.patience.solver.client import SECONDS, SolverClient

_BRIEF_SECONDS = 1
_FULL_SEARCHES = 2
_MOST_CARRIED = 4


class TurningPoint(NamedTuple):
    """Where a game was lost. Positions go by their number of steps."""

    last_winnable: int | None
    """The last position that is known to be winnable."""
    first_lost: int | None
    """The first position that is proved lost. Any between the two are undecided."""

    @property
    def certain(self) -> bool:
        """Whether the position after the last winnable one is proved lost."""
        return self.first_lost == (0 if self.last_winnable is None else self.last_winnable + 1)

    def verdict_at(self, step: int) -> Verdict:
        if self.last_winnable is not None and step <= self.last_winnable:
            return "winnable"
        return "unknown" if self.first_lost is None or step < self.first_lost else "unwinnable"


class TurningPointSearch:
    """A lost game stays lost, so halving finds the point.

    Each position gets a brief search, and counts as lost if that decides nothing. Only the one
    that the halving ends on gets a full search, so that a hard game does not take minutes.
    """

    def __init__(
        self,
        client: SolverClient,
        history: History,
        looking_at: Callable[[int], None],
        then: Callable[[TurningPoint], None],
    ) -> None:
        """`looking_at` is told each position that is asked about."""
        self._client, self._looking_at, self._then = client, looking_at, then
        self._positions, self._steps = history.positions, history.steps[: history.done]
        self._won, self._lost = -1, len(self._positions)
        self._undecided: set[int] = set()
        self._searched_fully: set[int] = set()

    def start(self) -> None:
        for step, position in enumerate(self._positions):
            if known := self._client.cache.known(position):
                self._note(step, known)
        self._go_on()

    def _go_on(self) -> None:
        self._carry_the_win_on()
        won, end = self._won, len(self._positions)
        bound = min([self._lost, *(step for step in self._undecided if step > won)])
        if bound - won > 1:
            self._ask(end - 1 if bound == end else (won + bound) // 2, _BRIEF_SECONDS)
        elif (
            bound < self._lost
            and bound not in self._searched_fully
            and len(self._searched_fully) < _FULL_SEARCHES
        ):
            self._searched_fully.add(bound)
            self._ask(bound, SECONDS)
        else:
            self._then(
                TurningPoint(won if won >= 0 else None, self._lost if self._lost < end else None)
            )

    def _ask(self, step: int, seconds: float) -> None:
        self._looking_at(step)
        self._client.solve(self._positions[step], partial(self._answered, step), seconds=seconds)

    def _answered(self, step: int, solution: Solution) -> None:
        self._note(step, solution)
        self._go_on()

    def _note(self, step: int, solution: Solution) -> None:
        if solution.verdict == "winnable":
            self._won = max(self._won, step)
        elif solution.verdict == "unwinnable":
            self._lost = min(self._lost, step)
        else:
            self._undecided.add(step)

    def _carry_the_win_on(self) -> None:
        """Only a few steps at a time, as this runs on the thread that asks."""
        cache, positions = self._client.cache, self._positions
        for step in range(self._won, self._lost - 1)[:_MOST_CARRIED] if self._won >= 0 else ():
            cache.follow(positions[step], self._steps[step], positions[step + 1])
            if not cache.is_winnable(positions[step + 1]):
                break
            self._won = step + 1
