"""What every opponent offers, and the skills and styles that tell one from another."""

from random import Random
from typing import NamedTuple, Protocol

from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView


class Opponent(Protocol):
    """Whatever plays a seat by itself."""

    def choose(self, view: SeatView, rng: Random, /) -> Action:
        """A legal bet or discard. All randomness is from `rng`, so a saved game resumes exactly."""


class Style(NamedTuple):
    """How loose or tight an opponent is, as numbers."""

    aggression: float
    """How much less of a lead it takes to bet or raise."""
    calling: float
    """What the chance of winning is multiplied by when a call is weighed."""
    bluffing: float
    """How often a poor hand is bet into one rival."""
    sizing: float
    """The preference for the large bet, or below zero for the small."""
    entering: float
    """What the odds of playing a starting hand are multiplied by."""


STYLE_BY_NAME = {
    "loose": Style(aggression=0.08, calling=1.3, bluffing=0.26, sizing=0.2, entering=3.0),
    "normal": Style(aggression=0.0, calling=1.0, bluffing=0.12, sizing=0.0, entering=1.0),
    "tight": Style(aggression=-0.04, calling=0.8, bluffing=0.03, sizing=-0.17, entering=0.6),
}
STYLES = tuple(STYLE_BY_NAME)
RANDOM_SKILLS = ("bonehead", "fair", "good")
"""Those that may be seated at random: nobody meets the Expert without asking to."""
SKILLS = (*RANDOM_SKILLS, "expert")
