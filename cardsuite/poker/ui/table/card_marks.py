"""What is painted on and over the cards: frames, shades and the keys for discarding."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardsuite.core.language import tr
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.lettering import INK, NIGHT, PAPER, SKY, paint_line, text_width
from cardsuite.poker.ui.table.seating import LIFT, Seating
from cardsuite.table.drawing import blend, rounded
from cardsuite.table.felt import GOLD, round_card
from cardsuite.table.sprite import Sprite


def paint_showdown(
    painter: QPainter, row: Sequence[Sprite], scene: Scene, pot: int | None, unit: float
) -> None:
    """Frame the cards that win a pot in their half's colour, and shade those that win none."""
    line, paid = max(round(3.6 * unit), 2), [won for won in scene.awards if won.pot == pot]
    for sprite, seen in _uncovered(row, line):
        painter.setClipRect(seen)
        if not any(sprite.card in won.cards for won in scene.awards):
            _shade(painter, sprite.pose.rect, 100)
        if halves := [SKY if w.ranking else GOLD for w in paid if sprite.card in w.cards]:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(blend(sprite.pose.rect, *[halves[0]] * 4, *[halves[-1]] * 4), line))
            round_card(painter, sprite.pose.rect)
    painter.setClipping(False)


def paint_folded(painter: QPainter, row: Sequence[Sprite]) -> None:
    for sprite, seen in _uncovered(row, 1):
        painter.setClipRect(seen)
        _shade(painter, sprite.pose.rect, 135)
    painter.setClipping(False)


def paint_discard_key(
    painter: QPainter, seating: Seating, seat: int, card: QRectF, slot: int, marked: bool
) -> None:
    """Above a card, even one that has risen."""
    side, top = 19 * seating.text_unit, seating.seats[seat].hand.top()
    bottom = top - LIFT * seating.unit * marked - 2 * seating.text_unit
    key = QRectF(card.center().x() - side * 0.7, bottom - side, side * 1.4, side)
    rounded(painter, key, side / 3, GOLD if marked else NIGHT)
    text, colour = ("×", INK) if marked else (str(slot + 1), PAPER)
    paint_line(painter, text, key, seating.text_size(13), colour)


def paint_down_cards(
    painter: QPainter, seating: Seating, row: Sequence[Sprite], top: float
) -> None:
    """In stud, a word over each of the player's cards that lies lower, unseen by the others."""
    lift, size, risen_to = LIFT * seating.unit, round(11 * seating.unit), 0.0
    for sprite, seen in _uncovered(row, 0):
        room = QRectF(seen.left(), top - lift - 1, seen.width(), lift)
        room.setLeft(max(room.left(), risen_to))
        if sprite.pose.y < top:
            risen_to = sprite.pose.rect.right()
        elif size >= 7 and text_width(tr("down"), size, bold=False) <= room.width():
            paint_line(painter, tr("down"), room, size, PAPER, bold=False)


def _uncovered(row: Sequence[Sprite], margin: float) -> list[tuple[Sprite, QRectF]]:
    """The cards at rest, each with the part of it that the next does not cover."""
    found = []
    for sprite, following in zip(row, [*row[1:], None], strict=False):
        seen = sprite.pose.rect.adjusted(-margin, -margin, margin, margin)
        if following and following.pose.x < sprite.pose.rect.right():
            seen.setRight(following.pose.x + 1)
        if not sprite.moving:
            found.append((sprite, seen))
    return found


def _shade(painter: QPainter, card: QRectF, darkness: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(8, 16, 18, darkness))
    round_card(painter, card, 0.5)
