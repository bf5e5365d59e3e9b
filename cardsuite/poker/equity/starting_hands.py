"""How good the first cards are in a game without a draw, from a table that `tools.training` makes.

Each trait of a hand, such as `AKs` for two of its cards, adds to its strength and to its share of
the pot against one rival. No NumPy.
"""

import json
from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cache
from itertools import combinations
from math import log
from operator import eq
from pathlib import Path
from typing import NamedTuple

from cardsuite.core.cards import RANKS, Card
from cardsuite.core.memos import memo
from cardsuite.poker.rules.lowball import AceToFive
from cardsuite.poker.rules.ranking import Cards, high_rank
from cardsuite.poker.rules.showdown import SpadeDown, spade_ranking
from cardsuite.poker.rules.variant import Ranking, Variant

STARTING_TABLES = Path(__file__).with_name("starting_hands.json")
RANGES = (1.0, 0.3, 0.09, 0.027)
"""Shares are stored against a rival who holds one of these best parts of all hands."""
CALLING_RANGE = 1
"""The place among them of the hands that call a short all-in."""
EVERY_HAND = "any"
"""The trait that all hands have."""


class StartingTable(NamedTuple):
    """The starting hands of one game."""

    parts: list[str]
    """As `parts_of` gives them."""
    traits: dict[str, list[float]]
    """What each adds to the share against each of `RANGES`, and lastly to the strength."""
    strengths: list[float]
    """The middles of equal slices of all hands, upwards."""
    all_in_shares: list[float]
    """The same for their shares against the range that would call an all-in."""


def parts_of(variant: Variant) -> list[str]:
    """All that the worth of a starting hand depends on, from what matters most."""
    first, rankings = variant.streets[0], list(map(_ranking_name, variant.rankings))
    return [rankings[0], f"{first.down} down, {first.up} up", " and ".join(rankings)]


def _ranking_name(ranking: Ranking) -> str:
    if isinstance(ranking, SpadeDown):
        return "high spade" if ranking.high else "low spade"
    return "low" if isinstance(ranking, AceToFive) else "high"


@cache
def _tables() -> list[StartingTable]:
    return [StartingTable(**table) for table in json.loads(STARTING_TABLES.read_bytes())]


@memo(16)
def starting_table(variant: Variant) -> StartingTable:
    """A game that has no table of its own borrows that of the most similar."""
    parts = parts_of(variant)
    return max(_tables(), key=lambda table: list(map(eq, table.parts, parts)))


@memo()
def start_name(first: Card, second: Card) -> str:
    """`AA`, `AT`, or `ATs` for two of one suit."""
    low, high = sorted((first, second), key=high_rank)
    return RANKS[high.rank] + RANKS[low.rank] + ("s" if low.suit == high.suit else "")


def traits_of(variant: Variant, cards: Cards) -> list[str]:
    """Each different two cards and, in stud, what only the whole hand shows."""
    traits = [EVERY_HAND, *sorted({start_name(*two) for two in combinations(cards, 2)})]
    if variant.board_size:
        return traits
    ranks = Counter(card.rank for card in cards)
    lows = sum(rank < 8 for rank in ranks)
    traits += [f"{len(ranks)} ranks, {lows} low", f"{len({card.suit for card in cards})} suits"]
    if spade := spade_ranking(variant):
        traits.append(f"spade {max(map(spade.strength, cards[: variant.streets[0].down]))}")
    return traits


def _figures(variant: Variant, cards: Cards) -> list[float]:
    adds = starting_table(variant).traits
    rows = [adds[trait] for trait in traits_of(variant, cards) if trait in adds]
    return list(map(sum, zip(*rows, strict=True)))


def share_above(variant: Variant, cards: Cards, all_in: bool = False) -> float:
    """The share of starting hands that are better to play, or to go all in with: near 0 for the
    best."""
    column = CALLING_RANGE if all_in else -1
    table, figure = starting_table(variant), _figures(variant, cards)[column]
    slices = table.all_in_shares if all_in else table.strengths
    below = bisect_left(slices, figure - 1e-6) + bisect_right(slices, figure + 1e-6)
    return 1 - below / (2 * len(slices) + 1)


def starting_share(variant: Variant, cards: Cards, tops: list[float], doubt: float = 0) -> float:
    """Of a pot that goes to the showdown, against rivals who each hold such a top part of all
    hands or, with the chance of `doubt`, any hand. Each wins about in proportion to its odds."""
    shares, against = _figures(variant, cards), 0.0
    for top in tops:
        place = min(log(top) / log(RANGES[1]), len(RANGES) - 1.001)
        wider, part = int(place), place % 1
        share = shares[wider] * (1 - part) + shares[wider + 1] * part
        share = min(max(share * (1 - doubt) + shares[0] * doubt, 0.02), 0.98)
        against += (1 - share) / share
    return 1 / (1 + against)
