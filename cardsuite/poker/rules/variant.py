"""A poker game as data: its forced bets, its streets, and how a pot is won."""

from enum import Enum
from typing import Literal, NamedTuple


class FirstToBet(Enum):
    """Who starts a betting round. If that player has folded, the next one does."""

    DEALERS_LEFT = "dealer's left"
    OPENER = "opener"
    LAST_RAISER = "last raiser"
    AFTER_THE_BLINDS = "after the blinds"
    LOWEST_SHOWING = "lowest card showing"
    BEST_SHOWING = "best hand showing"


class Street(NamedTuple):
    """Cards are dealt or drawn, and then there is a round of betting."""

    bets: tuple[int, ...]
    """The amounts that a bet or raise may be."""
    down: int = 0
    """Cards dealt face down to each player."""
    discards: int = 0
    """The most that each player may throw and replace."""
    first: FirstToBet = FirstToBet.DEALERS_LEFT
    up: int = 0
    """Cards dealt face up to each player."""
    shared: int = 0
    """Cards dealt to the board."""


class Variant(NamedTuple):
    id: str
    ante: int
    streets: tuple[Street, ...]
    raises: int
    """The most in one round. The first bet is no raise, and the big blind is the first bet."""
    check_raise: bool = True
    redeal_unopened: bool = False
    four_to_an_ace: bool = False
    table_stakes: bool = False
    """Whether a short player goes all in. Otherwise they go into debt, and there is one pot."""
    blinds: tuple[int, ...] = ()
    """From the dealer's left. With two players, the dealer posts the first. A negative one is a
    newcomer's post, which does not change who starts."""
    bring_in: int = 0
    openers: int = 0
    """The least value of a hand that may make the first bet."""
    own_cards: int | None = None
    """How many of the five that count must be the player's own, if that is fixed."""
    spade: Literal["high", "low"] | None = None
    """Which spade, of those dealt down, takes half of each pot."""
    suits_break_ties: bool = False
    antes: tuple[int, ...] = ()
    """In place of `ante`, where not all pay alike; in the order of `blinds`."""
    dead_antes: bool = False
    """Whether all antes go to the main pot, so that a short one still contests them all."""
    recorded: bool = False
    """A history is held only to what every card room demands: there is no cap, a player may
    fold with nothing owed, and a round's first raise reopens the betting even if it is short."""

    @property
    def small_bet(self) -> int:
        return self.streets[0].bets[0]

    @property
    def big_bet(self) -> int:
        return self.streets[-1].bets[-1]

    @property
    def hand_size(self) -> int:
        """How many cards of their own a player ends with."""
        return sum(street.down + street.up for street in self.streets)

    @property
    def board_size(self) -> int:
        return sum(street.shared for street in self.streets)

    @property
    def discards(self) -> int:
        """The most that may be thrown in the draw; 0 in a game without one."""
        return max(street.discards for street in self.streets)
