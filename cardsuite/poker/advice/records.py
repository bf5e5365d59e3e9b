"""What the coach says of a choice. Every figure here is rounded as it is shown."""

from collections.abc import Callable
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView

Money = Callable[[float], str]
"""Writes a number of chips."""


class Option(NamedTuple):
    """One thing that the player may do."""

    action: Action
    worth: float
    """The chips that it gains on average from now on: a fold is 0."""
    winning: int
    """In per cent, the share of the pot that the hand takes if all who are in show down."""
    all_fold: int
    """In per cent, how often everyone folds to it."""
    parts: tuple[int, ...] = ()
    """Where the pot is split, the share of each half."""


class Advice(NamedTuple):
    """All that may be done at a choice, and what the player is told of it."""

    view: SeatView
    options: tuple[Option, ...]
    """By worth, from the best down."""
    heading: str
    """The best action; in a judgement, the verdict."""
    reason: str
    figures: str
    """The draws, the chance of winning and the pot odds."""
    worths: tuple[tuple[str, str], ...]
    """Each of the `options` in words, and its worth."""

    @property
    def best(self) -> Action:
        return self.options[0].action

    @property
    def spoken(self) -> str:
        """All of it, for a screen reader."""
        worths = "; ".join(": ".join(each) for each in self.worths)
        return f"{self.heading.rstrip('.')}. {self.reason} {self.figures} {worths}"


class Grade(IntEnum):
    """How much less than the best an action is worth."""

    BEST, CLOSE, SMALL_LOSS, MISTAKE = range(4)


class Leak(Enum):
    """The kinds of choice that lose chips. Review calls them the player's habits."""

    WEAK_STARTS = auto()
    CALLING_RAISES = auto()
    FOLDING_STARTS = auto()
    TIMID_STARTS = auto()
    OVERRAISED_STARTS = auto()
    CHASING = auto()
    PAYING_OFF = auto()
    LOOSE_CALLS = auto()
    FOLDING_EARLY = auto()
    FOLDING_LATE = auto()
    MISSED_VALUE = auto()
    MISSED_BLUFFS = auto()
    OVERPLAYING = auto()
    BAD_BLUFFS = auto()
    BETTING_TOO_MUCH = auto()
    BETTING_TOO_LITTLE = auto()
    BAD_DRAWS = auto()


class Judgement(NamedTuple):
    """An action that was taken, set against the best."""

    advice: Advice
    taken: int
    """Its place among the options."""
    loss: float
    """In chips, how much less it is worth."""
    grade: Grade
    leak: Leak | None
    """Its kind, if it is a small loss or a mistake."""
