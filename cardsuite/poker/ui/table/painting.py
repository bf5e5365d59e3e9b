"""What is painted on the table: the oval, the seats' plates, the pot, and marks on the cards."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
)

from cardsuite.core.cards import CARD_SHAPE, Card
from cardsuite.core.language import figure, tr
from cardsuite.poker.names import game_name, stakes_in_words
from cardsuite.poker.ui.scene.commentary import GameEnding, seat_label
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.chips import paint_chips
from cardsuite.poker.ui.table.portraits import portrait as portrait
from cardsuite.poker.ui.table.seating import Seating
from cardsuite.table.drawing import Align, inset, rounded
from cardsuite.table.felt import GOLD, felt
from cardsuite.table.sprite import Sprite

_PURPLE = QColor("#9b59e0")
_INK, _PAPER, _MUTED = QColor("#261d05"), QColor("#f5f1e6"), QColor("#b9b5a8")
_DARK, _SLATE = QColor(8, 14, 12, 190), QColor("#1c2026")
_LABELS = {"bet": "#2563b8", "raise": "#c2402a", "call": "#23784b", "fold": "#45474c"}


def _set_font(painter: QPainter, pixels: int, bold: bool = False) -> None:
    font = QFont(painter.font())
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    painter.setFont(font)


def _paint_fitted(painter: QPainter, text: str, box: QRectF, size: int, align: Align) -> None:
    """One bold line, made smaller until it fits, and then shortened in the middle."""
    _set_font(painter, size, bold=True)
    while size > 8 and painter.fontMetrics().horizontalAdvance(text) > box.width():
        _set_font(painter, size := size - 1, bold=True)
    width = int(box.width()) + 2
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, width)
    painter.drawText(box, align | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, text)


def _pill(painter: QPainter, text: str, size: int) -> QRectF:
    _set_font(painter, size, bold=True)
    return QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + size * 1.3, size * 1.65)


def _paint_pill(painter: QPainter, text: str, middle: QPointF, size: int, fill: QColor) -> None:
    pill = _pill(painter, text, size)
    pill.moveCenter(middle)
    rounded(painter, pill, pill.height() / 2, fill, QPen(QColor(0, 0, 0, 90), 1))
    painter.setPen(_INK if fill.lightness() > 150 else _PAPER)
    painter.drawText(pill, Align.AlignCenter, text)


def paint_plate(
    painter: QPainter,
    seating: Seating,
    scene: Scene,
    number: int,
    name: str,
    paint_face: Callable[[QPainter, int, QRectF], None],
) -> None:
    seat, plate, unit = scene.seats[number], seating.plate(number), seating.unit
    won, deals, radius = seat.won is not None, scene.dealer == number, plate.height() / 2
    if scene.to_act == number:
        for reach, alpha in ((1.5, 40), (1, 70), (0.55, 255)):
            glow = inset(plate, -reach * unit)
            rounded(painter, glow, radius + reach * unit, QColor(255, 255, 255, alpha))
    fill = GOLD if won else QColor("#3a2260" if deals and not seat.out else "#14171b")
    rim = _PURPLE if deals else QColor(255, 255, 255, 45)
    rounded(painter, plate, radius, fill, QPen(rim, max(unit * (0.35 if deals else 0.12), 1)))

    circle = seating.face(number)
    if circle.height() > plate.height():
        painter.drawEllipse(inset(circle, -unit * 0.3))
    painter.setOpacity(0.3 if seat.out else 1 if seat.live or scene.dealer is None else 0.62)
    paint_face(painter, number, circle)
    words = plate.adjusted(0, unit * 0.9, -unit * 2.6, -unit * 0.9)
    words.setLeft(circle.right() + 1.45 * unit)
    upper = words.adjusted(0, 0, 0, -words.height() / 2)
    lower = upper.translated(0, upper.height())
    painter.setPen(_INK if won else _PAPER)
    _paint_fitted(painter, name, upper, seating.text_size(3.1), Align.AlignVCenter)
    _set_font(painter, seating.text_size(3))
    painter.setPen(_INK if won else QColor("#ff9a8f") if seat.cash < 0 else GOLD)
    cash = "?" if number in scene.unknown_stacks else scene.money(seat.cash)
    painter.drawText(lower, Align.AlignVCenter, cash.replace("-", "\N{MINUS SIGN}"))
    _set_font(painter, seating.text_size(2.4))
    painter.setPen(_INK if won else _MUTED)
    drew = "" if seat.drew is None else tr("drew {count}", count=seat.drew)
    painter.drawText(lower, Align.AlignVCenter | Align.AlignRight, tr("out") if seat.out else drew)
    painter.setOpacity(1)
    if deals:
        button = QPointF(plate.right() - unit * 1.6, plate.top() + unit * 1.6)
        painter.setPen(QPen(_PAPER, max(unit * 0.25, 1)))
        painter.setBrush(_PURPLE)
        painter.drawEllipse(button, unit * 2.3, unit * 2.3)
        _set_font(painter, round(unit * 2.9), bold=True)
        painter.drawText(QRectF(button.x() - 50, button.y() - 50, 100, 100), Align.AlignCenter, "D")


def paint_ending(painter: QPainter, seating: Seating, ending: GameEnding) -> None:
    plaque, unit = seating.plaque(), seating.unit
    edge = QPen(GOLD if ending.won else _MUTED, max(unit * 0.35, 1))
    rounded(painter, plaque, 3 * unit, QColor("#14171b"), edge)
    upper = plaque.adjusted(3 * unit, 2 * unit, -3 * unit, -plaque.height() * 0.4)
    lower = plaque.adjusted(3 * unit, plaque.height() * 0.56, -3 * unit, -3 * unit)
    painter.setPen(GOLD if ending.won else _PAPER)
    _paint_fitted(painter, ending.headline, upper, seating.text_size(6.4), Align.AlignCenter)
    painter.setPen(_MUTED)
    _paint_fitted(painter, ending.detail, lower, seating.text_size(2.7), Align.AlignCenter)


def paint_label(painter: QPainter, seating: Seating, scene: Scene, number: int) -> None:
    seat = scene.seats[number]
    fill = QColor(_LABELS.get(seat.verb, _SLATE)) if seat.won is None else GOLD
    if text := seat_label(scene, number):
        middle, size = seating.label(number, bool(seat.as_dealt)), seating.text_size(2.7)
        if number == scene.player:
            middle += QPointF(_pill(painter, text, size).width() / 2, 0)
        _paint_pill(painter, text, middle, size, fill)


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
        _paint_pill(painter, parts, under, seating.text_size(2), _DARK)
    _paint_pill(painter, tr("Pot {amount:,}", amount=amount), label, seating.text_size(3.1), _DARK)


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
    _set_font(painter, seating.text_size(2.3))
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
    _paint_pill(painter, key, top, seating.text_size(2.4), GOLD if marked else _SLATE)


def paint_down_card(painter: QPainter, seating: Seating, rect: QRectF) -> None:
    """In stud, one of the player's cards that the others cannot see."""
    foot = QPointF(rect.left() + 5.2 * seating.unit, rect.bottom() - 1.2 * seating.unit)
    _paint_pill(painter, tr("down"), foot, seating.text_size(1.8), _SLATE)


