"""The three kinds of table in the Palace."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from cardsuite.palace.career.floors import FINAL_PURSE, FINAL_SCALES, TOP, TOURNAMENT_HANDS, Floor
from cardsuite.palace.cast.characters import CHAMPION, CHARACTERS, Character, on_floor
from cardsuite.poker.api import (
    DEALERS_CHOICE,
    CashGame,
    Player,
    RoomRules,
    Stakes,
    TournamentGame,
    Variant,
    seat_opponents,
    variant_of,
)

VARIANTS = (
    *("five-draw", "jacks-or-better", "five-stud", "seven-stud"),
    *("chicago-high", "chicago-low", "holdem", "omaha"),
)
GAMES = (*VARIANTS, DEALERS_CHOICE)
"""What the poker room offers."""
FINAL_GAME = "holdem"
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
    """The three of the floor's characters who enter its tournament of a game."""
    absent = VARIANTS.index(game) % 4
    return [each for place, each in enumerate(on_floor(floor.number)) if place != absent]


class CashTable(CashGame):
    """`pay_buy_in` takes the price of more chips from the player, or refuses."""

    kind = "poker"
    dealers_games = VARIANTS

    def __init__(
        self,
        floor: Floor,
        game: str,
        opponents: Mapping[int, Player],
        seed: int,
        pay_buy_in: Callable[[Floor], None],
    ) -> None:
        super().__init__(game, RoomRules(floor.scale), opponents, seed)
        self.floor = floor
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

    kind: str
    floor: Floor


class Tournament(Contest):
    """Four players and a fixed number of hands. Level leaders play on."""

    kind = "tournament"

    def __init__(self, floor: Floor, game: str, opponents: Mapping[int, Player], seed: int) -> None:
        super().__init__(game, _TOURNAMENT_BIG_BETS * floor.stakes.big_bet, opponents, seed)
        self.floor = floor

    def variant(self, id: str, number: int) -> Variant:
        return variant_of(id, self.floor.stakes)

    def eliminated(self, playing: Sequence[int]) -> list[int]:
        if self.hands < TOURNAMENT_HANDS or self.carried:
            return []
        lead = max(self.cash[seat] for seat in playing)
        return [seat for seat in playing if self.cash[seat] < lead]


class Final(Contest):
    """The player against the champion, with limits that rise."""

    kind = "final"
    floor = TOP

    def __init__(self, seed: int, opponents: Mapping[int, Player] | None = None) -> None:
        opponents = opponents or seat_characters([CHAMPION])
        super().__init__(FINAL_GAME, FINAL_PURSE // 2, opponents, seed)

    def variant(self, id: str, number: int) -> Variant:
        level = max(first for first in FINAL_SCALES if first <= number)
        return variant_of(id, Stakes().times(FINAL_SCALES[level]))


PalaceTable = CashTable | Contest
