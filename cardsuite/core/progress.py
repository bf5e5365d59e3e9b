"""Moved to `cardsuite.workers.jobs`."""

from cardsuite.workers.jobs import CancelledError, Progress

__all__ = ["CancelledError", "Progress"]
