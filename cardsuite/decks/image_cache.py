"""The drawings that the first frame needs, kept on disk so that the next start only reads them."""

import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QImage

from cardsuite.core.files import MEGABYTE
from cardsuite.decks.images import draw_svg

MOST_BYTES = 100 * MEGABYTE
_PIXELS = QImage.Format.Format_ARGB32_Premultiplied


class ImageCache:
    """Holds drawings of our own SVG files. Only the sizes asked for before `write` are cached.

    A file is named after its drawing and ends in a checksum, so a stale or torn one is never used.
    """

    def __init__(self) -> None:
        self._folder: Path | None = None
        self._sizes: set[tuple[int, int]] = set()
        self._unwritten: dict[Path, QImage] | None = None
        """None once the start is over."""
        self._lock = threading.Lock()

    def open(self, folder: Path) -> None:
        self._folder, self._unwritten = folder, {}

    def draw(self, content: bytes, size: QSize) -> QImage:
        """An SVG file's content at a size."""
        return self.image(content, size, lambda: draw_svg(content, size))

    def image(self, source: bytes, size: QSize, draw: Callable[[], QImage]) -> QImage:
        """What `draw` makes, which is of that size and follows from `source`. For any thread."""
        sides = width, height = size.width(), size.height()
        if self._unwritten is not None:
            self._sizes.add(sides)
        if not self._folder or sides not in self._sizes:
            return draw()
        name = f"{zlib.crc32(source):08x}-{len(source)}-{width}x{height}-{qVersion()}"
        with suppress(OSError):
            stored = (path := self._folder / name).read_bytes()
            pixels = memoryview(stored)[:-4]
            if len(pixels) == 4 * width * height and stored[-4:] == _checksum(pixels):
                return QImage(stored, width, height, _PIXELS).copy()
        image = draw()
        with self._lock:
            if self._unwritten is not None:
                self._unwritten[path] = QImage(image)
                return image
        _write(path, image)
        return image

    def write(self) -> None:
        """Store what the start drew, and drop the oldest files beyond the limit. For a thread."""
        with self._lock:
            images, self._unwritten = self._unwritten, None
        if not images or not self._folder:
            return
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            for path, image in images.items():
                _write(path, image)
            files, room = {path: path.stat() for path in self._folder.iterdir()}, MOST_BYTES
            for path in sorted(files, key=lambda path: -files[path].st_mtime):
                if (room := room - files[path].st_size) < 0:
                    path.unlink()


def _write(path: Path, image: QImage) -> None:
    converted = image.convertToFormat(_PIXELS)
    with suppress(OSError):
        pixels = b"" if converted.isNull() else bytes(converted.constBits())
        path.write_bytes(pixels + _checksum(pixels))


def _checksum(pixels: bytes | memoryview) -> bytes:
    return zlib.crc32(pixels).to_bytes(4)


IMAGE_CACHE = ImageCache()
