"""A poker game as data: its forced bets and its streets."""

from enum import Enum
from typing import NamedTuple


class FirstToBet(Enum):
    """Who starts a betting round. If that player has folded, the next one does."""

    DEALERS_LEFT = "dealer's left"
    OPENER = "opener"
    LAST_RAISER = "last raiser"


class Street(NamedTuple):
    """Cards are dealt or drawn, and then there is a round of betting."""

    bets: tuple[int, ...]
    """The amounts that a bet or raise may be."""
    down: int = 0
    """Cards dealt face down to each player."""
    discards: int = 0
    """The most that each player may throw and replace."""
    first: FirstToBet = FirstToBet.DEALERS_LEFT


class Variant(NamedTuple):
    id: str
    ante: int
    streets: tuple[Street, ...]
    raises: int
    """The most in one round; the first bet is no raise."""
    check_raise: bool = True
    redeal_unopened: bool = False
    four_to_an_ace: bool = False

    @property
    def small_bet(self) -> int:
        return self.streets[0].bets[0]
