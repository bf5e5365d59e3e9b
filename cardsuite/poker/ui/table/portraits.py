"""The players' faces: those that are supplied, and copies of the player's own pictures."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QImage, QPainter, QPixmap

from cardsuite.core.errors import BadInputError
from cardsuite.core.files import MEGABYTE, read_file
from cardsuite.core.folders import RESOURCES, Folders
from cardsuite.core.language import tr
from cardsuite.core.memos import memo
from cardsuite.core.writer import write_whole
from cardsuite.decks.images import draw_svg, read_bitmap, read_photograph
from cardsuite.poker.session.players import PICTURES, STRANGER, is_own_picture

_FORMAT = "cardsuite.picture 1"
_COPY = QSize(256, 256)
_BEHIND = QColor("#8894a2")
"""What shows through a clear picture. Both black and white stand out against it."""


@memo(40)
def portrait(picture: str, side: int, folders: Folders | None = None) -> QImage:
    """A face in a circle, so many device pixels across. One that is missing is the Stranger's."""
    circle = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    circle.fill(0)
    with QPainter(circle) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(_face(picture, circle.size(), folders)))
        painter.drawEllipse(circle.rect())
    return circle


def portrait_icon(picture: str, side: int, ratio: float, folders: Folders | None = None) -> QIcon:
    """For a list, so many logical pixels across."""
    return QIcon(QPixmap.fromImage(portrait(picture, round(side * ratio), folders)))


def copy_picture(path: Path, folders: Folders) -> str:
    """Store a small square copy of an image file, and return its name. It suits a thread."""
    image = read_photograph(path, _COPY * 6)
    side = min(image.width(), image.height())
    # In an upright photograph the face is above the middle.
    square = QRect((image.width() - side) // 2, (image.height() - side) // 4, side, side)
    copy = QImage(_COPY, QImage.Format.Format_RGB32)
    copy.fill(_BEHIND)
    with QPainter(copy) as painter:
        painter.drawImage(0, 0, _scaled(image.copy(square), _COPY))
    copy.setText("Format", _FORMAT)
    copy.save(buffer := QBuffer(), "png")  # type: ignore[call-overload]
    content = bytes(buffer.data().data())
    picture = f"own-{sha256(content).hexdigest()[:16]}"
    try:
        write_whole(_copy_path(picture, folders), content)
    except OSError as error:
        fault = tr("its copy cannot be written ({cause})", cause=error.strerror)
        raise BadInputError(fault) from None
    portrait.cache_clear()
    return picture


def _face(picture: str, size: QSize, folders: Folders | None) -> QImage:
    if folders and is_own_picture(picture):
        with suppress(BadInputError):
            content = read_file(_copy_path(picture, folders), MEGABYTE)
            return _scaled(read_bitmap(content, _COPY), size)
    supplied = picture if picture in PICTURES else STRANGER
    return draw_svg((RESOURCES / f"portraits/{supplied}.svg").read_bytes(), size)


def _copy_path(picture: str, folders: Folders) -> Path:
    return folders.data / "pictures" / f"{picture}.png"


def _scaled(image: QImage, size: QSize) -> QImage:
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
