"""Small widgets that games and the shell share. Their text is never taken for markup."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QLabel,
    QPlainTextEdit,
    QTableWidget,
    QTableWidgetItem,
    QTextEdit,
    QWidget,
)


def plain_label(text: str = "", *, wrap: bool = False) -> QLabel:
    """A label that never takes its text for markup."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    return label


def styled_label(text: str, role: str, *, wrap: bool = False) -> QLabel:
    """Plain text in one of the theme's roles: `title`, `heading`, `muted` or `error`."""
    label = plain_label(text, wrap=wrap)
    label.setObjectName(role)
    return label


def literal(text: str) -> str:
    """Text for a menu or a button, where an ampersand would mark a key."""
    return text.replace("&", "&&")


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


def geometry_of(window: QWidget) -> str:
    """A window's size and place, as text for the settings."""
    return bytes(window.saveGeometry().toBase64().data()).decode()


def restore_geometry(window: QWidget, text: str) -> bool:
    """False if the text holds none."""
    return window.restoreGeometry(QByteArray.fromBase64(text.encode(errors="replace")))
