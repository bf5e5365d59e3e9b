"""Yukon."""

from cardsuite.core.language import tr
from cardsuite.patience import Gap, Lift, Patience, Suits

YUKON = Patience(
    id="yukon",
    name=tr("Yukon"),
    summary=tr("No stock, but any face-up card can move."),
    felt="#28566e",
    columns=[1, 6, 7, 8, 9, 10, 11],
    face_up=5,
    build=Suits.OTHER_COLOUR,
    lift=Lift.ANY_CARD,
    gap=Gap.KING,
    take_back=False,
)
