"""A player's tally and graph, by variant. They take the same room however many hands they hold."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from cardsuite.poker.statistics.tally import BigBlinds, Tally

ALL_VARIANTS = "all"
_MOST_POINTS = 256


class Record(Struct, frozen=True):
    """A tally, and how its net and its luck have gone."""

    tally: Tally = Tally()
    nets: tuple[BigBlinds, ...] = ()
    """After every `step` hands."""
    lucks: tuple[BigBlinds, ...] = ()

    def __post_init__(self) -> None:
        if not len(self.nets) == len(self.lucks) == self.tally.hands // self.step:
            raise ValueError("the graph does not fit the number of hands")

    @property
    def step(self) -> int:
        return _step(self.tally.hands)

    def plus(self, hand: Tally) -> "Record":
        """With one more hand."""
        tally, nets, lucks = self.tally + hand, self.nets, self.lucks
        if (step := _step(tally.hands)) > self.step:
            nets, lucks = nets[1::2], lucks[1::2]
        if tally.hands % step == 0:
            nets, lucks = (*nets, round(tally.net, 2)), (*lucks, round(tally.luck, 2))
        return Record(tally, nets, lucks)

    def graph(self) -> list[tuple[int, float, float]]:
        """Numbers of hands from 0 to all of them, each with the net and the luck until then."""
        tally = self.tally
        hands = range(0, tally.hands, self.step)
        earlier = zip(hands, (0, *self.nets), (0, *self.lucks), strict=False)
        return [*earlier, (tally.hands, tally.net, tally.luck)]


def _step(hands: int) -> int:
    """A power of two, which doubles whenever the graph is full."""
    return 1 << (hands // _MOST_POINTS).bit_length()


class Statistics(Struct, frozen=True):
    """Records by the variant's id, and under `ALL_VARIANTS` that of all together."""

    cash: Mapping[str, Record] = {}
    tournament: Mapping[str, Record] = {}
    """Apart, since a tournament's chips are not money."""

    def plus(self, variant: str, hand: Tally, *, tournament: bool = False) -> "Statistics":
        """With one more hand."""
        records = dict(self.tournament if tournament else self.cash)
        for key in (variant, ALL_VARIANTS):
            records[key] = records.get(key, _NO_HANDS).plus(hand)
        return replace(self, tournament=records) if tournament else replace(self, cash=records)


_NO_HANDS = Record()
