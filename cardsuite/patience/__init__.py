"""Patience. What a plugin needs to declare a game is in `__all__`; all else is internal."""

from cardsuite.patience.game import Patience
from cardsuite.patience.rules.declaration import HouseRule, OneOf
from cardsuite.patience.rules.piles import (
    FaceUp,
    Gap,
    Lift,
    Suits,
    cell,
    column,
    foundation,
    foundations,
    peaks,
    reserve,
    stock,
    waste,
)
from cardsuite.patience.rules.rulebook import Base, Home, Numbering, Score, Turned, triangle

__all__ = [
    "Base",
    "FaceUp",
    "Gap",
    "Home",
    "HouseRule",
    "Lift",
    "Numbering",
    "OneOf",
    "Patience",
    "Score",
    "Suits",
    "Turned",
    "cell",
    "column",
    "foundation",
    "foundations",
    "peaks",
    "reserve",
    "stock",
    "triangle",
    "waste",
]
