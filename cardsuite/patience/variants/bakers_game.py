"""Baker’s Game."""

from cardsuite.core.language import tr
from cardsuite.patience import FaceUp, Gap, Lift, Numbering, Patience, Suits

BAKERS_GAME = Patience(
    id="bakers-game",
    name=tr("Baker’s Game"),
    summary=tr("Like FreeCell, but built in suit."),
    felt="#5c4326",
    columns=[7, 7, 7, 7, 6, 6, 6, 6],
    face_up=FaceUp.ALL,
    cells=4,
    build=Suits.SAME_SUIT,
    lift=Lift.BY_ROOM,
    gap=Gap.ANY,
    take_back=False,
    numbering=Numbering.CLASSIC,
)
