"""Recorded hands as PHH files."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.poker.histories.writing import history_of
from cardsuite.poker.journal import Recorded


def file_name(recorded: Recorded) -> str:
    return f"{recorded.hand.variant.id}-{recorded.hand.number:04}.phh"


def export_hand(recorded: Recorded, path: Path) -> None:
    names = {seat: face.name for seat, face in recorded.faces.items()}
    try:
        path.write_text(history_of(recorded.hand, names), encoding="utf-8")
    except OSError as error:
        raise _cannot_write(path, error) from None


def export_hands(hands: Iterable[Recorded], parent: Path) -> tuple[Path, int]:
    """Write into a new folder, so that nothing is overwritten; return it, and how many."""
    folders = (parent / f"poker-hands-{number}" for number in count(1))
    try:
        (folder := next(each for each in folders if not each.exists())).mkdir()
    except OSError as error:
        raise _cannot_write(parent, error) from None
    written = 0
    for recorded in hands:
        export_hand(recorded, folder / file_name(recorded))
        written += 1
    return folder, written


def _cannot_write(path: Path, error: OSError) -> BadInputError:
    return BadInputError(tr("{path} cannot be written: {cause}", path=path, cause=error.strerror))
