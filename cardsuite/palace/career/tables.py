"""The kinds of table in the Palace."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from cardsuite.palace.career.floors import (
    FINAL_PURSE,
    FINAL_RENOWN,
    FINAL_SCALES,
    KNOCKOUT,
    TOP,
    TOURNAMENT_HANDS,
    VARIANTS,
    Floor,
    Payouts,
)
from cardsuite.palace.cast.characters import CHAMPION, CHARACTERS, Character, on_floor
from cardsuite.poker.api import (
    LIMIT_VARIANTS,
    CashGame,
    Knockout,
    Player,
    RoomRules,
    Stakes,
    TournamentGame,
    Variant,
    seat_opponents,
    variant_of,
)

FINAL_GAME = "holdem"
KNOCKOUT_GAME = "no-limit-holdem"
KNOCKOUT_SPEED = "fast"
_TOURNAMENT_BIG_BETS = 30


def seat_characters(characters: Iterable[Character]) -> dict[int, Player]:
    """A character's id stands for the picture."""
    return {
        seat: Player(each.name, each.id, each.sex, each.skill, each.style)
        for seat, each in enumerate(characters, 1)
    }


def seat_strangers(floor: Floor, seed: int) -> dict[int, Player]:
    """Seven who play as the floor's characters do."""
    regulars = on_floor(floor.number)
    templates = [Player(skill=each.skill, style=each.style) for each in (*regulars, *regulars[:3])]
    return seat_opponents(templates, Random(seed))


def rivals(floor: Floor, game: str) -> list[Character]:
    """The floor's characters who enter one of its tournaments: three, or all in the knockout."""
    absent = None if game == KNOCKOUT else VARIANTS.index(game) % 4
    return [each for place, each in enumerate(on_floor(floor.number)) if place != absent]


class CashTable(CashGame):
    """`pay_buy_in` takes the price of more chips from the player, or refuses."""

    kind = "poker"

    def __init__(
        self,
        floor: Floor,
        game: str,
        opponents: Mapping[int, Player],
        seed: int,
        pay_buy_in: Callable[[Floor], None],
    ) -> None:
        self.dealers_games = [each for each in floor.variants if each in LIMIT_VARIANTS]
        super().__init__(game, RoomRules(floor.scale), opponents, seed)
        self.floor, self.listed_as = floor, game
        self._pay_buy_in = pay_buy_in

    def successor(self, seat: int) -> Player:
        leaving = self.opponents[seat]
        return leaving if leaving.picture in CHARACTERS else super().successor(seat)

    def buy_in(self, seat: int) -> None:
        if seat in self.people:
            self._pay_buy_in(self.floor)
        super().buy_in(seat)


class Contest(TournamentGame):
    """A tournament or the final."""

    kind = "tournament"
    floor: Floor
    listed_as: str
    """What the lobby and the statistics know it by."""
    payouts: Payouts

    @property
    def finished(self) -> bool:
        """Nobody plays on once the player has a place."""
        return self.player_seat in self.places


class Tournament(Contest):
    """Four players and a fixed number of hands. Level leaders play on."""

    def __init__(
        self, floor: Floor, game: str, payouts: Payouts, opponents: Mapping[int, Player], seed: int
    ) -> None:
        super().__init__(game, _TOURNAMENT_BIG_BETS * floor.stakes.big_bet, opponents, seed)
        self.floor, self.listed_as, self.payouts = floor, game, payouts

    def variant(self, id: str, number: int) -> Variant:
        return variant_of(id, self.floor.stakes)

    def eliminated(self, playing: Sequence[int]) -> list[int]:
        if self.hands < TOURNAMENT_HANDS or self.carried:
            return []
        lead = max(self.cash[seat] for seat in playing)
        return [seat for seat in playing if self.cash[seat] < lead]


class KnockoutTournament(Contest, Knockout):
    """The poker room's knockout, for the Palace's prize money."""

    listed_as = KNOCKOUT

    def __init__(
        self, floor: Floor, payouts: Payouts, opponents: Mapping[int, Player], seed: int
    ) -> None:
        super().__init__(KNOCKOUT_GAME, RoomRules(floor.scale), KNOCKOUT_SPEED, opponents, seed)
        self.floor, self.payouts = floor, payouts
        self.prizes = tuple(filter(None, payouts.purses))
        self.schedule = self.schedule._replace(prizes=self.prizes)

    def result(self, seat: int) -> None:
        """None for poker's statistics: the cashier keeps the results of all tournaments."""


class Final(Contest):
    """The player against the champion, with limits that rise."""

    kind = listed_as = "final"
    floor = TOP
    payouts = Payouts((FINAL_PURSE, 0), (FINAL_RENOWN, 0))

    def __init__(self, seed: int, opponents: Mapping[int, Player] | None = None) -> None:
        opponents = opponents or seat_characters([CHAMPION])
        super().__init__(FINAL_GAME, FINAL_PURSE // 2, opponents, seed)

    def variant(self, id: str, number: int) -> Variant:
        level = max(first for first in FINAL_SCALES if first <= number)
        return variant_of(id, Stakes().times(FINAL_SCALES[level]))


PalaceTable = CashTable | Contest
RECORDED_GAMES = (*TOP.cash_games, KNOCKOUT, Final.listed_as)
"""All that a table can be listed as."""


def new_tournament(
    floor: Floor,
    game: str,
    seed: int,
    payouts: Payouts | None = None,
    opponents: Mapping[int, Player] | None = None,
) -> Contest:
    """One of `floor.tournaments`. A stored one brings its own payouts and opponents."""
    payouts = payouts or floor.tournaments[game]
    opponents = opponents or seat_characters(rivals(floor, game))
    if game == KNOCKOUT:
        return KnockoutTournament(floor, payouts, opponents, seed)
    return Tournament(floor, game, payouts, opponents, seed)
