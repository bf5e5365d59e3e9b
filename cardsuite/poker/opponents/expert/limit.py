"""The Expert's choice at limit: a balanced strategy, tilted towards what pays.

The chance of an action is its balanced chance times exp(expected value / caution). A trained
strategy is left only as far as the rival's proven errors pay for. Without one there is little to
protect, and caution falls as the rivals' records grow.
"""

from collections.abc import Sequence
from math import exp

import numpy as np

from cardsuite.poker.equity.chances import outcomes
from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.opponents.character import STYLE_BY_NAME, Style
from cardsuite.poker.opponents.expert import buckets
from cardsuite.poker.opponents.expert.future_value import FutureValue
from cardsuite.poker.opponents.expert.lookahead import equities, forecast, opening_line
from cardsuite.poker.opponents.expert.ranges import RangeModel, range_model, replies, rival_range
from cardsuite.poker.opponents.expert.records import RivalRange, WeighedAction
from cardsuite.poker.opponents.expert.trained import holding_number, holdings, trained_chances
from cardsuite.poker.rules.actions import AGGRESSIVE, Action, discard
from cardsuite.poker.rules.draws import SPARE_CARDS
from cardsuite.poker.rules.ranking import Cards, kind_of, value
from cardsuite.poker.rules.seat_view import SeatView

_CAUTION_TRAINED, _CAUTION_UNTRAINED, _LEAST_CAUTION = 2.5, 0.05, 0.02
"""In bets: against strangers with and without a trained strategy, and at the boldest."""
_LEAST_CAUTION_IN_DRAWING = 0.08
"""The value of a deceptive draw is less certain than that of a bet."""
_HANDS_TO_KNOW = 12
_LEAST_BALANCED_CHANCE = 0.004
"""Given to an action that the balanced strategy never takes."""
_TOO_RARE = 0.02
"""An action this much less likely than the likeliest is left out: it would look like a blunder."""
_CLEARLY_WORSE = 0.25
"""In bets. Only a trained strategy is reason enough to give up more than this."""
_STYLE_WEIGHT = 0.12
_LIMPING = 0.1
"""In small bets, the least by which a limp is worse than a raise. The search does not see that a
limp tells the rivals how weak the hand may be."""


def weigh(
    view: SeatView, style: Style = STYLE_BY_NAME["normal"], also: Sequence[Action] = ()
) -> list[WeighedAction]:
    """Each legal bet or sensible discard, and any others of `also`, which are never chosen."""
    trained = trained_chances(view)
    model = range_model(view, with_standing=trained is None)
    parts: list[float] = []
    if view.discarding:
        throws = buckets.throws(view.cards)[: view.most_discards + 1]
        others = [each for each in also if set(each.cards) not in map(set, throws)]
        actions = [*map(discard, throws), *others]
        held, all_fold = holding_number(view.cards), [0.0] * len(actions)
        grades = [*holdings().grades[held, : len(throws)]]
        grades += [_grades(view, each.cards) for each in others]
        evs, winning = _discard_values(model, actions, grades)
        balanced = (_usual_throws(view) if trained is None else trained.tolist())[: len(throws)]
    else:
        others = [each for each in also if each not in view.allowed.actions()]
        actions = [*view.allowed.actions(), *others]
        evs, all_fold, parts = forecast(model, actions)
        winning = [sum(parts) / len(parts)] * len(actions)
        balanced = _balanced_bets(model) if trained is None else trained.tolist()
        if _should_not_limp(view, winning[0]):
            evs[1] = min(evs[1], evs[2] - _LIMPING * view.variant.small_bet)
            balanced[1:3] = 0.0, balanced[1] + balanced[2]

    unit = bet_scale(view)
    least = _LEAST_CAUTION_IN_DRAWING if view.discarding else _LEAST_CAUTION
    rivals = [model.players[seat] for seat in model.rivals]
    if trained is None:
        hands = min(rival.hands for rival in rivals)
        caution = unit * (least + _CAUTION_UNTRAINED / (1 + hands / _HANDS_TO_KNOW) ** 2)
    else:
        caution = unit * _CAUTION_TRAINED * (least / _CAUTION_TRAINED) ** rivals[0].trust
    styled = [
        ev + unit * _STYLE_WEIGHT * _preference(action, style)
        for action, ev in zip(actions[: len(balanced)], evs, strict=False)
    ]
    weights = [
        (usual + _LEAST_BALANCED_CHANCE) * exp((ev - max(styled)) / caution)
        for usual, ev in zip(balanced, styled, strict=True)
    ]
    if trained is None:
        least_ev = max(styled) - _CLEARLY_WORSE * unit
        weights = [each * (ev > least_ev) for each, ev in zip(weights, styled, strict=True)]
    never = [0.0] * (len(actions) - len(balanced))
    weights = [each if each > _TOO_RARE * max(weights) else 0.0 for each in weights] + never
    chances = [each / sum(weights) for each in weights]
    halves = [tuple(parts) if len(parts) > 1 else ()] * len(actions)
    figures = chances, evs, winning, all_fold, balanced + never, halves
    return list(map(WeighedAction, actions, *figures))


