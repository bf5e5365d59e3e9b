"""The styles, as numbers."""

from typing import NamedTuple


class Temperament(NamedTuple):
    daring: float
    """How much less of a lead it takes to bet or raise."""
    curiosity: float
    """What the chance of winning is multiplied by when a call is weighed."""
    bluffing: float
    """How often a poor hand is bet into one rival."""
    lavishness: float
    """The lean towards the large bet, or below zero towards the small."""


TEMPERAMENTS = {
    "loose": Temperament(daring=0.08, curiosity=1.3, bluffing=0.26, lavishness=0.2),
    "normal": Temperament(daring=0.0, curiosity=1.0, bluffing=0.12, lavishness=0.0),
    "tight": Temperament(daring=-0.04, curiosity=0.8, bluffing=0.03, lavishness=-0.17),
}
