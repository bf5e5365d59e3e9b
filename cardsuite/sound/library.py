"""Finding an event's sound: an opponent's own, then the player's, then ours."""

import random
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from cardsuite.sound.wav import read_wav


class Library:
    """Looks in the folders afresh each time, so files may come and go while the program runs."""

    def __init__(self, player: Path, supplied: Path) -> None:
        self._player = player
        self._supplied = supplied

    def pick(self, event: str, voice: str = "") -> Sequence[int]:
        """The samples of one readable take, at random, from the first level that has any."""
        theirs, ours = _named(self._player, voice), _named(self._supplied / "voices", voice)
        for folders in (theirs, [self._player], ours, [self._supplied]):
            takes = [take for folder in folders for take in _takes(folder, event)]
            random.shuffle(takes)
            for take in takes:
                if samples := read_wav(take):
                    return samples
        return ()


def _takes(folder: Path, event: str) -> Iterator[Path]:
    yield from _named(folder, f"{event}.wav")
    for inner in _named(folder, event):
        yield from (path for path in _entries(inner) if path.suffix.lower() == ".wav")


def _named(folder: Path, name: str) -> list[Path]:
    """A name may be any text, so it is compared with what is there and never made into a path."""
    wanted = _plain(name)
    return [path for path in _entries(folder) if _plain(path.name) == wanted] if name else []


def _plain(name: str) -> str:
    # macOS may store an accented letter as two characters.
    return unicodedata.normalize("NFD", name).casefold()


def _entries(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []
