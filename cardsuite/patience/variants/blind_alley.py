"""Blind Alley."""

from cardsuite.core.language import tr
from cardsuite.patience import Base, FaceUp, Gap, HouseRule, Patience, Suits

BLIND_ALLEY = Patience(
    id="blind-alley",
    name=tr("Blind Alley"),
    summary=tr("Six short columns and a second chance."),
    felt="#3f4a7d",
    columns=[3] * 6,
    face_up=FaceUp.TOP,
    build=Suits.OTHER_COLOUR,
    gap=Gap.KING,
    passes=2,
    house_rules=[
        HouseRule("any-gap", tr("Any card fills a gap"), gap=Gap.ANY),
        HouseRule("aces-home", tr("Aces start on the foundations"), base=Base.ACES_HOME),
    ],
)
