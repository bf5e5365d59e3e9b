"""One player's statistics, which follow the events of each hand."""

from collections.abc import Iterable
from typing import NamedTuple

from cardsuite.poker.rules.events import Acted, Anted, Event, Shown, Won


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    folded: int = 0
    showdowns: int = 0
    largest_pot: int = 0
    best_hand: int = 0
    """The best value shown down; 0 before the first showdown."""


def count_hand(tallies: dict[int, Tally], events: Iterable[Event]) -> None:
    def add(seat: int, key: str) -> None:
        tallies[seat] = tallies[seat]._replace(**{key: getattr(tallies[seat], key) + 1})

    def top(seat: int, key: str, figure: int) -> None:
        tallies[seat] = tallies[seat]._replace(**{key: max(getattr(tallies[seat], key), figure)})

    for event in events:
        if isinstance(event, Anted):
            add(event.seat, "played")
        elif isinstance(event, Acted) and event.action.verb == "fold":
            add(event.seat, "folded")
        elif isinstance(event, Shown):
            add(event.seat, "showdowns")
            top(event.seat, "best_hand", event.value)
        elif isinstance(event, Won):
            for seat, amount in event.shares:
                add(seat, "won")
                top(seat, "largest_pot", amount)
