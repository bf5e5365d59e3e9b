"""Returning free memory to the system."""

import sys

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication, QWidget

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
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


def give_back_memory() -> None:
    """glibc keeps what pictures have freed, in a heap for each thread that drew them.

    Left alone, it raises both thresholds with every large picture, until each of those heaps may
    keep 64 MB that no trimming reaches.
    """
    if sys.platform == "linux":
        import ctypes

        if hasattr(library := ctypes.CDLL(None), "malloc_trim"):
            library.mallopt(_MMAP_THRESHOLD, _LARGE)
            library.mallopt(_TRIM_THRESHOLD, 2 * _LARGE)
            library.malloc_trim(0)
