"""Painting a seat: its face, name and cash, and what it last did."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QPen

from cardsuite.core.folders import RESOURCES
from cardsuite.core.language import figure, tr
from cardsuite.core.memos import memo
from cardsuite.decks.images import draw_svg
from cardsuite.poker.session.players import PICTURES
from cardsuite.poker.ui.scene.commentary import GameEnding, seat_label
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.seating import Seating
from cardsuite.table.felt import GOLD
from cardsuite.table.scaled_scene import Align, inset, rounded

PURPLE = QColor("#9b59e0")
_INK, _PAPER, _MUTED = QColor("#261d05"), QColor("#f5f1e6"), QColor("#b9b5a8")
_LABELS = {"bet": "#2563b8", "raise": "#c2402a", "call": "#23784b", "fold": "#45474c"}


def set_font(painter: QPainter, pixels: int, bold: bool = False) -> None:
    font = QFont(painter.font())
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    painter.setFont(font)


def paint_fitted(painter: QPainter, text: str, box: QRectF, size: int, align: Align) -> None:
    """One bold line, made smaller until it fits, and then shortened in the middle."""
    set_font(painter, size, bold=True)
    while size > 8 and painter.fontMetrics().horizontalAdvance(text) > box.width():
        set_font(painter, size := size - 1, bold=True)
    text = painter.fontMetrics().elidedText(
        text, Qt.TextElideMode.ElideMiddle, int(box.width()) + 2
    )
    painter.drawText(box, align | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, text)


def _pill(painter: QPainter, text: str, size: int) -> QRectF:
    set_font(painter, size, bold=True)
    return QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + size * 1.3, size * 1.65)


def paint_pill(painter: QPainter, text: str, middle: QPointF, size: int, fill: QColor) -> None:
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
    painter.setBrush(GOLD if won else QColor("#3a2260" if deals and not seat.out else "#14171b"))
    rim = PURPLE if deals else QColor(255, 255, 255, 45)
    painter.setPen(QPen(rim, max(unit * (0.35 if deals else 0.12), 1)))
    painter.drawRoundedRect(plate, radius, radius)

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
    paint_fitted(painter, name, upper, seating.text_size(3.1), Align.AlignVCenter)
    set_font(painter, seating.text_size(3))
    painter.setPen(_INK if won else QColor("#ff9a8f") if seat.cash < 0 else GOLD)
    cash = "?" if number in scene.unknown_stacks else figure(seat.cash)
    painter.drawText(lower, Align.AlignVCenter, cash.replace("-", "\N{MINUS SIGN}"))
    set_font(painter, seating.text_size(2.4))
    painter.setPen(_INK if won else _MUTED)
    drew = "" if seat.drew is None else tr("drew {count}", count=seat.drew)
    painter.drawText(lower, Align.AlignVCenter | Align.AlignRight, tr("out") if seat.out else drew)
    painter.setOpacity(1)
    if deals:
        button = QPointF(plate.right() - unit * 1.6, plate.top() + unit * 1.6)
        painter.setPen(QPen(_PAPER, max(unit * 0.25, 1)))
        painter.setBrush(PURPLE)
        painter.drawEllipse(button, unit * 2.3, unit * 2.3)
        set_font(painter, round(unit * 2.9), bold=True)
        painter.drawText(QRectF(button.x() - 50, button.y() - 50, 100, 100), Align.AlignCenter, "D")


def paint_ending(painter: QPainter, seating: Seating, ending: GameEnding) -> None:
    plaque, unit = seating.plaque(), seating.unit
    edge = QPen(GOLD if ending.won else _MUTED, max(unit * 0.35, 1))
    rounded(painter, plaque, 3 * unit, QColor("#14171b"), edge)
    upper = plaque.adjusted(3 * unit, 2 * unit, -3 * unit, -plaque.height() * 0.4)
    lower = plaque.adjusted(3 * unit, plaque.height() * 0.56, -3 * unit, -3 * unit)
    painter.setPen(GOLD if ending.won else _PAPER)
    paint_fitted(painter, ending.headline, upper, seating.text_size(6.4), Align.AlignCenter)
    painter.setPen(_MUTED)
    paint_fitted(painter, ending.detail, lower, seating.text_size(2.7), Align.AlignCenter)


def paint_label(painter: QPainter, seating: Seating, scene: Scene, number: int) -> None:
    seat = scene.seats[number]
    fill = QColor(_LABELS.get(seat.verb, "#1c2026")) if seat.won is None else GOLD
    if text := seat_label(scene, number):
        middle, size = seating.label(number, bool(seat.as_dealt)), seating.text_size(2.7)
        if number == scene.player:
            middle += QPointF(_pill(painter, text, size).width() / 2, 0)
        paint_pill(painter, text, middle, size, fill)


@memo(40)
def portrait(picture: str, side: int) -> QImage:
    """A face in a circle, so many device pixels across."""
    picture = picture if picture in PICTURES else PICTURES[0]
    face = draw_svg((RESOURCES / f"portraits/{picture}.svg").read_bytes(), QSize(side, side))
    circle = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    circle.fill(0)
    with QPainter(circle) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(face))
        painter.drawEllipse(circle.rect())
    return circle
