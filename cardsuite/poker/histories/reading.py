"""The former place of these names."""

from cardsuite.poker.histories.history import History
from cardsuite.poker.histories.phh.reading import parse_history

__all__ = ["History", "parse_history"]
