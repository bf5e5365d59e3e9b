"""The formats of a game: what is played at what stakes, who stays, and when it ends."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.room import GAMES, LIMIT_VARIANTS, Stakes, usual_stakes, variant_of
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.session.players import SOLO, Face, Player, filled_in
from cardsuite.poker.session.state import GameState

DEALERS_CHOICE = "dealers-choice"
ONE_CLICK = "holdem-100-200"
TABLES = (*GAMES, DEALERS_CHOICE)
SCALES = range(1, 1001)


class DrawGame(GameState):
    """Draw poker, until one player is left. Whoever cannot pay the ante leaves."""

    game = "draw"

    def __init__(
        self,
        rules: DrawRules,
        opponents: Mapping[int, Player],
        seed: int,
        people: Sequence[int] = SOLO,
    ) -> None:
        super().__init__((self.game,), rules.cash, opponents, seed, people)
        self.rules = rules
        self.least_cash = rules.ante

    def variant(self, id: str, number: int) -> Variant:
        return self.rules.variant()

    @property
    def finished(self) -> bool:
        seated = self.seated
        return len(seated) == 1 or not any(seat in seated for seat in self.people)


class RoomRules(NamedTuple):
    """What the player can set for the tables of the poker room."""

    scale: int = 1
    """What the usual stakes are multiplied by, except in Limit Hold'em 100-200."""
    suits_break_ties: bool = False


def stakes_at(game: str, rules: RoomRules) -> Stakes:
    return usual_stakes(game).times(1 if game == ONE_CLICK else rules.scale)


def variants_at(game: str, dealers_games: Sequence[str] = LIMIT_VARIANTS) -> Sequence[str]:
    return dealers_games if game == DEALERS_CHOICE else (game,)


class CashGame(GameState):
    """A table that never ends. A person who is broke buys in again, and an opponent is replaced."""

    dealers_games: Sequence[str] = LIMIT_VARIANTS

    def __init__(
        self,
        game: str,
        rules: RoomRules,
        opponents: Mapping[int, Player],
        seed: int,
        people: Sequence[int] = SOLO,
    ) -> None:
        self.game = game
        self.rules = rules
        self.stakes = stakes_at(game, rules)
        self.people_faces: Sequence[Face] = ()
        """No newcomer is given one of these."""
        variants = variants_at(game, self.dealers_games)
        super().__init__(variants, self.stakes.stack, opponents, seed, people)

    def variant(self, id: str, number: int) -> Variant:
        return variant_of(id, self.stakes)._replace(suits_break_ties=self.rules.suits_break_ties)

    def next_players(self) -> list[int]:
        return list(self.cash)

    def successor(self, seat: int) -> Player:
        """Who takes the seat of an opponent who is broke: a new face of the same character."""
        leaving, rng = self.opponents[seat], Random(self.derive_seed(f"newcomer {seat}"))
        template = Player(skill=leaving.skill, style=leaving.style)
        return filled_in(template, [*self.opponents.values(), *self.people_faces], rng)

    def buy_in(self, seat: int) -> None:
        super().buy_in(seat)
        if seat in self.opponents and (player := self.successor(seat)) != self.opponents[seat]:
            self.opponents[seat] = player
            self.clear_seat(seat)


class TournamentGame(GameState):
    """Equal stacks that are not money, played until every person has a place.

    A subclass sets the stakes, and may put out players who still have chips.
    """

    def __init__(
        self,
        game: str,
        stack: int,
        opponents: Mapping[int, Player],
        seed: int,
        people: Sequence[int] = SOLO,
    ) -> None:
        super().__init__(variants_at(game), stack, opponents, seed, people)
        self.game = game
        self.places: dict[int, int] = {}
        """Those of the seats that are out. Seats that come out level share the better place."""

    @property
    def finished(self) -> bool:
        return all(seat in self.places for seat in self.people)

    def next_players(self) -> list[int]:
        return [seat for seat in self.cash if seat not in self.places]

    def resign(self, seat: int) -> None:
        """The seat takes the last place that is still open."""
        self.places[seat] = len(self.next_players())

    def finish_hand(self, hand: Hand) -> None:
        super().finish_hand(hand)
        # Of two who go broke together, the one who began the hand with more comes first.
        ranks = {seat: (self.cash[seat], 0) for seat in self.next_players()}
        broke = [seat for seat in ranks if not self.cash[seat]]
        ranks |= {seat: (0, hand.began.stacks[seat] or 0) for seat in broke}
        for seat in {*broke, *self.eliminated(list(ranks))}:
            self.places[seat] = 1 + sum(other > ranks[seat] for other in ranks.values())
        if len(left := self.next_players()) == 1:
            self.places[left[0]] = 1

    def eliminated(self, playing: Sequence[int]) -> list[int]:
        """Those who are out after this hand although they have chips."""
        return []
