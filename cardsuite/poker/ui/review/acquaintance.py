"""What the table had learnt of each player's habits before one of Review's hands.

It is learnt again from the hands before that one, but from a few hundred at most. So any hand is
soon reached, in any order, and judging them all takes time in proportion to their number.
"""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from cardsuite.core.errors import BadInputError
from cardsuite.core.memos import memo
from cardsuite.poker.equity.chances import has_odds
from cardsuite.poker.opponents.habits import observe
from cardsuite.poker.rules.seat_view import Habits
from cardsuite.poker.ui.review.sources import HandSource, OpenedHand

_STRETCH = 250
"""A hand is judged by those before it in its own stretch of the list, and all of the one before."""


class _Player(NamedTuple):
    """Someone's record, and the last hand that went into it."""

    name: str
    record: Mapping[str, float]
    played: datetime | None
    hand_id: str | None


_Players = Mapping[int | str, _Player]
"""By seat in a game's own hands, as the game keeps them, and by name in a file."""


def remembered(place: int) -> slice:
    """The hands that are known at this one, by their places in the list."""
    return slice(max(place // _STRETCH - 1, 0) * _STRETCH, place)


def habits_before(source: HandSource, earlier: Sequence[Any], opened: OpenedHand) -> Habits:
    """`earlier` are the keys of the hands that are `remembered`."""
    if not earlier:
        return {}
    known = _known_since(source.identity, earlier[0])
    for key in earlier[len(known) - 1 :]:
        players = known[-1]
        with suppress(BadInputError):
            players = _after(players, source.open(key))
        known.append(players)
    return _by_seat(known[len(earlier)], opened)


@memo(3)
def _known_since(source: Hashable, first: Hashable) -> list[_Players]:
    """What was known before each hand from this one on, as far as that has been wanted."""
    return [{}]


def _by_seat(players: _Players, opened: OpenedHand) -> Habits:
    """Files may repeat a hand or go back in time. A record is then of what was yet to come."""
    history, habits = opened.history, {}
    for seat, name in history.names.items():
        player = players.get(seat if opened.recorded else name)
        if not player or player.name != name:
            continue
        if not opened.recorded:
            later = player.played and history.played and player.played > history.played
            if later or (
                history.id and (player.hand_id, player.played) == (history.id, history.played)
            ):
                continue
        habits[seat] = player.record
    return habits


def _after(players: _Players, opened: OpenedHand) -> _Players:
    history = opened.history
    if not (history.hand.over and has_odds(history.hand.variant)):
        return players
    outcome = history.hand.outcome()
    shown = (each if history.unknown.isdisjoint(each or ()) else None for each in outcome.shown)
    records = observe(_by_seat(players, opened), outcome._replace(shown=tuple(shown)))
    learnt = {
        seat if opened.recorded else name: _Player(name, records[seat], history.played, history.id)
        for seat, name in history.names.items()
        if seat in records
    }
    return {**players, **learnt}
