"""Statistics: totals, progress and the daily deals won, worked out from the logs of attempts."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import accumulate
from typing import NamedTuple

from cardsuite.core.storage import Store
from cardsuite.patience.rules import scores
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.rulebook import Score
from cardsuite.patience.session import saves
from cardsuite.patience.session.attempt_log import AttemptLog, Entry
from cardsuite.patience.session.saves import Attempt


class Totals(NamedTuple):
    """The statistics of some attempts at one game under one choice of house rules."""

    played: int = 0
    won: int = 0
    streak: int = 0
    longest_streak: int = 0
    best_seconds: int | None = None
    fewest_moves: int | None = None
    aided: int = 0
    """How many of the wins had the solver's help. They lengthen no streak and set no record."""
    average_seconds: int | None = None
    """Of the unaided wins."""
    best_score: int | None = None
    bank: int | None = None


class Statistics:
    """A game's attempts as they stand now."""

    def __init__(self, game: Declaration, log: AttemptLog, current: Attempt | None) -> None:
        self.game = game
        self.entries = log.entries(current)
        self.on_the_table = current.id if current and not current.played_out else None
        """The id of the attempt that is not over. It breaks no streak and has no final score."""

    @staticmethod
    def load(store: Store, game: Declaration) -> "Statistics":
        return Statistics(game, AttemptLog(store, game), saves.load(store, game)[0])

    def choices(self) -> list[tuple[str, ...]]:
        """The choices of house rules that have been played."""
        return sorted({entry.house_rules for entry in self.entries})

    def can_play(self, house_rules: tuple[str, ...]) -> bool:
        """False if the game, being a plugin's, no longer has these house rules."""
        return any(set(choice) == set(house_rules) for choice in self.game.choices())

    def under(self, house_rules: tuple[str, ...]) -> list[Entry]:
        return [entry for entry in self.entries if entry.house_rules == house_rules]

    def is_over(self, entry: Entry) -> bool:
        return entry.won or entry.id != self.on_the_table

    def totals(self, house_rules: tuple[str, ...], kind: str | None = None) -> Totals:
        """Of all deals, or of those of one kind, as `kind_of` names it."""
        entries = [each for each in self.under(house_rules) if kind in (None, kind_of(each))]
        scoring = self._scoring(house_rules)
        over = list(filter(self.is_over, entries))
        wins = [each for each in over if each.won]
        unaided = [each for each in wins if not each.aided]
        seconds = [each.seconds or 0 for each in unaided]
        streaks = list(accumulate(over, _streak_after, initial=0))
        rated = unaided if scores.only_wins_set_records(scoring) else over
        return Totals(
            played=len(entries),
            won=len(wins),
            streak=streaks[-1],
            longest_streak=max(streaks),
            best_seconds=min(seconds, default=None),
            fewest_moves=min((each.moves or 0 for each in unaided), default=None),
            aided=len(wins) - len(unaided),
            average_seconds=sum(seconds) // len(seconds) if seconds else None,
            best_score=scores.best(
                scoring, (each.score for each in rated if each.score is not None and not each.aided)
            ),
            bank=self.bank(house_rules),
        )

    def bank(self, house_rules: tuple[str, ...]) -> int | None:
        """The sum of the scores, if they are money."""
        if self._scoring(house_rules) not in scores.BUY_IN:
            return None
        return sum(entry.score or 0 for entry in self.under(house_rules))

    def results(self, house_rules: tuple[str, ...]) -> list[bool]:
        """Whether each game that is over was won, the earliest first."""
        return [entry.won for entry in self.under(house_rules) if self.is_over(entry)]

    def days(self) -> dict[date, Entry]:
        """The best attempt at each day's deal that has been played, under any house rules."""
        daily = sorted((each for each in self.entries if each.day), key=_merit)
        return {each.day: each for each in daily if each.day}

    def _scoring(self, house_rules: tuple[str, ...]) -> Score | None:
        return self.game.rules(house_rules).score if self.can_play(house_rules) else None


def _streak_after(streak: int, entry: Entry) -> int:
    return streak + entry.in_streak if entry.won else 0


def _merit(entry: Entry) -> tuple[bool, bool, int]:
    return entry.won, entry.in_streak, -(entry.seconds or 0)


def kind_of(attempt: Attempt | Entry) -> str:
    """`day` for a day's deal, the grade of a winnable one, and otherwise `any`."""
    return "day" if attempt.day else attempt.grade or "any"


def reset(store: Store, game: Declaration) -> None:
    """Erase the statistics of a game that is not open. One that is has `Session.reset`."""
    current, left = saves.load(store, game)
    if current and current.history.position.won:
        current.counts = False  # Or it would be entered again when the game is next opened.
        saves.save(store, game, current, left)
    AttemptLog(store, game).erase()


def shares_won(results: Sequence[bool], span: int) -> list[float]:
    """After each game, the share of the last `span` games that were won."""
    wins = list(accumulate(results, initial=0))
    return [(wins[n] - wins[max(n - span, 0)]) / min(n, span) for n in range(1, len(wins))]


def runs_of_days(days: Mapping[date, Iterable[Entry]], today: date) -> tuple[int, int]:
    """The run of days with a win that reaches today or yesterday, and the longest there has been.

    As in any streak, a day that was won only with aid neither lengthens nor ends a run.
    """
    run = longest = 0
    last = None
    for day in sorted(day for day in days if day <= today):
        if wins := [entry for entry in days[day] if entry.won]:
            unbroken = last and day - last == timedelta(1)
            run = (run if unbroken else 0) + any(entry.in_streak for entry in wins)
            last, longest = day, max(longest, run)
    return run if last and today - last <= timedelta(1) else 0, longest


def clock_time(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return (f"{hours}:{minutes:02}" if hours else str(minutes)) + f":{seconds % 60:02}"
