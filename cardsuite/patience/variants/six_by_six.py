"""Six by Six."""

from cardsuite.core.language import tr
from cardsuite.patience import Base, FaceUp, Gap, Patience, Suits, Turned

SIX_BY_SIX = Patience(
    id="six-by-six",
    name=tr("Six by Six"),
    summary=tr("Each new card lands on the first column."),
    other_names=["6x6"],
    felt="#5d3a6e",
    columns=[6] * 6,
    face_up=FaceUp.ALL,
    base=Base.ACES_MET,
    build=Suits.ANY,
    run=Suits.SAME_SUIT,
    gap=Gap.ANY,
    turned=Turned.FIRST_COLUMN,
    passes=1,
)
