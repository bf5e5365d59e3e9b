"""Importing miniaudio, which is left until a sound or a device is wanted."""

import sys
from functools import cache
from typing import Any


@cache
def load_miniaudio() -> Any:
    """It imports NumPy if it can, for nothing that we use, and that costs 20 MB."""
    hide_numpy = "numpy" not in sys.modules
    if hide_numpy:
        sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        import miniaudio
    finally:
        if hide_numpy:
            del sys.modules["numpy"]
    return miniaudio
