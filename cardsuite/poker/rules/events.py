"""What happens in a hand. The table, the log, the sounds and the statistics all follow these."""

from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.ranking import Cards


class Began(NamedTuple):
    dealer: int
    stacks: tuple[int | None, ...]
    """Each seat's cash; None for a seat that is not dealt in."""
    carried: int
    """What is in the pot from hands that nobody opened."""


class Anted(NamedTuple):
    seat: int
    amount: int


class Dealt(NamedTuple):
    seat: int
    card: Card


class BettingBegan(NamedTuple):
    street: int


class Acted(NamedTuple):
    seat: int
    street: int
    action: Action
    paid: int


class BettingEnded(NamedTuple):
    street: int


class Drew(NamedTuple):
    seat: int
    thrown: Cards
    taken: Cards
    reshuffled: bool
    """Whether the stock ran out, and was made anew from the other players' discards."""


class Shown(NamedTuple):
    seat: int
    cards: Cards
    value: int


class Won(NamedTuple):
    shares: tuple[tuple[int, int], ...]
    """Each winner's seat and amount."""
    value: int | None
    """The winning hand's value; None if the pot was won unseen."""


class Unopened(NamedTuple):
    """Nobody opened, and the pot stays for the next hand."""

    pot: int


Event = Began | Anted | Dealt | BettingBegan | Acted | BettingEnded | Drew | Shown | Won | Unopened
