"""Finding and reading an event's sound: an opponent's own, then the player's, then ours."""

import random
import unicodedata
from array import array
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from stat import S_ISREG

from cardsuite.sound.audio_library import load_miniaudio
from cardsuite.sound.mixer import RATE


class Library:
    """The sound files. Folders are listed each time, so files may change while the program runs."""

    def __init__(self, player: Path, supplied: Path) -> None:
        self._player = player
        self._supplied = supplied

    def pick(self, event: str, voice: str = "") -> Sequence[int]:
        """The samples of one readable file, at random, from the first place that has any."""
        theirs, ours = _named(self._player, voice), _named(self._supplied / "voices", voice)
        for folders in (theirs, [self._player], ours, [self._supplied]):
            recordings = [path for folder in folders for path in _recordings(folder, event)]
            random.shuffle(recordings)
            for path in recordings:
                if samples := read_wav(path):
                    return samples
        return ()


def _recordings(folder: Path, event: str) -> Iterator[Path]:
    yield from _named(folder, f"{event}.wav")
    for inner in _named(folder, event):
        yield from (path for path in _entries(inner) if path.suffix.lower() == ".wav")


def _named(folder: Path, name: str) -> list[Path]:
    """A name may be any text, so it is compared with what is there and never made into a path."""
    wanted = _normalised(name)
    return [path for path in _entries(folder) if _normalised(path.name) == wanted] if name else []


def _normalised(name: str) -> str:
    # macOS may store an accented letter as two characters.
    return unicodedata.normalize("NFD", name).casefold()


def _entries(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


MOST_BYTES = 16 * 2**20
MOST_SECONDS = 20


def read_wav(path: Path) -> Sequence[int]:
    """The samples, or none if the file is broken, too large or too long."""
    try:
        status = path.stat()
        if S_ISREG(status.st_mode) and status.st_size <= MOST_BYTES:
            return _decoded(path, (status.st_mtime_ns, status.st_size))
    except OSError:
        pass
    return ()


@lru_cache(maxsize=64)
def _decoded(path: Path, _version: tuple[int, int]) -> Sequence[int]:
    miniaudio = load_miniaudio()
    samples = array("h")
    try:
        # In pieces, because a small file with a low sample rate can decode to gigabytes.
        stream = miniaudio.stream_memory(
            path.read_bytes(), nchannels=1, sample_rate=RATE, frames_to_read=16_384
        )
        with closing(stream):
            for piece in stream:
                samples.extend(piece)
                if len(samples) > MOST_SECONDS * RATE:
                    return ()
    except miniaudio.MiniaudioError:
        return ()
    return samples
