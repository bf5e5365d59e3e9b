"""A progress bar, for long work at a terminal."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from cardsuite.workers.jobs import Progress

DELAY = 0.5
"""Work that takes fewer seconds than this shows no bar."""
_WIDTH = 30
_Item = TypeVar("_Item")


def with_progress(items: Iterable[_Item], total: int, unit: str) -> Iterator[_Item]:
    """The same items. Meanwhile a bar is drawn on stderr, and afterwards wiped."""
    return _with_bar(items, lambda done: (done / total, f"{done:,} of {total:,} {unit}"))


def with_share(items: Iterable[_Item], progress: Progress) -> Iterator[_Item]:
    """As `with_progress`, for an unknown number of items, whose maker reports to `progress`."""
    return _with_bar(items, lambda _: (share := progress.share or 0, f"{share:.0%}"))


def _with_bar(items: Iterable[_Item], state: Callable[[int], tuple[float, str]]) -> Iterator[_Item]:
    if not sys.stderr.isatty():
        yield from items
        return
    line, due = "", time.monotonic() + DELAY
    try:
        for done, item in enumerate(items, 1):
            if (now := time.monotonic()) >= due:
                share, words = state(done)
                line, due = f"[{'#' * int(_WIDTH * share):.<{_WIDTH}}] {words}", now + 0.1
                # The cursor goes back, so that a complaint is written over the bar.
                print(line, end="\r", file=sys.stderr, flush=True)
            yield item
    finally:
        if line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
