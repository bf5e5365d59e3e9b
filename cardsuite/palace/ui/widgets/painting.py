"""The Palace's colours, and painting its panels, headings, signs, meters and pictures."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen, QRadialGradient

from cardsuite.core.folders import RESOURCES
from cardsuite.core.memos import memo
from cardsuite.decks.images import draw_svg
from cardsuite.poker.ui.api import portrait
from cardsuite.table.drawing import CENTRE, Align, blend, inset, rounded, write

IVORY, MUTED, GOLD, INK, WARNING = "#fbf4e2", "#d2c5ad", "#ffd97a", "#2a1704", "#ffb0a6"
METAL = ("#fff0b8", "#e2b04e", "#9a6a1e", "#d9a848")
VELVETS = {1: "#4a1219", 2: "#0a3a2e", 3: "#1b2160"}
LETTERING = QColor("#fff0c8")
PRIZE_PICTURES = RESOURCES / "palace/prizes"
_SERIFS = ["Georgia", "Palatino Linotype", "Noto Serif", "DejaVu Serif"]
_SMALLEST_LETTERS = 7


def paint_panel(painter: QPainter, rect: QRectF, velvet: str) -> None:
    """Tinted glass in a gilt frame."""
    frame, cloth = inset(rect, 8), QColor(velvet)
    for reach in (8, 5, 2):
        rounded(painter, inset(frame, -reach), 20 + reach, QColor(0, 0, 0, 40))
    top, foot = cloth.darker(115), cloth.darker(300)
    top.setAlpha(238)
    foot.setAlpha(238)
    rounded(painter, frame, 20, blend(frame, top, foot), QPen(blend(frame, *METAL), 5))
    rounded(painter, inset(frame, 9), 12, None, QPen(QColor(255, 217, 122, 80), 1.5))
    for y in (frame.top(), frame.bottom()):
        paint_diamond(painter, QPointF(frame.center().x(), y), 8)


def paint_diamond(painter: QPainter, middle: QPointF, reach: float) -> None:
    painter.setPen(QPen(QColor("#6b4510"), 1))
    painter.setBrush(QColor(METAL[0]))
    corners = ((-1.8, 0), (0, -1), (1.8, 0), (0, 1))
    painter.drawPolygon([middle + QPointF(x, y) * reach for x, y in corners])


def paint_heading(
    painter: QPainter, rect: QRectF, text: str, size: int, align: Align = CENTRE
) -> None:
    painter.save()
    font = QFont(_SERIFS)
    font.setStyleHint(QFont.StyleHint.Serif)
    painter.setFont(font)
    write(painter, rect.translated(0, size / 16), text, size, QColor(0, 0, 0, 200), align)
    write(painter, rect, text, size, GOLD, align)
    painter.restore()


def paint_sign(painter: QPainter, plaque: QRectF, text: str, colour: QColor = LETTERING) -> None:
    """Write plain text on a plaque, as large as fits, in more lines if that is larger."""
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    # A pixel is spared, so that a line that only just fits is not broken when it is drawn.
    font, text = _fitted(text, int(plaque.width()) - 1, int(plaque.height()))
    painter.save()
    painter.setFont(font)
    for ink, drop in ((QColor(0, 0, 0, 190), max(1, font.pixelSize() / 16)), (colour, 0)):
        painter.setPen(ink)
        painter.drawText(plaque.translated(0, drop), flags | Qt.TextFlag.TextDontClip, text)
    painter.restore()


@memo(64)
def _fitted(text: str, width: int, height: int) -> tuple[QFont, str]:
    font = QFont(_SERIFS, weight=QFont.Weight.Bold)
    font.setStyleHint(QFont.StyleHint.Serif)
    for pixels in range(max(_SMALLEST_LETTERS, round(height * 0.5)), _SMALLEST_LETTERS - 1, -1):
        font.setPixelSize(pixels)
        metrics = QFontMetricsF(font)
        needed = metrics.boundingRect(QRectF(0, 0, width, height), Qt.TextFlag.TextWordWrap, text)
        # The blank above the first line and below the last may overhang.
        if needed.width() <= width and needed.height() <= height + pixels * 0.4:
            return font, text
    return font, QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width)


def paint_rule(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(QPen(QColor(255, 217, 122, 90), 1.5))
    y = rect.center().y()
    painter.drawLine(QPointF(rect.left(), y), QPointF(rect.right(), y))


def paint_meter(painter: QPainter, rect: QRectF, share: float) -> None:
    groove, radius = inset(rect, 1), rect.height() / 2 - 1
    edge = QPen(QColor(255, 217, 122, 130), 1.5)
    rounded(painter, groove, radius, QColor(0, 0, 0, 150), edge)
    if share > 0:
        groove.setWidth(max(groove.width() * min(share, 1), 2 * radius))
        rounded(painter, groove, radius, blend(groove, *METAL[:2], "#b8842a"), edge)


def paint_ring(painter: QPainter, circle: QRectF) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(blend(circle, *METAL), 2 + circle.width() / 60))
    painter.drawEllipse(circle)


def paint_portrait(painter: QPainter, rect: QRectF, name: str) -> None:
    circle = inset(rect, 2 + rect.width() / 100)
    painter.drawImage(circle, portrait(name, _pixels(painter, circle)))
    paint_ring(painter, circle)


@memo(80)
def picture(path: Path, width: int, height: int | None = None) -> QImage:
    """An SVG file in device pixels. With no height it is square."""
    return draw_svg(path.read_bytes(), QSize(width, height or width).expandedTo(QSize(1, 1)))


def paint_drawing(painter: QPainter, square: QRectF, path: Path) -> None:
    painter.drawImage(square, picture(path, _pixels(painter, square)))


def paint_prize(painter: QPainter, square: QRectF, prize: str) -> None:
    """`prize` is the id of one, or else "cup" or "veiled"."""
    paint_drawing(painter, square, PRIZE_PICTURES / f"{prize}.svg")


def paint_glow(painter: QPainter, rect: QRectF) -> None:
    light = QRadialGradient(rect.center(), rect.width() / 2)
    light.setStops([(0, QColor(255, 226, 140, 150)), (1, QColor(255, 200, 90, 0))])
    painter.fillRect(rect, light)


def _pixels(painter: QPainter, square: QRectF) -> int:
    return max(round(painter.deviceTransform().mapRect(square).width()), 1)
