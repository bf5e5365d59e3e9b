"""Choosing what a character says."""

from collections import deque
from random import Random

from cardsuite.palace.cast import lounge, salon, saloon, staff
from cardsuite.palace.cast.characters import Character

LINES = saloon.LINES | lounge.LINES | salon.LINES | staff.LINES
MEMORY = 30
"""How many occasions must pass before a line may be said again."""


class Talk:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        # Silences count too, or one who had said everything would never speak again.
        self._recent: deque[str | None] = deque(maxlen=MEMORY)

    def line(self, character: Character, occasion: str) -> str | None:
        """Something not said lately, or None if there is no such line."""
        lines = LINES[character.id].get(occasion, ())
        fresh = [line for line in lines if line not in self._recent]
        said = self._chance.choice(fresh) if fresh else None
        self._recent.append(said)
        return said
