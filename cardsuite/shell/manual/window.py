"""The manual's window."""

from collections import deque

from PySide6.QtCore import QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QToolButton, QVBoxLayout, QWidget

from cardsuite.core.language import tr
from cardsuite.shell.manual.book import CONTENTS, Address, Book
from cardsuite.shell.manual.contents import Contents
from cardsuite.shell.manual.search import Index, terms
from cardsuite.shell.manual.sheet import Sheet
from cardsuite.shell.theme import Theme, icon, style_sheet
from cardsuite.table.host import action
from cardsuite.table.spoken import announce

Standard = QKeySequence.StandardKey
_ICON = 18
_STEPS_BACK = 100


class Manual(QWidget):
    """It has no parent, since a dialog over the main window would block that window's children."""

    closed = Signal()

    def __init__(self, book: Book, theme: Theme) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.book = book
        self.address = Address(CONTENTS)
        self._theme, self._index, self._on_sheet = theme, Index(book), ""
        self._behind: deque[tuple[Address, int]] = deque(maxlen=_STEPS_BACK)
        self._ahead: deque[tuple[Address, int]] = deque()
        self.sheet, self.contents = Sheet(book), Contents()
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the manual"))
        for clear in self.search.findChildren(QToolButton):
            clear.setAccessibleName(tr("Clear the search"))
        self.back = action(self, tr("Back"), lambda: self._retrace(True), Standard.Back, "Alt+Left")
        self.forward = action(
            self, tr("Forward"), lambda: self._retrace(False), Standard.Forward, "Alt+Right"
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
        self._impatient = False
        self._reading = QTimer(self, interval=0)
        self._reading.timeout.connect(self._read_on)
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._next_hit)
        self.contents.chosen.connect(self.go)
        self.sheet.anchorClicked.connect(self._follow)
        self._lay_out()
        self.contents.list_pages(book)
        self.restyle(theme)

    def _lay_out(self) -> None:
        self._side, tools = QWidget(), QHBoxLayout()
        tools.setSpacing(0)
        for command in (self.back, self.forward):
            button = QToolButton()
            button.setIconSize(QSize(_ICON, _ICON))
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
        row.addWidget(self.sheet, 1)
        self.setMinimumSize(560, 380)
        self.resize(QSize(1040, 780).boundedTo(self.screen().availableSize() * 0.94))

    def open_at(self, address: Address) -> None:
        self.search.clear()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.go(address)
        self.sheet.setFocus()
        self.raise_()
        self.activateWindow()

    def go(self, address: Address) -> None:
        if self._on_sheet and address != self.address:
            self._behind.append(self._place())
            self._ahead.clear()
        self._turn_to(address)

    def restyle(self, theme: Theme) -> None:
        self._theme = theme
        self.setStyleSheet(style_sheet(theme))
        side = round(_ICON * self.devicePixelRatioF())
        self.back.setIcon(icon("back", theme, side))
        self.forward.setIcon(icon("forward", theme, side))
        if self._on_sheet:
            self._on_sheet = ""
            self._turn_to(*self._place())

    def closeEvent(self, event: QCloseEvent) -> None:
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

    def _place(self) -> tuple[Address, int]:
        return self.address, self.sheet.verticalScrollBar().value()

    def _retrace(self, back: bool) -> None:
        source, sink = (self._behind, self._ahead) if back else (self._ahead, self._behind)
        sink.append(self._place())
        self._turn_to(*source.pop())

    def _turn_to(self, address: Address, scrolled: int | None = None) -> None:
        page = self.book.pages[address.page]
        if self._on_sheet != page.name:
            self.sheet.put(page, self._theme)
        self.address, self._on_sheet = address, page.name
        self.sheet.mark(terms(self.search.text()))
        self.sheet.reveal(address.anchor)
        if scrolled is not None:
            self.sheet.verticalScrollBar().setValue(scrolled)
        self.contents.point_at(address)
        self.back.setEnabled(bool(self._behind))
        self.forward.setEnabled(bool(self._ahead))
        self.setWindowTitle(tr("{page} – Cardsuite Manual", page=page.title))

    def _follow(self, link: QUrl) -> None:
        if address := self.book.address(link.toString(), self.address.page):
            self.go(address)

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _search(self) -> None:
        self._impatient = False
        self.sheet.mark(wanted := terms(self.search.text()))
        if wanted:
            self._reading.start()
        else:
            self._reading.stop()
            self.contents.list_pages(self.book)
            self.contents.point_at(self.address)

    def _next_hit(self) -> None:
        self._impatient = self._reading.isActive()
        if not self._impatient:
            self.contents.step()

    def _read_on(self) -> None:
        if not self._index.read_more():
            self._reading.stop()
            self.contents.list_hits(self._index.find(terms(self.search.text())))
            announce(self.search, self.contents.item(0).text())
            if self._impatient:
                self._next_hit()
