"""The table itself, and what is printed on its felt."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPixmap

from cardsuite.core.cards import CARD_SHAPE
from cardsuite.poker.ui.scene.description import game_on_table
from cardsuite.poker.ui.scene.scene import Scene
from cardsuite.poker.ui.table.lettering import paint_line
from cardsuite.poker.ui.table.seating import RAIL, Seating
from cardsuite.table.drawing import blend
from cardsuite.table.felt import GOLD, felt, round_card


def with_table(picture: QPixmap, colour: str, seating: Seating, size: QSize) -> QPixmap:
    """The picture with the oval table painted on it."""
    unit, oval = seating.unit, seating.oval

    def ring(depth: float, fill: QBrush, line: QColor | None = None, wide: float = 0) -> None:
        painter.setBrush(fill)
        painter.setPen(QPen(line, wide * unit) if line else Qt.PenStyle.NoPen)
        painter.drawPath(oval.path(depth * unit))

    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for reach in range(2, 14, 2):
            ring(-reach / 2, QBrush(), QColor(0, 0, 0, 20), reach)
        ring(0, QBrush(blend(oval.rect, "#74452a", "#52301b", "#603920")), QColor("#24130a"), 1.5)
        for wide in (3, 7, 11):
            ring(RAIL * 0.4, QBrush(), QColor(255, 214, 160, 13), wide)
        ring(RAIL, QBrush(felt(colour, size, picture.devicePixelRatio())), QColor("#c9a24e"), 2)
        for wide in range(3, 24, 4):
            ring(RAIL + 1 + wide / 2, QBrush(), QColor(0, 0, 0, 13), wide)
    return picture


def paint_print(painter: QPainter, seating: Seating, scene: Scene) -> None:
    """The places of the shared cards, and the game's name, which is bright if the dealer chose."""
    painter.setPen(QPen(QColor(255, 255, 255, 26), max(seating.unit, 1)))
    painter.setBrush(QColor(0, 0, 0, 22))
    places = scene.variant.board_size
    for slot in range(len(scene.board), places):
        corner = seating.board_card(slot, places)
        round_card(painter, QRectF(corner, QSizeF(1, CARD_SHAPE) * seating.large_card), -1)
    if (places or not scene.board) and not seating.title.isEmpty():
        colour = GOLD if scene.dealers_choice else QColor(255, 255, 255, 62)
        room, size = (seating.title, 16) if places else (seating.board, 30)
        name = game_on_table(scene).upper()
        paint_line(painter, name, room, seating.text_size(size), colour)
