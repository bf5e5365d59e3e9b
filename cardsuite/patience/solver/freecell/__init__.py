"""The search for FreeCell and its like."""

from cardsuite.patience.rules.piles import FaceUp, Lift, cell, column
from cardsuite.patience.rules.rulebook import Home, Rules


def plays(rules: Rules) -> bool:
    """One pack, all face up on like columns, with any number of cells and nothing taken back.

    Cards that may be built on each other must also lift together.
    """
    if rules.packs != 1 or rules.home is not Home.IN_SUIT or rules.takes_back:
        return False
    if rules.stock is not None or rules.reserves or rules.coverable:
        return False
    first = rules.piles[rules.columns[0]]
    lift = Lift.RUN if first.lift is Lift.RUN else Lift.BY_ROOM
    build, gap = first.accepts.build, first.accepts.gap
    plain = column(0, 0, cards=0, build=build, gap=gap, lift=lift, face_up=FaceUp.ALL)
    others = {rules.piles[n]._replace(x=0, y=0, dealt=0) for n in rules.columns + rules.cells}
    return others <= {plain, cell(0, 0)}
