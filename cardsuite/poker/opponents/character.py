"""What tells one opponent from another, and what every opponent offers."""

from random import Random
from typing import Protocol

from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView

RANDOM_SKILLS = ("bonehead", "fair", "good")
"""Those that chance may seat: nobody meets the Expert without asking to."""
SKILLS = (*RANDOM_SKILLS, "expert")
STYLES = ("loose", "normal", "tight")


class Opponent(Protocol):
    def choose(self, view: SeatView, chance: Random) -> Action:
        """A legal bet or discard. All luck comes from `chance`, so a saved game resumes exactly."""
