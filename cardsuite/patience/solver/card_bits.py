"""Cards as numbers and sets of cards as bits, for the searches that send single cards home.

A card is the number `4 * height + suit`, so it holds for any base rank. Like cards have one number.
"""

import numpy as np

from cardsuite.core.cards import Card, card_of
from cardsuite.patience.rules.piles import height
from cardsuite.patience.solver.compiling import compiled
from cardsuite.patience.solver.tree import Numbers

ALL_CARDS = (1 << 52) - 1
ONE_SUIT = 0x1111111111111
"""The clubs. Shifted by a suit, it is that suit."""


def number_of(card: Card, base: int) -> int:
    return 4 * height(card, base) + card.suit


def card_numbered(number: int, base: int) -> Card:
    return card_of(base + number // 4, number % 4)


def inverse(sets: Numbers) -> Numbers:
    """Given a set for each card: for each card, those whose sets hold it."""
    cards = np.arange(52)
    holders: Numbers = ((sets >> cards[:, None] & 1) << cards).sum(axis=1)
    return holders


@compiled
def due_home(home: int) -> int:
    """The next card of each foundation."""
    return (home << 4 | 15) & ~home & ALL_CARDS
