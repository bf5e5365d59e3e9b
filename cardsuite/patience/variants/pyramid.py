"""Pyramid."""

from cardsuite.core.language import tr
from cardsuite.patience import FaceUp, Home, Patience, Score, foundation, peaks, stock, waste

PYRAMID = Patience(
    id="pyramid",
    name=tr("Pyramid"),
    summary=tr("Take it apart in pairs that add up to 13."),
    other_names=[tr("Thirteens")],
    felt="#75552a",
    piles=[
        *peaks(1, rows=7, face_up=FaceUp.ALL),
        stock(0, 0, face_up=True),
        waste(1, 0),
        foundation(6, 0),
    ],
    home=Home.PAIRS,
    passes=3,
    score=Score.CARDS_LEFT,
)
