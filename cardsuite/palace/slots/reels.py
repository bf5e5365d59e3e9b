"""What a slot machine is, what it pays, and its exact return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

ROWS = 3
WILD = "wild"


class Win(NamedTuple):
    """A run of `symbol` from the left, on the machine's `line`, counted from 0."""

    line: int
    symbol: str
    length: int
    amount: int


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
    """What may be staked on each line."""

    def __post_init__(self) -> None:
        # The first reel then names the one symbol that a line can pay for.
        if WILD in self.reels[0]:
            raise ValueError("the first reel may hold no wild")

    @property
    def has_wild(self) -> bool:
        return any(WILD in reel for reel in self.reels)

    def cost(self, stake_per_line: int) -> int:
        return stake_per_line * len(self.lines)

    def symbol(self, reel: int, stop: int, row: int) -> str:
        """A reel's stop is the symbol in its middle row."""
        strip = self.reels[reel]
        return strip[(stop + row - ROWS // 2) % len(strip)]

    def wins(self, stops: Sequence[int], stake_per_line: int) -> tuple[Win, ...]:
        found = []
        for line, rows in enumerate(self.lines):
            first, length = self.symbol(0, stops[0], rows[0]), 1
            for reel in range(1, len(rows)):
                if self.symbol(reel, stops[reel], rows[reel]) not in (first, WILD):
                    break
                length += 1
            if times := self.pays[first].get(length):
                found.append(Win(line, first, length, times * stake_per_line))
        return tuple(found)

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
