"""A progress bar, for long work at a terminal."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

DELAY = 0.5
"""Work that takes fewer seconds than this shows no bar."""
_WIDTH = 30
_Item = TypeVar("_Item")


def with_progress(items: Iterable[_Item], total: int, unit: str) -> Iterator[_Item]:
    """The same items. Meanwhile a bar is drawn on stderr, and afterwards wiped."""
    if not sys.stderr.isatty():
        yield from items
        return
    line, due = "", time.monotonic() + DELAY
    try:
        for done, item in enumerate(items, 1):
            if (now := time.monotonic()) >= due:
                bar = "#" * (_WIDTH * done // total)
                line, due = f"[{bar:.<{_WIDTH}}] {done:,} of {total:,} {unit}", now + 0.1
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
