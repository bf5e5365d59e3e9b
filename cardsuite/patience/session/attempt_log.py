"""What the statistics are worked out from: one entry for each attempt at a game.

Writing an entry again changes nothing, so a kill between saving the game and saving the log
cannot count a game twice, and a game that is reopened stops counting as lost. The file is not
written after every move: the attempt on the table is in the save, and readers pass it in.

Older entries move to an `Archive` and leave a `Summary`, so a long record costs play nothing.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import takewhile

from msgspec import to_builtins
from msgspec.structs import replace

from cardsuite.core.storage import Store
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.scores import score
from cardsuite.patience.session.archive import Archive
from cardsuite.patience.session.entries import FORMAT, Entry, Summary, load_entries, log_path
from cardsuite.patience.session.saves import Attempt

KEPT = 20
"""So many of the latest entries are never archived."""
FEWEST_IN_A_FILE = 100
MOST_IN_A_FILE = 1000


class AttemptLog:
    """One game's attempts, in the order in which they were begun or, if won, finished."""

    def __init__(self, store: Store, game: Declaration) -> None:
        self._store = store
        self._path = log_path(store, game.id)
        self.archive = Archive(store, game.id)
        stored = load_entries(store, self._path)
        self.summary, latest = stored or (Summary(), [])
        self._latest = {entry.id: entry for entry in latest}
        self._is_unsaved = False
        if not stored and not store.has(self._path):  # The archive outlives a damaged file.
            for entries in self.archive.salvage():
                self.summary, self._is_unsaved = self.summary.with_file(entries), True

    def latest(self, current: Attempt | None = None) -> list[Entry]:
        """The entries after the summary's, with that of the attempt on the table up to date."""
        entries = self._latest.copy()
        if current:
            _enter(entries, current)
        return list(entries.values())

    def recall(self, attempt: Attempt) -> None:
        """Before an attempt from a save is used: take its entry back, if that is archived."""
        if attempt.id in self._latest or not attempt.counts:
            return
        found = self.archive.mentioning(attempt.id, self.summary.files)
        first = next((number for number, entry in found if entry.id == attempt.id), None)
        if first is not None:
            later = map(self.archive.read, range(first, self.summary.files))
            self._latest = {entry.id: entry for file in later for entry in file} | self._latest
            self.summary, self._is_unsaved = Summary(), True
            for number in range(first):
                self.summary = self.summary.with_file(self.archive.read(number))

    def catch_up(self, saved: Attempt | None) -> None:
        """On opening: enter what a kill kept out, and shorten a file that has no archive yet."""
        if saved:
            if saved.begun:
                self.recall(saved)
            self.record(saved)
        if self._archive(saved) or self._is_unsaved:
            self._write()

    def record(self, attempt: Attempt, *, leaving: bool = False) -> None:
        """Enter an attempt once it is begun, and again when it is first won or is left."""
        due = leaving or attempt.won or not self.has_counted(attempt)
        if due and _enter(self._latest, attempt):
            self._archive(attempt)
            self._write()
        elif self._is_unsaved:
            self._write()

    def erase(self) -> None:
        if self._latest or self.summary.files:
            self.summary, self._latest = Summary(), {}
            self._write()
            self._store.flush()
            self.archive.erase()

    def has_counted(self, attempt: Attempt) -> bool:
        return attempt.id in self._latest

    def has_won(self, attempt: Attempt) -> bool:
        return self.has_counted(attempt) and self._latest[attempt.id].won

    def has_played(self, deal: int, house_rules: tuple[str, ...]) -> bool:
        return any((e.deal, e.house_rules) == (deal, house_rules) for e in self._search(deal))

    def was_aided(self, deal: int) -> bool:
        latest = self._latest.values()
        return self.summary.was_aided(deal) or any(e.aided and e.deal == deal for e in latest)

    def days_deal(self, day: date, house_rules: tuple[str, ...]) -> int | None:
        """The number of a day's deal, if it has been played."""
        found = (e for e in self._search(day) if (e.day, e.house_rules) == (day, house_rules))
        return next((entry.deal for entry in found), None)

    def _search(self, value: object) -> Iterator[Entry]:
        yield from self._latest.values()
        yield from (entry for _, entry in self.archive.mentioning(value, self.summary.files))

    def _archive(self, current: Attempt | None) -> bool:
        """Move entries out, up to that of the attempt on the table, and say whether any went."""
        older = list(self._latest.values())[:-KEPT]
        older = list(takewhile(lambda entry: not current or entry.id != current.id, older))
        if len(older) < FEWEST_IN_A_FILE:
            return False
        if self._is_unsaved:
            self._write()
        self._store.flush()  # The file on the disk may still count one that is to be replaced.
        before = self.summary.files
        with suppress(OSError):  # They stay where they are. The store tells of a full disk.
            for start in range(0, len(older), MOST_IN_A_FILE):
                entries = older[start : start + MOST_IN_A_FILE]
                self.archive.write(self.summary.files, entries)
                self.summary = self.summary.with_file(entries)
                for entry in entries:
                    del self._latest[entry.id]
        self._latest = dict(self._latest)  # A dictionary keeps the room that it once needed.
        return self.summary.files > before

    def _write(self) -> None:
        body = {"archived": self.summary, "attempts": self.latest()}
        self._store.save(self._path, FORMAT, to_builtins(body))
        self._is_unsaved = False


def _enter(entries: dict[str, Entry], attempt: Attempt) -> bool:
    """Bring an attempt's entry up to date, and say whether that changed it. A win is final."""
    old = entries.get(attempt.id)
    if not attempt.counts or (old and old.won):
        return False
    if attempt.begun:
        entry = Entry(
            attempt.id,
            attempt.number,
            attempt.house_rules,
            attempt.won,
            seconds=attempt.milliseconds // 1000,
            moves=attempt.history.moves,
            aided=attempt.aided,
            in_streak=attempt.won and not attempt.aided,
            score=None if attempt.played_out else score(attempt.history),
            grade=attempt.grade,
            day=attempt.day,
            played=old.played if old and not attempt.won else date.today(),
        )
    elif old:  # It has been restarted.
        entry = replace(old, aided=attempt.aided)
    else:
        return False
    if entry.won:
        entries.pop(attempt.id, None)
    entries[attempt.id] = entry
    return entry != old
