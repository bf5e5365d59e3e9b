"""Reading one picture file, safely. Reading releases the GIL, so it suits a thread."""

import threading
import time
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, read_file
from cardsuite.core.language import tr
from cardsuite.decks.image_headers import NO_IMAGE, header_of, is_vector
from cardsuite.decks.paper import is_clear, paper_of

# No card is drawn larger than these, so a larger photograph need not stay in memory whole.
LARGEST_BACK = QSize(1065, 1440)
LARGEST_FACE = QSize(600, 900)
MOST_PHOTOGRAPH_BYTES = 100 * MEGABYTE
_WIDEST_CRISP = 200
_GIL_PAUSE = 0.0002
_FINDING_PLUGIN = threading.Lock()


class Picture:
    """A picture held in memory, so that it outlasts a half-written or deleted file.

    An SVG is drawn in this process, so it must be one of ours: `read_deck` takes anyone's.
    """

    def __init__(self, content: bytes | QImage) -> None:
        self._vector = b""
        if isinstance(content, bytes) and is_vector(content):
            buffer = QBuffer()
            self._vector, self.size = content, _reader(buffer, content, b"svg").size()
            if self.size.isEmpty():
                raise BadInputError(NO_IMAGE)
            return
        image = read_bitmap(content, LARGEST_BACK) if isinstance(content, bytes) else content
        clear, solid = QImage.Format.Format_ARGB32_Premultiplied, QImage.Format.Format_RGB32
        self._bitmap = image.convertToFormat(clear if image.hasAlphaChannel() else solid)
        self.size = image.size()

    def scaled(self, size: QSize) -> QImage:
        """The picture at exactly this size. A small bitmap keeps crisp pixels when enlarged."""
        if self._vector:
            return draw_svg(self._vector, size)
        # Qt's briefest releases of the GIL restart a waiting thread's timer without
        # letting it in, so a run of these calls would shut the window out.
        time.sleep(_GIL_PAUSE)
        image, ignore = self._bitmap, Qt.AspectRatioMode.IgnoreAspectRatio
        across, down = -(-size.width() // image.width()), -(-size.height() // image.height())
        if max(across, down) > 1 and image.width() <= _WIDEST_CRISP:
            image = image.scaled(image.width() * across, image.height() * down, ignore)
        return image.scaled(size, ignore, Qt.TransformationMode.SmoothTransformation)


def card_picture(image: QImage) -> Picture:
    """One card, without any clear margin or shadow around its paper."""
    if is_clear(image):
        raise BadInputError(tr("it shows nothing"))
    paper = paper_of(image) if image.hasAlphaChannel() else None
    return Picture(image.copy(paper.area) if paper else image)


def read_bitmap(content: bytes, largest: QSize, exactly: bool = False) -> QImage:
    """The image, shrunk if need be to fit in `largest`, or to be `exactly` that."""
    kind, width, height = header_of(content)
    buffer, size = QBuffer(), QSize(width, height)
    reader = _reader(buffer, content, kind)
    reader.setAutoTransform(True)
    if size.boundedTo(largest) != size:
        # The reader shrinks without the GIL, which `QImage.scaled` would hold.
        size.scale(largest, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(largest if exactly else size.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        raise BadInputError(tr("it is cut short or damaged"))
    return image


def read_photograph(path: Path, largest: QSize) -> QImage:
    """A player's own picture, upright and in the screen's colours."""
    try:
        image = read_bitmap(read_file(path, MOST_PHOTOGRAPH_BYTES), largest)
    except BadInputError as error:
        formats = tr("it is not an image in JPEG, PNG, WebP, GIF or BMP form")
        raise BadInputError(formats if str(error) == NO_IMAGE else str(error)) from None
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    return image


def draw_svg(content: bytes, size: QSize) -> QImage:
    buffer = QBuffer()
    reader = _reader(buffer, content, b"svg")
    reader.setScaledSize(size)
    return reader.read()


def _reader(buffer: QBuffer, content: bytes, kind: bytes) -> QImageReader:
    buffer.open(QBuffer.OpenModeFlag.ReadWrite)
    # Copying holds the GIL, so it is done in steps.
    for start in range(0, len(content), MEGABYTE):
        buffer.write(content[start : start + MEGABYTE])
    buffer.seek(0)
    # Naming the format spares Qt from loading every image plugin to ask each in turn.
    reader = QImageReader(buffer, kind)
    # Qt looks for the plugin under a lock, and reading the buffer then needs the GIL.
    # This call keeps the GIL; one that gave it up could deadlock with another thread.
    # A collection of garbage within it may still let another thread in, which must then wait
    # at a lock of Python's and not at Qt's.
    with _FINDING_PLUGIN:
        reader.jumpToImage(0)
    return reader
