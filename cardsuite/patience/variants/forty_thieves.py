"""Forty Thieves."""

from cardsuite.core.language import tr
from cardsuite.patience import FaceUp, Gap, Lift, Patience, Suits

FORTY_THIEVES = Patience(
    id="forty-thieves",
    name=tr("Forty Thieves"),
    summary=tr("Two packs and one pass. A win is rare."),
    other_names=[tr("40 Thieves"), tr("Napoleon at St Helena"), tr("Big Forty")],
    felt="#5e2a4d",
    packs=2,
    columns=[4] * 10,
    face_up=FaceUp.ALL,
    build=Suits.SAME_SUIT,
    lift=Lift.BY_ROOM,
    gap=Gap.ANY,
    take_back=False,
    turn=1,
    passes=1,
)
