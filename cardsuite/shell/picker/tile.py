"""One game, or one family of games, in the picker."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QPushButton, QWidget
from shiboken6 import isValid

from cardsuite.core.games import Standing
from cardsuite.shell.picker.buttons import PickerButton
from cardsuite.shell.picker.picture import TileCards, TilePicture
from cardsuite.shell.picker.sections import Entry
from cardsuite.table.felt import GOLD

RIM = 6
"""The room round a tile for its shadow and its focus ring."""
_GAP = 6


class Shape(NamedTuple):
    """What the tiles of one section share, in pixels."""

    width: int
    picture: int
    """The picture's height."""
    text: int
    """The size of the small text."""
    beside: bool = False
    """Whether the text is beside the picture, and not under it."""


class _Text(NamedTuple):
    text: str
    font: QFont
    flags: int
    rect: QRect


class Tile(PickerButton):
    """A button with a picture of a game's table, its name and the player's standing in it.

    A `brief` one has no summary. Every text wraps, and the tile grows to hold it.
    """

    def __init__(
        self,
        parent: QWidget,
        entry: Entry,
        standing: Standing,
        cards: TileCards,
        do: Callable[[], object],
        brief: bool,
    ) -> None:
        super().__init__(parent, do)
        self.entry, self.game, self.standing = entry, entry.games[0], standing
        self.buttons: Sequence[QPushButton] = ()
        """Children, which stand in a row at the foot."""
        self.is_default = False
        """Whether Enter in the search field opens it."""
        self._brief = brief
        self._picture = TilePicture(self.game, standing.picture, cards, self._picture_changed)
        self._shape = Shape(0, 0, 12)
        self._texts: list[_Text] = []
        self._spare = 0
        """The room above and below a text that stands beside a taller picture."""
        self.setAccessibleName(entry.name)
        self.setAccessibleDescription(f"{entry.summary} {standing.text}".strip())
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def under_way(self) -> bool:
        return self.standing.progress is not None

    def take_shape(self, shape: Shape) -> int:
        """Lay the text out, and give the height that the tile needs."""
        self._shape, size = shape, shape.text
        pad, frame = size * 3 // 4, self._frame()
        left, top = (
            (frame.right() + shape.picture // 20, RIM)
            if shape.beside
            else (RIM, frame.bottom() - 1)
        )
        wide, y = shape.width - RIM - left - 2 * pad, top + pad
        self._texts = []
        for text, pixels, bold in self._lines():
            self._texts.append(self._wrapped(text, pixels, bold, left + pad, y, wide))
            y += self._texts[-1].rect.height() + size // 6
        if self.buttons:
            y += self.buttons[0].sizeHint().height() + pad
        y += pad - size // 6
        self._spare = max(frame.bottom() - y, 0) // 2 if shape.beside else 0
        for each in self._texts:
            each.rect.translate(0, self._spare)
        return max(y, frame.bottom() + 1) + RIM

    def place(self, x: int, y: int, height: int) -> None:
        self.setGeometry(x, y, self._shape.width, height)
        x = self._texts[0].rect.x()
        for button in self.buttons:
            size = button.sizeHint()
            top = height - RIM - self._spare - self._shape.text * 3 // 4 - size.height()
            button.setGeometry(x, top, size.width(), size.height())
            x += size.width() + _GAP

    def order_picture(self) -> None:
        self._picture.brush(self._picture_frame(), self.devicePixelRatioF())

    def paintEvent(self, event: QPaintEvent) -> None:
        plate = QRectF(self.rect()).adjusted(RIM, RIM, -RIM, -RIM)
        radius, colours = self._shape.text * 0.9, self.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 30 if self.underMouse() else 16))
            for reach in (1, 2.5):
                shadow = plate.adjusted(-reach, 1 - reach, reach, 1 + reach)
                painter.drawRoundedRect(shadow, radius + reach, radius + reach)
            painter.setBrush(colours.base())
            painter.drawRoundedRect(plate, radius, radius)
            self._paint_picture(painter, plate, radius)
            inks = [colours.text(), *[colours.placeholderText()] * (len(self._texts) - 1)]
            if self.under_way and self.standing.text:
                inks[-1] = colours.highlight()
            for (text, font, flags, rect), ink in zip(self._texts, inks, strict=True):
                painter.setFont(font)
                painter.setPen(ink.color())
                painter.drawText(rect, flags, text)
            if self.hasFocus() or self.underMouse() or self.is_default:
                painter.setPen(QPen(colours.highlight(), 3 if self.hasFocus() else 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(plate.adjusted(-2, -2, 2, 2), radius + 2, radius + 2)

    def _lines(self) -> Iterator[tuple[str, int, bool]]:
        size = self._shape.text
        yield self.entry.name + " ›" * self.entry.is_family, round(size * 1.25), True
        if self.entry.summary and not self._brief:
            yield self.entry.summary, size, False
        if self.standing.text:
            yield self.standing.text, size, False

    def _wrapped(self, text: str, pixels: int, bold: bool, x: int, y: int, wide: int) -> _Text:
        font = QFont(self.font())
        font.setPixelSize(pixels)
        font.setBold(bold)
        metrics, room = QFontMetrics(font), QRect(x, y, wide, 0)
        for flags in (Qt.TextFlag.TextWordWrap, Qt.TextFlag.TextWrapAnywhere):
            if (rect := metrics.boundingRect(room, flags, text)).width() <= wide:
                break
        return _Text(text, font, flags, QRect(x, y, wide, rect.height()))

    def _frame(self) -> QRect:
        width, picture, _, beside = self._shape
        return QRect(RIM, RIM, round(picture * 1.55) if beside else width - 2 * RIM, picture)

    def _picture_frame(self) -> QRectF:
        """Beside the text, the picture is as tall as the tile has become."""
        frame = QRectF(self._frame())
        if self._shape.beside:
            frame.setHeight(self.height() - 2 * RIM)
        return frame

    def _paint_picture(self, painter: QPainter, plate: QRectF, radius: float) -> None:
        frame = self._picture_frame()
        painter.save()
        painter.setClipRect(frame)
        painter.setBrush(self._picture.brush(frame, self.devicePixelRatioF()))
        painter.drawRoundedRect(plate, radius, radius)
        if self.standing.progress is not None and not self.entry.is_family:
            bar = frame.adjusted(radius, frame.height() - 8, -radius, -4)
            painter.setBrush(QColor(0, 0, 0, 130))
            painter.drawRoundedRect(bar, 2, 2)
            bar.setWidth(max(bar.width() * self.standing.progress, 4))
            painter.setBrush(GOLD)
            painter.drawRoundedRect(bar, 2, 2)
        painter.restore()

    def _picture_changed(self) -> None:
        if isValid(self):
            self.update()
