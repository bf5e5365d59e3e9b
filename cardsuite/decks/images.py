"""Reading one picture file, safely. Reading releases the interpreter, so it suits a thread."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader

from cardsuite.core.errors import BadInputError
from cardsuite.decks.bmp import check_bmp

SUFFIXES = (".bmp", ".dib", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
MOST_BYTES = 32 * 2**20
MOST_PIXELS = 64_000_000
# No card is drawn larger than this, so a larger photograph need not stay in memory whole.
_LARGEST_KEPT = QSize(1420, 1920)


class Picture:
    """A picture held in memory, so that it outlasts a half-written or deleted file."""

    def __init__(self, content: bytes) -> None:
        if not content:
            raise BadInputError("it is empty")
        if content.startswith(b"BM"):
            check_bmp(content, MOST_PIXELS)
        buffer = QBuffer()
        reader = _reader(buffer, content)
        # Qt gives a top-down BMP a negative height.
        self.size = QSize(reader.size().width(), abs(reader.size().height()))
        if not reader.canRead() or self.size.isEmpty():
            raise BadInputError("it is not an image")
        self._vector = content if reader.format().startsWith(b"svg") else b""
        self._bitmap = QImage()
        if not self._vector:
            self._bitmap = _whole_bitmap(reader)
            self.size = self._bitmap.size()

    def scaled(self, size: QSize) -> QImage:
        """The picture at exactly this size. A small bitmap keeps crisp pixels when enlarged."""
        if self._vector:
            return draw_svg(self._vector, size)
        image, ignore = self._bitmap, Qt.AspectRatioMode.IgnoreAspectRatio
        times = -(-size.width() // image.width())
        if times > 1 and image.width() <= 200:
            image = image.scaled(image.size() * times, ignore)
        return image.scaled(size, ignore, Qt.TransformationMode.SmoothTransformation)


def read_picture(path: Path) -> Picture:
    try:
        if not path.is_file():
            raise BadInputError("it is not a file" if path.exists() else "there is no such file")
        if path.stat().st_size > MOST_BYTES:
            raise BadInputError(f"it is larger than {MOST_BYTES // 2**20} MB")
        return Picture(path.read_bytes())
    except OSError as error:
        raise BadInputError(f"it cannot be read ({error.strerror})") from None


def draw_svg(content: bytes, size: QSize) -> QImage:
    buffer = QBuffer()
    reader = _reader(buffer, content, b"svg")
    reader.setScaledSize(size)
    return reader.read()


def _reader(buffer: QBuffer, content: bytes, kind: bytes = b"") -> QImageReader:
    buffer.setData(QByteArray(content))
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    # Naming the format spares Qt from loading every image plugin to ask each in turn.
    reader = QImageReader(buffer, kind or (b"svg" if content.startswith(b"<svg") else b""))
    # Qt looks for the plugin under a lock, and reading the buffer then needs the interpreter's.
    # This call keeps the interpreter; one that gave it up could deadlock with another thread.
    reader.jumpToImage(0)
    return reader


def _whole_bitmap(reader: QImageReader) -> QImage:
    if reader.size().width() * reader.size().height() > MOST_PIXELS:
        raise BadInputError(f"it has more than {MOST_PIXELS // 10**6} megapixels")
    reader.setAutoTransform(True)
    image = reader.read()
    if image.isNull():
        raise BadInputError("it is cut short or damaged")
    if image.width() > _LARGEST_KEPT.width() or image.height() > _LARGEST_KEPT.height():
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.scaled(_LARGEST_KEPT, Qt.AspectRatioMode.KeepAspectRatio, smooth)
    return image
