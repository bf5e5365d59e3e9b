"""Writing recorded hands as PHH, whole or not at all."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from cardsuite.core.files import cannot_write
from cardsuite.core.writer import write_whole
from cardsuite.poker.histories.phh.writing import history_of
from cardsuite.poker.session.journal import RecordedHand
from cardsuite.poker.session.players import PICTURES


def export_hand(recorded: RecordedHand, path: Path) -> None:
    """Write a `.phh` file."""
    _write(path, [_history(recorded)])


def export_hands(hands: Iterable[RecordedHand], path: Path) -> int:
    """Write a `.phhs` file, with each hand under its number. Returns how many it holds."""
    written = 0

    def texts() -> Iterator[str]:
        nonlocal written
        for recorded in hands:
            yield table_of(recorded)
            written += 1

    _write(path, texts())
    return written


def table_of(recorded: RecordedHand, seen_by: int | None = None) -> str:
    """A hand as it stands in a `.phhs` file. With `seen_by`, it has only what that seat saw."""
    return f"[{recorded.hand.number}]\n{_history(recorded, seen_by)}\n"


def _history(recorded: RecordedHand, seen_by: int | None = None) -> str:
    names = {seat: face.name for seat, face in recorded.faces.items()}
    return history_of(
        recorded.hand,
        names,
        recorded.table,
        seen_by=seen_by,
        player=recorded.player,
        played=recorded.played,
        in_tournament=recorded.in_tournament,
        prizes=recorded.prizes,
        pictures={seat: f.picture for seat, f in recorded.faces.items() if f.picture in PICTURES},
    )


def _write(path: Path, texts: Iterable[str]) -> None:
    try:
        write_whole(path, map(str.encode, texts))
    except OSError as error:
        raise cannot_write(path, error) from None
