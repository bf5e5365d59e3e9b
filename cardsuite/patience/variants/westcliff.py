"""Westcliff."""

from cardsuite.core.language import tr
from cardsuite.patience import FaceUp, Gap, HouseRule, Patience, Suits

WESTCLIFF = Patience(
    id="westcliff",
    name=tr("Westcliff"),
    summary=tr("Seven short columns and a single pass."),
    felt="#1b6470",
    columns=[3] * 7,
    face_up=FaceUp.TOP,
    build=Suits.OTHER_COLOUR,
    gap=Gap.KING,
    passes=1,
    house_rules=[HouseRule("any-gap", tr("Any card fills a gap"), gap=Gap.ANY)],
)
