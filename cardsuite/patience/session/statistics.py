"""Statistics, worked out from a log with one entry for each attempt.

Writing an entry again changes nothing, so a kill between saving the game and saving the log
cannot count a game twice, and a game that is reopened stops counting as lost.
"""

from typing import NamedTuple

from msgspec import Struct, to_builtins
from msgspec.structs import asdict

from cardsuite.core.documents import Count, Document, Format, decode_record
from cardsuite.core.storage import Store
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.session.saves import Attempt

FORMAT = Format("cardsuite.patience-statistics", 2, "statistics file")


class Totals(NamedTuple):
    """The statistics of one game under one choice of house rules."""

    played: int = 0
    won: int = 0
    streak: int = 0
    longest_streak: int = 0
    best_seconds: int | None = None
    fewest_moves: int | None = None
    aided: int = 0
    """How many of the wins had the solver's help. They lengthen no streak and set no record."""


def clock_time(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return (f"{hours}:{minutes:02}" if hours else str(minutes)) + f":{seconds % 60:02}"


class _Entry(Struct):
    id: str
    deal: int
    house_rules: list[str]
    won: bool


class _Win(_Entry):
    seconds: Count
    moves: Count
    aided: bool
    in_streak: bool


def _parse(document: Document) -> dict[str, _Entry]:
    entries = {}
    for stored in decode_record(document.get("attempts"), list[Document], "attempts"):
        if document["version"] == 1:  # Aided wins counted then, and a streak is not taken away.
            stored = stored | {"in_streak": True}
        entry = decode_record(stored, _Win if stored.get("won") is True else _Entry)
        entries[entry.id] = entry
    return entries


class AttemptLog:
    """One game's attempts, in the order in which they were begun or, if won, finished."""

    def __init__(self, store: Store, game: Declaration) -> None:
        self._store = store
        self._path = store.folders.data / "statistics" / f"{game.id}.json"
        self._entries = store.load(self._path, FORMAT, _parse) or {}

    def record(self, attempt: Attempt) -> None:
        """Enter an attempt once it is begun, and again when it is first won."""
        entered = self.has_won(attempt) or (self.has_counted(attempt) and not attempt.won)
        if entered or not attempt.begun:
            return
        entry = _Entry(attempt.id, attempt.number, list(attempt.house_rules), attempt.won)
        if attempt.won:
            entry = _Win(
                **asdict(entry),
                seconds=attempt.milliseconds // 1000,
                moves=attempt.history.moves,
                aided=attempt.aided,
                in_streak=not attempt.aided,
            )
        self._entries.pop(attempt.id, None)
        self._entries[attempt.id] = entry
        attempts = to_builtins(list(self._entries.values()))
        self._store.save(self._path, FORMAT, {"attempts": attempts})

    def has_counted(self, attempt: Attempt) -> bool:
        return attempt.id in self._entries

    def has_won(self, attempt: Attempt) -> bool:
        return isinstance(self._entries.get(attempt.id), _Win)

    def totals(self, current: Attempt | None) -> dict[tuple[str, ...], Totals]:
        """The figures for each set of house rules. The attempt on the table breaks no streak."""
        totals: dict[tuple[str, ...], Totals] = {}
        for entry in self._entries.values():
            key = tuple(sorted(entry.house_rules))
            played, won, streak, longest, best, fewest, aided = totals.get(key, Totals())
            if isinstance(entry, _Win):
                won, streak = won + 1, streak + entry.in_streak
                longest = max(longest, streak)
                if entry.aided:
                    aided += 1
                else:
                    best = entry.seconds if best is None else min(best, entry.seconds)
                    fewest = entry.moves if fewest is None else min(fewest, entry.moves)
            elif not current or entry.id != current.id:
                streak = 0
            totals[key] = Totals(played + 1, won, streak, longest, best, fewest, aided)
        return totals
