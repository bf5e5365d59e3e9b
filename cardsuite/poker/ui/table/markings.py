"""The oval table, and what is painted on it and on the cards: the pot, stakes and winners."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap

from cardsuite.core.cards import CARD_SHAPE, Card
from cardsuite.core.language import figure, tr
from cardsuite.poker.names import game_name, stakes_in_words
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.chips import paint_chips
from cardsuite.poker.ui.table.plates import paint_pill, set_font
from cardsuite.poker.ui.table.seating import Seating
from cardsuite.table.felt import GOLD, felt
from cardsuite.table.scaled_scene import inset
from cardsuite.table.sprite import Sprite

_DARK = QColor(8, 14, 12, 190)
_SLATE = QColor("#1c2026")


def pot_in_words(scene: Scene) -> str:
    """The main pot and the side pots, where there are any."""
    if not scene.pots:
        return ""
    sides = " + ".join(figure(pot) for pot in scene.pots[1:])
    return tr("Main {main:,} · side {sides}", main=scene.pots[0], sides=sides)


def paint_pot(painter: QPainter, seating: Seating, scene: Scene, amount: int) -> None:
    paint_chips(painter, amount, seating.pot, seating.chip)
    label, parts = seating.pot_label, pot_in_words(scene)
    if parts:
        under = QPointF(seating.plaque().center().x(), label.y() + seating.text_size(3.1) * 1.45)
        under.setY(max(under.y(), seating.pot.y() + seating.text_size(2)))
        paint_pill(painter, parts, under, seating.text_size(2), _DARK)
    paint_pill(painter, tr("Pot {amount:,}", amount=amount), label, seating.text_size(3.1), _DARK)


def paint_board_and_stakes(
    painter: QPainter, seating: Seating, scene: Scene, more: Sequence[str]
) -> None:
    """The outlines of the board, and in the corner the game and its stakes."""
    painter.setPen(QPen(QColor(255, 255, 255, 36), max(seating.unit * 0.2, 1)))
    painter.setBrush(QColor(0, 0, 0, 26))
    for slot in range(scene.variant.board_size):
        corner, width = seating.board(slot), seating.large_card
        gap = QRectF(corner.x(), corner.y(), width, width * CARD_SHAPE)
        painter.drawPath(_outline(inset(gap, 1)))
    set_font(painter, seating.text_size(2.3))
    painter.setPen(QColor(245, 241, 230, 190))
    name, (*forced, bets) = game_name(scene.variant.id), stakes_in_words(scene.variant)
    lines, room = [name, *forced, bets, *more], seating.corner(right=True)
    if len(lines) * painter.fontMetrics().lineSpacing() > room.height():
        lines = [name, " · ".join(forced), bets, *more]
    flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextDontClip
    painter.drawText(room, flags, "\n".join(lines))


def paint_winners(
    painter: QPainter, row: Sequence[Sprite], winning: Collection[Card], unit: float
) -> None:
    """Frame the cards of a row that win, and shade the others. Each may lie on the one before."""
    above = QPainterPath()
    for sprite in reversed(row):
        if sprite.moving:
            continue
        outline = _outline(sprite.pose.rect)
        if sprite.card in winning:
            edge = max(unit * 0.4, 2)
            inner = _outline(inset(sprite.pose.rect, edge / 2))
            outline = _outline(inset(sprite.pose.rect, -edge / 2))
            painter.fillPath(outline.subtracted(inner).subtracted(above), GOLD)
        else:
            painter.fillPath(outline.subtracted(above), QColor(10, 14, 20, 92))
        above = above.united(outline)


def paint_discard_key(
    painter: QPainter, seating: Seating, rect: QRectF, slot: int, marked: bool
) -> None:
    if marked:
        painter.fillPath(_outline(rect), QColor(10, 14, 20, 80))
    key, top = "×" if marked else str(slot + 1), QPointF(rect.center().x(), rect.top())
    paint_pill(painter, key, top, seating.text_size(2.4), GOLD if marked else _SLATE)


def paint_down_card(painter: QPainter, seating: Seating, rect: QRectF) -> None:
    """In stud, one of the player's cards that the others cannot see."""
    foot = QPointF(rect.left() + 5.2 * seating.unit, rect.bottom() - 1.2 * seating.unit)
    paint_pill(painter, tr("down"), foot, seating.text_size(1.8), _SLATE)


def _outline(rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, rect.width() * 0.06, rect.width() * 0.06)
    return path


def with_table(picture: QPixmap, colour: str, seating: Seating, size: QSize) -> QPixmap:
    """The picture with the oval table painted on it."""
    ratio = picture.devicePixelRatio()
    unit, oval = seating.unit, seating.oval
    wood = QLinearGradient(oval.topLeft(), oval.bottomLeft())
    for stop, shade in ((0, "#7d4b28"), (0.45, "#5c3319"), (1, "#6e4021")):
        wood.setColorAt(stop, QColor(shade))

    def ring(
        depth: float, fill: QBrush | None, line: QColor | None = None, wide: float = 0
    ) -> None:
        painter.setBrush(fill or Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(line, wide * unit) if line else Qt.PenStyle.NoPen)
        shape = inset(oval, depth * unit)
        painter.drawRoundedRect(shape, shape.height() * 0.6, shape.height() / 2)

    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for reach in (3, 2, 1):
            ring(-reach * 0.7, QBrush(QColor(0, 0, 0, 40)))
        ring(0, QBrush(wood), QColor("#2a160a"), 0.25)
        ring(1.1, None, QColor(255, 214, 160, 40), 0.7)
        ring(3.6, QBrush(felt(colour, size, ratio)), QColor("#c9a24e"), 0.35)
        for depth, wide in ((4.2, 1), (4.8, 2.2)):
            ring(depth, None, QColor(0, 0, 0, 34), wide)
        ring(9, None, QColor(242, 199, 92, 36), 0.25)
    return picture
