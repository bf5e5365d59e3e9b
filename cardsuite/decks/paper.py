"""Finding a card's paper in a picture that has clear parts: its edges and its own corners."""

from typing import NamedTuple

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtGui import QImage, QPainter

_SOLID = bytes(alpha > 150 for alpha in range(256))
_LEAST_AREA = 0.5
_LEAST_SPAN = 0.95
_RADIUS_BY_GAP = 1 / (1 - 0.5**0.5)
"""A round corner's radius, for each pixel that its diagonal runs clear."""
_EDGE = 0.06
_PALE = bytes(range(240, 256))
_RGB = QImage.Format.Format_RGB32


class Paper(NamedTuple):
    area: QRect
    radius: float


def solid_area(image: QImage) -> QRect:
    """What is left without a clear margin or a shadow. It is empty if nothing is solid."""
    return _box(_alpha(image).translate(_SOLID), image.width())


def paper_of(image: QImage) -> Paper | None:
    """None if the solid part is small or is no rectangle, as with pips on nothing."""
    width, alpha = image.width(), _alpha(image)
    solid = alpha.translate(_SOLID)
    area = _box(solid, width)
    left, top, across, down = area.left(), area.top(), area.width(), area.height()
    if across * down < _LEAST_AREA * len(solid):
        return None
    rows = (solid[y * width : (y + 1) * width] for y in _middle(top, down))
    columns = (solid[x::width] for x in _middle(left, across))
    for lines, length in ((rows, across), (columns, down)):
        if any(len(line.strip(b"\0")) < _LEAST_SPAN * length for line in lines):
            return None

    def gap(x: int, y: int, step: int) -> float:
        clear = 0.0
        for place in range(min(across, down) // 4):
            pixel = alpha[y * width + x + place * step]
            clear += 1 - pixel / 255
            if _SOLID[pixel]:
                break
        return clear

    right, bottom = area.right(), area.bottom()
    corners = (
        (left, top, width + 1),
        (right, top, width - 1),
        (left, bottom, 1 - width),
        (right, bottom, -1 - width),
    )
    return Paper(area, max(gap(*corner) for corner in corners) * _RADIUS_BY_GAP)


def is_clear(image: QImage) -> bool:
    return image.hasAlphaChannel() and not _alpha(image).strip(b"\0")


def is_blank(image: QImage) -> bool:
    """Whether it would show as plain paper, at most with a line round its edge."""
    across, down = round(image.width() * _EDGE), round(image.height() * _EDGE)
    inner = QImage(image.size().shrunkBy(QMargins(across, down, across, down)), _RGB)
    inner.fill(Qt.GlobalColor.white)
    with QPainter(inner) as painter:
        painter.drawImage(-across, -down, image)
    return not bytes(inner.constBits()).strip(_PALE)


def _alpha(image: QImage) -> bytes:
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    padded, pitch = bytes(alpha.constBits()), alpha.bytesPerLine()
    return b"".join(padded[row : row + alpha.width()] for row in range(0, len(padded), pitch))


def _box(solid: bytes, width: int) -> QRect:
    if 1 not in solid:
        return QRect()
    top, bottom = solid.find(1) // width, solid.rfind(1) // width
    left = next(x for x in range(width) if 1 in solid[x::width])
    right = next(x for x in reversed(range(width)) if 1 in solid[x::width])
    return QRect(left, top, right + 1 - left, bottom + 1 - top)


def _middle(start: int, length: int) -> range:
    """Some lines across the part that no corner reaches."""
    return range(start + length // 3, start + length * 2 // 3, max(length // 30, 1))
