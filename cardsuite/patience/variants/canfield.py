"""Canfield."""

from cardsuite.core.language import tr
from cardsuite.patience import Base, Gap, Patience, Score, Suits

CANFIELD = Patience(
    id="canfield",
    name=tr("Canfield"),
    summary=tr("Work off a reserve of 13, turning three at a time."),
    other_names=[tr("Demon")],
    felt="#6e2b27",
    columns=[1, 1, 1, 1],
    reserve=13,
    base=Base.NEXT_CARD,
    build=Suits.OTHER_COLOUR,
    gap=Gap.RESERVE,
    take_back=False,
    turn=3,
    passes=None,
    score=Score.CASINO,
)
