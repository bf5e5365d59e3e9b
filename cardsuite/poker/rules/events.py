"""What happens in a hand. The table, the log, the sounds and the statistics all follow these."""

from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.ranking import Cards


class Began(NamedTuple):
    """The first event of every hand."""

    dealer: int
    stacks: tuple[int | None, ...]
    """Each seat's cash; None for a seat that is not dealt in."""
    carried: int
    """What is in the pot from hands that nobody opened."""


class Anted(NamedTuple):
    """A seat pays its ante."""

    seat: int
    amount: int
    blind: bool = False
    """Whether it is a dead blind, which like an ante counts towards no call."""


class Posted(NamedTuple):
    """A seat posts a blind."""

    seat: int
    amount: int
    small: bool


class Dealt(NamedTuple):
    """A seat is dealt one card, face down or up."""

    seat: int
    card: Card
    up: bool = False


class Shared(NamedTuple):
    """Cards are dealt to the board."""

    cards: Cards


class RunAgain(NamedTuple):
    """In a recorded hand, the cards that came after the all-in are dealt once more."""

    board: Cards
    """The whole of the new board, which begins as the first does."""


class BettingBegan(NamedTuple):
    """A round of betting starts, with somebody to act."""

    street: int


class Acted(NamedTuple):
    """A seat folds, checks, calls, bets, raises or brings it in."""

    seat: int
    street: int
    action: Action
    paid: int


class Returned(NamedTuple):
    """The part of a bet that nobody matched goes back."""

    seat: int
    amount: int


class BettingEnded(NamedTuple):
    """A round of betting is over."""

    street: int


class Drew(NamedTuple):
    """A seat replaces its discards, or stands pat."""

    seat: int
    thrown: Cards
    taken: Cards
    reshuffled: bool
    """Whether the stock ran out, and was made anew from the other players' discards."""


class Tabled(NamedTuple):
    """No more can be bet, so a hand is turned up while cards are still to come."""

    seat: int
    cards: Cards


class Shown(NamedTuple):
    """A hand is shown at the showdown."""

    seat: int
    cards: Cards
    value: int
    """Under the variant's first ranking."""


class Mucked(NamedTuple):
    """In a recorded hand, a player gives up at the showdown rather than show."""

    seat: int


class NotShown(NamedTuple):
    """In a recorded hand, a player stays in at the showdown, but shows too little for a hand."""

    seat: int


class Raked(NamedTuple):
    """In a recorded hand, the house takes its part before the pots are paid."""

    amount: int


class Won(NamedTuple):
    """One pot, or one ranking's part of it, is paid."""

    shares: tuple[tuple[int, int], ...]
    """Each winner's seat and amount."""
    value: int | None
    """The winning hand's value under its ranking; None if the pot was won unseen, or by a spade."""
    cards: Cards = ()
    """The five cards of each winner, or the spade."""
    pot: int | None = None
    """0 for the main pot, and upwards for side pots; None if there is only one."""
    ranking: int = 0
    """Its place among the variant's rankings."""
    run: int | None = None
    """Which board it was won on, from 0; None if there is only one."""


class CashedOut(NamedTuple):
    """In a recorded hand, a player who was all in has sold the hand to the house."""

    seat: int
    amount: int
    """What the house pays."""
    forfeited: int
    """What the hand has just won, which goes to the house."""


class Unopened(NamedTuple):
    """Nobody opened, and the pot stays for the next hand."""

    pot: int


Event = (
    (Began | Anted | Posted | Dealt | Shared | RunAgain | Drew)
    | (BettingBegan | Acted | Returned | BettingEnded)
    | (Tabled | Shown | Mucked | NotShown | Raked | Won | CashedOut | Unopened)
)
