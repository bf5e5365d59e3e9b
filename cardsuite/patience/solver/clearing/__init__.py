"""The search for games that clear a layout, such as Golf, TriPeaks and Pyramid."""

from cardsuite.patience.rules.rulebook import Rules

MOST_CARDS = 59
"""A state has a bit for each card of the layout, and four for a rank, in one signed word."""


def plays(rules: Rules) -> bool:
    return rules.clears and sum(pile.dealt for pile in rules.piles) <= MOST_CARDS
