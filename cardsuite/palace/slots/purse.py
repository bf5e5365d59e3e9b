"""What the slot room asks of whoever keeps the player's money."""

from typing import Protocol

from cardsuite.palace.slots.machines import Spin
from cardsuite.palace.slots.reels import Machine


class Purse(Protocol):
    @property
    def bankroll(self) -> int: ...

    def spin(self, machine: Machine, stake_per_line: int) -> Spin:
        """Settle and save a spin at once, or raise BadInputError if the player cannot pay."""
        ...
