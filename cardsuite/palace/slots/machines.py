"""What a slot machine is and what it pays, and the three of the slot room."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

from cardsuite.core.errors import BadInputError, quoted
from cardsuite.core.language import tr

ROWS = 3
WILD = "wild"


class Win(NamedTuple):
    """A run of `symbol` from the left, on the machine's `line`, counted from 0."""

    line: int
    symbol: str
    length: int
    amount: int


class Spin(NamedTuple):
    """The result of one spin: where each reel stopped, and what that cost and paid."""

    stops: tuple[int, ...]
    cost: int
    wins: tuple[Win, ...]
    won: int
    """All that is paid out. The bankroll changes by `won - cost`."""


@dataclass(frozen=True, eq=False)
class Machine:
    """A slot machine's reels, lines, pay table and stakes."""

    id: str
    name: str
    reels: tuple[tuple[str, ...], ...]
    """Each reel's symbols, downwards. Every stop is as likely as any other."""
    lines: tuple[tuple[int, ...], ...]
    """The row that each line crosses on each reel. All lines are always played."""
    pays: Mapping[str, Mapping[int, int]]
    """Times the line's stake, by symbol and the length of its run from the left. Best first."""
    stakes: tuple[int, ...]
    """What may be staked. A stake is always that on each line."""

    def __post_init__(self) -> None:
        # The first reel then names the one symbol that a line can pay for.
        if WILD in self.reels[0]:
            raise ValueError("the first reel may hold no wild")

    def cost(self, stake: int) -> int:
        return stake * len(self.lines)

    def symbol(self, reel: int, stop: int, row: int) -> str:
        """A reel's stop is the symbol in its middle row."""
        strip = self.reels[reel]
        return strip[(stop + row - ROWS // 2) % len(strip)]

    def wins(self, stops: Sequence[int], stake: int) -> tuple[Win, ...]:
        found = []
        for line, rows in enumerate(self.lines):
            first, length = self.symbol(0, stops[0], rows[0]), 1
            for reel in range(1, len(rows)):
                if self.symbol(reel, stops[reel], rows[reel]) not in (first, WILD):
                    break
                length += 1
            if times := self.pays[first].get(length):
                found.append(Win(line, first, length, times * stake))
        return tuple(found)

    def spin(self, stake: int, rng: Random) -> Spin:
        if stake not in self.stakes:
            why = tr("{name} takes no stake of {stake}", name=self.name, stake=quoted(stake))
            raise BadInputError(why)
        stops = tuple(rng.randrange(len(reel)) for reel in self.reels)
        wins = self.wins(stops, stake)
        return Spin(stops, self.cost(stake), wins, sum(win.amount for win in wins))

    def is_jackpot(self, win: Win) -> bool:
        """Whether it is the top of the pay table."""
        return win.symbol == next(iter(self.pays)) and win.length == len(self.reels)

    def exact_return(self) -> Fraction:
        """The share of all stakes that is paid back in the long run.

        Each row of a reel shows each of its symbols equally often, so all lines return the same.
        """
        expected = Fraction(0)
        for symbol, pays in self.pays.items():
            fits = [Fraction(r.count(symbol) + r.count(WILD), len(r)) for r in self.reels]
            run, following = Fraction(1), [*fits[1:], Fraction(0)]
            for length, (fit, goes_on) in enumerate(zip(fits, following, strict=True), 1):
                run *= fit
                expected += run * (1 - goes_on) * pays.get(length, 0)
        return expected


def _reels(symbols: str, *strips: str) -> tuple[tuple[str, ...], ...]:
    """In a strip each symbol is written as its initial, which may be a capital."""
    by_initial = {name[0]: name.lower() for name in symbols.split()}
    return tuple(tuple(by_initial[letter] for letter in strip) for strip in strips)


def _lines(rows: str) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(map(int, line)) for line in rows.split())


ORCHARD = Machine(
    id="orchard",
    name=tr("Brass Orchard"),
    reels=_reels(
        "seven Bar bell plum orange lemon cherry",
        "blBloBpclpocbcpbloso",
        "BlBbcolbcolblposopcp",
        "ocpclolbsBlpcoplbobB",
    ),
    lines=_lines("111"),
    pays={
        "seven": {3: 500},
        "bar": {3: 100},
        "bell": {3: 40},
        "plum": {3: 25},
        "orange": {3: 12},
        "lemon": {3: 8},
        "cherry": {1: 2, 2: 5, 3: 20},
    },
    stakes=(1, 5, 25, 100, 500),
)

JEWELS = Machine(
    id="jewels",
    name=tr("Velvet Vault"),
    reels=_reels(
        "crown diamond ruby emerald sapphire pearl",
        "dspepdsrpsperpeprsecs",
        "prpespcrsrdpsdpsepese",
        "rdrpsepspspepsrecspde",
    ),
    lines=_lines("111 000 222 012 210"),
    pays={
        "crown": {3: 750},
        "diamond": {3: 150},
        "ruby": {3: 60},
        "emerald": {3: 25},
        "sapphire": {3: 15},
        "pearl": {3: 8},
    },
    stakes=(1, 2, 10, 50, 200),
)

STARS = Machine(
    id="stars",
    name=tr("Comet Express"),
    reels=_reels(
        "rocket comet planet earth moon star wild",
        "msmpmsrpescmpecesrspesmc",
        "spscswcwepmsrescrmpmemsepm",
        "esewpwpcmsmrecscsrmpsmesmp",
        "cmsesremcsmpswpcpserwspmem",
        "pserpspsemprmcmswmcscewmes",
    ),
    lines=_lines("11111 00000 22222 01210 21012 00122 22100 10001 12221"),
    pays={
        "rocket": {3: 30, 4: 150, 5: 1000},
        "comet": {3: 15, 4: 60, 5: 300},
        "planet": {3: 10, 4: 30, 5: 120},
        "earth": {3: 8, 4: 25, 5: 100},
        "moon": {3: 5, 4: 15, 5: 50},
        "star": {3: 4, 4: 10, 5: 25},
    },
    stakes=(1, 2, 10, 50, 250),
)

MACHINES = {machine.id: machine for machine in (ORCHARD, JEWELS, STARS)}

SYMBOL_NAMES = {
    "seven": tr("Seven"),
    "bar": tr("Bar"),
    "bell": tr("Bell"),
    "plum": tr("Plum"),
    "orange": tr("Orange"),
    "lemon": tr("Lemon"),
    "cherry": tr("Cherry"),
    "crown": tr("Crown"),
    "diamond": tr("Diamond"),
    "ruby": tr("Ruby"),
    "emerald": tr("Emerald"),
    "sapphire": tr("Sapphire"),
    "pearl": tr("Pearl"),
    "rocket": tr("Rocket"),
    "comet": tr("Comet"),
    "planet": tr("Planet"),
    "earth": tr("Earth"),
    "moon": tr("Moon"),
    "star": tr("Star"),
    WILD: tr("Wild"),
}
