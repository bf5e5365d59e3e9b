"""How each day's deal has gone, and the streak of days won."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from enum import StrEnum
from itertools import chain, groupby, islice, takewhile, zip_longest
from typing import Annotated

from msgspec import Meta, Struct


class DayResult(StrEnum):
    """The best that became of a day's deal. A better one sorts later."""

    UNPLAYED = "0"
    BEGUN = "1"
    AIDED = "2"
    WON = "3"

    @property
    def is_win(self) -> bool:
        return self in _WINS


_WINS = (DayResult.AIDED, DayResult.WON)


class Days(Struct, frozen=True):
    """One game's daily deals: a `DayResult`'s digit for each day from the first played."""

    first: date = date.max
    results: Annotated[str, Meta(pattern=r"\A[0-3]*\Z")] = ""

    def on(self, day: date) -> DayResult:
        place = (day - self.first).days
        return DayResult(self.results[place] if 0 <= place < len(self.results) else "0")

    def with_results(self, results: Sequence[tuple[date, DayResult]]) -> "Days":
        if not results:
            return self
        first = min(self.first, min(results)[0])
        digits = list("0" * (self.first - first).days + self.results if self.results else "")
        digits += "0" * ((max(results)[0] - first).days + 1 - len(digits))
        for day, result in results:
            digits[(day - first).days] = max(digits[(day - first).days], result)
        return Days(first, "".join(digits))

    def back_from(self, day: date) -> str:
        """The digits of a day and of those before it, the latest first."""
        count = max((day - self.first + timedelta(1)).days, 0) if self.results else 0
        return self.results[:count].ljust(count, "0")[::-1]


def streak(games: Iterable[Days], today: date) -> int:
    """The run of days with a win in any game that reaches today or yesterday.

    As in any streak, a day that was won only with aid neither lengthens nor ends it.
    """
    results = _best_back_from(games, today)
    run = chain(islice(results, 1), takewhile(_WINS.__contains__, results))
    return list(run).count(DayResult.WON)


def longest_streak(games: Iterable[Days], today: date) -> int:
    runs = groupby(_best_back_from(games, today), _WINS.__contains__)
    return max((list(run).count(DayResult.WON) for _, run in runs), default=0)


def days_won(games: Iterable[Days], today: date) -> int:
    return sum(map(_WINS.__contains__, _best_back_from(games, today)))


def _best_back_from(games: Iterable[Days], today: date) -> Iterator[str]:
    return map(max, zip_longest(*(days.back_from(today) for days in games), fillvalue="0"))
