"""Returning free memory to the system."""

import sys
from typing import Any

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication, QWidget

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_LARGE = 2**20


def forget_what_qt_kept(window: QWidget) -> None:
    """Qt keeps copies of icons, and style rules for drop-down lists, after their widgets are gone.

    A style sheet's style empties its caches when it is told to unpolish the application. The Fusion
    style beneath it does nothing, and the rules are worked out again as they are needed.
    """
    QPixmapCache.clear()
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    window.style().unpolish(application)


def keep_one_heap() -> None:
    """glibc would make a heap for each thread, and no trimming reaches the free end of those."""
    if glibc := _glibc():
        glibc.mallopt(_ARENA_MAX, 1)


def give_back_memory() -> None:
    """glibc keeps what pictures have freed. Left alone, it raises both thresholds with each."""
    if glibc := _glibc():
        glibc.mallopt(_MMAP_THRESHOLD, _LARGE)
        glibc.mallopt(_TRIM_THRESHOLD, 2 * _LARGE)
        glibc.malloc_trim(0)


def _glibc() -> Any:
    if sys.platform == "linux":
        import ctypes

        if hasattr(library := ctypes.CDLL(None), "malloc_trim"):
            return library
    return None
