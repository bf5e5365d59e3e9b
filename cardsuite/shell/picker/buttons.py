"""How the picker's buttons take the mouse and the keys, and its small round button."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QPushButton, QWidget

from cardsuite.table.widgets import literal


class PickerButton(QPushButton):
    """Enter and Space press it. Other keys go to the picker, to move about or to search."""

    def __init__(self, parent: QWidget, do: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clicked.connect(lambda: do())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored: the first click was on the button that opened this page."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.click()
        else:
            event.ignore()


def pill(parent: QWidget, text: str, do: Callable[[], object]) -> PickerButton:
    button = PickerButton(parent, do)
    button.setText(literal(text))
    button.setObjectName("pill")
    return button
