"""Opening a zip as a deck's files. Only those that are used are read, and none to disk."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, check_bytes, opened
from cardsuite.core.language import tr
from cardsuite.decks.readers.deck_files import DeckFiles, Entry, too_many_entries
from cardsuite.decks.readers.finding import MOST_ENTRIES, is_junk

_MARK = b"PK"
_ENCRYPTED = 1
_LARGEST_DIRECTORY = 3 * MEGABYTE
_DAMAGE = (
    BadZipFile,
    EOFError,
    NotImplementedError,
    OSError,
    OverflowError,
    ValueError,
    zlib.error,
)


class _DirectoryTooLargeError(Exception):
    pass


class _LimitedReader(io.BufferedReader):
    """`ZipFile` reads the directory in one piece, and makes an object of each of its entries."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _LARGEST_DIRECTORY:
            raise _DirectoryTooLargeError
        return super().read(size)


def is_zip(path: Path) -> bool:
    with opened(path) as file:
        return file.read(len(_MARK)) == _MARK or path.suffix.lower() == ".zip"


@contextmanager
def open_zip(path: Path) -> Iterator[DeckFiles]:
    with opened(path) as file, _archive(_LimitedReader(file)) as archive:
        entries = {}
        for entry in archive.infolist():
            inner = PurePosixPath(entry.filename.replace("\\", "/"))
            if inner.name and not inner.is_absolute() and not any(map(is_junk, inner.parts)):
                entries[str(inner)] = Entry(entry.file_size, partial(_unpack, archive, entry))
        if len(entries) > MOST_ENTRIES:
            raise too_many_entries()
        yield DeckFiles(path.stem, entries, None)


def _archive(file: _LimitedReader) -> ZipFile:
    start = file.read(len(_MARK))
    try:
        return ZipFile(file)
    except _DirectoryTooLargeError:
        raise too_many_entries() from None
    except _DAMAGE:
        reason = tr("it is cut short or damaged") if start == _MARK else tr("it is not a zip")
        raise BadInputError(reason if start else tr("it is empty")) from None


def _unpack(archive: ZipFile, entry: ZipInfo, most: int) -> bytes:
    check_bytes(entry.file_size, most)
    if entry.flag_bits & _ENCRYPTED:
        raise BadInputError(tr("it needs a password"))
    # `zipfile` unpacks the other methods without a bound, whatever size the entry declares.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadInputError(tr("it is packed by an unusual method: zip it again with Deflate"))
    try:
        with archive.open(entry) as file:
            return b"".join(iter(partial(file.read, MEGABYTE), b""))
    except _DAMAGE:
        raise BadInputError(tr("it is cut short or damaged")) from None
