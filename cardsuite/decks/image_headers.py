"""Learning a picture's format and size, and that it is all there, without decoding it."""

import struct
from typing import NamedTuple

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE
from cardsuite.core.language import tr

MOST_PIXELS = 64_000_000
GZIP = b"\x1f\x8b"
NO_IMAGE = tr("it is not an image in BMP, PNG, JPEG, GIF, WebP or SVG form")
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SCAN = 0xDA
_DEEP_COLOUR = (b"\x10\2", b"\x10\4", b"\x10\6")
"""A PNG's depth and colour type, where Qt takes eight bytes for a pixel."""
_MOST_DEEP_PIXELS = MOST_PIXELS // 2
"""Qt decodes no image that would take more than 256 MB."""
_OS2_HEADER = 12
_RUN_LENGTH = (1, 2)
_END_OF_ROW, _END_OF_PICTURE, _JUMP = range(3)


class Header(NamedTuple):
    kind: bytes
    """Qt's name for the format."""
    width: int
    height: int

    @property
    def pixels(self) -> int:
        return self.width * self.height


def is_vector(content: bytes) -> bool:
    """Whether this starts as an SVG does, packed or in any encoding."""
    return (
        content.startswith(GZIP)
        or content[:999].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] == b"<"
    )


def header_of(content: bytes) -> Header:
    """The header of a bitmap that is whole and within the limit. Any other is refused."""
    if not content:
        raise BadInputError(tr("it is empty"))
    start = next((start for start in _FORMATS if start.startswith(content[: len(start)])), None)
    if start is None:
        raise BadInputError(NO_IMAGE)
    kind, measure = _FORMATS[start]
    try:
        width, height, whole = measure(content)
    except (struct.error, IndexError):
        raise BadInputError(tr("it is cut short")) from None
    if width <= 0 or height <= 0:
        raise BadInputError(NO_IMAGE)
    if width * height > MOST_PIXELS:
        raise BadInputError(tr("it has more than {most} megapixels", most=MOST_PIXELS // 10**6))
    if kind == b"png" and content[24:26] in _DEEP_COLOUR and width * height > _MOST_DEEP_PIXELS:
        most = _MOST_DEEP_PIXELS // 10**6
        raise BadInputError(tr("it has more than {most} megapixels of 16-bit colour", most=most))
    if not whole:
        raise BadInputError(tr("it is cut short"))
    return Header(kind, width, height)


def _occurrences(content: bytes, mark: bytes, start: int = 0) -> int:
    """`bytes.count`, in steps short enough to let other threads run."""
    steps = range(start, len(content), MEGABYTE)
    return sum(content.count(mark, step, step + MEGABYTE + len(mark) - 1) for step in steps)


def _png(content: bytes) -> tuple[int, int, bool]:
    width, height = struct.unpack_from(">II", content, 16)
    return width, height, _occurrences(content, b"IEND\xaeB`\x82") > 0


def _jpeg(content: bytes) -> tuple[int, int, bool]:
    place, width, height = 2, 0, 0
    while content[place : place + 2] != bytes((0xFF, _JPEG_SCAN)):
        marker = content[place + 1]
        if content[place] != 0xFF or marker in (0, 0xFF):
            place += 1
            continue
        if marker in _JPEG_FRAMES and not width:
            height, width = struct.unpack_from(">HH", content, place + 5)
        place += 2 + struct.unpack_from(">H", content, place + 2)[0]
    return width, height, _occurrences(content, b"\xff\xd9", place) > 0


def _gif(content: bytes) -> tuple[int, int, bool]:
    def palette(flags: int) -> int:
        return 6 << (flags & 7) if flags & 0x80 else 0

    width, height, flags = struct.unpack_from("<HHB", content, 6)
    place, pictured = 13 + palette(flags), False
    while (block := content[place : place + 1]) in (b"!", b","):
        if block == b",":
            across, down, flags = struct.unpack_from("<HHB", content, place + 5)
            width, height, pictured = max(width, across), max(height, down), True
            place += 9 + palette(flags)
        place += 2
        while content[place]:
            place += content[place] + 1
        place += 1
    return width, height, pictured


def _webp(content: bytes) -> tuple[int, int, bool]:
    length, form = struct.unpack_from("<I8s", content, 4)
    width = height = 0
    if form == b"WEBPVP8X":
        sides = struct.unpack_from("3s3s", content, 24)
        width, height = (int.from_bytes(side, "little") + 1 for side in sides)
    elif form == b"WEBPVP8L":
        (bits,) = struct.unpack_from("<I", content, 21)
        width, height = (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    elif form == b"WEBPVP8 ":
        width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", content, 26))
    return width, height, len(content) >= length + 8


def _bmp(content: bytes) -> tuple[int, int, bool]:
    """The width, the height, and whether it is whole: Qt accepts a BMP that is cut short."""
    start, header = struct.unpack_from("<II", content, 10)
    if header == _OS2_HEADER:
        width, height, _, bits = struct.unpack_from("<HHHH", content, 18)
        compression = packed = 0
    else:
        width, height, _, bits, compression, packed = struct.unpack_from("<iiHHII", content, 18)
    if bits not in (1, 2, 4, 8, 16, 24, 32):
        raise BadInputError(tr("it is not an image"))
    height = abs(height)
    if compression in _RUN_LENGTH:
        whole = 0 < packed <= len(content) - start or _runs_end(content, start, bits, height)
    else:
        # Some programs leave out the padding of the last row.
        row, padded = (width * bits + 7) // 8, (width * bits + 31) // 32 * 4
        whole = len(content) >= start + padded * (height - 1) + row
    return width, height, whole


def _runs_end(content: bytes, place: int, bits: int, rows: int) -> bool:
    while rows > 0 and place + 2 <= len(content):
        repeats, code = content[place], content[place + 1]
        place += 2
        if repeats:
            continue
        if code == _END_OF_PICTURE:
            return True
        if code == _END_OF_ROW:
            rows -= 1
        else:
            place += 2 if code == _JUMP else (code * bits + 15) // 16 * 2
    return rows <= 0


_FORMATS = {
    b"BM": (b"bmp", _bmp),
    b"\x89PNG": (b"png", _png),
    b"\xff\xd8": (b"jpeg", _jpeg),
    b"GIF8": (b"gif", _gif),
    b"RIFF": (b"webp", _webp),
}
