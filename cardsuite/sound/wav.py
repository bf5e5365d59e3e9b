"""Reading a WAV file as the mixer's samples."""

from array import array
from collections.abc import Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from stat import S_ISREG

from cardsuite.sound.mixer import RATE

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
    import miniaudio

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
