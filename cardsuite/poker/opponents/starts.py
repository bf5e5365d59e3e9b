"""How Hold'em and Omaha hands stand before the flop, from the table that `tabulate_starts` makes.

A hand's strength is its odds of beating one unknown hand. Against several rivals, each hand wins
about in proportion to its odds.
"""

import json
from collections.abc import Iterable
from functools import cache
from itertools import combinations
from operator import mul
from pathlib import Path
from typing import Any

from cardsuite.core.cards import RANKS, Card
from cardsuite.core.memos import memo
from cardsuite.poker.opponents.tells import Tell, likelihood
from cardsuite.poker.rules.ranking import Cards, power

TABLE = Path(__file__).with_name("starts.json")
_DOUBT = 0.1
"""The chance that a rival's betting means nothing."""


@cache
def _table(size: int) -> Any:
    return json.loads(TABLE.read_bytes())[str(size)]


@memo()
def name_of(first: Card, second: Card) -> str:
    """`AA`, `AT`, or `ATs` for two of one suit."""
    low, high = sorted((first, second), key=power)
    return RANKS[high.rank] + RANKS[low.rank] + "s" * (low.suit == high.suit)


def odds_of(cards: Cards) -> float:
    """Each different two cards in a hand add something to its chance."""
    table, names = _table(len(cards)), sorted({name_of(*two) for two in combinations(cards, 2)})
    share: float = table["base"] + sum([table["adds"][name] for name in names])
    return share / (1 - share)


@memo(512)
def rivals_odds(size: int, tells: tuple[Tell, ...]) -> float:
    """The odds of the mean hand of so many cards with which a sensible player would act so."""
    shares: list[float] = _table(size)["downwards"]
    weights = [likelihood(tells, (n + 0.5) / len(shares), False) for n in range(len(shares))]
    share: float = (1 - _DOUBT) * sum(map(mul, weights, shares)) / sum(weights) + _DOUBT / 2
    return share / (1 - share)


def chance_before_flop(cards: Cards, rivals: Iterable[tuple[Tell, ...]]) -> float:
    own = odds_of(cards)
    return own / (own + sum([rivals_odds(len(cards), tells) for tells in rivals]))
