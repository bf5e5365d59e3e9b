"""Checking a BMP before Qt reads it: Qt accepts one that is cut short, and believes any size."""

import struct

from cardsuite.core.errors import BadInputError

_OS2_HEADER = 12
_RUN_LENGTH = (1, 2)


def check_bmp(content: bytes, most_pixels: int) -> None:
    try:
        start, header = struct.unpack_from("<II", content, 10)
        if header == _OS2_HEADER:
            width, height, _, bits = struct.unpack_from("<HHHH", content, 18)
            compression = packed = 0
        else:
            width, height, _, bits, compression, packed = struct.unpack_from("<iiHHII", content, 18)
    except struct.error:
        raise BadInputError("it is cut short") from None
    if width <= 0 or height == 0 or bits not in (1, 2, 4, 8, 16, 24, 32):
        raise BadInputError("it is not an image")
    if width * abs(height) > most_pixels:
        raise BadInputError(f"it has more than {most_pixels // 10**6} megapixels")
    if compression in _RUN_LENGTH:
        whole = len(content) >= start + packed if packed else b"\0\1" in content[-4:]
    else:
        # Some programs leave out the padding of the last row.
        row, padded = (width * bits + 7) // 8, (width * bits + 31) // 32 * 4
        whole = len(content) >= start + padded * (abs(height) - 1) + row
    if not whole:
        raise BadInputError("it is cut short")
