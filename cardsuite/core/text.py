"""Reading text files that people have written, however their editor saved them."""

import re
from collections.abc import Iterator
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from typing import BinaryIO

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, read_file
from cardsuite.core.language import tr

BLOCK = 2**16
_MISREAD_MARK = "ï»¿"
"""UTF-8's byte order mark, read as Western."""
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_ILLEGIBLE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"


def decode(content: bytes) -> str:
    """Unicode in any form, or else the Western Windows code page, with plain line ends."""
    text = content.decode(_encoding(content), "replace")
    text = text.removeprefix(_MISREAD_MARK).lstrip("\ufeff")
    return text.rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(file: BinaryIO) -> str:
    """As `decode` would tell it, from the first part of a file that is not plain ASCII."""
    for number, block in enumerate(iter(partial(file.read, BLOCK), b"")):
        if not block.isascii() or (not number and 0 in block):
            return _encoding(block + file.read(1024))  # The block may end in mid-character.
    return "utf-8"


def text_blocks(file: BinaryIO, encoding: str, position: int = 0) -> Iterator[tuple[int, str]]:
    """A large file's text, `BLOCK` characters at a time, each with its `position`.

    Line ends are plain. A byte order mark, of which joined files have several, is left blank.
    """
    with TextIOWrapper(file, encoding, "replace") as text:
        text.seek(position)
        while block := text.read(BLOCK):
            yield position, block.replace("\ufeff", " ").replace(_MISREAD_MARK, "   ")
            position = text.tell()


def _encoding(content: bytes) -> str:
    from chardet import detect

    sample = content.rstrip(b"\x1a\0")  # DOS ends a file with these, which would pass for binary.
    if 0 in sample:  # That may have cut a wide character in half.
        sample = sample[: len(sample) // 4 * 4]
    found = detect(sample, include_encodings=_ENCODINGS, max_bytes=len(sample) + 1)
    return found["encoding"] or "utf-8"


def legible(name: str) -> str:
    """Without what breaks a line or turns the text round. Persian and emoji need their joiners."""
    return re.sub(_ILLEGIBLE, "", name)


def read_section(path: Path, name: str) -> dict[str, str]:
    """An INI section's values by their keys in small letters. Of a repeated key, the first counts.

    This reads as Windows does, which is laxer than configparser.
    A comment may follow a number, but not text, where it could be part of a name.
    """
    values: dict[str, str] = {}
    inside = found = False
    for line in map(str.strip, decode(read_file(path, MEGABYTE)).split("\n")):
        if line.startswith("["):
            inside = line[1:].partition("]")[0].casefold().split() == name.casefold().split()
            found |= inside
        elif inside and "=" in line and not line.startswith((";", "#")):
            key, _, value = map(str.strip, line.partition("="))
            if number := re.match(r"\d+(?=\s*;|\s+#)", value):
                value = number[0]
            in_quotes = len(value) > 1 and value[0] == value[-1] and value[0] in "\"'"
            values.setdefault(key.casefold(), value[1:-1] if in_quotes else value)
    if not found:
        raise BadInputError(tr("it has no section [{name}]", name=name))
    return values


def desktop_keys(text: str, heading: str) -> dict[str, str]:
    """A `.desktop` file's entries. Keys are in lower case, and those under `heading` win."""
    own: dict[str, str] = {}
    others: dict[str, str] = {}
    group = others
    for line in map(str.strip, text.split("\n")):
        key, equals, value = line.partition("=")
        if line.startswith("["):
            group = own if heading in line.lower() else others
        elif equals:
            group[key.strip().lower()] = value.strip().replace("\\s", " ")
    return others | own
