"""How likely the Expert is to take each action: a balanced strategy, leant towards what pays.

The chance of an action is its balanced chance times exp(worth / caution). Caution falls as the
rivals' records grow, so the Expert starts out hard to exploit and ends up exploiting.
"""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.opponents.expert import buckets
from cardsuite.poker.opponents.expert.later import Later
from cardsuite.poker.opponents.expert.lookahead import (
    able,
    equities,
    forecast,
    opening_line,
    room_left,
)
from cardsuite.poker.opponents.expert.ranges import Picture, picture_of
from cardsuite.poker.opponents.expert.replies import replies
from cardsuite.poker.opponents.expert.trained import holding_number, holdings, trained_chances
from cardsuite.poker.opponents.temperament import TEMPERAMENTS, Temperament
from cardsuite.poker.rules.actions import AGGRESSIVE, Action, discard
from cardsuite.poker.rules.odds import outcomes
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView

_CAUTION_TRAINED, _CAUTION_UNTRAINED, _LEAST_CAUTION = 1.5, 0.1, 0.02
"""In bets: with and without a trained strategy against strangers, and against the well known."""
_CAUTION_IN_DRAWING = 0.08
"""A deceptive draw rests on a longer guess than a bet does."""
_HANDS_TO_KNOW = 12
_OPEN_MIND = 0.004
"""The balanced chance of an action that the balanced strategy never takes."""
_STYLE = 0.12


class Choice(NamedTuple):
    action: Action
    chance: float
    worth: float
    """In chips from now on: a fold is 0."""
    winning: float
    taking: float
    """The chance that everyone folds to it."""
    balanced: float
    """Its chance in the balanced strategy."""


def weigh(
    view: SeatView, temperament: Temperament = TEMPERAMENTS["normal"], also: Sequence[Cards] = ()
) -> list[Choice]:
    """Each legal bet, or each sensible discard and those of `also`, which are never chosen."""
    trained = trained_chances(view)
    picture = picture_of(view, with_standing=trained is None)
    if view.legal:
        actions, (worth, taking, chance) = list(view.legal), forecast(picture)
        winning = [chance] * len(actions)
        balanced = _balanced_bets(picture) if trained is None else trained.tolist()
    else:
        throws = buckets.throws(view.cards)[: view.most_discards + 1]
        actions = [discard(thrown) for thrown in (*throws, *also)]
        held, taking = holding_number(view.cards), [0.0] * len(actions)
        grades = [*holdings().grades[held, : len(throws)], *[_grades(view, each) for each in also]]
        worth, winning = _discards(picture, actions, grades)
        usual = holdings().usual[held]
        balanced = (np.append(usual, usual[-1]) if trained is None else trained).tolist()
        balanced = balanced[: len(throws)]

    unit = stake(view)
    hands = min(picture.readings[seat].hands for seat in picture.rivals)
    at_first = _CAUTION_UNTRAINED if trained is None else _CAUTION_TRAINED
    least = _LEAST_CAUTION if view.legal else _CAUTION_IN_DRAWING
    caution = unit * (least + at_first / (1 + hands / _HANDS_TO_KNOW) ** 2)
    liked = [
        each + unit * _STYLE * _lean(action, temperament)
        for action, each in zip(actions[: len(balanced)], worth, strict=False)
    ]
    weights = [
        (usual + _OPEN_MIND) * exp((each - max(liked)) / caution)
        for usual, each in zip(balanced, liked, strict=True)
    ]
    # An action that is next to never taken would only look like a blunder when it was.
    weights = [each * (each > 0.02 * max(weights)) for each in weights] + [0.0] * len(also)
    chances = [each / sum(weights) for each in weights]
    return list(map(Choice, actions, chances, worth, winning, taking, balanced + [0.0] * len(also)))


def stake(view: SeatView) -> float:
    """The scale of the chips that hang on this decision: about one bet."""
    sizes = view.variant.streets[view.street].bets
    return 0.6 * sizes[len(sizes) // 2] + 0.1 * view.pot


def _lean(action: Action, temperament: Temperament) -> float:
    if action.verb in AGGRESSIVE:
        return 5 * temperament.daring
    return temperament.curiosity - 1 if action.verb == "call" else 0.0


def _balanced_bets(picture: Picture) -> list[float]:
    """What the Expert would expect of a sound player who held this place in this range."""
    view, (low, high) = picture.view, picture.standing
    ladder = np.array([0, max(low - 0.01, 0), min(high + 0.01, 1), 1])
    sizes = sum(action.verb in AGGRESSIVE for action in view.legal)
    spot = picture.course.spot(view.seat)
    parts = replies(ladder, picture.readings[view.seat], spot, bool(sizes))
    pushing, staying = (float((part[2] - part[1]) / (ladder[2] - ladder[1])) for part in parts)
    folding = [max(1 - pushing - staying, 0.0)] * (view.legal[0].verb == "fold")
    return [*folding, staying, *[pushing / max(sizes, 1)] * sizes]


def _grades(view: SeatView, thrown: Cards) -> Floats:
    counts = outcomes(view.cards, thrown)
    ways = np.bincount(list(map(buckets.grade, counts)), list(counts.values()), len(buckets.GRADES))
    return ways / sum(counts.values())


def _discards(
    picture: Picture, actions: Sequence[Action], grades: Sequence[Floats]
) -> tuple[list[float], list[float]]:
    """The worth of each, with what it shows the others, and its chance of winning."""
    line, view = opening_line(picture), picture.view
    equity, _, pots = equities(picture, [line])
    laters = [Later(picture, view.street, len(action.cards)) for action in actions]
    threats = [each.threat(line.course, able(line), line.pot, room_left(line)) for each in laters]
    worth = laters[0].worth(equity, np.array(grades), pots, threats)
    return worth.tolist(), (np.array(grades) @ equity[0]).tolist()
