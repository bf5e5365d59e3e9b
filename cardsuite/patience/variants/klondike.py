"""Klondike."""

from cardsuite.core.language import tr
from cardsuite.patience import FaceUp, Gap, HouseRule, OneOf, Patience, Score, Suits, triangle

KLONDIKE = Patience(
    # What the picker shows.
    id="klondike",
    name=tr("Klondike"),
    summary=tr("The classic: red on black, Ace to King."),
    other_names=[tr("Solitaire"), tr("Patience"), tr("Vegas")],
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
    score=Score.STANDARD,
    # What the player may change in the options.
    house_rules=[
        HouseRule("turn-three", tr("Turn three cards at a time"), turn=3),
        OneOf(
            tr("Any number of passes"),
            HouseRule("one-pass", tr("One pass"), passes=1),
            HouseRule("three-passes", tr("Three passes"), passes=3),
            # One pass when one card is turned, and three when three are.
            HouseRule("vegas", tr("Vegas scoring"), score=Score.VEGAS, passes={1: 1, 3: 3}),
        ),
    ],
)
