"""Blind Alley."""

from cardsuite.patience import Base, FaceUp, Gap, HouseRule, Patience, Suits

BLIND_ALLEY = Patience(
    id="blind-alley",
    name="Blind Alley",
    summary="Six short columns, and a second pass to put things right.",
    felt="#3f4a7d",
    columns=[3] * 6,
    face_up=FaceUp.TOP,
    build=Suits.OTHER_COLOUR,
    gap=Gap.KING,
    passes=2,
    house_rules=[
        HouseRule("any-gap", "Any card fills a gap", gap=Gap.ANY),
        HouseRule("aces-home", "Aces start on the foundations", base=Base.ACES_HOME),
    ],
)
