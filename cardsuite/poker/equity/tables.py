"""The lookup tables behind `evaluation`, built on import in a few milliseconds.

Apart from flushes, a hand is worth what its count of each rank says. Those counts are the digits
of two numbers in base five, one for the seven low ranks and one for the six high, and
`PLAIN[ROW[low] + COLUMN[high]]` is the value. `KEY` turns one suit's cards into its part of both
numbers, with its value as a flush above them, so a hand's key is the sum of its four suits'.
The tables of lows are laid out as `PLAIN`, and built when they are first needed.
"""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from cardsuite.poker.equity.masks import Ints
from cardsuite.poker.rules.lowball import is_paired, low_value_of_ranks
from cardsuite.poker.rules.ranking import HIGH_ACE, Kind

MOST_CARDS = 7
_RANKS, _LOW_RANKS = 13, 7
HIGH_SHIFT, FLUSH_SHIFT = 17, 32
LOW_BITS, HIGH_BITS = (1 << HIGH_SHIFT) - 1, (1 << FLUSH_SHIFT - HIGH_SHIFT) - 1
RANK_KEYS = [5**rank for rank in range(_LOW_RANKS)]
RANK_KEYS += [5**rank << HIGH_SHIFT for rank in range(_RANKS - _LOW_RANKS)]
"""What one card adds to a key, from the Two up."""


def _by_ranks() -> tuple[Ints, Ints, Ints]:
    """For each set of ranks: its size, its part of a key, and its five best ranks as digits."""
    size = key = best = np.zeros(1, np.int64)
    for rank, added in enumerate(RANK_KEYS):
        size, key = np.append(size, size + 1), np.append(key, key + added)
        best = np.append(best, rank + 2 << 16 | best >> 4)
    return size, key, best.astype(np.int32)


def _straights() -> Ints:
    """For each set of ranks, the digits of its best straight, or 0."""
    ranks, digits = np.arange(1 << _RANKS), np.zeros(1 << _RANKS, np.int32)
    with_low_ace = ranks << 1 | ranks >> _RANKS - 1
    for top in range(5, HIGH_ACE + 1):
        digits[with_low_ace >> top - 5 & 31 == 31] = top * 0x11111 - 0x01234
    return digits


SIZE, _PART, _BEST = _by_ranks()
_STRAIGHT = _straights()
_TOP_BIT = (1 << (_BEST >> 16) >> 2).astype(np.int32)


def _flushes() -> Ints:
    kind = np.where(_STRAIGHT >> 16 == HIGH_ACE, Kind.ROYAL_FLUSH, Kind.STRAIGHT_FLUSH)
    hand_value = np.where(_STRAIGHT, kind << 20 | _STRAIGHT, Kind.FLUSH << 20 | _BEST)
    return np.where(SIZE >= 5, hand_value, 0).astype(np.int32)


def _patterns(ranks: range) -> tuple[Ints, Ints, Ints]:
    """Each way to hold these ranks, fewest cards first: its number in base five, its count of
    cards, and the sets of ranks that it holds at least once, twice, three and four times."""
    count = np.zeros(1, np.int8)
    for _ in ranks:
        count = np.add.outer(np.arange(5, dtype=np.int8), count).ravel()
    number = np.flatnonzero(count <= MOST_CARDS)
    number = number[np.argsort(count[number], kind="stable")]
    digits = number[:, None] // 5 ** np.arange(len(ranks)) % 5
    held = [(digits > times) @ (1 << np.array(ranks)) for times in range(4)]
    return number, count[number], np.array(held, np.int32)


def _without_flushes(once: Ints, twice: Ints, thrice: Ints, four: Ints) -> Ints:
    """Each kind overwrites the ones below it."""

    def lead(ranks: Ints) -> Ints:
        return _BEST.take(ranks) >> 16

    hand_value = _BEST.take(once)
    at = np.flatnonzero(twice)
    ranks, pairs = once[at], twice[at]
    first = _TOP_BIT.take(pairs)
    second = _TOP_BIT.take(pairs ^ first)
    one = Kind.PAIR << 20 | lead(first) * 0x11000 | _BEST.take(ranks ^ first) >> 8
    two = Kind.TWO_PAIR << 20 | lead(first) * 0x11000 | lead(second) * 0x110
    hand_value[at] = np.where(second, two | lead(ranks ^ first ^ second), one)

    at = np.flatnonzero(thrice)
    first = _TOP_BIT.take(thrice[at])
    three, pair = lead(first) * 0x11100, lead(twice[at] ^ first)
    bare = Kind.THREE_OF_A_KIND << 20 | three | _BEST.take(once[at] ^ first) >> 12
    hand_value[at] = np.where(pair, Kind.FULL_HOUSE << 20 | three | pair * 0x11, bare)

    at = np.flatnonzero(_STRAIGHT.take(once))
    hand_value[at] = Kind.STRAIGHT << 20 | _STRAIGHT.take(once[at])
    at = np.flatnonzero(four)
    kicker = lead(once[at] ^ four[at])
    hand_value[at] = Kind.FOUR_OF_A_KIND << 20 | lead(four[at]) * 0x11110 | kicker
    return hand_value


def _plain() -> tuple[Ints, Ints, Ints]:
    lows, low_counts, low_held = _patterns(range(_LOW_RANKS))
    highs, high_counts, high_held = _patterns(range(_LOW_RANKS, _RANKS))
    widths = np.searchsorted(high_counts, MOST_CARDS - low_counts, side="right")
    starts = np.cumsum(widths) - widths
    row, column = np.zeros(5**_LOW_RANKS, np.int32), np.zeros(5 ** (_RANKS - _LOW_RANKS), np.int32)
    row[lows], column[highs] = starts, np.arange(len(highs))
    high = np.arange(widths.sum()) - starts.repeat(widths)
    return row, column, _without_flushes(*low_held.repeat(widths, 1) | high_held.take(high, 1))


FLUSH = _flushes()
KEY: Ints = FLUSH.astype(np.int64) << FLUSH_SHIFT | _PART
ROW, COLUMN, PLAIN = _plain()


def place_of(key: Ints) -> Ints:
    """Where the hand with each key stands in `PLAIN`."""
    return ROW.take(key & LOW_BITS) + COLUMN.take(key >> HIGH_SHIFT & HIGH_BITS)


@cache
def lows(qualifier: int | None) -> Ints:
    """The `low_value` of each hand's lowest five cards, or 0 if they do not qualify."""
    added, table = np.roll(RANK_KEYS, 1), np.zeros_like(PLAIN)
    for size in range(1, 6):
        hands = list(combinations_with_replacement(range(_RANKS), size))
        hands = [ranks for ranks in hands if ranks.count(ranks[0]) < 5]
        counts = (np.array(hands)[..., None] == np.arange(_RANKS)).sum(1, dtype=np.int8)
        table[place_of(counts @ added)] = [_low(ranks, qualifier) for ranks in hands]
    for _ in range(5, MOST_CARDS):
        # A longer hand is worth the best of those that have one card fewer.
        keys, (shorter, rank) = counts @ added, (counts < 4).nonzero()
        longer = place_of(keys[shorter] + added[rank])
        np.maximum.at(table, longer, table[place_of(keys)][shorter])
        first = np.unique(longer, return_index=True)[1]
        counts = counts[shorter[first]] + np.eye(_RANKS, dtype=np.int8)[rank[first]]
    return table


def _low(ranks: tuple[int, ...], qualifier: int | None) -> int:
    if qualifier and (len(ranks) < 5 or ranks[-1] >= qualifier):
        return 0
    value = low_value_of_ranks(ranks)
    return 0 if qualifier and is_paired(value) else value
