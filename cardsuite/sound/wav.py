"""Replaced by `cardsuite.sound.library`."""

from cardsuite.sound.library import MOST_SECONDS, _decoded, read_wav

__all__ = ["MOST_SECONDS", "_decoded", "read_wav"]
