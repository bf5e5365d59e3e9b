"""Thumb and Pouch."""

from cardsuite.core.language import tr
from cardsuite.patience import FaceUp, Gap, HouseRule, Patience, Suits, triangle

THUMB_AND_POUCH = Patience(
    id="thumb-and-pouch",
    name=tr("Thumb and Pouch"),
    summary=tr("A card goes on any suit but its own."),
    felt="#80552a",
    columns=triangle(7),
    face_up=FaceUp.TOP,
    build=Suits.OTHER_SUIT,
    gap=Gap.KING,
    passes=1,
    house_rules=[HouseRule("any-gap", tr("Any card fills a gap"), gap=Gap.ANY)],
)
