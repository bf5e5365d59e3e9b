"""Cards as arrays of `Card.index`, and sets of cards as masks."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardsuite.core.cards import PACK, Card
from cardsuite.poker.rules.ranking import power

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]

_BITS = [1 << 16 * card.suit + power(card) - 2 for card in PACK]
BITS: Ints = np.array(_BITS, np.int64)
"""Each card's mask, by index. A suit has sixteen bits, from the Two up to the Ace."""
_ONES = np.ones(len(PACK), np.int64)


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
