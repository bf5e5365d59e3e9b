"""The statistics file: an entry for each of the latest attempts, and a summary of the others."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from cardsuite.core.deals import LAST_DEAL
from cardsuite.core.documents import Count, Document, Format, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.patience.options import Grade
from cardsuite.patience.session.days import DayResult, Days

FORMAT = Format("cardsuite.patience-statistics", 4, "statistics file")
_Score = Annotated[int, Meta(ge=-(2**31), le=2**31)]


class Entry(Struct, omit_defaults=True, gc=False):
    """What is remembered of an attempt. None stands for what an earlier version did not keep."""

    id: str
    deal: Annotated[int, Meta(ge=1, le=LAST_DEAL)]
    house_rules: tuple[str, ...]
    won: bool
    seconds: Count | None = None
    moves: Count | None = None
    aided: bool = False
    in_streak: bool = False
    score: _Score | None = None
    grade: Grade = ""
    day: date | None = None
    """The day whose deal it is, if it is one."""
    played: date | None = None
    """When it was begun or, if it was won, finished."""

    def __post_init__(self) -> None:
        self.house_rules = tuple(sorted(self.house_rules))
        if self.won and (self.seconds is None or self.moves is None):
            key = "seconds" if self.seconds is None else "moves"
            raise BadInputError(tr("{key} is missing", key=quoted(key)))

    @property
    def kind(self) -> str:
        """`day` for a day's deal, the grade of a winnable one, and otherwise `any`."""
        return "day" if self.day else self.grade or "any"

    @property
    def result(self) -> DayResult:
        if not self.won:
            return DayResult.BEGUN
        return DayResult.AIDED if self.aided else DayResult.WON


class Tally(Struct, omit_defaults=True):
    """Running totals under one choice of house rules, of one kind of deal or of all."""

    house_rules: tuple[str, ...]
    kind: str | None = None
    played: Count = 0
    won: Count = 0
    aided: Count = 0
    streak: Count = 0
    longest_streak: Count = 0
    seconds: Count = 0
    """Of the unaided wins together. Aided games set none of the records below."""
    best_seconds: Count | None = None
    fewest_moves: Count | None = None
    lowest_score: _Score | None = None
    highest_score: _Score | None = None
    highest_winning_score: _Score | None = None
    bank: Annotated[int, Meta(ge=-(2**62), le=2**62)] = 0

    def add(self, entry: Entry, *, over: bool = True) -> None:
        """Count the next attempt. One that is not over breaks no streak and has no final score."""
        self.played += 1
        self.bank += entry.score or 0
        if not over:
            return
        self.won += entry.won
        self.aided += entry.won and entry.aided
        self.streak = self.streak + entry.in_streak if entry.won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        if entry.aided:
            return
        self.lowest_score = _least(self.lowest_score, entry.score)
        self.highest_score = _most(self.highest_score, entry.score)
        if entry.won:
            self.seconds += entry.seconds or 0
            self.best_seconds = _least(self.best_seconds, entry.seconds)
            self.fewest_moves = _least(self.fewest_moves, entry.moves)
            self.highest_winning_score = _most(self.highest_winning_score, entry.score)


def _least(old: int | None, new: int | None) -> int | None:
    return new if old is None or (new is not None and new < old) else old


def _most(old: int | None, new: int | None) -> int | None:
    return new if old is None or (new is not None and new > old) else old


class Summary(Struct):
    """All that play needs to know of the entries that have been moved to archive files."""

    files: Annotated[int, Meta(ge=0, le=100_000)] = 0
    tallies: list[Tally] = []
    days: Days = field(default_factory=Days)
    aided_deals: str = ""
    """Their numbers, with spaces between: one text is read much faster than a list."""

    def with_file(self, entries: list[Entry]) -> "Summary":
        tallies = {(each.house_rules, each.kind): replace(each) for each in self.tallies}
        for entry in entries:
            for key in ((entry.house_rules, None), (entry.house_rules, entry.kind)):
                if key not in tallies:
                    tallies[key] = Tally(*key)
                tallies[key].add(entry)
        aided = " ".join([self.aided_deals, *(str(each.deal) for each in entries if each.aided)])
        return Summary(self.files + 1, [*tallies.values()], self.days_with(entries), aided.strip())

    def tally(self, house_rules: tuple[str, ...], kind: str | None) -> Tally:
        """A copy, to which later entries can be added."""
        found = (t for t in self.tallies if (t.house_rules, t.kind) == (house_rules, kind))
        return replace(next(found, Tally(house_rules, kind)))

    def days_with(self, later: Iterable[Entry]) -> Days:
        return self.days.with_results([(each.day, each.result) for each in later if each.day])

    def was_aided(self, deal: int) -> bool:
        return f" {deal} " in f" {self.aided_deals} "


def log_path(store: Store, game_id: str) -> Path:
    return store.folders.data / "statistics" / f"{game_id}.json"


def load_entries(store: Store, path: Path) -> tuple[Summary, list[Entry]] | None:
    """What a statistics file holds. An archive file is one with no summary."""
    return store.load(path, FORMAT, _parse)


def _parse(document: Document) -> tuple[Summary, list[Entry]]:
    entries = decode_record(document.get("attempts"), list[Entry], "attempts")
    if document["version"] == 1:  # Aided wins counted then, and a streak is not taken away.
        entries = [replace(entry, in_streak=entry.won) for entry in entries]
    return decode_record(document.get("archived", {}), Summary, "archived"), entries
