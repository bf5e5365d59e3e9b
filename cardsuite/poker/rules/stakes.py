"""What a table of the poker room plays for."""

from typing import NamedTuple


class Stakes(NamedTuple):
    small_bet: int = 10
    big_bet: int = 20
    small_blind: int = 5
    big_blind: int = 10
    ante: int = 2
    bring_in: int = 3
    stack: int = 1000

    def times(self, scale: int) -> "Stakes":
        return Stakes(*(amount * scale for amount in self))
