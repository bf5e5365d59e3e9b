"""How Hold'em and Omaha hands stand before the flop, from a table that `tools.training` makes."""

import json
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

from cardsuite.core.cards import RANKS, Card
from cardsuite.core.memos import memo
from cardsuite.poker.rules.ranking import Cards, high_rank

TABLE = Path(__file__).with_name("preflop.json")


@cache
def preflop_table(size: int) -> Any:
    """For hands of so many cards: a `base` chance, what each two cards `adds`, and `downwards`,
    the mean chances of equal slices of all hands."""
    return json.loads(TABLE.read_bytes())[str(size)]


@memo()
def name_of(first: Card, second: Card) -> str:
    """`AA`, `AT`, or `ATs` for two of one suit."""
    low, high = sorted((first, second), key=high_rank)
    return RANKS[high.rank] + RANKS[low.rank] + "s" * (low.suit == high.suit)


def odds_of(cards: Cards) -> float:
    """The odds of beating one unknown hand. Each different two cards add to the chance."""
    table, names = (
        preflop_table(len(cards)),
        sorted({name_of(*two) for two in combinations(cards, 2)}),
    )
    share: float = table["base"] + sum([table["adds"][name] for name in names])
    return share / (1 - share)
