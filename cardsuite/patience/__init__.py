"""Patience. What a plugin needs to declare a game is in `__all__`; all else is internal."""

from cardsuite.patience.game import Patience
from cardsuite.patience.rules.declaration import HouseRule
from cardsuite.patience.rules.piles import (
    FaceUp,
    Gap,
    Suits,
    cell,
    column,
    foundations,
    reserve,
    stock,
    waste,
)
from cardsuite.patience.rules.rulebook import Base, Turned, triangle

__all__ = [
    "Base",
    "FaceUp",
    "Gap",
    "HouseRule",
    "Patience",
    "Suits",
    "Turned",
    "cell",
    "column",
    "foundations",
    "reserve",
    "stock",
    "triangle",
    "waste",
]
