"""Opening a zip as a deck's files. Nothing is unpacked to disk."""

import io
import zlib
from functools import partial
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, check_bytes
from cardsuite.core.language import tr
from cardsuite.decks.readers.bundle import Bundle
from cardsuite.decks.readers.finding import is_litter
from cardsuite.decks.readers.headers import occurrences
from cardsuite.decks.readers.limits import MOST_UNPACKED, check_entries

_ENTRY_MARK = b"PK\1\2"
_ENCRYPTED = 1
_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error)


def open_zip(name: str, content: bytes) -> Bundle:
    # Counted before `ZipFile` makes an object of each.
    check_entries(occurrences(content, _ENTRY_MARK))
    try:
        archive = ZipFile(io.BytesIO(content))
    except _DAMAGE:
        zipped = content.startswith(b"PK")
        reason = tr("it is cut short or damaged") if zipped else tr("it is not a zip")
        raise BadInputError(reason if content else tr("it is empty")) from None
    entries = archive.infolist()
    check_bytes(sum(entry.file_size for entry in entries), MOST_UNPACKED, unpacked=True)
    readers = {}
    for entry in entries:
        path = PurePosixPath(entry.filename.replace("\\", "/"))
        if path.name and not path.is_absolute() and not any(map(is_litter, path.parts)):
            readers[str(path)] = partial(_unpack, archive, entry)
    return Bundle(name, readers, None)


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
