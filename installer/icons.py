"""The suite's icon in each system's format."""

import struct

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader, QImageWriter

from cardsuite.desktop.entry import ICON

SIZES = (16, 24, 32, 48, 64, 128, 256)
_APPLE_SIZES = {b"icp4": 16, b"icp5": 32, b"ic07": 128, b"ic08": 256, b"ic09": 512}
_APPLE_DOUBLES = {b"ic11": 32, b"ic12": 64, b"ic13": 256, b"ic14": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    reader, buffer = QImageReader(str(ICON)), QBuffer()
    reader.setScaledSize(QSize(size, size))
    if not QImageWriter(buffer, b"png").write(reader.read()):
        raise OSError(f"{ICON} cannot be drawn: {reader.errorString()}")
    return bytes(buffer.data().data())


def ico() -> bytes:
    pictures = [png(size) for size in SIZES]
    directory, start = struct.pack("<3H", 0, 1, len(SIZES)), 6 + 16 * len(SIZES)
    for size, picture in zip(SIZES, pictures, strict=True):
        side = size % 256  # Zero stands for 256.
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), start)
        start += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    sizes = _APPLE_SIZES | _APPLE_DOUBLES
    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in sizes.items()))
