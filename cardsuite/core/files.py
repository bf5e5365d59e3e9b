"""Reading a file that the player has named, which may be anything."""

from pathlib import Path

from cardsuite.core.errors import BadInputError

MEGABYTE = 2**20


def check_bytes(size: int, most: int, verb: str = "is larger than") -> None:
    if size > most:
        raise BadInputError(f"it {verb} {most // MEGABYTE} MB")


def read_file(path: Path, most: int) -> bytes:
    try:
        if not path.is_file():
            raise BadInputError("it is not a file" if path.exists() else "there is no such file")
        check_bytes(size := path.stat().st_size, most)
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise BadInputError(f"it cannot be read ({error.strerror})") from None
