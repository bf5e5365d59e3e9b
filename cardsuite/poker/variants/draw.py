"""Draw poker, as the picker knows it."""

from cardsuite.core.language import tr
from cardsuite.poker.names import game_name
from cardsuite.poker.variants.listing import PokerGame, row

_HAND = "back back back back back"

DRAW = PokerGame(
    id="draw",
    name=game_name("draw"),
    kind="poker",
    opens="cardsuite.poker.ui.solo.view:DrawView",
    summary=tr("Five cards, one draw and five opponents. Last player seated wins."),
    felt="#17593f",
    picture=[
        *(card for x, y in ((1, 0.45), (3.75, 0), (6.5, 0.45)) for card in row(_HAND, y, x, 0.25)),
        *row("Ks Kh Kc Qd Qs", 2.5),
    ],
    manual="draw-poker",
)
