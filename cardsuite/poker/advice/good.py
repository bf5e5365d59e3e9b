"""Good as the adviser, in the games that the Expert does not play."""

from random import Random

from cardsuite.poker.advice.records import Advice, Judgement
from cardsuite.poker.opponents.roster import opponent
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView


def advise(view: SeatView) -> Advice:
    return Advice(opponent("good").choose(view, Random(0)), 1 / len(view.live), "")


def judge(view: SeatView, action: Action) -> Judgement:
    return Judgement(advise(view), 0, costly=False)
