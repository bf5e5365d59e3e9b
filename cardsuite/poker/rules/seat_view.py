"""All that one seat can see when it is to act. People, opponents and programs choose from this."""

from typing import NamedTuple

from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.events import Acted
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.variant import Variant


class SeatView(NamedTuple):
    variant: Variant
    seat: int
    dealer: int
    street: int
    """Counts betting rounds from 0. A draw belongs to the round that follows it."""
    cards: Cards
    pot: int
    to_call: int
    stacks: tuple[int | None, ...]
    """None for a seat that was not dealt in."""
    live: tuple[int, ...]
    """The seats that have not folded, from the dealer's left."""
    drew: tuple[int | None, ...]
    """How many cards each seat drew; None until it has."""
    history: tuple[Acted, ...]
    """Every fold, check, call, bet and raise so far."""
    legal: tuple[Action, ...]
    """Empty when the seat is to discard."""
    most_discards: int
    """0 when the seat is to bet. Four may be thrown only by keeping the Ace."""
