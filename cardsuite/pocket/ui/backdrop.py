"""The parts of the scene that never change: the desk, the calculator's case and the papers."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient

from cardsuite.core.language import tr
from cardsuite.table.drawing import LEFT, RIGHT, blend, inset, rounded, write

SCENE_SIZE = (1180, 740)
CASE = QRectF(345, 14, 490, 708)
GLASS = QRectF(372, 92, 436, 190)
CARD = QRectF(26, 84, 292, 572)
NOTE = QRectF(862, 84, 294, 276)
PAD = QRectF(862, 388, 294, 268)
TALLY = tr("Wins"), tr("Losses"), tr("Total"), tr("Seed")
_TALLY_NAMES = 88
"""The width of the column of names on the pad."""
INK, RED_INK, FAINT_INK = "#2b2620", "#a8141e", "#6b6152"


def paint_desk(painter: QPainter, visible: QRectF) -> None:
    light = QRadialGradient(QPointF(SCENE_SIZE[0] / 2, 260), 900)
    light.setStops([(0, QColor("#9a6537")), (0.55, QColor("#6e4223")), (1, QColor("#3a2010"))])
    painter.fillRect(visible, light)
    # The grain is too faint to show its steps, and smoothing it is slow.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for row in range(int(visible.top()) // 9 - 2, int(visible.bottom()) // 9 + 3):
        rng, y = Random(row), row * 9.0
        grain = QPainterPath(QPointF(visible.left(), y))
        bends = (QPointF(x, y + rng.uniform(-16, 16)) for x in (300, 880))
        grain.cubicTo(next(bends), next(bends), QPointF(visible.right(), y))
        tone = QColor(30, 12, 2, rng.randrange(10, 40))
        painter.strokePath(grain, QPen(tone, rng.uniform(0.8, 4)))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def paint_case(painter: QPainter) -> None:
    _shadow(painter, CASE, 36, 22)
    rounded(painter, CASE, 36, blend(CASE, "#85858c", "#232327", "#1b1b1e", "#0a0a0c"))
    face = inset(CASE, 5).adjusted(0, 0, 0, -5)
    rounded(painter, face, 32, blend(face, "#3a3a40", "#26262b", "#1d1d21"))
    plate = QRectF(CASE.left() + 14, CASE.top() + 14, CASE.width() - 28, 348)
    rounded(painter, plate, 24, blend(plate, "#f1f0ec", "#b9b9b8", "#dcdbd7", "#9c9c9e"))
    rng = Random(1)
    for y in range(int(plate.top()) + 14, int(plate.bottom()) - 14, 2):
        brushing = QRectF(plate.left() + 4, y, plate.width() - 8, 0.7)
        painter.fillRect(brushing, QColor(0, 0, 0, rng.randrange(18)))
    name = QRectF(GLASS.left() + 4, plate.top() + 10, 290, 42)
    font = painter.font()
    font.setItalic(True)
    painter.save()
    painter.setFont(font)
    write(painter, name.translated(0, 1.2), tr("Pocket Poker"), 33, "white", LEFT)
    write(painter, name, tr("Pocket Poker"), 33, "#222226", LEFT)
    painter.restore()
    for n, colour in enumerate(("#e8a81c", "#d9601a", "#b3201c")):
        stripe = QRectF(GLASS.right() - 124, plate.top() + 19 + n * 10, 120, 6)
        rounded(painter, stripe, 3, QColor(colour))
    rounded(painter, inset(GLASS, -5), 15, blend(GLASS, "#4a4a4e", "#111114", "#ffffff"))
    rounded(painter, inset(GLASS, -3), 13, QColor("#0a0405"))
    rounded(painter, GLASS, 10, blend(GLASS, "#160304", "#30070a", "#1e0406"))
    glare = QPainterPath(GLASS.topLeft() + QPointF(5, 4))
    glare.lineTo(GLASS.topRight() + QPointF(-5, 4))
    glare.quadTo(GLASS.topLeft() + QPointF(150, 24), GLASS.topLeft() + QPointF(5, 90))
    painter.fillPath(glare, blend(GLASS, QColor(255, 220, 220, 30), QColor(255, 220, 220, 0)))


def paint_papers(painter: QPainter) -> None:
    for paper, top, bottom in (
        (CARD, "#fdf8e9", "#efe5cb"),
        (NOTE, "#fff3a3", "#f9e177"),
        (PAD, "#fefdf8", "#eeeade"),
    ):
        _shadow(painter, paper, 6, 10)
        rounded(painter, paper, 5, blend(paper, top, bottom))
    tape = QRectF(NOTE.center().x() - 56, NOTE.top() - 14, 112, 30)
    painter.fillRect(tape, QColor(255, 250, 235, 130))
    for paper, heading, colour in ((CARD, tr("Pays"), "#9c1f1c"), (PAD, tr("Tally"), "#24476b")):
        band = QRectF(paper.left(), paper.top(), paper.width(), 52)
        rounded(painter, band, 5, blend(band, QColor(colour).lighter(120), colour))
        write(painter, inset(band, 6), heading, 26, "white")
    for row, name in enumerate(TALLY):
        line = _tally_line(row)
        label = line.adjusted(0, 0, _TALLY_NAMES - line.width(), 0)
        write(painter, label, name, 22, FAINT_INK, LEFT, bold=False)
        if row < 3:
            rule = QRectF(line.left(), line.bottom(), line.width(), 1.2)
            painter.fillRect(rule, QColor("#a9bfd6"))
    times = QRectF(CARD.left() + 18, CARD.bottom() - 40, CARD.width() - 36, 30)
    write(painter, times, tr("Times the bet"), 19, FAINT_INK, RIGHT, bold=False)


def tally_figure(row: int) -> QRectF:
    return _tally_line(row).adjusted(_TALLY_NAMES + 4, 4, 0, -4)


def _tally_line(row: int) -> QRectF:
    return QRectF(PAD.left() + 16, PAD.top() + 58 + row * 51, PAD.width() - 32, 50)


def _shadow(painter: QPainter, rect: QRectF, radius: float, depth: float) -> None:
    for step in range(8):
        spread = depth * step / 8
        under = inset(rect, -spread).translated(depth / 5, depth / 2)
        rounded(painter, under, radius + spread, QColor(12, 4, 0, 22))
