"""Filling in the cards that are still to come, or that cannot be seen."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from cardsuite.core.cards import Card, spell
from cardsuite.core.errors import BadInputError
from cardsuite.poker.equity.masks import Ints, unseen
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.variant import Variant

Places = Sequence[Card | None]
"""A hand in the order dealt, or a board, with None for a card that is not known."""


def seen_from_outside(variant: Variant, up: Cards) -> Places:
    """A rival's whole hand, of which only the face-up cards are known."""
    showing, down = iter(up), variant.down_places
    return [None if place in down else next(showing, None) for place in range(variant.hand_size)]


def filled(places: Places, dealt: Ints) -> Ints:
    """(..., places): the known cards, with the first cards of `dealt` in the gaps."""
    gaps = [place for place, card in enumerate(places) if card is None]
    cards = np.empty((*dealt.shape[:-1], len(places)), np.intp)
    cards[...] = [card.index if card else 0 for card in places]
    cards[..., gaps] = dealt[..., : len(gaps)]
    return cards


class Runout:
    """The gaps in some hands and a board. The first hand's come first, then the board's."""

    def __init__(
        self, variant: Variant, hands: Sequence[Places], board: Cards, dead: Cards = ()
    ) -> None:
        seen = [card for cards in (*hands, board) for card in cards if card]
        if twice := [card for card, times in Counter(seen).items() if times > 1]:
            raise BadInputError(f"{twice[0]} is there twice")
        self.stock = unseen(seen, dead)
        self._seen = spell(seen)
        size, shared = variant.hand_size, variant.board_size
        if max(map(len, hands)) > size or len(board) > (shared or size > 5):
            raise BadInputError(f"there are too many cards for a hand of {variant.id}")
        if not shared and (board or size * len(hands) - len(seen) > len(self.stock)):
            size, shared = size - 1, 1  # Too few cards are left for the last street of stud.
        self.hands = [[*hand, *[None] * size][:size] for hand in hands]
        self.board = [*board, *[None] * shared][:shared]
        self.first_gaps = self.hands[0].count(None) + self.board.count(None)
        self.gaps = self.first_gaps + sum(hand.count(None) for hand in self.hands[1:])
        if self.gaps > len(self.stock):
            raise BadInputError(f"too few cards are left for {len(hands)} hands of {variant.id}")

    def rng(self) -> Random:
        """Seeded by the cards, so that a figure does not flicker when it is worked out again."""
        return Random(self._seen)

    def deal(self, dealt: Ints) -> tuple[Ints, Ints]:
        """From (deals, gaps), the hands as (players, deals, k) and the boards as (deals, b)."""
        groups, used = [], 0
        for places in (self.hands[0], self.board, *self.hands[1:]):
            groups.append(filled(places, dealt[:, used:]))
            used += places.count(None)
        first, board, *others = groups
        return np.array([first, *others]), board
