"""Returning memory to the system: PySide, Qt and glibc would keep it."""

import linecache
import sys
from typing import Any

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication, QWidget

_ARENA_MAX = -8


def clear_qt_caches(window: QWidget) -> None:
    """Free the icons and style rules that Qt keeps after their widgets are gone.

    A style sheet's style empties its caches when it is told to unpolish the application. The Fusion
    style beneath it does nothing, and the rules are worked out again as they are needed.
    """
    QPixmapCache.clear()
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    window.style().unpolish(application)


def stop_reading_sources() -> None:
    """Call before the program's modules are imported.

    PySide reads the source of each module that is imported after it, to see whether that mentions
    PySide, and `linecache` keeps the lines for good. To answer yes for all is as correct.
    """
    if feature := sys.modules.get("shibokensupport.feature"):
        feature._mod_uses_pyside = lambda _: True  # type: ignore[attr-defined]
    linecache.clearcache()


def keep_one_heap() -> None:
    """Make threads share one heap, as glibc cannot trim their own. Call before any starts."""
    if glibc := _glibc():
        glibc.mallopt(_ARENA_MAX, 1)


def trim_heap() -> None:
    """Return the heap's free pages to the system."""
    if glibc := _glibc():
        glibc.malloc_trim(0)


def _glibc() -> Any:
    if sys.platform == "linux":
        import ctypes

        if hasattr(library := ctypes.CDLL(None), "malloc_trim"):
            return library
    return None
