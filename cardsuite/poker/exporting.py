"""Recorded hands as PHH files."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr
from cardsuite.core.writer import retry_while_held, write_whole
from cardsuite.poker.histories.writing import history_of
from cardsuite.poker.session.journal import Recorded


def file_name(recorded: Recorded) -> str:
    return f"{recorded.hand.variant.id}-{recorded.hand.number:04}.phh"


def export_hand(recorded: Recorded, path: Path) -> None:
    try:
        write_whole(path, _history(recorded))
    except OSError as error:
        raise _cannot_write(path, error) from None


def export_hands(hands: Iterable[Recorded], parent: Path) -> tuple[Path, int]:
    """Write a new folder of hands, whole or not at all. Returns it, and how many it holds."""
    folders = (parent / f"poker-hands-{number}" for number in count(1))
    written = 0
    try:
        with TemporaryDirectory(prefix="unfinished-export-", dir=parent) as drafts:
            (draft := Path(drafts, "hands")).mkdir()
            for recorded in hands:
                (draft / file_name(recorded)).write_bytes(_history(recorded))
                written += 1
            folder = next(each for each in folders if not each.exists())
            retry_while_held(lambda: draft.rename(folder))
    except OSError as error:
        raise _cannot_write(parent, error) from None
    return folder, written


def _history(recorded: Recorded) -> bytes:
    names = {seat: face.name for seat, face in recorded.faces.items()}
    return history_of(recorded.hand, names, recorded.table).encode()


def _cannot_write(path: Path, error: OSError) -> BadInputError:
    return BadInputError(tr("{path} cannot be written: {cause}", path=path, cause=error.strerror))
