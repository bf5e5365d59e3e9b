"""Today's daily deals at a glance, for the picker. It loads no rules and no saved game."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from cardsuite.core.storage import Store
from cardsuite.patience.session.days import DayResult, Days, streak
from cardsuite.patience.session.entries import load_entries, log_path


class Today(NamedTuple):
    """How today's deal stands in each game, by its id, and the streak of days won in any."""

    results: dict[str, DayResult]
    streak: int


def todays_deals(store: Store, game_ids: Iterable[str]) -> Today:
    days = {}
    for id in game_ids:
        stored = load_entries(store, log_path(store, id))
        days[id] = stored[0].days_with(stored[1]) if stored else Days()
    today = date.today()
    return Today({id: each.on(today) for id, each in days.items()}, streak(days.values(), today))
