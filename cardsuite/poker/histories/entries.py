"""The steps of a hand as a history of any format gives them, under the verbs of PHH."""

from typing import NamedTuple

from cardsuite.core.cards import Card
from cardsuite.core.errors import BadInputError
from cardsuite.poker.histories.history import Amount

DEALS = ("dh", "db")


class Entry(NamedTuple):
    """One deal, action or showing of cards."""

    number: int
    """Its place in PHH's list of actions, or its line."""
    text: str
    verb: str
    """`dh`, `db`, `pb`, `f`, `cc`, `cbr`, `sd` or `sm`; `muck`, for `sm` with no cards; or `rerun`,
    for the new cards of a further board."""
    seat: int | None = None
    """None for the board."""
    cards: tuple[Card | None, ...] = ()
    """None for a card that is not named."""
    amount: Amount | None = None
    """The total of a bet or raise; or what a check or call costs, where the history says."""


class EntryError(BadInputError):
    """An entry cannot be played. The message is the reason, and each format says where it lies."""

    def __init__(self, entry: Entry, reason: object) -> None:
        super().__init__(str(reason))
        self.entry = entry
