"""The search for games like Spider and Simple Simon, in which whole suits go home.

Beam searches of growing width find the wins. A search of every state proves the losses, helped
by a relaxed game once the stock is empty.
"""

from cardsuite.patience.rules.rulebook import Home, Rules, Turned


def plays(rules: Rules) -> bool:
    """Whether suits go home whole from like columns, with a stock that deals rows or with none."""
    columns = [rules.piles[pile] for pile in rules.columns]
    return (
        rules.home is Home.WHOLE_SUITS
        and (rules.stock is None or rules.turned is Turned.EVERY_COLUMN)
        and not (rules.cells or rules.reserves or rules.coverable or rules.takes_back)
        and len({(pile.accepts, pile.run, pile.lift) for pile in columns}) == 1
        and all(pile.lifts for pile in columns)
        and rules.targets == rules.columns
    )
