"""Thirty-six."""

from cardsuite.core.language import tr
from cardsuite.patience import Base, FaceUp, Gap, Patience, Suits

THIRTY_SIX = Patience(
    id="thirty-six",
    name=tr("Thirty-six"),
    summary=tr("All face up, and suits do not matter."),
    other_names=["36"],
    felt="#5a6b28",
    columns=[6] * 6,
    face_up=FaceUp.ALL,
    base=Base.ACES_MET,
    build=Suits.ANY,
    gap=Gap.ANY,
    passes=1,
)
