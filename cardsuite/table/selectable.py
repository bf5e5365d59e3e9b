"""Text that can be selected and copied, but not dragged."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit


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
