"""The list beside the page: the table of contents, or the results of a search."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from cardsuite.core.language import tr, trn
from cardsuite.shell.manual.book import Address, Book
from cardsuite.shell.manual.search import Hit

_Index = QModelIndex | QPersistentModelIndex
_EXCERPT = Qt.ItemDataRole.AccessibleDescriptionRole


class ContentsList(QListWidget):
    """Lists the manual's pages, or the hits of a search."""

    chosen = Signal(object)
    """An `Address`."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("contents")
        self.setAccessibleName(tr("Contents"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_EntryDelegate(self))
        self._addresses: dict[int, Address] = {}
        self.itemSelectionChanged.connect(self._choose)
        self.itemClicked.connect(self._choose)  # The page on show goes back to its top.

    def list_pages(self, book: Book) -> None:
        self._clear_entries()
        for heading, pages in book.chapters.items():
            if heading:
                self._add(heading)
            for page in pages:
                self._add(page.title, Address(page.name))

    def list_hits(self, hits: Sequence[Hit]) -> None:
        self._clear_entries()
        found = trn("{count} place found", "{count} places found", len(hits))
        self._add(found if hits else tr("Nothing was found"))
        for hit in hits:
            self._add(hit.title, hit.address).setData(_EXCERPT, hit.excerpt or " ")
        self.scrollToTop()

    def mark_current(self, address: Address) -> None:
        """Select the entry of the page on show, without emitting `chosen`."""
        rows = {each: row for row, each in self._addresses.items()}
        self.blockSignals(True)
        self.setCurrentRow(rows.get(address, rows.get(Address(address.page), -1)))
        self.blockSignals(False)

    def choose_next(self) -> None:
        """Choose the next entry, and after the last the first."""
        if rows := list(self._addresses):
            self.setCurrentRow(next((row for row in rows if row > self.currentRow()), rows[0]))

    def _clear_entries(self) -> None:
        self._addresses.clear()
        self.clear()

    def _add(self, text: str, address: Address | None = None) -> QListWidgetItem:
        item = QListWidgetItem(text, self)
        if address:
            self._addresses[self.count() - 1] = address
        else:
            item.setFlags(Qt.ItemFlag.NoItemFlags)
        return item

    def _choose(self) -> None:
        for item in self.selectedItems():
            if address := self._addresses.get(self.row(item)):
                self.chosen.emit(address)


class _EntryDelegate(QStyledItemDelegate):
    """A heading in small capitals, a page's title, or a hit with two lines of its text."""

    def __init__(self, contents: ContentsList) -> None:
        super().__init__(contents)
        self._contents = contents

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        lines = 3 if index.data(_EXCERPT) else 1 if index.flags() else 1.5
        return QSize(1, round(self._contents.fontMetrics().lineSpacing() * lines) + 10)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours, font, align = self._contents.palette(), QFont(option.font), Qt.AlignmentFlag
        chosen, excerpt = option.state & QStyle.StateFlag.State_Selected, index.data(_EXCERPT)
        lit = chosen and self._contents.hasFocus()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen or (index.flags() and option.state & QStyle.StateFlag.State_MouseOver):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours.highlight() if lit else colours.mid())
            painter.setOpacity(1 if lit else 0.7 if chosen else 0.3)
            painter.drawRoundedRect(option.rect.adjusted(0, 1, -2, -1), 6, 6)
            painter.setOpacity(1)
        ink = colours.highlightedText() if lit else colours.text()
        muted = ink if chosen else colours.placeholderText()
        room = option.rect.adjusted(10, 5, -8, -5)
        if excerpt:
            painter.setPen(muted.color())
            below = room.adjusted(0, option.fontMetrics.lineSpacing(), 0, 0)
            painter.drawText(below, Qt.TextFlag.TextWordWrap, excerpt)
        if chosen or excerpt or not index.flags():
            font.setWeight(QFont.Weight.DemiBold)
        if not index.flags():
            font.setCapitalization(QFont.Capitalization.AllUppercase)
            font.setPointSizeF(font.pointSizeF() * 0.86)
        painter.setFont(font)
        painter.setPen((ink if index.flags() else muted).color())
        title = painter.fontMetrics().elidedText(
            index.data(), Qt.TextElideMode.ElideRight, room.width()
        )
        painter.drawText(room, align.AlignTop if index.flags() else align.AlignBottom, title)
        painter.restore()
