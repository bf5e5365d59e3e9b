"""One player's statistics, which follow the events of each hand."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardsuite.poker.rules.events import Acted, Began, Event, Shown, Won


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

    takings: Counter[int] = Counter()
    for event in events:
        if isinstance(event, Began):
            for seat in tallies:
                if event.stacks[seat] is not None:
                    add(seat, "played")
        elif isinstance(event, Acted) and event.action.verb == "fold":
            add(event.seat, "folded")
        elif isinstance(event, Shown):
            add(event.seat, "showdowns")
            top(event.seat, "best_hand", event.value)
        elif isinstance(event, Won):
            takings.update(dict(event.shares))
    for seat, amount in takings.items():
        add(seat, "won")
        top(seat, "largest_pot", amount)
