"""The widget that shows one page of the manual."""

import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, QTimer, QUrl
from PySide6.QtGui import (
    QColor,
    QImageReader,
    QPainter,
    QPixmap,
    QResizeEvent,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit
from shiboken6 import isValid

from cardsuite.core.cards import Card
from cardsuite.core.games import Game
from cardsuite.decks.library import DeckLibrary
from cardsuite.decks.pictures import CardPictures
from cardsuite.shell.manual.book import Book, Page
from cardsuite.shell.manual.typesetting import Figure, blocks, headings, select, typeset
from cardsuite.shell.theme import LIGHT, Theme
from cardsuite.table.diagram import extent, paint_diagram, widest_card
from cardsuite.table.felt import GOLD, felt
from cardsuite.table.text_views import NoTextDrag

_MOST_TEXT_WIDTH = 860
"""Longer lines than this are hard to read."""
_MOST_DIAGRAM_WIDTH = 640
_MARGIN = 22


class PageView(QTextBrowser):
    """Shows a typeset page. It follows no link itself, and loads only the manual's own pictures."""

    def __init__(self, book: Book, decks: DeckLibrary) -> None:
        super().__init__(openLinks=False)
        NoTextDrag(self)
        self.setObjectName("manual-page")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._book, self._decks = book, decks
        self.pictures = CardPictures(decks.drawing_worker, self._card_drawn)
        self._document = QTextDocument(self)
        self._figures: list[Figure] = []
        self._marked: list[QTextCursor] = []
        self._fitted = (0, 0.0)
        self._refit = QTimer(self, singleShot=True, interval=80)
        self._refit.timeout.connect(self._fit)
        decks.changed.connect(self._draw_again)

    def show_page(self, page: Page, theme: Theme) -> None:
        document, self._figures = typeset(self._book, page, theme, self.font())
        self._fitted = (0, 0.0)
        self._fit(document)
        self.mark([])
        # PySide keeps every document that a view was ever given, even after the view is gone.
        document.setParent(self)
        self.setDocument(document)
        self._document.deleteLater()
        self._document = document
        self.setAccessibleName(page.title)

    def mark(self, wanted: Sequence[re.Pattern[str]]) -> None:
        """Highlight these words wherever they stand."""
        marks, self._marked = [], []
        for block in blocks(self._document) if wanted else ():
            text = block.text()
            for match in (match for term in wanted for match in term.finditer(text)):
                # Qt counts in UTF-16.
                start, end = (len(text[:n].encode("utf-16-le")) // 2 for n in match.span())
                cursor = select(self._document, block.position() + start, end - start)
                marks.append(mark := QTextEdit.ExtraSelection())
                self._marked.append(cursor)
                mark.cursor = cursor
                mark.format.setBackground(GOLD)
                mark.format.setForeground(QColor(LIGHT.text))
        self.setExtraSelections(marks)

    def scroll_to(self, anchor: str) -> None:
        """Put a heading at the top, or as near as leaves the first mark after it in view."""
        heading = headings(self._document).get(anchor) or self._document.firstBlock()
        layout, bar = self._document.documentLayout(), self.verticalScrollBar()
        layout.documentSize()  # A long page is otherwise laid out bit by bit.
        self.setTextCursor(QTextCursor(heading))
        top = layout.blockBoundingRect(heading).top() - 10 if heading.blockNumber() else 0
        bar.setValue(round(top))
        later = [cursor for cursor in self._marked if cursor.anchor() >= heading.position()]
        if later:
            first, room = self.cursorRect(min(later)), self.viewport().height()
            if first.bottom() > room:
                bar.setValue(bar.value() + first.top() - room // 3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit.start()

    def _fit(self, document: QTextDocument | None = None) -> None:
        """Centre the text, and draw each picture at the very size at which it is shown."""
        document = document or self._document
        room, ratio = self.viewport().width(), self.devicePixelRatioF()
        if self._fitted == (room, ratio):
            return
        self._fitted, width = (room, ratio), max(min(room - 2 * _MARGIN, _MOST_TEXT_WIDTH), 50)
        frame = document.rootFrame().frameFormat()
        frame.setMargin(_MARGIN)
        frame.setLeftMargin((room - width) // 2)
        frame.setRightMargin((room - width) // 2)
        document.rootFrame().setFrameFormat(frame)
        for position, source in self._figures:
            if isinstance(source, Game):
                picture = self._diagram(source, min(width - 2, _MOST_DIAGRAM_WIDTH), ratio)
            else:
                picture = _read_picture(source, width - 2, ratio)
            style = QTextImageFormat()
            style.setName(f"figure:{position}")
            style.setWidth(picture.width() / ratio)
            style.setHeight(picture.height() / ratio)
            document.addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(style.name()), picture
            )
            select(document, position, 1).mergeCharFormat(style)

    def _diagram(self, game: Game, width: int, ratio: float) -> QPixmap:
        """The game's layout on its felt. Cards that are not drawn yet are blank for a moment."""
        diagram = game.diagram()
        assert diagram
        unit = int(widest_card(diagram, QSizeF(width - _MARGIN, width * 0.6)))
        size = QSize(width, round(extent(diagram).height() * unit) + 2 * _MARGIN)
        self.pictures.fit(self._decks.deck, unit, ratio)
        picture, frame = QPixmap(size * ratio), QRectF(0, 0, width, size.height())
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self.font())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(felt(self._decks.felt or game.felt, size, ratio))
            painter.drawRoundedRect(frame, 10, 10)
            paint_diagram(painter, diagram, frame.center(), unit, self.pictures)
        return picture

    def _card_drawn(self, _: Card | None) -> None:
        if self.pictures.complete and isValid(self):
            self._draw_again()

    def _draw_again(self) -> None:
        self._fitted = (0, 0.0)
        self._fit()


def _read_picture(path: Path, most_width: int, ratio: float) -> QPixmap:
    reader = QImageReader(str(path))
    own = reader.size() * (ratio if path.suffix == ".svg" else 1)
    widest = QSize(round(most_width * ratio), own.height())
    reader.setScaledSize(own.scaled(widest, Qt.AspectRatioMode.KeepAspectRatio))
    picture = QPixmap.fromImage(reader.read())
    picture.setDevicePixelRatio(ratio)
    return picture
