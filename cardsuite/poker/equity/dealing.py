"""The unseen cards, sampled or in every combination."""

from collections.abc import Iterable, Iterator
from math import comb
from random import Random

import numpy as np

from cardsuite.core.cards import PACK, Card
from cardsuite.core.memos import memo
from cardsuite.poker.equity.masks import BITS, Ints

_SHUFFLES = 1024


def unseen(*seen: Iterable[Card]) -> Ints:
    """The indices of the cards that are in none of these groups."""
    left = np.ones(len(PACK), bool)
    left[[card.index for cards in seen for card in cards]] = False
    return left.nonzero()[0]


def sample(stock: Ints, count: int, deals: int, chance: Random) -> Ints:
    """(deals, count): each row is different cards of `stock`, in a random order.

    The stock is shuffled once and read in many stored orders, which is far quicker than a shuffle
    for each row. All luck comes from `chance`.
    """
    if count > len(stock):
        raise ValueError(f"{count} cards cannot be dealt from {len(stock)}")
    if deals > _SHUFFLES:
        sizes = [min(_SHUFFLES, deals - done) for done in range(0, deals, _SHUFFLES)]
        return np.concatenate([sample(stock, count, size, chance) for size in sizes])
    start = chance.randint(0, _SHUFFLES - deals)
    shuffled = stock.take(luck(len(stock), chance).argsort())
    return shuffled.take(_orders(len(stock))[start : start + deals, :count])


def luck(count: int, chance: Random) -> Ints:
    """Random 64-bit numbers."""
    return np.frombuffer(chance.randbytes(8 * count), "<i8")


@memo()
def _orders(size: int) -> Ints:
    return luck(_SHUFFLES * size, Random(size)).reshape(_SHUFFLES, size).argsort().astype(np.int8)


def every(stock: Ints, count: int) -> Ints:
    """(combinations, count): each set of so many cards. Those of the first n cards come first."""
    sets = np.empty((1, 0), np.int8)
    for size in range(count):
        lengths = [comb(last, size) for last in range(len(stock))]
        fewer = np.concatenate([sets[:length] for length in lengths])
        sets = np.column_stack([fewer, stock.astype(np.int8).repeat(lengths)])
    return sets


def every_mask(stock: Ints, count: int, batch: int = 4096) -> Iterator[Ints]:
    """Each set of so many cards as a mask, in the order of `every`, in batches that fit a cache."""
    if not count:
        yield np.zeros(1, np.int64)
        return
    bits, fewer = BITS.take(stock), np.zeros(1, np.int64)
    for size in range(count - 1):
        fewer = np.concatenate([fewer[: comb(last, size)] | bit for last, bit in enumerate(bits)])
    for last, bit in enumerate(bits):
        length = comb(last, count - 1)
        for start in range(0, length, batch):
            yield fewer[start : min(start + batch, length)] | bit
