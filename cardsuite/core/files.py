"""Reading a file that the player has named, which may be anything."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, FileIO
from pathlib import Path

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr

MEGABYTE = 2**20


def check_bytes(size: int, most: int, *, unpacked: bool = False) -> None:
    if size > most:
        fault = (
            tr("it unpacks to more than {most} MB")
            if unpacked
            else tr("it is larger than {most} MB")
        )
        raise BadInputError(fault.format(most=most // MEGABYTE))


def cannot_write(path: object, error: OSError) -> BadInputError:
    return BadInputError(tr("{path} cannot be written: {cause}", path=path, cause=error.strerror))


def can_name_file(text: str) -> bool:
    """For any other text, the system's calls raise ValueError and not OSError."""
    try:
        return b"\0" not in os.fsencode(text)
    except UnicodeError:
        return False


@contextmanager
def opened(path: Path) -> Iterator[FileIO]:
    """The file, for reading. A pipe or a device, which may never end, is refused."""
    try:
        if not path.is_file():
            raise BadInputError(
                tr("it is not a file") if path.exists() else tr("there is no such file")
            )
        with path.open("rb", buffering=0) as file:
            yield file
    except OSError as error:
        raise BadInputError(tr("it cannot be read ({cause})", cause=error.strerror)) from None


def read_file(path: Path, most: int) -> bytes:
    with opened(path) as file:
        check_bytes(size := path.stat().st_size, most)
        return BufferedReader(file).read(size)
