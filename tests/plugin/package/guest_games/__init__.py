"""Games from a package of their own, made with the public names alone."""

from cardsuite import Game, Pictured
from cardsuite.patience import FaceUp, Gap, Patience, Suits

FOUR_SQUARE = Patience(
    id="four-square",
    name="Four <b>Square</b>",
    columns=[2] * 4,
    face_up=FaceUp.ALL,
    build=Suits.ANY,
    gap=Gap.ANY,
    passes=None,
)
HIGH_CARD = Game(
    id="high-card",
    name="High Card",
    kind="other",
    opens="guest_games.high_card:table",
    picture=[Pictured("As", 0, 0), Pictured("back", 1.2, 0)],
    rules={"The aim": ["Cut the <higher> card."]},
)
WONT_OPEN = Game(id="wont-open", name="Will Not Open", kind="other", opens="guest_games:absent")
