"""One game in the picker."""

from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QTransform,
)
from PySide6.QtWidgets import QAbstractButton
from shiboken6 import isValid

from cardsuite.core.errors import BadInputError
from cardsuite.core.games import Diagram, Game, Standing
from cardsuite.core.language import tr
from cardsuite.decks.images import Picture
from cardsuite.decks.pictures import CardPictures
from cardsuite.table.diagram import faces_of, paint_diagram, widest_card
from cardsuite.table.felt import GOLD, felt
from cardsuite.workers.jobs import Job, Worker

PICTURE_SHAPE = 0.62
CARDS_ACROSS = 8.3
"""A picture is about this many cards wide."""
RIM = 5
_WIDE_TILE = 236
"""A narrower tile has no button, and shows the player's standing on its picture."""


def text_size(width: int) -> int:
    """The size of a tile's small text, in pixels."""
    return min(max(round(width / 22), 11 if width < 200 else 12), 16)


def tile_height(width: int) -> int:
    size = text_size(width)
    lines = 4 if width < 15.5 * size else 3 if width < 24 * size else 2
    text_height = size * (2.9 + lines * 1.36 + (2 if width >= _WIDE_TILE else 0))
    return round((width - 2 * RIM) * PICTURE_SHAPE + text_height) + 2 * RIM


def card_width(width: int) -> float:
    return (width - 2 * RIM) * 0.95 / CARDS_ACROSS


