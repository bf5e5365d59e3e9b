"""Giving back memory that Qt and glibc would keep."""

import sys
from typing import Any

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication, QWidget

_ARENA_MAX = -8


def clear_qt_caches(window: QWidget) -> None:
    """Qt keeps copies of icons, and style rules for drop-down lists, after their widgets are gone.

    A style sheet's style empties its caches when it is told to unpolish the application. The Fusion
    style beneath it does nothing, and the rules are worked out again as they are needed.
    """
    QPixmapCache.clear()
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    window.style().unpolish(application)


def keep_one_heap() -> None:
    """Call before any thread starts: the heaps that glibc makes for threads cannot be trimmed."""
    if glibc := _glibc():
        glibc.mallopt(_ARENA_MAX, 1)


def give_back_memory() -> None:
    if glibc := _glibc():
        glibc.malloc_trim(0)


def _glibc() -> Any:
    if sys.platform == "linux":
        import ctypes

        if hasattr(library := ctypes.CDLL(None), "malloc_trim"):
            return library
    return None
