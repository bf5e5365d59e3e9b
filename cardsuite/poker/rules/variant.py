"""A poker game as data: its forced bets, betting structure, streets and rankings."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Protocol

from cardsuite.poker.rules.ranking import Cards

UNLIMITED = 10**18
"""The largest bet without a limit, and the stack of a player who may go into debt."""


class FirstToBet(Enum):
    """Who starts a betting round. If that player has folded, the next one does."""

    DEALERS_LEFT = "dealer's left"
    OPENER = "opener"
    LAST_RAISER = "last raiser"
    AFTER_THE_BLINDS = "after the blinds"
    LOWEST_SHOWING = "lowest card showing"
    BEST_SHOWING = "best hand showing"
    HIGHEST_SHOWING = "highest card showing, the Ace being low"
    BEST_LOW_SHOWING = "lowest hand showing"


class Street(NamedTuple):
    """Cards are dealt or drawn, and then there is a round of betting."""

    bets: tuple[int, ...]
    """The sizes of a bet or raise, upwards. Where the structure allows a range, the least."""
    down: int = 0
    """Cards dealt face down to each player."""
    discards: int = 0
    """The most that each player may throw and replace."""
    first: FirstToBet = FirstToBet.DEALERS_LEFT
    up: int = 0
    """Cards dealt face up to each player."""
    shared: int = 0
    """Cards dealt to the board."""


class BettingStructure(Hashable, Protocol):
    """How much a player may bet, and how often."""

    @property
    def raises(self) -> int | None:
        """The most in one round, if there is a cap. The first bet, or the big blind, is none."""

    def sizes(self, street: Street, largest_raise: int, pot: int) -> Sequence[int]:
        """What a bet or raise may add beyond the call: a tuple of fixed sizes, or a `range`.

        `largest_raise` is the round's so far, and `pot` includes the call.
        """


class FixedLimit(NamedTuple):
    """The structure in which every bet and raise is one of the street's sizes."""

    raises: int

    def sizes(self, street: Street, largest_raise: int, pot: int) -> Sequence[int]:
        return street.bets


@dataclass(frozen=True)
class NoLimit:
    """The structure in which a bet or raise is at least the round's last full one."""

    raises: None = None

    def sizes(self, street: Street, largest_raise: int, pot: int) -> Sequence[int]:
        return range(max(street.bets[0], largest_raise), UNLIMITED)


@dataclass(frozen=True)
class PotLimit:
    """As `NoLimit`, but a raise adds at most the pot after the call."""

    raises: None = None

    def sizes(self, street: Street, largest_raise: int, pot: int) -> Sequence[int]:
        least = max(street.bets[0], largest_raise)
        return range(least, max(least, pot) + 1)


class Claim(NamedTuple):
    """A player's best cards under one ranking."""

    strength: tuple[int, ...]
    """The greatest wins."""
    cards: Cards
    value: int = 0
    """Of the cards as a hand under that ranking; 0 if they are no hand."""


NO_HAND = Claim(strength=(0,), cards=())
"""For too few cards to make a hand, as a history may name."""


class Ranking(Hashable, Protocol):
    """One way to win a part of each pot."""

    def claim(self, variant: "Variant", own: Cards, up: Cards, board: Cards) -> Claim | None:
        """None if the player does not qualify. `up` are those of `own` that were dealt face up."""

    def described(self, value: int) -> str:
        """The `value` of one of its claims, in words."""


class Variant(NamedTuple):
    """The rules of one poker game, at given stakes."""

    id: str
    structure: BettingStructure
    streets: tuple[Street, ...]
    rankings: tuple[Ranking, ...]
    """Each pot is divided among those under which someone qualifies. All do under the first."""
    ante: int = 0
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
    suits_break_ties: bool = False
    antes: tuple[int, ...] = ()
    """In place of `ante`, where not all pay alike; in the order of `blinds`."""
    dead_antes: bool = False
    """Whether all antes go to the main pot, so that a short one still contests them all."""
    pots_apart: bool = False
    """Whether each side pot is paid by itself, even if only losing hands keep it apart."""
    recorded: bool = False
    """A history is held only to what every card room demands: there is no cap, a player may
    fold with nothing owed, and a round's first raise reopens the betting even if it is short."""
    online: bool = False
    """A recorded hand has PokerStars' rules: the whole big blind is owed even if it was posted
    short, each side pot is raked and paid by itself, and odd chips go one to a winner."""
    stake_cap: int = 0
    """The most that a player can put into one hand, if there is such a limit."""
    short_deck: bool = False
    """Whether the pack lacks the Twos to Fives."""

    @property
    def is_limit(self) -> bool:
        """Whether bets are of fixed sizes, rather than no-limit or pot-limit."""
        return isinstance(self.structure, FixedLimit)

    @property
    def small_bet(self) -> int:
        """In no-limit and pot-limit, the least bet, which is the big blind."""
        return self.streets[0].bets[0]

    @property
    def big_bet(self) -> int:
        return self.streets[-1].bets[-1]

    @property
    def hand_size(self) -> int:
        """How many cards of their own a player ends with."""
        return sum([street.down + street.up for street in self.streets])

    @property
    def down_places(self) -> list[int]:
        """Which of a player's cards, in the order dealt, are face down."""
        dealt = [card < each.down for each in self.streets for card in range(each.down + each.up)]
        return [place for place, is_down in enumerate(dealt) if is_down]

    @property
    def board_size(self) -> int:
        return sum([street.shared for street in self.streets])

    @property
    def discards(self) -> int:
        """The most that may be thrown in a draw; 0 in a game without one."""
        return max([street.discards for street in self.streets])
