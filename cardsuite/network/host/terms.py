"""What a hosted table plays, and the game that it plays it in."""

import secrets
from collections.abc import Mapping, Sequence
from random import SystemRandom
from typing import Annotated

from msgspec import Meta, Struct

from cardsuite.core.cards import PACK, Card
from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.session.formats import TABLES, CashGame, DrawGame, RoomRules
from cardsuite.poker.session.knockout import Knockout
from cardsuite.poker.session.options import DRAW_RULES, ROOM_RULES, seats_of
from cardsuite.poker.session.players import Player
from cardsuite.poker.session.saves import SoloGame
from cardsuite.poker.session.schedule import SPEEDS

GAMES = (*TABLES, DrawGame.game)
USUAL_TURN, LONGEST_TURN = 30, 3600


class Terms(Struct, frozen=True):
    """What the host has chosen, but for the seats and the stakes, which the game itself holds."""

    game: str
    knockout: bool = False
    speed: str = "normal"
    turn_seconds: Annotated[float, Meta(gt=0, le=LONGEST_TURN)] = USUAL_TURN
    hands: Annotated[int, Meta(ge=1)] | None = None
    """The table ends after so many."""
    starts_when_full: bool = False

    def __post_init__(self) -> None:
        if self.game not in GAMES:
            fault = tr("{game} cannot be hosted: choose from {games}")
            raise BadInputError(fault.format(game=quoted(self.game), games=", ".join(GAMES)))
        if self.speed not in SPEEDS:
            fault = tr("{key} cannot be {value}")
            raise BadInputError(fault.format(key=quoted("speed"), value=quoted(self.speed)))

    def rules(self, settings: Settings) -> DrawRules | RoomRules:
        """Those of the host's own games."""
        return settings.get(DRAW_RULES) if self.game == DrawGame.game else settings.get(ROOM_RULES)


class _RoomCashGame(CashGame):
    """An opponent that is broke buys in again, so that it has one line in the standings."""

    def successor(self, seat: int) -> Player:
        return self.opponents[seat]


class _DrawCashGame(DrawGame):
    """Draw poker in which whoever cannot pay the ante buys in again."""

    @property
    def finished(self) -> bool:
        return False

    def next_players(self) -> list[int]:
        return list(self.cash)

    def buy_in(self, seat: int) -> None:
        while self.cash[seat] < self.least_cash:  # A debt may be more than one stack.
            super().buy_in(seat)


def most_seats(game: str) -> int:
    return len(seats_of(game)) + 1


def secure_pack() -> Sequence[Card]:
    return SystemRandom().sample(PACK, len(PACK))


def new_game(
    terms: Terms,
    rules: DrawRules | RoomRules,
    opponents: Mapping[int, Player],
    people: Sequence[int],
    seed: int | None = None,
) -> SoloGame:
    """The `seed` gives the first dealer and the opponents' choices, but no card."""
    seed = secrets.randbits(62) if seed is None else seed
    if isinstance(rules, DrawRules):
        kind = DrawGame if terms.knockout else _DrawCashGame
        state: SoloGame = kind(rules, opponents, seed, people)
    elif terms.knockout:
        state = Knockout(terms.game, rules, terms.speed, opponents, seed, people)
    else:
        state = _RoomCashGame(terms.game, rules, opponents, seed, people)
    state.shuffle, state.journal_id = secure_pack, secrets.randbits(53)
    return state
