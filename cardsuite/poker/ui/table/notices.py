"""The table's plaques: the stakes in the corner, and how the game came out."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cardsuite.poker.ui.scene.commentary import GameEnding
from cardsuite.poker.ui.table.lettering import (
    MUTED,
    PANEL,
    PAPER,
    SMALLEST_TEXT,
    paint_line,
    text_width,
)
from cardsuite.poker.ui.table.seating import Seating
from cardsuite.table.drawing import RIGHT, inset, rounded
from cardsuite.table.felt import GOLD


def paint_ending(painter: QPainter, seating: Seating, ending: GameEnding) -> None:
    plaque, unit = seating.ending, seating.text_unit
    rounded(painter, inset(plaque, 1), 12 * unit, PANEL, QPen(GOLD if ending.won else MUTED, 2))
    words = plaque.adjusted(14 * unit, 4 * unit, -14 * unit, -6 * unit)
    upper = words.adjusted(0, 0, 0, -words.height() * 0.36)
    upper = upper if ending.detail else words
    lower = words.adjusted(0, upper.height(), 0, 0)
    paint_line(
        painter, ending.headline, upper, seating.text_size(30), GOLD if ending.won else PAPER
    )
    paint_line(painter, ending.detail, lower, seating.text_size(14), PAPER, bold=False)


def stakes_panel(seating: Seating, lines: Sequence[str]) -> QRectF:
    """As much of the corner as these lines take."""
    room, size = seating.stakes, seating.text_size(13)
    widest = max(text_width(line, size + 1, bold=not n) for n, line in enumerate(lines))
    width = min(widest + 1.6 * size, room.width())
    height = min(size * (1.45 * len(lines) + 0.8), room.height())
    return QRectF(room.right() - width, room.bottom() - height, width, height)


def paint_stakes(painter: QPainter, seating: Seating, lines: Sequence[str]) -> None:
    panel, size = stakes_panel(seating, lines), seating.text_size(13)
    rounded(painter, panel, size * 0.7, PANEL, QPen(QColor(255, 255, 255, 22), 1))
    words = panel.adjusted(size * 0.7, size * 0.35, -size * 0.7, -size * 0.35)
    height = words.height() / len(lines)
    size = max(min(size, round(height * 0.82)), SMALLEST_TEXT)
    for number, text in enumerate(lines):
        line = QRectF(words.left(), words.top() + number * height, words.width(), height)
        colour = PAPER if number else GOLD
        paint_line(painter, text, line, size + (not number), colour, RIGHT, bold=not number)
