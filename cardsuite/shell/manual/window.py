"""The manual's window."""

from collections import deque

from PySide6.QtCore import QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QToolButton, QVBoxLayout, QWidget

from cardsuite.core.language import tr
from cardsuite.decks.library import DeckLibrary
from cardsuite.shell.manual.book import CONTENTS, Address, Book
from cardsuite.shell.manual.contents import ContentsList
from cardsuite.shell.manual.page_view import PageView
from cardsuite.shell.manual.search import SearchIndex, terms
from cardsuite.shell.theme import Theme, icon, style_sheet
from cardsuite.table.accessibility import announce
from cardsuite.table.host import action

Standard = QKeySequence.StandardKey
_ICON_SIZE = 18
_HISTORY_LENGTH = 100


class ManualWindow(QWidget):
    """The manual's window. It has no parent, or the main window's dialogs would block it."""

    closed = Signal()

    def __init__(self, book: Book, theme: Theme, decks: DeckLibrary) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.book = book
        self.address = Address(CONTENTS)
        self._theme, self._index, self._shown_page = theme, SearchIndex(book), ""
        self._back_stack: deque[tuple[Address, int]] = deque(maxlen=_HISTORY_LENGTH)
        self._forward_stack: deque[tuple[Address, int]] = deque()
        self.page_view, self.contents = PageView(book, decks), ContentsList()
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the manual"))
        for clear in self.search.findChildren(QToolButton):
            clear.setAccessibleName(tr("Clear the search"))
        self.back = action(
            self, tr("Back"), lambda: self._go_in_history(back=True), Standard.Back, "Alt+Left"
        )
        self.forward = action(
            self,
            tr("Forward"),
            lambda: self._go_in_history(back=False),
            Standard.Forward,
            "Alt+Right",
        )
        self.addActions(
            [
                self.back,
                self.forward,
                action(self, "", self._start_search, Standard.Find),
                action(self, "", self._next_hit, "F3", Standard.FindNext),
                action(self, "", lambda: self.go(Address(CONTENTS)), "F1"),
                action(self, "", self.close, Standard.Close),
            ]
        )
        # Pages are read for searching one at a time, between the player's keys.
        self._jump_when_indexed = False
        self._indexing = QTimer(self, interval=0)
        self._indexing.timeout.connect(self._index_next_page)
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._next_hit)
        self.contents.chosen.connect(self.go)
        self.page_view.anchorClicked.connect(self._follow)
        self._lay_out()
        self.contents.list_pages(book)
        self.restyle(theme)

    def _lay_out(self) -> None:
        self._side, tools = QWidget(), QHBoxLayout()
        tools.setSpacing(0)
        for command in (self.back, self.forward):
            button = QToolButton()
            button.setIconSize(QSize(_ICON_SIZE, _ICON_SIZE))
            button.setDefaultAction(command)
            tools.addWidget(button)
        tools.addSpacing(4)
        tools.addWidget(self.search, 1)
        column, row = QVBoxLayout(self._side), QHBoxLayout(self)
        column.setContentsMargins(8, 10, 8, 0)
        column.addLayout(tools)
        column.addWidget(self.contents)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self._side)
        row.addWidget(self.page_view, 1)
        self.setMinimumSize(560, 380)
        self.resize(QSize(1040, 780).boundedTo(self.screen().availableSize() * 0.94))

    def open_at(self, address: Address) -> None:
        self.search.clear()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.go(address)
        self.page_view.setFocus()
        self.raise_()
        self.activateWindow()

    def go(self, address: Address) -> None:
        if self._shown_page and address != self.address:
            self._back_stack.append(self._history_entry())
            self._forward_stack.clear()
        self._show_address(address)

    def restyle(self, theme: Theme) -> None:
        self._theme = theme
        self.setStyleSheet(style_sheet(theme))
        side = round(_ICON_SIZE * self.devicePixelRatioF())
        self.back.setIcon(icon("back", theme, side))
        self.forward.setIcon(icon("forward", theme, side))
        if self._shown_page:
            self._shown_page = ""
            self._show_address(*self._history_entry())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.page_view.pictures.close()
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
        elif event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self._next_hit()
            self.contents.setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        buttons = {Qt.MouseButton.BackButton: self.back, Qt.MouseButton.ForwardButton: self.forward}
        if command := buttons.get(event.button()):
            command.trigger()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(min(max(self.width() // 4, 190), 290))

    def _history_entry(self) -> tuple[Address, int]:
        return self.address, self.page_view.verticalScrollBar().value()

    def _go_in_history(self, back: bool) -> None:
        source, sink = (
            (self._back_stack, self._forward_stack)
            if back
            else (self._forward_stack, self._back_stack)
        )
        sink.append(self._history_entry())
        self._show_address(*source.pop())

    def _show_address(self, address: Address, scrolled: int | None = None) -> None:
        page = self.book.pages[address.page]
        if self._shown_page != page.name:
            self.page_view.show_page(page, self._theme)
        self.address, self._shown_page = address, page.name
        self.page_view.mark(terms(self.search.text()))
        self.page_view.scroll_to(address.anchor)
        if scrolled is not None:
            self.page_view.verticalScrollBar().setValue(scrolled)
        self.contents.mark_current(address)
        self.back.setEnabled(bool(self._back_stack))
        self.forward.setEnabled(bool(self._forward_stack))
        self.setWindowTitle(tr("{page} – Cardsuite Manual", page=page.title))

    def _follow(self, link: QUrl) -> None:
        if address := self.book.address(link.toString(), self.address.page):
            self.go(address)

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _search(self) -> None:
        self._jump_when_indexed = False
        self.page_view.mark(wanted := terms(self.search.text()))
        if wanted:
            self._indexing.start()
        else:
            self._indexing.stop()
            self.contents.list_pages(self.book)
            self.contents.mark_current(self.address)

    def _next_hit(self) -> None:
        self._jump_when_indexed = self._indexing.isActive()
        if not self._jump_when_indexed:
            self.contents.choose_next()

    def _index_next_page(self) -> None:
        if not self._index.read_more():
            self._indexing.stop()
            self.contents.list_hits(self._index.find(terms(self.search.text())))
            announce(self.search, self.contents.item(0).text())
            if self._jump_when_indexed:
                self._next_hit()
