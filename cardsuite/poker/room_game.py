"""A table in the poker room. It never ends: the player leaves at will."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from cardsuite.poker.evening import Evening, Happening, Joined
from cardsuite.poker.players import HUMAN, Player, newcomer
from cardsuite.poker.rules.room import GAMES, VARIANTS, usual_stakes, variant_of
from cardsuite.poker.rules.stakes import Stakes
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.tally import Tally

DEALERS_CHOICE = "dealers-choice"
ONE_CLICK = "holdem-100-200"
TABLES = (*GAMES, DEALERS_CHOICE)
SCALES = range(1, 1001)


class RoomRules(NamedTuple):
    scale: int = 1
    """What the usual stakes are multiplied by, except in Limit Hold'em 100-200."""
    suits_break_ties: bool = False


def stakes_at(game: str, rules: RoomRules) -> Stakes:
    return usual_stakes(game).times(1 if game == ONE_CLICK else rules.scale)


class RoomGame(Evening):
    """Dealing to a player who is broke buys them in again."""

    def __init__(
        self, game: str, rules: RoomRules, opponents: Mapping[int, Player], seed: int
    ) -> None:
        self.game = game
        self.rules = rules
        self.stakes = stakes_at(game, rules)
        variants = VARIANTS if game == DEALERS_CHOICE else (game,)
        super().__init__(variants, self.stakes.stack, opponents, seed)

    def variant(self, id: str, number: int) -> Variant:
        return variant_of(id, self.stakes)._replace(suits_break_ties=self.rules.suits_break_ties)

    @property
    def finished(self) -> bool:
        return False

    def next_players(self) -> list[int]:
        return list(self.cash)

    def successor(self, seat: int) -> Player:
        """Who takes the seat of an opponent who is broke."""
        chance = Random(self.luck(f"newcomer {seat}"))
        return newcomer(self.opponents[seat], list(self.opponents.values()), chance)

    def _fill_seats(self) -> list[Happening]:
        broke = [seat for seat, cash in self.cash.items() if not cash]
        for seat in broke:
            self.cash[seat] = self.stack
            self.brought[seat] += self.stack
            if seat != HUMAN and (player := self.successor(seat)) != self.opponents[seat]:
                self.opponents[seat], self.tallies[seat] = player, Tally()
                self.habits = {other: each for other, each in self.habits.items() if other != seat}
        return [Joined(seat, self.stack) for seat in broke]
