"""The player's picture on the table: keeping a copy of it, and reading that. Both suit a thread."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import read_file
from cardsuite.core.folders import Folders
from cardsuite.core.language import tr
from cardsuite.core.writer import write_whole
from cardsuite.decks.image_headers import header_of
from cardsuite.decks.images import MOST_PHOTOGRAPH_BYTES, read_bitmap, read_photograph
from cardsuite.table.felt import LIGHTEST, FeltSettings, PictureFelt, grey_of

_FORMAT = "cardsuite.felt 1"
_LARGEST = QSize(3840, 3840)
_BEHIND = QColor("#34383e")
"""What shows through a clear picture."""
_SAMPLES = 24


def copy_picture(path: Path, folders: Folders, kept: str) -> FeltSettings:
    """Store a dimmed copy of an image file, and delete all earlier copies but the `kept` one."""
    image = read_photograph(path, _LARGEST)
    copy = _covering(image, image.size())
    light = sorted(map(grey_of, _samples(copy, _SAMPLES)))[_SAMPLES**2 * 9 // 10]
    with QPainter(copy) as painter:
        painter.setOpacity(1 - LIGHTEST / max(light, LIGHTEST))
        painter.fillRect(copy.rect(), Qt.GlobalColor.black)
    copy.setText("Format", _FORMAT)
    copy.save(buffer := QBuffer(), "jpeg", 92)  # type: ignore[call-overload]
    content = bytes(buffer.data().data())
    name = sha256(content).hexdigest()[:16]
    try:
        write_whole(new := _path(name, folders), content)
    except OSError as error:
        fault = tr("its copy cannot be written ({cause})", cause=error.strerror)
        raise BadInputError(fault) from None
    for old in set(new.parent.glob("felt-*.jpg")) - {new, _path(kept, folders)}:
        with suppress(OSError):
            old.unlink()
    return FeltSettings(name, _samples(copy, 1)[0].name())


def read_picture(chosen: FeltSettings, folders: Folders, size: QSize) -> PictureFelt:
    """The middle of a stored copy, filling so many device pixels."""
    content = read_file(_path(chosen.picture, folders), MOST_PHOTOGRAPH_BYTES)
    _, width, height = header_of(content)
    enough = QSize(width, height).scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    picture = PictureFelt(chosen.colour)
    picture.image = _covering(read_bitmap(content, enough), size)
    return picture


def _covering(image: QImage, size: QSize) -> QImage:
    part = QRectF(whole := QRectF(image.rect()))
    part.setSize(QSizeF(size).scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatio))
    part.moveCenter(whole.center())
    result = QImage(size, QImage.Format.Format_RGB32)
    result.fill(_BEHIND)
    with QPainter(result) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(result.rect()), image, part)
    return result


def _samples(image: QImage, side: int) -> list[QColor]:
    small = image.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation)
    return [small.pixelColor(x, y) for x in range(side) for y in range(side)]


def _path(name: str, folders: Folders) -> Path:
    return folders.data / "pictures" / f"felt-{name}.jpg"
