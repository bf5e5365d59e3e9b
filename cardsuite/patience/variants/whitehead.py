"""Whitehead."""

from cardsuite.core.language import tr
from cardsuite.patience import Base, FaceUp, Gap, HouseRule, Patience, Suits, triangle

WHITEHEAD = Patience(
    id="whitehead",
    name=tr("Whitehead"),
    summary=tr("Red on red and black on black, all face up."),
    felt="#7a2f3a",
    columns=triangle(7),
    face_up=FaceUp.ALL,
    base=Base.NEXT_CARD,
    build=Suits.SAME_COLOUR,
    run=Suits.SAME_SUIT,
    gap=Gap.ANY,
    passes=1,
    house_rules=[HouseRule("in-suit", tr("Columns build in suit only"), build=Suits.SAME_SUIT)],
)