def _outline(rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, rect.width() * 0.06, rect.width() * 0.06)
    return path


def with_table(picture: QPixmap, colour: str, seating: Seating, size: QSize) -> QPixmap:
    """The picture with the oval table painted on it."""
    ratio = picture.devicePixelRatio()
    unit, oval = seating.unit, seating.oval
    wood = QLinearGradient(oval.topLeft(), oval.bottomLeft())
    wood.setStops([(0, QColor("#7d4b28")), (0.45, QColor("#5c3319")), (1, QColor("#6e4021"))])

    def ring(depth: float, fill: QBrush, line: QColor | None = None, wide: float = 0) -> None:
        painter.setBrush(fill)
        painter.setPen(QPen(line, wide * unit) if line else Qt.PenStyle.NoPen)
        shape = inset(oval, depth * unit)
        painter.drawRoundedRect(shape, shape.height() * 0.6, shape.height() / 2)

    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for reach in (3, 2, 1):
            ring(-reach * 0.7, QBrush(QColor(0, 0, 0, 40)))
        ring(0, QBrush(wood), QColor("#2a160a"), 0.25)
        ring(1.1, QBrush(), QColor(255, 214, 160, 40), 0.7)
        ring(3.6, QBrush(felt(colour, size, ratio)), QColor("#c9a24e"), 0.35)
        for depth, wide in ((4.2, 1), (4.8, 2.2)):
            ring(depth, QBrush(), QColor(0, 0, 0, 34), wide)
        ring(9, QBrush(), QColor(242, 199, 92, 36), 0.25)
    return picture
