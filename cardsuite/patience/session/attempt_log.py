"""The file that the statistics are worked out from: one entry for each attempt at a game.

Writing an entry again changes nothing, so a kill between saving the game and saving the log
cannot count a game twice, and a game that is reopened stops counting as lost. The file is not
written after every move: the attempt on the table is in the save, and readers pass it in.
"""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from cardsuite.core.deals import LAST_DEAL
from cardsuite.core.documents import Count, Document, Format, decode_record
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.storage import Store
from cardsuite.patience.options import Grade
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.scores import score
from cardsuite.patience.session.saves import Attempt

FORMAT = Format("cardsuite.patience-statistics", 3, "statistics file")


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
    score: Annotated[int, Meta(ge=-(2**31), le=2**31)] | None = None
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


def _parse(document: Document) -> dict[str, Entry]:
    entries = decode_record(document.get("attempts"), list[Entry], "attempts")
    if document["version"] == 1:  # Aided wins counted then, and a streak is not taken away.
        entries = [replace(entry, in_streak=entry.won) for entry in entries]
    return {entry.id: entry for entry in entries}


class AttemptLog:
    """One game's attempts, in the order in which they were begun or, if won, finished."""

    def __init__(self, store: Store, game: Declaration) -> None:
        self._store = store
        self._path = store.folders.data / "statistics" / f"{game.id}.json"
        self._entries = store.load(self._path, FORMAT, _parse) or {}

    def entries(self, current: Attempt | None = None) -> list[Entry]:
        """All of them, with that of the attempt on the table up to date."""
        entries = self._entries.copy()
        if current:
            _enter(entries, current)
        return list(entries.values())

    def record(self, attempt: Attempt, *, leaving: bool = False) -> None:
        """Enter an attempt once it is begun, and again when it is first won or is left."""
        due = leaving or attempt.won or not self.has_counted(attempt)
        if due and _enter(self._entries, attempt):
            self._write()

    def erase(self) -> None:
        if self._entries:
            self._entries = {}
            self._write()

    def has_counted(self, attempt: Attempt) -> bool:
        return attempt.id in self._entries

    def has_won(self, attempt: Attempt) -> bool:
        return self.has_counted(attempt) and self._entries[attempt.id].won

    def _write(self) -> None:
        attempts = to_builtins(list(self._entries.values()))
        self._store.save(self._path, FORMAT, {"attempts": attempts})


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
