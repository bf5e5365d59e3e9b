"""Writing tar.xz archives that reuse the compressed form of each large file.

Compressing the libraries takes minutes, and they are the same in both Linux packages and in the
next build. An xz stream is a row of independent blocks and an index, so blocks can be kept.
"""

import lzma
import os
import struct
import tarfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from pathlib import Path
from threading import Lock
from zlib import crc32

from cardsuite.core.writer import write_whole

LARGE = 200_000
"""Bytes from which a file has blocks of its own."""
LONGEST_BLOCK = 48 * 2**20

_FILTERS = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 6}]


def tar_xz(members: Mapping[str, Path], date: int, kept: Path) -> bytes:
    """An archive of files, folders and links by name, owned by root. Blocks are kept in `kept`."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return _joined(list(pool.map(partial(_compress, kept), _pieces(members, date))))


def _pieces(members: Mapping[str, Path], date: int) -> Iterator[tuple[bytes, bool]]:
    """The tar file in pieces, and whether each is worth keeping."""
    small = bytearray()
    for name, path in members.items():
        header, content = tarfile.TarInfo(name), b""
        header.mtime, header.uname, header.gname = date, "root", "root"
        header.mode = 0o755 if path.lstat().st_mode & 0o100 else 0o644
        if path.is_symlink():
            header.type, header.linkname = tarfile.SYMTYPE, str(path.readlink())
        elif path.is_dir():
            header.type = tarfile.DIRTYPE
        else:
            content = path.read_bytes()
        header.size = len(content)
        small += header.tobuf(tarfile.GNU_FORMAT)
        if len(content) < LARGE:
            small += content
        else:
            yield bytes(small), False
            small.clear()
            for start in range(0, len(content), LONGEST_BLOCK):
                yield content[start : start + LONGEST_BLOCK], True
        small += bytes(-len(content) % tarfile.BLOCKSIZE)
    yield bytes(small + bytes(2 * tarfile.BLOCKSIZE)), False


def _compress(kept: Path, piece: tuple[bytes, bool]) -> bytes:
    content, worth_keeping = piece
    path = kept / f"{sha256(content).hexdigest()}.xz"
    if path.exists():
        return path.read_bytes()
    stream = lzma.compress(content, check=lzma.CHECK_CRC32, filters=_FILTERS)
    if worth_keeping:
        with _writing:
            write_whole(path, stream)
    return stream


_writing = Lock()
"""Two files may be alike."""


def _joined(streams: list[bytes]) -> bytes:
    """One stream from many of one block each, as dpkg reads only the first stream of a file."""
    header, blocks, records = streams[0][:12], [], []
    for stream in streams:
        index_size = 4 * (struct.unpack("<I", stream[-8:-4])[0] + 1)
        blocks.append(stream[12 : -12 - index_size])
        # The index is a zero, a count of one, the block's record, padding and a checksum.
        records.append(stream[-12 - index_size + 2 : -16].rstrip(b"\0"))
    index = b"\0" + _number(len(records)) + b"".join(records)
    index += bytes(-len(index) % 4)
    footer = struct.pack("<I", len(index) // 4) + header[6:8]
    return b"".join([header, *blocks, index, _checksum(index), _checksum(footer), footer, b"YZ"])


def _checksum(content: bytes) -> bytes:
    return struct.pack("<I", crc32(content))


def _number(number: int) -> bytes:
    """Seven bits to a byte, the lowest first."""
    if number < 128:
        return bytes([number])
    return bytes([number % 128 + 128]) + _number(number // 128)
