"""A position of a clearing game as tables. A card is a number, and a set of cards has its bit."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from cardsuite.core.cards import Card
from cardsuite.patience.rules.piles import HIGHEST
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Home
from cardsuite.patience.solver.tree import Bytes, Numbers

KING = HIGHEST
GROUPS = 6
"""Ranks that add up to 13 make a group, and each group's cards are one byte of a set."""
ENDLESS = -1


class Tables(NamedTuple):
    """What stays the same throughout one search."""

    pairs: bool
    wraps: bool
    turn: int
    stock_lifts: bool
    turnovers: int
    """How often the waste may still be turned over, or `ENDLESS`."""
    layout: int
    rank: Numbers
    above: Numbers
    """By card, the cards that lie right on it."""
    below: Numbers
    """By card, the cards that it lies right on."""
    buried_by: Numbers
    """By card, all the cards that must go before it."""
    of_rank: Numbers
    matches: Numbers
    """By rank, the cards that go on it or pair with it."""
    talon: Numbers
    """The waste from the bottom, and then the stock from the top: cards with pairs, else ranks."""
    supply: Numbers
    """Without pairs: by the number of draws made and by rank, the cards left in the stock."""
    pairable: Bytes
    """With pairs: by group and by the set of its cards that are left, whether those can go."""


class Start(NamedTuple):
    """The cards of a position by their numbers, and its state. `steps.py` describes that."""

    cards: dict[int, Card]
    left: int
    free: int
    top: int
    time: int


def is_left_out(position: Position, card: Card) -> bool:
    """Whether a card of the stock or waste is a King that goes as soon as it shows.

    It is nobody's partner, so it can only be in the way. But if several cards are turned at once,
    taking it changes which of them show in the next pass.
    """
    return card.rank == KING and position.rules.turn == 1


def encode(position: Position) -> tuple[Tables, Start]:
    rules, piles = position.rules, position.piles
    pairs, wraps = rules.home is Home.PAIRS, rules.home is Home.NEXT_RANK_WRAPPING
    # A pile is covered only by later ones, so this has each card after all that lie on it.
    places = sorted(rules.columns + rules.reserves, reverse=True)
    layout = [card for pile in places for card in reversed(piles[pile])]
    talon = [*position.waste, *reversed(position.stock)]
    supply = np.zeros((len(talon) + 1, 13), np.int64)
    if pairs:
        talon = [card for card in talon if not is_left_out(position, card)]
        number = {card: _paired_number(card) for card in layout + talon}
        top, time = 0, sum(card in number for card in position.waste)
        matched = [[KING - 1 - rank] for rank in range(13)]
    else:
        number = {card: index for index, card in enumerate(layout)}
        top, time = piles[rules.foundations[0]][-1].rank, 0
        matched = [[rank - 1, rank + 1] for rank in range(13)]
        if wraps:
            matched[0][0], matched[KING][1] = KING, 0
        supply[np.arange(len(talon)), [card.rank for card in talon]] = 1

    def set_of(cards: Iterable[Card]) -> int:
        return sum(1 << number[card] for card in cards)

    ranks, above, below, buried_by = ([0] * 64 for _ in range(4))
    # The last place stays empty, for the ranks under the Ace and over the King.
    of_rank = [0] * 14
    for card, index in number.items():
        ranks[index] = card.rank
        of_rank[card.rank] |= 1 << index
    for pile in places:
        uppers = [number[piles[n][0]] for n in rules.piles[pile].covered_by if piles[n]]
        for card in reversed(piles[pile]):
            index = number[card]
            for upper in uppers:
                above[index] |= 1 << upper
                below[upper] |= 1 << index
                buried_by[index] |= 1 << upper | buried_by[upper]
            uppers = [index]
    passes_left = position.passes_left
    tables = Tables(
        pairs=pairs,
        wraps=wraps,
        turn=rules.turn,
        stock_lifts=rules.stock in rules.routes,
        # No step turns the waste over twice, and each takes a card.
        turnovers=ENDLESS if passes_left is None or passes_left >= len(number) else passes_left,
        layout=set_of(layout),
        rank=_numbers(ranks),
        above=_numbers(above),
        below=_numbers(below),
        buried_by=_numbers(buried_by),
        of_rank=_numbers(of_rank),
        matches=_numbers([sum(of_rank[other] for other in others) for others in matched]),
        talon=_numbers([number[card] if pairs else card.rank for card in talon]),
        supply=supply.sum(axis=0) - supply.cumsum(axis=0) + supply,
        pairable=np.empty((GROUPS, 256), np.uint8),
    )
    free = set_of(card for card in layout if not above[number[card]])
    return tables, Start({n: card for card, n in number.items()}, set_of(number), free, top, time)


def _paired_number(card: Card) -> int:
    """A group's byte has its low rank and then its high one. The Kings come after the groups."""
    if card.rank == KING:
        return 8 * GROUPS + card.suit
    return 8 * min(card.rank, KING - 1 - card.rank) + 4 * (card.rank >= GROUPS) + card.suit


def _numbers(values: list[int]) -> Numbers:
    return np.array(values, np.int64)
