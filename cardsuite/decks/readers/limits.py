"""How large a deck may be, and reading a file within that."""

from pathlib import Path

from cardsuite.core.errors import BadInputError

MEGABYTE = 2**20
MOST_BYTES = 32 * MEGABYTE
MOST_UNPACKED = 256 * MEGABYTE
MOST_PIXELS = 64_000_000
MOST_ENTRIES = 1000
MOST_TEXT = MEGABYTE


def check_bytes(size: int, most: int = MOST_BYTES, verb: str = "is larger than") -> None:
    if size > most:
        raise BadInputError(f"it {verb} {most // MEGABYTE} MB")


def check_entries(count: int) -> None:
    if count > MOST_ENTRIES:
        raise BadInputError(f"it has more than {MOST_ENTRIES:,} entries")


def read_file(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        if not path.is_file():
            raise BadInputError("it is not a file" if path.exists() else "there is no such file")
        check_bytes(size := path.stat().st_size, most)
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise BadInputError(f"it cannot be read ({error.strerror})") from None
