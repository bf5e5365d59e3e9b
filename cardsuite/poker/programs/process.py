"""Moved to `program`."""

from cardsuite.poker.programs.program import split_command

__all__ = ["split_command"]
