"""The search for Klondike and its like, and the fair player who grades their deals."""

from cardsuite.patience.rules.piles import Kind
from cardsuite.patience.rules.rulebook import Rules


def plays(rules: Rules) -> bool:
    """One pack on like columns, with a stock and no other piles."""
    columns = [rules.piles[pile] for pile in rules.columns]
    alike = len({(each.face_up, each.accepts, each.run) for each in columns}) == 1
    others = rules.cells or rules.of_kind(Kind.RESERVE) or rules.coverable
    take_back = all(rules.piles[pile].lifts for pile in rules.foundations)
    return rules.packs == 1 and rules.stock is not None and alike and take_back and not others
