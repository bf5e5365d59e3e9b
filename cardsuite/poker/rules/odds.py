"""Exact counts of what a draw may bring."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations, combinations_with_replacement

from cardsuite.core.cards import PACK, RANKS, SUITS
from cardsuite.poker.rules.ranking import Cards, Kind, kind_of, value_of_ranks


def outcomes(cards: Cards, thrown: Cards) -> dict[int, int]:
    """How many of all the draws from the unseen cards end in each value."""
    kept = [card for card in cards if card not in thrown]
    unseen = [card for card in PACK if card not in cards]
    held, wanted = tuple(card.rank for card in kept), len(cards) - len(kept)
    suited = Counter(
        drawn
        for suit in range(len(SUITS))
        if all(card.suit == suit for card in kept)
        for drawn in combinations([card.rank for card in unseen if card.suit == suit], wanted)
    )
    left = Counter(card.rank for card in unseen)
    counts: dict[int, int] = {}
    for drawn in combinations_with_replacement(range(len(RANKS)), wanted):
        ranks = tuple(sorted(held + drawn))
        flushes = suited.get(drawn, 0)
        if flushes:
            counts[value_of_ranks(ranks, True)] = flushes
        if others := _ways(drawn, left) - flushes:
            counts[value_of_ranks(ranks, False)] = others
    return counts


def _ways(drawn: tuple[int, ...], left: Mapping[int, int]) -> int:
    """The sets of cards that have these ranks, which are in order."""
    ways, repeats, before = 1, 0, -1
    for rank in drawn:
        repeats = repeats + 1 if rank == before else 0
        ways = ways * (left[rank] - repeats) // (repeats + 1)
        before = rank
    return ways


def by_kind(outcomes: Mapping[int, int]) -> dict[Kind, int]:
    """The counts of the kinds that can be made, from the best down."""
    counts: Counter[Kind] = Counter()
    for worth, count in outcomes.items():
        counts[kind_of(worth)] += count
    return dict(sorted(counts.items(), reverse=True))
