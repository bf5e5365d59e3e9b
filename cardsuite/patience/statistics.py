"""Statistics, worked out from a ledger with one line for each attempt.

Writing a line again changes nothing, so a kill between saving the game and saving the ledger
cannot count a game twice, and a game that is reopened stops counting as lost.
"""

from typing import NamedTuple

from cardsuite.core.documents import Document, Format, count_field, field, list_field
from cardsuite.core.storage import Store
from cardsuite.patience.declaration import Patience
from cardsuite.patience.saves import Attempt

FORMAT = Format("cardsuite.patience-statistics", 2, "statistics file")


class Tally(NamedTuple):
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


def _lines(document: Document) -> dict[str, Document]:
    lines = list_field(document, "attempts", dict)
    for line in lines:
        list_field(line, "house_rules", str)
        if field(line, "won", bool):
            count_field(line, "seconds")
            count_field(line, "moves")
            field(line, "aided", bool)
            if field(document, "version", int) == 1:
                line["in_streak"] = True  # Aided wins counted then, and a streak is not taken away.
            field(line, "in_streak", bool)
    return {field(line, "id", str): line for line in lines}


class Ledger:
    """One game's attempts, in the order in which they were begun or, if won, finished."""

    def __init__(self, store: Store, game: Patience) -> None:
        self._store = store
        self._path = store.folders.data / "statistics" / f"{game.id}.json"
        self._lines = store.load(self._path, FORMAT, _lines) or {}

    def record(self, attempt: Attempt) -> None:
        """Enter an attempt once it is begun, and again when it is first won."""
        won, line = attempt.won, self._lines.get(attempt.id)
        if not attempt.begun or (line and (line["won"] or not won)):
            return
        line = {
            "id": attempt.id,
            "deal": attempt.number,
            "house_rules": list(attempt.house_rules),
            "won": won,
        }
        if won:
            line |= {"seconds": attempt.milliseconds // 1000, "moves": attempt.history.moves}
            line |= {"aided": attempt.aided, "in_streak": not attempt.aided}
        self._lines.pop(attempt.id, None)
        self._lines[attempt.id] = line
        self._store.save(self._path, FORMAT, {"attempts": list(self._lines.values())})

    def has_counted(self, attempt: Attempt) -> bool:
        return attempt.id in self._lines

    def has_won(self, attempt: Attempt) -> bool:
        return bool(self._lines.get(attempt.id, {}).get("won"))

    def tallies(self, current: Attempt | None) -> dict[tuple[str, ...], Tally]:
        """The figures for each set of house rules. The attempt on the table breaks no streak."""
        tallies: dict[tuple[str, ...], Tally] = {}
        for id, line in self._lines.items():
            key = tuple(sorted(line["house_rules"]))
            played, won, streak, longest, best, fewest, aided = tallies.get(key, Tally())
            if line["won"]:
                won, streak = won + 1, streak + line["in_streak"]
                longest = max(longest, streak)
                aided += line["aided"]
                if not line["aided"]:
                    best = line["seconds"] if best is None else min(best, line["seconds"])
                    fewest = line["moves"] if fewest is None else min(fewest, line["moves"])
            elif not current or id != current.id:
                streak = 0
            tallies[key] = Tally(played + 1, won, streak, longest, best, fewest, aided)
        return tallies
