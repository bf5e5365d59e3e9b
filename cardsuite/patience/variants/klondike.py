"""Klondike."""

from cardsuite.core.language import tr
from cardsuite.patience import FaceUp, Gap, HouseRule, Patience, Suits, triangle

KLONDIKE = Patience(
    # What the picker shows.
    id="klondike",
    name=tr("Klondike"),
    summary=tr("The classic: red on black, and round the stock as often as you like."),
    felt="#1d6b45",
    # Seven columns of one to seven cards, with only the top card face up.
    columns=triangle(7),
    face_up=FaceUp.TOP,
    # A card goes on the other colour, and a run lifts if its colours alternate.
    build=Suits.OTHER_COLOUR,
    run=Suits.OTHER_COLOUR,
    # Only a King fills a gap.
    gap=Gap.KING,
    # The stock turns one card at a time, for any number of passes.
    turn=1,
    passes=None,
    # What the player may change in the options.
    house_rules=[
        HouseRule("turn-three", tr("Turn three cards at a time"), turn=3),
    ],
)
