"""A whole game of draw poker, until only one player is left seated."""

from collections.abc import Mapping

from cardsuite.poker.evening import Evening
from cardsuite.poker.players import HUMAN, Player
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.variant import Variant


class DrawGame(Evening):
    game = "draw"
    ring = 6

    def __init__(self, rules: DrawRules, opponents: Mapping[int, Player], seed: int) -> None:
        super().__init__((self.game,), rules.cash, opponents, seed)
        self.rules = rules
        self.least = rules.ante

    def variant(self, id: str, number: int) -> Variant:
        return self.rules.variant()

    @property
    def can_watch(self) -> bool:
        return sum(seat != HUMAN for seat in self.seated) > 1

    @property
    def finished(self) -> bool:
        """Whether the player has won or is broke."""
        return HUMAN not in self.seated or len(self.seated) == 1
