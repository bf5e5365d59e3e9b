"""FreeCell."""

from cardsuite.core.language import tr
from cardsuite.patience import FaceUp, Gap, Lift, Numbering, Patience, Suits

FREECELL = Patience(
    id="freecell",
    name=tr("FreeCell"),
    summary=tr("Every card in view, and four cells to spare."),
    felt="#17635f",
    columns=[7, 7, 7, 7, 6, 6, 6, 6],
    face_up=FaceUp.ALL,
    cells=4,
    build=Suits.OTHER_COLOUR,
    lift=Lift.BY_ROOM,
    gap=Gap.ANY,
    take_back=False,
    numbering=Numbering.CLASSIC,
)
