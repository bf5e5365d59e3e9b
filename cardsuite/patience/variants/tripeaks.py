"""TriPeaks."""

from cardsuite.core.language import tr
from cardsuite.patience import FaceUp, Home, Patience, Score, Turned, foundation, peaks, stock

TRIPEAKS = Patience(
    id="tripeaks",
    name=tr("TriPeaks"),
    summary=tr("Bring down three peaks in long chains."),
    other_names=[tr("Three Peaks"), tr("Tri Towers")],
    felt="#37507a",
    piles=[*peaks(3, rows=4, face_up=FaceUp.TOP), stock(3.75, 2.4), foundation(5.25, 2.4)],
    home=Home.NEXT_RANK_WRAPPING,
    turned=Turned.FOUNDATION,
    score=Score.CHAINS,
)
