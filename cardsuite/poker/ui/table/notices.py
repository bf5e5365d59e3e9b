"""Words on the table: who wins, what is announced, the game's end, and the stakes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from cardsuite.core.language import tr
from cardsuite.core.memos import memo
from cardsuite.poker.names import game_name, stakes_in_words
from cardsuite.poker.ui.scene.commentary import GameEnding
from cardsuite.poker.ui.scene.results import ResultLine, results_by_pot, results_by_winner
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.lettering import (
    MUTED,
    PAPER,
    SKY,
    SMALLEST_TEXT,
    font_of,
    paint_line,
    text_width,
)
from cardsuite.poker.ui.table.seating import Seating
from cardsuite.table.drawing import CENTRE, RIGHT, inset, rounded
from cardsuite.table.felt import GOLD

PANEL = QColor(12, 14, 17, 232)
_WRAPPED = int(CENTRE) | int(Qt.TextFlag.TextWordWrap) | int(Qt.TextFlag.TextDontClip)
_LARGEST, _LARGE_ENOUGH = 28, 18


class Banner(NamedTuple):
    """Large words on a dark ground, which is no larger than they need."""

    rect: QRectF
    size: int
    lines: Sequence[tuple[ResultLine, float]]
    """Each with its height."""

    def paint(self, painter: QPainter) -> None:
        rounded(painter, inset(self.rect, 0.5), self.size / 2, PANEL, QPen(GOLD.darker(150), 1))
        painter.setFont(font_of(self.size))
        top = self.rect.center().y() - sum(height for _, height in self.lines) / 2
        left, width = self.rect.left() + self.size * 0.6, self.rect.width() - self.size * 1.2
        for line, height in self.lines:
            painter.setPen(SKY if line.ranking else GOLD)
            painter.drawText(QRectF(left - 1, top, width + 2, height), _WRAPPED, line.text)
            top += height


def banner(lines: Sequence[ResultLine], room: QRectF, largest: int) -> Banner:
    return _best_banner(tuple(lines), room.x(), room.y(), room.width(), room.height(), largest)


@memo(32)
def _best_banner(
    lines: tuple[ResultLine, ...], x: float, y: float, width: float, height: float, largest: int
) -> Banner:
    """Lines stay whole, or break before the hand, unless wrapping allows much larger letters.

    If even the smallest letters are too large, the first lines are left out.
    """
    room = QRectF(x, y, width, height)
    broken = [
        n._replace(text=n.text.replace(f" {n.hand}", f"\n{n.hand}", bool(n.hand))) for n in lines
    ]
    ways = ((lines, False, 1.2), (broken, False, 1.12), (lines, True, 1))
    fitting = [
        (found.size * liking, found)
        for told, wraps, liking in ways
        if (found := _fitted(told, room, largest, wraps))
    ]
    if fitting:
        return max(fitting, key=lambda each: each[0])[1]
    return (
        banner(lines[1:], room, largest)
        if lines[1:]
        else Banner(room, SMALLEST_TEXT, [(lines[0], height)])
    )


def _fitted(lines: Sequence[ResultLine], room: QRectF, largest: int, wraps: bool) -> Banner | None:
    flags = _WRAPPED if wraps else int(CENTRE)
    for size in range(largest, SMALLEST_TEXT - 1, -1):
        metrics, within = QFontMetricsF(font_of(size)), QRectF(0, 0, room.width() - 1.2 * size, 0)
        needed = [metrics.boundingRect(within, flags, line.text) for line in lines]
        heights, wide = [each.height() for each in needed], max(each.width() for each in needed)
        if sum(heights) + size * 0.25 <= room.height() and wide <= within.width():
            rect = QRectF(0, 0, wide + 1.2 * size, min(sum(heights) + size * 0.7, room.height()))
            rect.moveCenter(room.center())
            return Banner(rect, size, list(zip(lines, heights, strict=True)))
    return None


def result_banners(
    seating: Seating, scene: Scene, names: Mapping[int, str], *, may_spread: bool
) -> list[Banner]:
    """Who has won what so far, under the board or in its place.

    Lines that are too many spread to where the pots were, or else are summed up for each winner.
    """
    largest, lines = seating.text_size(_LARGEST), results_by_pot(scene, names)
    if not lines:
        return []
    rooms = [seating.result] if scene.board else [seating.middle, seating.result]
    ways = []
    for told in (lines, lines[-2:] if scene.pot else results_by_winner(scene, names)):
        ways += [[banner(told, room, largest)] for room in rooms]
        if may_spread and not scene.pot and (half := len(told) // 2):
            parts = (told[:half], seating.ending), (told[half:], seating.result)
            size = min(banner(*part, largest).size for part in parts)
            ways.append([banner(*part, size) for part in parts])
    enough = seating.text_size(_LARGE_ENOUGH)
    return max(ways, key=lambda way: min(way[0].size, enough))


def announcement_banner(seating: Seating, text: str) -> Banner:
    """It lies where the board will."""
    return banner([ResultLine(text)], seating.board, seating.text_size(_LARGEST - 6))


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


def stakes_lines(scene: Scene, notes: Sequence[str]) -> list[str]:
    """The game, its stakes, and the notes."""
    name, choice = game_name(scene.variant.id), tr("Dealer’s Choice")
    if scene.dealers_choice and scene.dealer is None:
        name = choice
    chosen = [choice] if scene.dealers_choice and name != choice and len(notes) < 3 else []
    stakes = stakes_in_words(scene.variant, scene.money)
    long = len(" · ".join(stakes)) > 28 and len(stakes) > 1
    rows = (stakes[:-1], stakes[-1:]) if long and len(notes) < 4 else (stakes,)
    return [name, *map(" · ".join, rows), *chosen, *notes]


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
