"""What the floors and the final are played for. `benchmarks.palace` measures these figures."""

from typing import NamedTuple

from cardsuite.core.language import tr
from cardsuite.poker.api import DEALERS_CHOICE, Stakes

STARTING_BANKROLL = 2_500
ADVANCE = 1_000
TOURNAMENT_HANDS = 20
KNOCKOUT = "knockout"
"""It stands among the games in a list of tournaments, and in the statistics."""

_CLASSICS = (
    *("five-draw", "jacks-or-better", "five-stud", "seven-stud"),
    *("chicago-high", "chicago-low", "holdem", "omaha"),
)
VARIANTS = (*_CLASSICS, "omaha-hi-lo", "stud-hi-lo", "razz", "no-limit-holdem", "pot-limit-omaha")


class Payouts(NamedTuple):
    """What each place of a tournament brings, from the first to the last.

    A player who only folds comes second in up to 40% of tournaments and half of knockouts, and
    is seldom last. So third place must cost reputation, and pay nothing.
    """

    purses: tuple[int, ...]
    """The prize money."""
    renown: tuple[int, ...]
    """The change in reputation."""


class Floor(NamedTuple):
    """The games, the stakes and the rewards of one floor."""

    number: int
    opens_at: int
    """The reputation that the elevator asks for."""
    scale: int
    """What the usual stakes are multiplied by."""
    fee: int
    variants: tuple[str, ...]
    tournament: Payouts
    knockout: Payouts | None = None

    @property
    def stakes(self) -> Stakes:
        return Stakes().times(self.scale)

    @property
    def cash_games(self) -> tuple[str, ...]:
        return *self.variants, DEALERS_CHOICE

    @property
    def tournaments(self) -> dict[str, Payouts]:
        knockout = {KNOCKOUT: self.knockout} if self.knockout else {}
        return dict.fromkeys(self.variants, self.tournament) | knockout


FLOORS = {
    1: Floor(
        number=1,
        opens_at=0,
        scale=1,
        fee=200,
        variants=_CLASSICS,
        tournament=Payouts((800, 200, 0, 0), (8, 3, -3, -6)),
    ),
    2: Floor(
        number=2,
        opens_at=60,
        scale=4,
        fee=1_000,
        variants=VARIANTS,
        tournament=Payouts((3_500, 2_000, 0, 0), (50, 15, -15, -18)),
        knockout=Payouts((6_000, 1_000, 0, 0, 0), (80, 10, -20, -22, -25)),
    ),
    3: Floor(
        number=3,
        opens_at=200,
        scale=10,
        fee=2_500,
        variants=VARIANTS,
        tournament=Payouts((8_500, 5_000, 0, 0), (80, 50, -15, -40)),
        knockout=Payouts((15_000, 2_500, 0, 0, 0), (160, 20, -40, -45, -50)),
    ),
}
TOP = FLOORS[3]

FINAL_REPUTATION = 500
FINAL_BANKROLL = 20_000
"""It is shown at the door, not paid: the house puts up the purse."""
FINAL_PURSE = 2_500_000
FINAL_RENOWN = 500
FINAL_WAIT = 3
"""The tournaments to play out on the top floor between one final and the next."""
FINAL_SCALES = {1: 1_000, 21: 1_500, 41: 2_500, 51: 4_000, 61: 7_500, 71: 12_500, 81: 25_000}
"""What the usual stakes are multiplied by, from each of these hands on."""


class Prize(NamedTuple):
    """A secret prize, and the tournament that carries it. `id` also names its drawing."""

    id: str
    floor: int
    game: str
    name: str


_PRIZES = (
    Prize("lucky-horseshoe", 1, "five-draw", tr("Lucky Horseshoe")),
    Prize("brass-spittoon", 1, "five-stud", tr("Brass Spittoon")),
    Prize("cuckoo-clock", 1, "chicago-high", tr("Cuckoo Clock")),
    Prize("stuffed-pike", 1, "holdem", tr("Stuffed Pike")),
    Prize("silver-shaker", 2, "jacks-or-better", tr("Silver Shaker")),
    Prize("gramophone", 2, "seven-stud", tr("Gramophone")),
    Prize("pocket-watch", 2, "chicago-low", tr("Pocket Watch")),
    Prize("toy-roadster", 2, "omaha", tr("Toy Roadster")),
    Prize("jade-dragon", 3, "five-draw", tr("Jade Dragon")),
    Prize("golden-yacht", 3, "seven-stud", tr("Golden Yacht")),
    Prize("star-sapphire", 3, "omaha", tr("Star Sapphire")),
    Prize("laurel-crown", 3, "holdem", tr("Laurel Crown")),
)
PRIZES = {prize.id: prize for prize in _PRIZES}


def prize_for(floor: int, game: str) -> Prize | None:
    return next((each for each in _PRIZES if (each.floor, each.game) == (floor, game)), None)
