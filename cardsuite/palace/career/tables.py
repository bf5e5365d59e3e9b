"""The three kinds of table in the Palace."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from cardsuite.palace.career.floors import FINAL_PURSE, FINAL_SCALES, TOP, TOURNAMENT_HANDS, Floor
from cardsuite.palace.cast.characters import CHAMPION, CHARACTERS, Character, on_floor
from cardsuite.poker.evening import Evening, Happening
from cardsuite.poker.players import HUMAN, Player, seat_opponents
from cardsuite.poker.room_game import RoomGame, RoomRules
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import VARIANTS, variant_of
from cardsuite.poker.rules.stakes import Stakes
from cardsuite.poker.rules.variant import Variant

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
    wishes = [Player(skill=each.skill, style=each.style) for each in (*regulars, *regulars[:3])]
    return seat_opponents(wishes, Random(seed))


def rivals(floor: Floor, game: str) -> list[Character]:
    """The three of the floor's characters who enter its tournament of a game."""
    absent = VARIANTS.index(game) % 4
    return [each for place, each in enumerate(on_floor(floor.number)) if place != absent]


class CashTable(RoomGame):
    """`buy_in` takes the price of more chips from the player, or refuses."""

    kind = "poker"

    def __init__(
        self,
        floor: Floor,
        game: str,
        opponents: Mapping[int, Player],
        seed: int,
        buy_in: Callable[[Floor], None],
    ) -> None:
        super().__init__(game, RoomRules(floor.scale), opponents, seed)
        self.floor = floor
        self._buy_in = buy_in

    def successor(self, seat: int) -> Player:
        leaving = self.opponents[seat]
        return leaving if leaving.picture in CHARACTERS else super().successor(seat)

    def _fill_seats(self) -> list[Happening]:
        if not self.cash[HUMAN]:
            self._buy_in(self.floor)
        return super()._fill_seats()


class Contest(Evening):
    """Equal stacks of chips that are not money, played until the player has a place."""

    kind: str

    def __init__(
        self, floor: Floor, game: str, stack: int, opponents: Mapping[int, Player], seed: int
    ) -> None:
        super().__init__((game,), stack, opponents, seed)
        self.floor = floor
        self.game = game
        self.places: dict[int, int] = {}
        """Those of the seats that are out. Seats that come out level share the better place."""

    @property
    def finished(self) -> bool:
        return HUMAN in self.places

    def next_players(self) -> list[int]:
        return [seat for seat in self.cash if seat not in self.places]

    def resign(self) -> None:
        """The player takes the last place that is still open."""
        self.places[HUMAN] = len(self.next_players())

    def _settle(self, hand: Hand) -> list[Happening]:
        happenings = super()._settle(hand)
        if hand.over:
            # Of two who go broke together, the one who began the hand with more comes first.
            worth = {seat: (self.cash[seat], 0) for seat in self.next_players()}
            broke = [seat for seat in worth if not self.cash[seat]]
            worth |= {seat: (0, hand.began.stacks[seat] or 0) for seat in broke}
            for seat in {*broke, *self._outplayed(list(worth))}:
                self.places[seat] = 1 + sum(other > worth[seat] for other in worth.values())
            if len(left := self.next_players()) == 1:
                self.places[left[0]] = 1
        return happenings

    def _outplayed(self, playing: Sequence[int]) -> list[int]:
        """Those who are out although they have chips."""
        return []


class Tournament(Contest):
    kind = "tournament"

    def __init__(self, floor: Floor, game: str, opponents: Mapping[int, Player], seed: int) -> None:
        super().__init__(floor, game, _TOURNAMENT_BIG_BETS * floor.stakes.big_bet, opponents, seed)

    def variant(self, id: str, number: int) -> Variant:
        return variant_of(id, self.floor.stakes)

    def _outplayed(self, playing: Sequence[int]) -> list[int]:
        if self.hands < TOURNAMENT_HANDS or self.carried:
            return []
        lead = max(self.cash[seat] for seat in playing)
        return [seat for seat in playing if self.cash[seat] < lead]


class Final(Contest):
    kind = "final"

    def __init__(self, seed: int, opponents: Mapping[int, Player] | None = None) -> None:
        opponents = opponents or seat_characters([CHAMPION])
        super().__init__(TOP, FINAL_GAME, FINAL_PURSE // 2, opponents, seed)

    def variant(self, id: str, number: int) -> Variant:
        level = max(first for first in FINAL_SCALES if first <= number)
        return variant_of(id, Stakes().times(FINAL_SCALES[level]))


PalaceTable = CashTable | Contest