class Tile(QAbstractButton):
    """A button with a picture of the game's table, its name and the player's standing in it."""

    def __init__(
        self, game: Game, standing: Standing, pictures: CardPictures, worker: Worker
    ) -> None:
        super().__init__()
        self.game = game
        self.standing = standing
        self._pictures = pictures
        self._worker, self._drawing = worker, Job()
        self._cover = game.cover
        self._backdrop = QPixmap()
        """The felt or the cover, drawn when the tile is first seen."""
        self._requested = QSize()
        self._cards = QPixmap()
        self.cards_are_stale = True
        """Until the cards of the new size or deck are ready, the old picture stands in."""
        self.setToolTip(f"<p><b>{escape(game.name)}</b><br>{escape(game.summary)}</p>")
        self.setAccessibleName(game.name)
        self.setAccessibleDescription(f"{self._button_text}. {game.summary} {standing.text}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def under_way(self) -> bool:
        return self.standing.progress is not None

    @property
    def _button_text(self) -> str:
        return tr("Resume") if self.under_way else tr("Play")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored: the first click was on the button that opened the picker."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.click()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        plate = QRectF(self.rect()).adjusted(RIM, RIM, -RIM, -RIM)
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
            self._paint_text(painter, QRectF(picture.bottomLeft(), plate.bottomRight()))
            if self.hasFocus() or self.underMouse():
                painter.setPen(QPen(colours.highlight(), 3 if self.hasFocus() else 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(plate.adjusted(-2, -2, 2, 2), radius + 2, radius + 2)

    def _request_backdrop(self, size: QSize) -> None:
        ratio = self.devicePixelRatioF()
        if self._requested == (pixels := size * ratio):
            return
        self._requested = pixels
        if not self._cover or self._backdrop.isNull():
            self._backdrop = felt(self.game.felt, size, ratio)
        if self._cover:
            self._drawing.cancel()
            draw = partial(_draw_cover, self._cover, pixels)
            self._drawing = self._worker.run(draw, self._show_cover)

    def _show_cover(self, image: QImage) -> None:
        if isValid(self):
            if image.isNull():
                self._cover = None
            else:
                self._backdrop = QPixmap.fromImage(image)
            self.update()

    def _draw_cards(self, size: QSize) -> None:
        """They are drawn once and kept: all the tiles together have too many to scroll."""
        ratio = self.devicePixelRatioF()
        if not self.cards_are_stale:
            return
        diagram = Diagram(self.standing.picture)
        self._pictures.order(faces_of(diagram))
        if self._pictures.complete:
            self._cards, self.cards_are_stale = QPixmap(size * ratio), False
            self._cards.setDevicePixelRatio(ratio)
            self._cards.fill(Qt.GlobalColor.transparent)
            unit = min(card_width(self.width()), widest_card(diagram, QSizeF(size)))
            centre = QPointF(size.width(), size.height()) / 2
            with QPainter(self._cards) as painter:
                paint_diagram(painter, diagram, centre, unit, self._pictures)

    def _paint_picture(self, painter: QPainter, frame: QRectF, radius: float) -> None:
        self._request_backdrop(frame.size().toSize())
        backdrop = QBrush(self._backdrop)
        scale = frame.width() / self._backdrop.deviceIndependentSize().width()
        backdrop.setTransform(QTransform(scale, 0, 0, scale, frame.x(), frame.y()))
        painter.save()
        painter.setClipRect(frame)
        painter.setBrush(backdrop)
        painter.drawRoundedRect(frame.adjusted(0, 0, 0, radius), radius, radius)
        if self.standing.picture and not self._cover:
            self._draw_cards(frame.size().toSize())
            painter.drawPixmap(frame, self._cards, QRectF(self._cards.rect()))
        if self.standing.progress is not None:
            bar = QRectF(frame.x(), frame.bottom() - radius / 3, frame.width(), radius / 3)
            painter.fillRect(bar, QColor(0, 0, 0, 110))
            bar.setWidth(frame.width() * self.standing.progress)
            painter.fillRect(bar, GOLD)
        painter.restore()

    def _paint_text(self, painter: QPainter, space: QRectF) -> None:
        size, colours, align = text_size(self.width()), self.palette(), Qt.AlignmentFlag
        has_button, foot = self.width() >= _WIDE_TILE, size * 2
        top, side = space.top(), size if has_button else size * 0.7
        space = space.adjusted(side, size * 0.55, -side, -size * 0.7)
        if has_button:
            wide = (
                self._fit_font(painter, self._button_text, space.width(), 0.95, bold=True)
                + size * 2
            )
            button = QRectF(space.right() - wide, space.bottom() - foot, wide, foot)
            lit = self.under_way or self.underMouse()
            painter.setPen(Qt.PenStyle.NoPen if lit else QPen(colours.mid(), 1.2))
            painter.setBrush(colours.highlight() if lit else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(button, size, size)
            painter.setPen((colours.highlightedText() if lit else colours.text()).color())
            painter.drawText(button, align.AlignCenter, self._button_text)
            painter.setPen(colours.text().color())
            footer = QRectF(space.x(), button.y(), button.x() - space.x() - 4, foot)
            self._write(painter, self.standing.text, footer, 0.95)
        elif self.under_way or self.standing.text:
            strip = QRectF(RIM, top - size * 1.9, self.width() - 2 * RIM, size * 1.9)
            text = self.standing.text or self._button_text
            if self.under_way:
                strip.setHeight(strip.height() - size / 3)  # The progress bar is below it.
                text = f"▸ {text}"
            painter.fillRect(strip, QColor(12, 14, 16, 236))
            painter.setPen(GOLD if self.under_way else QColor("white"))
            self._write(painter, text, strip.adjusted(6, 0, -4, 0), 1)
        painter.setPen(colours.text().color())
        title = QRectF(space.x(), space.y(), space.width(), size * 1.7)
        self._write(painter, self.game.name, title, 1.32, bold=True)
        painter.setPen(colours.placeholderText().color())
        self._fit_font(painter, "", 0, 0.97)
        rest, text = (
            space.adjusted(0, size * 1.85, 0, -foot if has_button else 0),
            self.game.summary,
        )
        flags = align.AlignTop | Qt.TextFlag.TextWordWrap
        while " " in text and painter.boundingRect(rest, flags, text).height() > rest.height() + 3:
            text = text.rpartition(" ")[0] + "…"
        painter.drawText(rest.adjusted(0, 0, 0, 3), flags, text)

    def _fit_font(
        self, painter: QPainter, text: str, room: float, scale: float, bold: bool = False
    ) -> int:
        """Set the font, a little smaller if the text needs that, and give the text's width."""
        font, size = QFont(self.font()), round(text_size(self.width()) * scale)
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        for pixels in range(size, max(size - 8, 8), -1):
            font.setPixelSize(pixels)
            painter.setFont(font)
            if (wide := painter.fontMetrics().horizontalAdvance(text)) <= max(room - 1, 0):
                break
        return wide

    def _write(
        self, painter: QPainter, text: str, rect: QRectF, scale: float, bold: bool = False
    ) -> None:
        self._fit_font(painter, text, rect.width(), scale, bold)
        text = painter.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideRight, int(rect.width())
        )
        painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, text)


def _draw_cover(path: Path, size: QSize) -> QImage:
    """The middle of the cover, filling this size; a null image if it cannot be drawn."""
    try:
        cover = Picture(Path(path).read_bytes())
    except (OSError, BadInputError):
        return QImage()
    whole = cover.scaled(cover.size.scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    left, top = (whole.width() - size.width()) // 2, (whole.height() - size.height()) // 2
    return whole.copy(left, top, size.width(), size.height())
