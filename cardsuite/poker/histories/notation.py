"""The former place of this name."""

from cardsuite.poker.histories.history import Amount

__all__ = ["Amount"]
