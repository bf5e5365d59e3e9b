"""A player's results in tournaments."""

from collections.abc import Mapping
from datetime import date
from operator import add

from msgspec import Struct
from msgspec.structs import astuple

from cardsuite.core.documents import Count
from cardsuite.poker.statistics.records import ALL_VARIANTS

LISTED = 10
"""How many of each game's latest results are kept one by one."""


class Finish(Struct, frozen=True):
    """How one tournament ended for the player."""

    game: str
    day: date
    players: Count
    place: Count
    buy_in: Count
    prize: Count


class Totals(Struct, frozen=True):
    """Sums over some tournaments."""

    played: Count = 0
    won: Count = 0
    in_prizes: Count = 0
    places: Count = 0
    players: Count = 0
    buy_ins: Count = 0
    prizes: Count = 0


class Results(Struct, frozen=True):
    """The totals of some tournaments, and the last few of them."""

    totals: Totals = Totals()
    latest: tuple[Finish, ...] = ()
    """The most recent first."""

    def plus(self, finish: Finish) -> "Results":
        place, prize = finish.place, finish.prize
        one = Totals(1, place == 1, prize > 0, place, finish.players, finish.buy_in, prize)
        totals = Totals(*map(add, astuple(self.totals), astuple(one)))
        return Results(totals, (finish, *self.latest[: LISTED - 1]))


def with_finish(results: Mapping[str, Results], finish: Finish) -> dict[str, Results]:
    """`results` are by the game's id, and under `ALL_VARIANTS` those of all together."""
    keys = finish.game, ALL_VARIANTS
    return {**results, **{key: results.get(key, Results()).plus(finish) for key in keys}}
