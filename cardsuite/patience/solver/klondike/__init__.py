"""The search for Klondike and its like, and the fair player who grades their deals."""

from cardsuite.patience.rules.piles import Lift
from cardsuite.patience.rules.rulebook import Rules, Turned


def plays(rules: Rules) -> bool:
    """One pack on like columns, with a stock and no other piles."""
    columns = [rules.piles[pile] for pile in rules.columns]
    alike = len({(each.face_up, each.accepts, each.run) for each in columns}) == 1
    others = rules.cells or rules.reserves or rules.coverable
    plain = rules.turned is not Turned.EVERY_COLUMN and all(p.lift is Lift.RUN for p in columns)
    take_back = all(rules.piles[pile].lifts for pile in rules.foundations)
    has_stock = rules.stock is not None
    return rules.packs == 1 and has_stock and alike and plain and take_back and not others
