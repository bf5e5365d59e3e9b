"""The statistics of one game, which are saved with it."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct, to_builtins

from cardsuite.core.documents import Count, Document, decode_record
from cardsuite.core.errors import BadInputError
from cardsuite.poker.rules.hand import Hand
from cardsuite.poker.statistics.records import Statistics
from cardsuite.poker.statistics.tally import Tally, tally_of


class SeatTally(Struct, frozen=True):
    """The tally of whoever last played in a seat."""

    name: str
    tally: Tally


class CountedHand(NamedTuple):
    """What a hand adds to the statistics."""

    number: int
    variant: str
    own: Tally | None
    """None if the player only watched."""
    opponents: Mapping[str, SeatTally]


def count_hand(hand: Hand, names: Mapping[int, str], player: int) -> CountedHand:
    """This takes a while if the player was all in."""
    opponents = {
        str(seat): SeatTally(names[seat], tally_of(hand, seat, with_luck=False))
        for seat in hand.cards.keys() - {player}
    }
    own = tally_of(hand, player) if player in hand.cards else None
    return CountedHand(hand.number, hand.variant.id, own, opponents)


class GameStatistics(Struct, frozen=True):
    """The player's records and the opponents' tallies, as far as the hands have been counted."""

    counted: Count = 0
    """The number of the last hand in them."""
    own: Statistics = Statistics()
    opponents: Mapping[str, SeatTally] = {}
    """By the seat's number."""

    @staticmethod
    def restored(document: object, hands: int) -> "GameStatistics":
        """Empty if the save has none that can be used, so that its hands are counted again."""
        try:
            stored = decode_record(document, GameStatistics)
        except BadInputError:
            return GameStatistics()
        return stored if stored.counted <= hands else GameStatistics()

    def document(self) -> Document:
        return dict(to_builtins(self))

    def opponent(self, seat: int, name: str) -> Tally:
        """Empty for a newcomer to the seat."""
        last = self.opponents.get(str(seat))
        return last.tally if last and last.name == name else Tally()

    def plus(self, hand: CountedHand, *, tournament: bool) -> "GameStatistics":
        """A hand that has been counted changes nothing."""
        if hand.number <= self.counted:
            return self
        opponents = dict(self.opponents)
        for seat, each in hand.opponents.items():
            before = self.opponent(int(seat), each.name)
            opponents[seat] = SeatTally(each.name, before + each.tally)
        own = self.own.plus(hand.variant, hand.own, tournament=tournament) if hand.own else self.own
        return GameStatistics(hand.number, own, opponents)
