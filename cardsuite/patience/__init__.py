"""Patience. What a plugin needs to declare a game is in `__all__`; all else is internal."""

from cardsuite.patience.declaration import HouseRule, Patience
from cardsuite.patience.rules.rulebook import Base, FaceUp, Gap, Suits, Turned, triangle

__all__ = ["Base", "FaceUp", "Gap", "HouseRule", "Patience", "Suits", "Turned", "triangle"]
