"""A knockout tournament's terms: the stakes of each level, how long it lasts, and the prizes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardsuite.poker.rules.room import Stakes, variant_of
from cardsuite.poker.rules.variant import Variant

HANDS_TO_A_LEVEL = {"slow": 20, "normal": 10, "fast": 5}
SPEEDS = tuple(HANDS_TO_A_LEVEL)
BUY_IN = 100
"""What each player pays towards the prizes. It is not counted in chips."""
_MULTIPLES = (1, 2, 3, 5, 10, 15, 20, 30, 40, 60, 100, 150, 200, 300, 500, 1000, 2000)
"""Each level's stakes, in times the first's."""
_ANTES_FROM_LEVEL = 4
_PERCENTAGES = {7: (50, 30, 20), 4: (65, 35), 2: (100,)}
"""How the prizes are divided, from so many players up."""


class Level(NamedTuple):
    """The stakes of some hands in a row."""

    number: int
    first_hand: int
    stakes: Stakes

    def variant(self, id: str) -> Variant:
        """At later levels a game with blinds has an ante too, of a tenth of the big blind."""
        variant = variant_of(id, self.stakes)
        if variant.blinds and self.number >= _ANTES_FROM_LEVEL:
            return variant._replace(ante=self.stakes.big_blind // 10)
        return variant


class Schedule(NamedTuple):
    """All that is settled before the first hand."""

    speed: str
    levels: tuple[Level, ...]
    prizes: tuple[int, ...]
    """From first place down."""

    def level_of(self, hand: int) -> Level:
        """The last level lasts to the end."""
        passed = max(hand - 1, 0) // HANDS_TO_A_LEVEL[self.speed]
        return self.levels[min(passed, len(self.levels) - 1)]

    def level_after(self, level: Level) -> Level | None:
        return self.levels[level.number] if level.number < len(self.levels) else None

    def prize_of(self, seat: int, places: Mapping[int, int]) -> int:
        """Seats that came out level share the prizes of the places that they fill."""
        place = places[seat]
        level = sorted(other for other in places if places[other] == place)
        share, odd = divmod(sum(self.prizes[place - 1 :][: len(level)]), len(level))
        return share + (level.index(seat) < odd)


def schedule_for(variants: Sequence[str], stakes: Stakes, players: int, speed: str) -> Schedule:
    """The stakes rise until a forced bet is half of all the chips, which must end the game."""
    levels: list[Level] = []
    for passed, multiple in enumerate(_MULTIPLES):
        level = Level(passed + 1, passed * HANDS_TO_A_LEVEL[speed] + 1, stakes.times(multiple))
        levels.append(level)
        forced = min((each.blinds or (each.ante,))[0] for each in map(level.variant, variants))
        if 2 * forced >= players * stakes.stack:
            break
    shares = next(shares for least, shares in _PERCENTAGES.items() if players >= least)
    return Schedule(speed, tuple(levels), tuple(players * BUY_IN * each // 100 for each in shares))