def rival_ranges(view: SeatView) -> dict[int, RivalRange]:
    """The hands that it puts each rival on."""
    rivals = range_model(view, with_standing=False).rivals
    return {seat: rival_range(view, held) for seat, held in rivals.items()}


def bet_scale(view: SeatView) -> float:
    """The scale of the chips that hang on this decision: about one bet."""
    sizes = view.variant.streets[view.street].bets
    return 0.6 * sizes[len(sizes) // 2] + 0.1 * view.pot


def _should_not_limp(view: SeatView, winning: float) -> bool:
    """Whether the seat is first into the pot at a table of three or more, and has a good hand or
    would pay a whole bet."""
    is_first = all(each.action.verb in ("fold", "bring-in") for each in view.history)
    if not (is_first and view.dealt_in > 2 and view.to_call and view.allowed.raise_to):
        return False
    return winning * len(view.live) > 1 or view.to_call >= view.variant.small_bet


def _usual_throws(view: SeatView) -> list[float]:
    """For each number of cards, up to the most that leaves what is made."""
    usual = holdings().usual[holding_number(view.cards)].tolist()
    return [*usual, usual[-1]][: SPARE_CARDS.get(kind_of(value(view.cards)), len(usual)) + 1]


def _preference(action: Action, style: Style) -> float:
    if action.verb in AGGRESSIVE:
        return 5 * style.aggression
    return style.calling - 1 if action.verb == "call" else 0.0


def _balanced_bets(model: RangeModel) -> list[float]:
    """How often a baseline player takes each legal action, from this place in this range."""
    view, (low, high) = model.view, model.standing
    cdf = np.array([0, max(low - 0.01, 0), min(high + 0.01, 1), 1])
    sizes = len(view.allowed.bets())
    parts = replies(cdf, model.players[view.seat], model.public.spot(view.seat), sizes > 0)
    raising, staying = (float((part[2] - part[1]) / (cdf[2] - cdf[1])) for part in parts)
    chances = [staying, *[raising / sizes for _ in range(sizes)]]
    return [max(1 - raising - staying, 0.0), *chances] if view.allowed.can_fold else chances


def _grades(view: SeatView, thrown: Cards) -> Floats:
    """The chance that a discard ends in each grade."""
    counts = outcomes(view.cards, thrown)
    ways = np.bincount(list(map(buckets.grade, counts)), list(counts.values()), len(buckets.GRADES))
    return ways / sum(counts.values())


def _discard_values(
    model: RangeModel, actions: Sequence[Action], grades: Sequence[Floats]
) -> tuple[list[float], list[float]]:
    """The expected value of each, with what it shows the others, and its chance of winning."""
    line = opening_line(model)
    shares, _, pots = equities(model, [line])
    equity = shares[:, 0]
    futures = [FutureValue(model, model.view.street, len(action.cards)) for action in actions]
    betting = [
        each.betting(line.public, line.bettors, line.pot, line.effective_stack) for each in futures
    ]
    evs = futures[0].ev(shares, np.array(grades), pots, betting)
    return evs.tolist(), (np.array(grades) @ equity[0]).tolist()
