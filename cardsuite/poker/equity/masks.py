"""Cards as arrays of `Card.index` and as masks, and the unseen cards dealt in those forms."""

from collections.abc import Iterable, Iterator
from math import comb
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardsuite.core.cards import PACK, Card
from cardsuite.core.memos import memo
from cardsuite.poker.rules.ranking import high_rank

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]

_BITS = [1 << 16 * card.suit + high_rank(card) - 2 for card in PACK]
BITS: Ints = np.array(_BITS, np.int64)
"""Each card's mask, by index. A suit has sixteen bits, from the Two up to the Ace."""
_ONES = np.ones(len(PACK), np.int64)
_SHUFFLES = 1024


def indices(cards: Iterable[Card]) -> Ints:
    return np.array([card.index for card in cards], np.intp)


def mask_of(cards: Iterable[Card]) -> int:
    return sum([_BITS[card.index] for card in cards])


def masks(cards: Ints) -> Ints:
    """Cards of shape (..., k), all different within a hand, as masks of shape (...)."""
    return np.asarray(BITS.take(cards) @ _ONES[: cards.shape[-1]])


def suits(hands: Ints) -> NDArray[np.uint16]:
    """Masks of shape (...) as the thirteen bits of each suit, of shape (..., 4)."""
    return np.ascontiguousarray(hands, "<i8").view("<u2").reshape(*np.shape(hands), 4)


def joined(known: Iterable[Card], dealt: Ints) -> Ints:
    """The same known cards in front of each hand of `dealt`: (..., k) becomes (..., known + k)."""
    first = [card.index for card in known]
    hands = np.empty((*dealt.shape[:-1], len(first) + dealt.shape[-1]), np.intp)
    hands[..., : len(first)] = first
    hands[..., len(first) :] = dealt
    return hands


def unseen(*seen: Iterable[Card]) -> Ints:
    """The indices of the cards that are in none of these groups."""
    left = np.ones(len(PACK), bool)
    left[[card.index for cards in seen for card in cards]] = False
    return left.nonzero()[0]


def sample(stock: Ints, count: int, deals: int, rng: Random) -> Ints:
    """(deals, count): each row is different cards of `stock`, in a random order.

    The stock is shuffled once and read in many stored orders, which is far quicker than a shuffle
    for each row. All randomness is from `rng`.
    """
    if count > len(stock):
        raise ValueError(f"{count} cards cannot be dealt from {len(stock)}")
    if deals > _SHUFFLES:
        sizes = [min(_SHUFFLES, deals - done) for done in range(0, deals, _SHUFFLES)]
        return np.concatenate([sample(stock, count, size, rng) for size in sizes])
    start = rng.randint(0, _SHUFFLES - deals)
    shuffled = stock.take(random_numbers(len(stock), rng).argsort())
    return shuffled.take(_orders(len(stock))[start : start + deals, :count])


def random_numbers(count: int, rng: Random) -> Ints:
    """Random 64-bit numbers."""
    return np.frombuffer(rng.randbytes(8 * count), "<i8")


@memo()
def _orders(size: int) -> Ints:
    keys = random_numbers(_SHUFFLES * size, Random(size)).reshape(_SHUFFLES, size)
    return keys.argsort().astype(np.int8)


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
