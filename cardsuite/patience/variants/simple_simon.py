"""Simple Simon."""

from cardsuite.core.language import tr
from cardsuite.patience import FaceUp, Gap, Home, Patience, Suits

SIMPLE_SIMON = Patience(
    id="simple-simon",
    name=tr("Simple Simon"),
    summary=tr("Spider with one pack and nothing hidden."),
    felt="#49602b",
    columns=[8, 8, 8, 7, 6, 5, 4, 3, 2, 1],
    face_up=FaceUp.ALL,
    build=Suits.ANY,
    run=Suits.SAME_SUIT,
    gap=Gap.ANY,
    home=Home.WHOLE_SUITS,
)
