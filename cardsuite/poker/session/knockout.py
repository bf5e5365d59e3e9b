"""The knockout tournament of the poker room."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.rules.variant import Variant
from cardsuite.poker.session.formats import RoomRules, TournamentGame, stakes_at
from cardsuite.poker.session.players import SOLO, Player
from cardsuite.poker.session.schedule import BUY_IN, schedule_for


class TournamentResult(NamedTuple):
    """How a tournament came out for one seat."""

    game: str
    speed: str
    players: int
    place: int
    buy_in: int
    prize: int
    hands: int
    """How many the seat was dealt."""


def without_small_blind(variant: Variant) -> Variant:
    """For a hand in which the dealer's left posts the big blind, and nobody the small one."""
    return variant._replace(blinds=variant.blinds[1:])


class Knockout(TournamentGame):
    """The stakes rise until one player has all the chips.

    The big blind moves to the next player in every hand, and the small blind and the button follow
    from it. So nobody skips a big blind or pays two in a row.
    """

    def __init__(
        self,
        game: str,
        rules: RoomRules,
        speed: str,
        opponents: Mapping[int, Player],
        seed: int,
        people: Sequence[int] = SOLO,
    ) -> None:
        stakes = stakes_at(game, rules)
        super().__init__(game, stakes.stack, opponents, seed, people)
        self.rules = rules
        self.schedule = schedule_for(self.variants, stakes, len(self.cash), speed)
        self.prizes = self.schedule.prizes
        self.has_blinds = any(self.variant(id, 1).blinds for id in self.variants)
        self.big_blind: int | None = None
        """Whose turn it was in the latest hand, even if the dealer chose a game without blinds."""

    def variant(self, id: str, number: int) -> Variant:
        variant = self.schedule.level_of(number).variant(id)
        return variant._replace(suits_break_ties=self.rules.suits_break_ties)

    @property
    def finished(self) -> bool:
        """The others play on when the people are out."""
        return len(self.places) == len(self.cash)

    def prize(self, seat: int) -> int:
        return self.schedule.prize_of(seat, self.places) if seat in self.places else 0

    def result(self, seat: int) -> TournamentResult | None:
        """None while the seat is still in."""
        if seat not in self.places:
            return None
        return TournamentResult(
            game=self.game,
            speed=self.schedule.speed,
            players=len(self.cash),
            place=self.places[seat],
            buy_in=BUY_IN,
            prize=self.prize(seat),
            hands=self.stats[seat].played,
        )

    def dealt_in(self, sitting_out: Collection[int]) -> list[int]:
        """Nobody can sit out, which would be a way round the blinds."""
        return self.next_players()

    def start_hand(self, variant: str | None, sitting_out: Collection[int]) -> Hand:
        hand = super().start_hand(variant, sitting_out)
        playing = self.next_players()
        if self.big_blind is not None:
            self.big_blind = self.left_of(self.big_blind, playing)
        elif self.has_blinds:
            dealer = hand.began.dealer
            small_blind = dealer if len(playing) == 2 else self.left_of(dealer, playing)
            self.big_blind = self.left_of(small_blind, playing)
        return hand

    def next_dealer(self, playing: Sequence[int]) -> int:
        if self.big_blind is None:
            return super().next_dealer(playing)
        place = playing.index(self.left_of(self.big_blind, playing))
        return playing[place - (2 if self.big_blind in playing and len(playing) > 2 else 1)]

    def next_variant(self, id: str) -> Variant:
        """If the last big blind has gone out, the small blind that was due from there is dead."""
        variant = super().next_variant(id)
        dead = self.big_blind in self.places and len(self.next_players()) > 2
        return without_small_blind(variant) if dead else variant
