"""A window's size and place, as text for the settings."""

from PySide6.QtCore import QByteArray
from PySide6.QtWidgets import QWidget


def geometry_of(window: QWidget) -> str:
    return bytes(window.saveGeometry().toBase64().data()).decode()


def restore_geometry(window: QWidget, text: str) -> bool:
    """False if the text holds none."""
    return window.restoreGeometry(QByteArray.fromBase64(text.encode(errors="replace")))
