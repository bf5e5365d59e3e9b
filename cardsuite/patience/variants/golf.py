"""Golf."""

from cardsuite.core.language import tr
from cardsuite.patience import (
    FaceUp,
    Home,
    HouseRule,
    Patience,
    Score,
    Turned,
    column,
    foundation,
    stock,
)

GOLF = Patience(
    id="golf",
    name=tr("Golf"),
    summary=tr("One up or one down, until the table is clear."),
    felt="#2f6e2f",
    piles=[
        *(column(x, 0, cards=5, face_up=FaceUp.ALL) for x in range(7)),
        stock(2.5, 1.95),
        foundation(3.5, 1.95),
    ],
    home=Home.NEXT_RANK,
    turned=Turned.FOUNDATION,
    score=Score.CARDS_LEFT,
    house_rules=[
        HouseRule("wrap", tr("King and Ace are neighbours"), home=Home.NEXT_RANK_WRAPPING)
    ],
)
