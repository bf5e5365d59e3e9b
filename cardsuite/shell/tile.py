"""One game in the picker."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton

from cardsuite.core.cards import CARD_SHAPE, parse_card
from cardsuite.core.games import Game, Standing
from cardsuite.decks.pictures import CardPictures
from cardsuite.table.felt import GOLD, felt, paint_place

PICTURE_SHAPE = 0.62
CARDS_ACROSS = 8.3
"""A picture is about this many cards wide."""
_RIM = 5


def text_size(width: int) -> int:
    """The size of a tile's small text, in pixels."""
    return min(max(round(width / 26), 12), 22)


def tile_height(width: int) -> int:
    return round((width - 2 * _RIM) * PICTURE_SHAPE + text_size(width) * 8.5) + 2 * _RIM


def card_width(width: int) -> float:
    return (width - 2 * _RIM) * 0.95 / CARDS_ACROSS


class Tile(QAbstractButton):
    """The game's table on its own felt, over its name and how the player stands in it."""

    def __init__(self, game: Game, standing: Standing, pictures: CardPictures) -> None:
        super().__init__()
        self.game = game
        self.standing = standing
        self._pictures = pictures
        self._felt = QPixmap()
        self.setAccessibleName(game.name)
        self.setAccessibleDescription(f"{game.summary} {standing.text}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def under_way(self) -> bool:
        return self.standing.progress is not None

    def enterEvent(self, event: QEvent) -> None:
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first half was on the button that opened the picker, so it chooses nothing."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.click()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        plate = QRectF(self.rect()).adjusted(_RIM, _RIM, -_RIM, -_RIM)
        picture = QRectF(plate.x(), plate.y(), plate.width(), round(plate.width() * PICTURE_SHAPE))
        radius, colours = text_size(self.width()), self.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 22 if self.underMouse() else 11))
            for reach in (1, 2, 3):
                shadow = plate.adjusted(-reach, 1 - reach, reach, 1 + reach)
                painter.drawRoundedRect(shadow, radius + reach, radius + reach)
            painter.setBrush(colours.base())
            painter.drawRoundedRect(plate, radius, radius)
            self._paint_picture(painter, picture, radius)
            self._paint_words(painter, QRectF(picture.bottomLeft(), plate.bottomRight()))
            if self.hasFocus() or self.underMouse():
                painter.setPen(QPen(colours.highlight(), 3 if self.hasFocus() else 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(plate.adjusted(-2, -2, 2, 2), radius + 2, radius + 2)

    def _paint_picture(self, painter: QPainter, frame: QRectF, radius: float) -> None:
        ratio = self.devicePixelRatioF()
        if self._felt.size() != self.size() * ratio:
            self._felt = felt(self.game.felt, self.size(), ratio)
        painter.save()
        painter.setClipRect(frame)
        painter.setBrush(QBrush(self._felt))
        painter.drawRoundedRect(frame.adjusted(0, 0, 0, radius), radius, radius)
        picture = self.standing.picture
        if picture:
            left, top = min(each.x for each in picture), min(each.y for each in picture)
            wide = max(each.x for each in picture) + 1 - left
            high = max(each.y for each in picture) + CARD_SHAPE - top
            unit = min(card_width(self.width()), frame.width() * 0.95 / wide)
            unit = min(unit, frame.height() * 0.94 / high)
            corner = frame.center() - QPointF(wide / 2 + left, high / 2 + top) * unit
            for card, x, y in picture:
                x, y = corner.x() + x * unit, corner.y() + y * unit
                if card == "gap":
                    paint_place(painter, QRectF(x, y, unit, unit * CARD_SHAPE))
                else:
                    face = None if card == "back" else parse_card(card)
                    self._pictures.paint(painter, face, x, y, unit, inverted=False)
        if self.standing.progress is not None:
            bar = QRectF(frame.x(), frame.bottom() - radius / 3, frame.width(), radius / 3)
            painter.fillRect(bar, QColor(0, 0, 0, 110))
            bar.setWidth(frame.width() * self.standing.progress)
            painter.fillRect(bar, GOLD)
        painter.restore()

    def _paint_words(self, painter: QPainter, space: QRectF) -> None:
        size, colours, align = text_size(self.width()), self.palette(), Qt.AlignmentFlag
        space = space.adjusted(size, size * 0.6, -size, -size * 0.75)

        def write(text: str, rect: QRectF, flags: int, scale: float, bold: bool = False) -> None:
            font = QFont(self.font())
            font.setPixelSize(round(size * scale))
            font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
            painter.setFont(font)
            if not flags & Qt.TextFlag.TextWordWrap:
                elide = Qt.TextElideMode.ElideRight
                text = painter.fontMetrics().elidedText(text, elide, int(rect.width()))
            painter.drawText(rect, flags, text)

        button = QRectF(space.right() - size * 6, space.bottom() - size * 2, size * 6, size * 2)
        lit = self.under_way or self.underMouse()
        painter.setPen(Qt.PenStyle.NoPen if lit else QPen(colours.mid(), 1.2))
        painter.setBrush(colours.highlight() if lit else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(button, size, size)
        painter.setPen((colours.highlightedText() if lit else colours.text()).color())
        write("Resume" if self.under_way else "Play", button, align.AlignCenter, 0.95, bold=True)
        painter.setPen(colours.text().color())
        write(self.game.name, space, align.AlignTop, 1.36, bold=True)
        footer = QRectF(space.x(), button.y(), button.x() - space.x() - 4, button.height())
        write(self.standing.text, footer, align.AlignVCenter, 0.95)
        painter.setPen(colours.placeholderText().color())
        summary = space.adjusted(0, size * 2, 0, -size * 2.2)
        write(self.game.summary, summary, align.AlignTop | Qt.TextFlag.TextWordWrap, 0.97)
