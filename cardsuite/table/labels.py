"""Showing text as text, whoever wrote it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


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
