"""The search for any game that sends single cards home in suit, from tables made from its piles."""

from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.rules.rulebook import Home, Rules, Turned

MOST_PILES = 63
"""Columns, cells and reserves in all. A set of them is the bits of one number."""


def plays(rules: Rules) -> bool:
    """Covering must have nothing to do with the cards that move without being lifted."""
    layout = {*rules.columns, *rules.cells, *rules.reserves}
    refills = any(pile.refilled for pile in rules.piles)
    unlifted = {rules.landing, rules.reserves[0] if refills else None}
    return (
        rules.home is Home.IN_SUIT
        and rules.turned in (Turned.WASTE, Turned.FIRST_COLUMN)
        and 0 < len(layout) <= MOST_PILES
        and all(
            pile.lifts for pile in rules.piles if pile.kind not in (Kind.STOCK, Kind.FOUNDATION)
        )
        and len({rules.piles[pile].lifts for pile in rules.foundations}) == 1
        and all(
            pile not in unlifted and layout >= {pile, *rules.piles[pile].covered_by}
            for pile in rules.coverable
        )
    )
