"""Labels whose text is never taken for markup, and a window's place as text."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import (
    QLabel,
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


def geometry_of(window: QWidget) -> str:
    """A window's size and place, as text for the settings."""
    return bytes(window.saveGeometry().toBase64().data()).decode()


def restore_geometry(window: QWidget, text: str) -> bool:
    """False if the text holds none."""
    return window.restoreGeometry(QByteArray.fromBase64(text.encode(errors="replace")))
