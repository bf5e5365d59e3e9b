"""Returning free memory to the system, which glibc does not do by itself."""

import sys
from typing import Any

_ARENA_MAX = -8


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
