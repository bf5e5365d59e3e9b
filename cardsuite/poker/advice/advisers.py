"""Who advises in which game. The advisers load NumPy when first asked, so ask on a worker."""

from typing import Literal

from cardsuite.poker.advice.records import Advice, Judgement
from cardsuite.poker.equity.chances import has_odds
from cardsuite.poker.opponents.character import expert_plays
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.variant import Variant


def adviser(variant: Variant) -> Literal["expert", "good"] | None:
    """The skill that advises; None in the games that only histories bring."""
    if not has_odds(variant):
        return None
    return "expert" if expert_plays(variant) else "good"


def advise(view: SeatView) -> Advice:
    from cardsuite.poker.advice import expert, good

    return expert.advise(view) if expert_plays(view.variant) else good.advise(view)


def judge(view: SeatView, action: Action) -> Judgement:
    """The same view and action always get the same judgement."""
    from cardsuite.poker.advice import expert, good

    return expert.judge(view, action) if expert_plays(view.variant) else good.judge(view, action)
