"""Cardsuite. The public names are those in `__all__` here and in `cardsuite.patience`."""

from cardsuite.core.games import Game, Pictured

__all__ = ["Game", "Pictured", "__version__"]
__version__ = "0.1.0"
