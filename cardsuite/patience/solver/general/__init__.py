"""The search for any game that sends single cards home in suit, from tables made from its piles."""

from cardsuite.patience.rules.rulebook import Home, Rules, Turned

MOST_PILES = 63
"""Columns, cells and reserves in all. A set of them is the bits of one number."""


def plays(rules: Rules) -> bool:
    """Only columns, cells and reserves may cover a pile, and not one that a turn or refill uses."""
    layout = {*rules.columns, *rules.cells, *rules.reserves}
    refills = any(pile.refilled for pile in rules.piles)
    automatic = {rules.landing, rules.reserves[0] if refills else None}
    return (
        rules.home is Home.IN_SUIT
        and rules.turned in (Turned.WASTE, Turned.FIRST_COLUMN)
        and 0 < len(layout) <= MOST_PILES
        and len({rules.piles[pile].lifts for pile in rules.foundations}) == 1
        and all(
            pile not in automatic and layout >= {pile, *rules.piles[pile].covered_by}
            for pile in rules.coverable
        )
    )
