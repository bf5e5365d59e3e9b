"""Statistics: totals, progress and the daily deals won, worked out from the logs of attempts."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate, chain
from typing import NamedTuple

from cardsuite.core.storage import Store
from cardsuite.patience.rules import scores
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.rulebook import Score
from cardsuite.patience.session import saves
from cardsuite.patience.session.attempt_log import AttemptLog
from cardsuite.patience.session.days import Days
from cardsuite.patience.session.entries import Entry, Tally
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
    """A game's attempts as they stand now. Only `read_entries` takes longer as they grow."""

    def __init__(self, game: Declaration, log: AttemptLog, current: Attempt | None) -> None:
        self.game = game
        self._archive, self._summary, self._latest = log.archive, log.summary, log.latest(current)
        self.on_the_table = current.id if current and not current.played_out else None
        """The id of the attempt that is not over. It breaks no streak and has no final score."""

    @staticmethod
    def load(store: Store, game: Declaration) -> "Statistics":
        """Of a game that is not open. It writes nothing, so any thread may call it."""
        log, current = AttemptLog(store, game), saves.load(store, game)[0]
        if current and current.begun:
            log.recall(current)
        return Statistics(game, log, current)

    @property
    def is_long(self) -> bool:
        """Whether `read_entries` has files to read."""
        return self._summary.files > 0

    def read_entries(self, house_rules: tuple[str, ...]) -> list[Entry]:
        """Every attempt under some house rules, the earliest first."""
        files = chain(map(self._archive.read, range(self._summary.files)), [self._latest])
        return [entry for file in files for entry in file if entry.house_rules == house_rules]

    def choices(self) -> list[tuple[str, ...]]:
        """The choices of house rules that have been played."""
        archived = {tally.house_rules for tally in self._summary.tallies}
        return sorted(archived | {entry.house_rules for entry in self._latest})

    def can_play(self, house_rules: tuple[str, ...]) -> bool:
        """False if the game, being a plugin's, no longer has these house rules."""
        return any(set(choice) == set(house_rules) for choice in self.game.choices())

    def is_over(self, entry: Entry) -> bool:
        return entry.won or entry.id != self.on_the_table

    def played_and_won(self) -> tuple[int, int]:
        """Under all house rules together."""
        tallies = [self._tally(choice) for choice in self.choices()]
        return sum(each.played for each in tallies), sum(each.won for each in tallies)

    def totals(self, house_rules: tuple[str, ...], kind: str | None = None) -> Totals:
        """Of all deals, or of those of one `Entry.kind`."""
        tally = self._tally(house_rules, kind)
        unaided = tally.won - tally.aided
        return Totals(
            played=tally.played,
            won=tally.won,
            streak=tally.streak,
            longest_streak=tally.longest_streak,
            best_seconds=tally.best_seconds,
            fewest_moves=tally.fewest_moves,
            aided=tally.aided,
            average_seconds=tally.seconds // unaided if unaided > 0 else None,
            best_score=self._best_score(tally),
            bank=self.bank(house_rules),
        )

    def has_beaten_best_score(self, house_rules: tuple[str, ...]) -> bool:
        """Whether the game on the table has bettered a best score that stood before it."""
        before = self._best_score(self._tally(house_rules, but=self.on_the_table))
        return before not in (None, self._best_score(self._tally(house_rules)))

    def bank(self, house_rules: tuple[str, ...]) -> int | None:
        """The sum of the scores, if they are money."""
        is_money = self._scoring(house_rules) in scores.BUY_IN
        return self._tally(house_rules).bank if is_money else None

    def days(self) -> Days:
        """The best attempt at each day's deal, under any house rules."""
        return self._summary.days_with(self._latest)

    def day_under_way(self) -> date | None:
        return next((entry.day for entry in self._latest if not self.is_over(entry)), None)

    def _tally(
        self, house_rules: tuple[str, ...], kind: str | None = None, but: str | None = None
    ) -> Tally:
        tally = self._summary.tally(house_rules, kind)
        for entry in self._latest:
            if entry.house_rules == house_rules and kind in (None, entry.kind) and entry.id != but:
                tally.add(entry, over=self.is_over(entry))
        return tally

    def _best_score(self, tally: Tally) -> int | None:
        scoring = self._scoring(tally.house_rules)
        if scores.only_wins_set_records(scoring):
            return tally.highest_winning_score
        extremes = (tally.lowest_score, tally.highest_score)
        return scores.best(scoring, (score for score in extremes if score is not None))

    def _scoring(self, house_rules: tuple[str, ...]) -> Score | None:
        return self.game.rules(house_rules).score if self.can_play(house_rules) else None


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


def clock_time(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return (f"{hours}:{minutes:02}" if hours else str(minutes)) + f":{seconds % 60:02}"
