"""Speech bubbles."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
)

from cardsuite.table.drawing import inset

_PAPER, _PAPER_FOOT, _INK, _EDGE = "#fffdf6", "#f6e9cb", "#2b1a20", "#5a3a26"
_WORDS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_SMALLEST_TEXT = 8
# Room for the edge and the shadow.
_MARGIN = 5


def paint_bubble(
    painter: QPainter, text: str, mouth: QPointF, within: QRectF, text_size: int
) -> None:
    """Paint a bubble that stays `within` a rectangle. `text_size` is in pixels.

    The tail ends at `mouth`, so a point on a portrait's rim keeps it off the face.
    """
    room = inset(within, _MARGIN)
    if not text or room.isEmpty():
        return
    font, words = _fitted(painter.font(), text, text_size, room.size())
    em = font.pixelSize()
    tip = QPointF(
        _clamped(mouth.x(), room.left(), room.right()),
        _clamped(mouth.y(), room.top(), room.bottom()),
    )
    body = _placed((words + _padding(em)).boundedTo(room.size()), tip, room, 1.1 * em)
    outline = _outline(body, tip, em)

    painter.save()
    painter.setClipRect(within, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for drop in (1.5, 2.5, 3.5):
        painter.fillPath(outline.translated(drop / 3, drop), QColor(10, 0, 10, 36))
    painter.setPen(QPen(QColor(_EDGE), _clamped(em / 11, 1.2, 2.4), j=Qt.PenJoinStyle.RoundJoin))
    paper = QLinearGradient(body.topLeft(), body.bottomLeft())
    paper.setStops([(0.3, QColor(_PAPER)), (1, QColor(_PAPER_FOOT))])
    painter.setBrush(paper)
    painter.drawPath(outline)
    painter.setFont(font)
    painter.setPen(QColor(_INK))
    spare = max(0, (body.width() - words.width()) / 2 - 0.5)
    painter.drawText(body.adjusted(spare, 0, -spare, 0), _WORDS, text)
    painter.restore()


def _clamped(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


def _padding(em: int) -> QSizeF:
    return QSizeF(1.8 * em, 1.1 * em)


def _fitted(base: QFont, text: str, text_size: int, room: QSizeF) -> tuple[QFont, QSizeF]:
    """The largest font that fits, and the size of the text when wrapped into even lines."""
    font = QFont(base)
    font.setWeight(QFont.Weight.DemiBold)
    for em in range(max(text_size, _SMALLEST_TEXT), _SMALLEST_TEXT - 1, -1):
        font.setPixelSize(em)
        metrics, space = QFontMetricsF(font), room - _padding(em)
        widest = max(em, min(16 * em, space.width()))
        length = metrics.horizontalAdvance(text)
        even = length / max(1, math.ceil(length / widest))
        widths = (min(widest, even + slack * em) for slack in (0.5, 1.5, 3, 16))
        sizes = (metrics.boundingRect(QRectF(0, 0, w, 0), _WORDS, text).size() for w in widths)
        words = min(sizes, key=lambda size: (size.height(), size.width()))
        if words.width() <= space.width() and words.height() <= space.height():
            break
    return font, words


def _placed(size: QSizeF, tip: QPointF, room: QRectF, gap: float) -> QRectF:
    """The bubble's place: between the tail's tip and the middle, or else wherever it fits."""
    inward = room.center() - tip
    across, down = inward.x() / room.width(), inward.y() / room.height()
    right, below = math.copysign(1, across), 1 if down > 0 else -1
    beside = QPointF(right * (size.width() / 2 + gap), below * size.height() * 0.3)
    over = QPointF(right * size.width() * 0.22, below * (size.height() / 2 + gap))

    def body(offset: QPointF) -> QRectF:
        corner = tip + offset - QPointF(size.width(), size.height()) / 2
        x = _clamped(round(corner.x()), room.left(), room.right() - size.width())
        y = _clamped(round(corner.y()), room.top(), room.bottom() - size.height())
        return QRectF(QPointF(x, y), size)

    offsets = (beside, over) if abs(across) > abs(down) else (over, beside)
    choices = [body(offset) for offset in offsets]
    clear = (each for each in choices if not inset(each, -gap / 2).contains(tip))
    return next(clear, choices[0])


def _outline(body: QRectF, tip: QPointF, em: int) -> QPainterPath:
    radius = min(0.9 * em, body.height() / 2, body.width() / 2)
    outline = QPainterPath()
    outline.addRoundedRect(body, radius, radius)
    if body.contains(tip):
        return outline
    half = 0.55 * em
    if body.left() <= tip.x() <= body.right():
        lean = math.copysign(0.8 * em, body.center().x() - tip.x())
        x = _clamped(tip.x() + lean, body.left() + radius + half, body.right() - radius - half)
        root = QPointF(x, _clamped(tip.y(), body.top() + 2, body.bottom() - 2))
        spread = QPointF(half, 0)
    else:
        y = _clamped(tip.y(), body.top() + radius + half / 2, body.bottom() - radius - half / 2)
        root = QPointF(_clamped(tip.x(), body.left() + half, body.right() - half), y)
        spread = QPointF(0, half)
    waist = root + (tip - root) * 0.45
    tail = QPainterPath(root - spread)
    tail.quadTo(waist - spread * 0.3, tip)
    tail.quadTo(waist + spread * 0.5, root + spread)
    tail.closeSubpath()
    return outline.united(tail)
