"""What five digits are worth."""

from collections.abc import Sequence
from enum import Enum
from itertools import combinations

DIGITS = range(1, 10)
KEYS = "ABCDE"


class Score(Enum):
    """Best first. `times` is the gain on a bet of $1."""

    FIVE_OF_A_KIND = "five of a kind", 11
    FOUR_OF_A_KIND = "four of a kind", 7
    FIVE_IN_A_ROW = "five in a row", 7
    FULL_HOUSE = "full house", 5
    THREE_OF_A_KIND = "three of a kind", 4
    TWO_PAIR = "two pair", 3
    ONE_PAIR = "one pair", 2
    NOTHING = "nothing", -2

    @property
    def times(self) -> int:
        return self.value[1]


_BY_PAIRS = {
    1: Score.ONE_PAIR,
    2: Score.TWO_PAIR,
    3: Score.THREE_OF_A_KIND,
    4: Score.FULL_HOUSE,
    6: Score.FOUR_OF_A_KIND,
    10: Score.FIVE_OF_A_KIND,
}


def score(digits: Sequence[int]) -> Score:
    if pairs := sum(a == b for a, b in combinations(digits, 2)):
        return _BY_PAIRS[pairs]
    return Score.FIVE_IN_A_ROW if max(digits) - min(digits) == len(KEYS) - 1 else Score.NOTHING
