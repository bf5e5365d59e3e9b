"""What Qt lacks for BMP: it accepts one that is cut short, believes any size, writes no alpha."""

import struct

from cardsuite.core.errors import BadInputError
from cardsuite.core.language import tr

_OS2_HEADER = 12
_RUN_LENGTH = (1, 2)
_END_OF_ROW, _END_OF_PICTURE, _JUMP = range(3)


def measure_bmp(content: bytes) -> tuple[int, int, bool]:
    """The width, the height, and whether all the pixels are there."""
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


def bmp_with_alpha(width: int, height: int, pixels: bytes) -> bytes:
    """Qt writes none. `pixels` are blue, green, red and alpha, from the bottom row up."""
    masks = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
    header = struct.pack(
        "<IiiHHII16x4I4s48x", 108, width, height, 1, 32, 3, len(pixels), *masks, b"BGRs"
    )
    start = 14 + len(header)
    return b"BM" + struct.pack("<I4xI", start + len(pixels), start) + header + pixels
