"""The former place of this name."""

from cardsuite.poker.histories.phh.writing import history_of

__all__ = ["history_of"]
