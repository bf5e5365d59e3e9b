"""What all dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QVBoxLayout, QWidget

from cardsuite.table.banner import plain_label

Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """`body` above `buttons`. Show it with `open()`; it is destroyed when it closes."""

    def __init__(self, parent: QWidget, title: str, buttons: Button) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = QVBoxLayout()
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 14)
        column.setSpacing(12)
        column.addLayout(self.body, 1)
        column.addWidget(self.buttons)


def styled_label(text: str, role: str, *, wrap: bool = False) -> QLabel:
    """Plain text in one of the theme's roles: `title`, `heading`, `muted` or `error`."""
    label = plain_label(text, wrap=wrap)
    label.setObjectName(role)
    return label


def literal(text: str) -> str:
    """Text for a menu or a button, where an ampersand would mark a key."""
    return text.replace("&", "&&")
