"""Views of text and figures to read."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import (
    QHeaderView,
    QPlainTextEdit,
    QTableWidget,
    QTableWidgetItem,
    QTextEdit,
    QWidget,
)


class FigureTable(QTableWidget):
    """A read-only table. The column `wide` takes the spare room, and the others are centred."""

    def __init__(self, headings: Sequence[str], wide: int = 0, selectable: bool = False) -> None:
        super().__init__(0, len(headings))
        self._wide = wide
        self.setHorizontalHeaderLabels(list(headings))
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        modes = self.SelectionMode
        self.setSelectionMode(modes.SingleSelection if selectable else modes.NoSelection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)

    def fill(self, rows: Sequence[Sequence[object]], bold: Collection[int] = ()) -> None:
        self.setRowCount(0)
        self.setRowCount(len(rows))
        for row, cells in enumerate(rows):
            font, lines = self.font(), str(cells[self._wide]).count("\n") + 1
            font.setBold(row in bold)
            self.setRowHeight(row, self.fontMetrics().lineSpacing() * lines + 15)
            for column, cell in enumerate(cells):
                item = QTableWidgetItem(str(cell))
                item.setFont(font)
                if column != self._wide:
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.setItem(row, column, item)


class NoTextDrag(QObject):
    """Every text view needs one. A press on the selection starts a new selection, not a drag.

    When a drag leaves the view, Qt's auto-scroll starts a second one with no button down. That one
    never ends, and takes all input.
    """

    def __init__(self, view: QPlainTextEdit | QTextEdit) -> None:
        super().__init__(view)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.MouseButtonPress
            and isinstance(event, QMouseEvent)
            and isinstance(view := self.parent(), QPlainTextEdit | QTextEdit)
            and event.button() == Qt.MouseButton.LeftButton
            and event.modifiers() != Qt.KeyboardModifier.ShiftModifier  # That extends it.
            and view.textCursor().hasSelection()
        ):
            view.setTextCursor(view.cursorForPosition(event.position().toPoint()))
        return False


class RunningLog(QPlainTextEdit):
    """It keeps to its last line, unless it is scrolled back and the mouse is still on it."""

    def __init__(self, parent: QWidget, most_lines: int) -> None:
        super().__init__(parent, readOnly=True, maximumBlockCount=most_lines)
        self._scrolled_back = False
        NoTextDrag(self)
        scroll = self.verticalScrollBar()
        scroll.rangeChanged.connect(self._show_end)
        scroll.actionTriggered.connect(self._note_scrolling)

    def add_line(self, *parts: tuple[str, QTextCharFormat]) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.document().isEmpty():
            cursor.insertBlock()
        for text, style in parts:
            cursor.insertText(text, style)
        self._show_end()

    def leaveEvent(self, event: QEvent) -> None:
        self._scrolled_back = False
        self._show_end()

    def _note_scrolling(self) -> None:
        scroll = self.verticalScrollBar()
        self._scrolled_back = scroll.sliderPosition() < scroll.maximum()

    def _show_end(self) -> None:
        if not self._scrolled_back:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
