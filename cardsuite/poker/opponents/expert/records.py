"""What the Expert works out, for its own choice and for the coach."""

from typing import NamedTuple

from cardsuite.poker.equity.masks import Floats, Ints
from cardsuite.poker.rules.actions import Action


class WeighedAction(NamedTuple):
    """An action, how likely the Expert is to take it, and the figures behind that."""

    action: Action
    chance: float
    ev: float
    """Its expected value in chips from now on: a fold is 0."""
    winning: float
    """The share of the pot that the hand takes on average, if all who are in show down."""
    all_fold: float
    """The chance that everyone folds to it."""
    balanced: float
    """Its chance in the balanced strategy."""
    parts: tuple[float, ...] = ()
    """Where the pot is split, the share of each half. Their mean is `winning`."""


class RivalRange(NamedTuple):
    """The hands that the Expert puts a rival on."""

    weights: Floats
    """The chance of each; they add up to 1."""
    hands: Ints | None = None
    """(hands, cards): the cards that are face down, by `Card.index`. None in a draw game."""
    values: Ints | None = None
    """In a draw game, the least value of each class of hand, as it stands now."""
