"""Measurements of speed and size. Each module runs with `python -m benchmarks.NAME`."""

import os

# A window that is measured must not share the processors with a compiler.
os.environ.setdefault("CARDSUITE_COMPILE_AHEAD", "0")
