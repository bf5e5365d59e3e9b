"""The Expert as a coach: what to do and why, and what a choice has cost."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsuite.poker.opponents.expert.reasons import reason
from cardsuite.poker.opponents.expert.weighing import Choice, stake, weigh
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.seat_view import SeatView

_CLEARLY, _CLEARLY_IF_BALANCED = 0.6, 1.5
"""In stakes, the loss that makes a mistake. It takes more if a balanced strategy would do it."""
_BALANCED = 0.1
_NEARLY_BEST = 0.25


class Advice(NamedTuple):
    action: Action
    winning: float
    """The share of the pot that the hand takes on average, if all who are in show down."""
    reason: str


class Judgement(NamedTuple):
    advice: Advice
    cost: float
    """About how many chips the action loses against the advice."""
    costly: bool


def advise(view: SeatView) -> Advice:
    return _advice(view, _favourite(view, weigh(view)))


def judge(view: SeatView, action: Action) -> Judgement:
    choices = weigh(view, also=() if view.legal else (action.cards,))
    best = _favourite(view, choices)
    # A history may have a fold with nothing owed, which is not among the legal actions.
    taken = next((each for each in choices if _same(each.action, action)), None)
    worth, chance, balanced = (taken.worth, taken.chance, taken.balanced) if taken else (0, 0, 0)
    cost = max(best.worth - worth, 0.0)
    clearly = _CLEARLY_IF_BALANCED if balanced > _BALANCED else _CLEARLY
    return Judgement(_advice(view, best), cost, not chance and cost > clearly * stake(view))


def _favourite(view: SeatView, choices: Sequence[Choice]) -> Choice:
    """What the Expert most often does, of the actions that its figures can be seen to support."""
    least = max(choice.worth for choice in choices) - _NEARLY_BEST * stake(view)
    sound = [choice for choice in choices if choice.worth >= least or not view.legal]
    return max(sound, key=lambda choice: (choice.chance, choice.worth))


def _advice(view: SeatView, choice: Choice) -> Advice:
    return Advice(choice.action, min(max(choice.winning, 0.0), 1.0), reason(view, choice))


def _same(one: Action, other: Action) -> bool:
    return one[:2] == other[:2] and set(one.cards) == set(other.cards)
