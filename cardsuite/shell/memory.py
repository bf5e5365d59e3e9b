"""Returning free memory to the system."""

import sys


def give_back_memory() -> None:
    """glibc keeps what pictures have freed until it is asked."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
