"""What an adviser says of a choice."""

from typing import NamedTuple

from cardsuite.poker.rules.actions import Action


class Advice(NamedTuple):
    """What the adviser would do, and why."""

    action: Action
    winning: float
    """The share of the pot that the hand takes on average, if all who are in show down."""
    reason: str


class Judgement(NamedTuple):
    """An action that was taken, set against the advice."""

    advice: Advice
    cost: float
    """About how many chips the action loses against the advice."""
    costly: bool
