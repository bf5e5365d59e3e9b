"""Painting a seat: its plate, its label, and the button or blind beside it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardsuite.poker.ui.scene.commentary import seat_label
from cardsuite.poker.ui.scene.description import blind_letters, cash_on_plate
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.lettering import INK, MUTED, NIGHT, PAPER, paint_line, text_width
from cardsuite.poker.ui.table.seating import Seating
from cardsuite.table.drawing import blend, inset, rounded, square
from cardsuite.table.felt import GOLD

GLOW = 16
"""How far the light round the seat that is to act reaches, in units."""
_LABELS = {"bet": "#2563b8", "raise": "#c2402a", "call": "#0d6577", "bring-in": "#0d6577"}
_ALL_IN, _SLATE = QColor("#b0195a"), QColor("#3a4049")
_BUTTON, _SMALL_BLIND, _BIG_BLIND = QColor("#8a45d6"), QColor("#a9d8f5"), QColor("#f3b660")
_LEAST_FOR_FIGURES = 38
"""The height in pixels of a plate that holds a third line."""


def paint_plate(
    painter: QPainter,
    seating: Seating,
    scene: Scene,
    number: int,
    name: str,
    figures: str,
    paint_face: Callable[[QPainter, int, QRectF], None],
) -> None:
    """It is white for the seat to act, gold for a winner, and faint for one out of the hand."""
    seat, place, unit = scene.seats[number], seating.seats[number], seating.text_unit
    plate, face, acts = place.plate, place.face, scene.to_act == number
    if scene.is_free(number):
        dashes = QPen(QColor(255, 255, 255, 90), max(unit, 1), Qt.PenStyle.DashLine)
        rounded(painter, plate, plate.height() / 2, QColor(12, 14, 17, 150), dashes)
        paint_line(painter, seat_label(scene, number), plate, seating.text_size(13), MUTED)
        return
    bright = acts or seat.won is not None
    quiet = not bright and scene.is_out_of_play(number)
    radius = plate.height() * 0.24
    if acts:
        for step in range(8):
            reach, light = GLOW * unit * (1 - step / 8), QColor(255, 255, 255, 8 + 4 * step)
            rounded(painter, inset(plate, -reach), radius + reach, light)
    shades = ("#ffffff", "#e9edf2") if acts else ("#fbdc8a", "#e9b53f")
    if not bright:
        shades = ("#15171b", "#101215") if quiet else ("#30363f", "#181b20")
    edge = QColor(shades[0]) if bright else QColor(255, 255, 255, 16 if quiet else 70)
    body = plate.adjusted(0.5 if face.isEmpty() else plate.height() / 2, 0.5, -0.5, -0.5)
    rounded(painter, body, radius, blend(plate, *shades), QPen(edge, 1))
    if not face.isEmpty():
        painter.setBrush(blend(face, *shades))
        painter.drawEllipse(face)
        painter.setOpacity(0.22 if seat.out else 0.42 if quiet else 1)
        paint_face(painter, number, inset(face, max(round(2.5 * unit), 1)))

    painter.setOpacity(0.8 if seat.place else 0.5 if quiet else 1)
    cash = cash_on_plate(scene, number)
    money = PAPER if seat.out else QColor("#ff9a8f") if seat.cash < 0 else GOLD
    lines = [(name, 14.0, PAPER, True), (cash, 16, money, True)]
    if figures and not seat.out and plate.height() >= _LEAST_FOR_FIGURES:
        lines = [(name, 12.5, PAPER, True), (cash, 14, money, True), (figures, 10.5, MUTED, False)]
    room = _words_room(seating, number).adjusted(0, (8 - 2 * len(lines)) * unit, 0, -5 * unit)
    top, whole = room.top(), sum(size for _, size, _, _ in lines)
    for text, size, colour, bold in lines:
        line = QRectF(room.left(), top, room.width(), room.height() * size / whole)
        paint_line(
            painter, text, line, seating.text_size(size), INK if bright else colour, bold=bold
        )
        top = line.bottom()
    painter.setOpacity(1)


def paint_label(
    painter: QPainter, seating: Seating, scene: Scene, number: int, figures: str
) -> None:
    """What the seat last did, hanging from its plate, or else figures that do not fit there."""
    seat, place, size = scene.seats[number], seating.seats[number], seating.text_size(12)
    left_over = figures if place.plate.height() < _LEAST_FOR_FIGURES and not seat.out else ""
    if scene.is_free(number) or not (text := seat_label(scene, number) or left_over):
        return
    strip = place.label
    fill, colour = QColor(_LABELS.get(seat.verb, _SLATE)), PAPER
    if seat.won is not None:
        fill, colour = NIGHT, GOLD
    elif not seat.live:
        fill, colour = QColor("#15171b"), QColor("#85837c")
    elif scene.all_in(number) and seat.shown is None:
        fill = _ALL_IN
    pill = QRectF(strip)
    pill.setWidth(min(text_width(text, size) + 1.4 * size, strip.width()))
    left = _words_room(seating, number).center().x() - pill.width() / 2
    pill.moveLeft(max(min(left, strip.right() - pill.width()), strip.left()))
    edge = GOLD if seat.won is not None else fill.lighter(140)
    rounded(painter, inset(pill, 0.5), pill.height() / 2, fill, QPen(edge, 1))
    paint_line(painter, text, pill.adjusted(size / 2, 0, -size / 2, 0), size, colour)


def paint_markers(
    painter: QPainter, seating: Seating, scene: Scene, number: int, banners: Sequence[QRectF]
) -> None:
    """With two players, the button and the small blind lie together."""
    room, blind = seating.seats[number].marker_clear_of(banners), scene.seats[number].blind
    side, deals = room.height(), scene.dealer == number
    apart = QPointF(side * 0.46 if blind and deals else 0, 0)
    if blind:
        text, fill = blind_letters(blind), _SMALL_BLIND if blind == "small" else _BIG_BLIND
        _paint_disc(painter, square(room.center() + apart, side * 0.88), text, 0.44, fill, INK)
    if deals:
        _paint_disc(painter, square(room.center() - apart, side), "D", 0.6, _BUTTON, PAPER)


def _paint_disc(
    painter: QPainter, disc: QRectF, text: str, share: float, fill: QColor, colour: QColor
) -> None:
    side = disc.width()
    rounded(painter, disc.translated(0, side / 12), side / 2, QColor(0, 0, 0, 110))
    rim = QPen(PAPER, max(side / 16, 1))
    rounded(painter, inset(disc, side / 32), side / 2, blend(disc, fill.lighter(112), fill), rim)
    paint_line(painter, text, inset(disc, -side), round(side * share), colour)


def _words_room(seating: Seating, number: int) -> QRectF:
    place, unit = seating.seats[number], seating.text_unit
    room = place.plate.adjusted(0, 0, -6 * unit, 0)
    room.setLeft(max(place.face.right() + 3 * unit, room.left() + 6 * unit))
    return room
