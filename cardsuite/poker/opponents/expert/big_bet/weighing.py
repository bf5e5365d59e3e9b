"""The worth of each action in no-limit and pot-limit, and how often the Expert takes it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Floats, mask_of, masks
from cardsuite.poker.opponents.character import Style
from cardsuite.poker.opponents.expert.big_bet.expectations import own_opening
from cardsuite.poker.opponents.expert.big_bet.hand_classes import BoardClasses, all_hands
from cardsuite.poker.opponents.expert.big_bet.reading import Place, Reading
from cardsuite.poker.opponents.expert.big_bet.starts import DEPTHS
from cardsuite.poker.opponents.expert.big_bet.subgame import Subgame
from cardsuite.poker.opponents.expert.prizes import worth_of_results
from cardsuite.poker.opponents.expert.records import RivalRange, WeighedAction
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, Action
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.showdown import pots

_TOO_RARE = 0.03
_TOLERANCE, _TOLERANCE_IN_A_CROWD = 0.08, 0.03
"""In pots: how much less than the best an action may be worth to the very hand, and be taken."""


class Option(NamedTuple):
    """An action as it was trained or solved."""

    action: Action
    by_class: Floats
    """The chance of it for each class of hand."""
    ev: float
    all_fold: float


def weigh(view: SeatView, style: Style, also: Sequence[Action] = ()) -> list[WeighedAction]:
    reading = Reading(view)
    options = options_at(reading)
    parts = _shares(reading, view.rivals)
    for place, option in enumerate(options):
        if option.action == view.allowed.check_or_call and _ends_the_betting(reading):
            options[place] = option._replace(ev=_showdown_worth(reading))
    chances = _chances(reading, options, style)
    for action in also:
        if action != FOLD and all(action != each.action for each in options):
            options.append(_other_option(reading, options[: len(chances)], action))
    chances += [0.0] * (len(options) - len(chances))
    winning, halves = float(parts.mean()), tuple(parts.tolist()) if len(parts) > 1 else ()
    return [
        WeighedAction(action, chance, ev, winning, all_fold, by_class[reading.own_class], halves)
        for (action, by_class, ev, all_fold), chance in zip(options, chances, strict=True)
    ]


def options_at(reading: Reading) -> list[Option]:
    return _trained_options(reading) or _solved_options(reading, reading.decision())


def rival_ranges(view: SeatView) -> dict[int, RivalRange]:
    reading, hands = Reading(view), all_hands(view.variant.hand_size)
    left = masks(hands) & mask_of(view.cards + view.board) == 0
    weights = {seat: reading.range_of(seat)[left] for seat in view.rivals}
    return {seat: RivalRange(each / each.sum(), hands[left]) for seat, each in weights.items()}


def _chances(reading: Reading, options: list[Option], style: Style) -> list[float]:
    """Those of the hand's class. Omaha's classes are coarse, and a crowd is solved only roughly, so
    there the very hand's worth has a say."""
    view, least = reading.view, -np.inf
    if len(view.live) > 2 or len(view.cards) > 2:
        tolerance = _TOLERANCE if len(view.live) == 2 else _TOLERANCE_IN_A_CROWD
        least = max(each.ev for each in options) - tolerance * (view.pot + view.to_call)
    leaning = dict.fromkeys(AGGRESSIVE, 1 + 5 * style.aggression) | {"call": style.calling}
    weights = [
        float(by_class[reading.own_class]) * leaning.get(action.verb, 1) * (ev >= least)
        for action, by_class, ev, _ in options
    ]
    if not any(weights):
        weights[int(np.argmax([each.ev for each in options]))] = 1
    return [each / sum(weights) for each in weights]


def _trained_options(reading: Reading) -> list[Option]:
    view, ledger, blind = reading.view, reading.ledger, reading.view.variant.small_bet
    if not (opening := own_opening(ledger)) or not view.allowed.raise_to:
        return []
    options, deepest = [], opening.totals.max()
    chances = opening.chances * (opening.chances > _TOO_RARE)
    chances /= chances.sum(0)
    for place, total in enumerate(opening.totals.tolist()):
        if total or not place:
            if total == deepest and total in DEPTHS and total > 0.6 * ledger.depth(view.seat):
                total = ledger.depth(view.seat)
            action = Action("raise", round((total - 1) * blind)) if total > 1 else Action("call")
            own = chances[place], opening.evs[place, reading.own_class] * blind
            options.append(Option(action if total else FOLD, *own, opening.all_fold[place]))
    return _legal(view, options)


def _solved_options(reading: Reading, place: Place) -> list[Option]:
    (game, strategies, values), node, rival = place
    view, row = reading.view, reading.own_row
    met = rival * reading.classes.matchups[0].possible[row] + 1e-300
    folding = _worth(game, -view.put_in[view.seat])
    options = []
    for choice, child in enumerate(game.tree.children[node]):
        action, all_fold = game.actions[node][choice], 0.0
        if action.verb in AGGRESSIVE and game.actions[child][:1] == [FOLD]:
            all_fold = met @ strategies[child][0] / met.sum() * (not game.situation.main_pot)
        # The later rounds, with their coarse types of hand, may charge more than folding there.
        paid = game.states[child].put_in[0] - game.situation.bets[0]
        ev = max(values[node][choice, row], _worth(game, -view.put_in[view.seat] - paid)) - folding
        options.append(Option(action, strategies[node][choice], ev, all_fold))
    return _legal(view, options)


def _worth(game: Subgame, result: int) -> float:
    return float(game.situation.worths[0](np.array(result, float)))


def _legal(view: SeatView, options: list[Option]) -> list[Option]:
    """In the amounts that the real table allows. Options that come to the same are joined."""
    allowed = view.allowed
    legal = {FOLD: Option(FOLD, 0 * options[0].by_class, 0.0, 0.0)} if allowed.can_fold else {}
    for (verb, amount, _), by_class, ev, all_fold in options:
        action = allowed.check_or_fold if verb == "fold" else allowed.check_or_call
        if verb in AGGRESSIVE and allowed.raise_to:
            action = allowed.bet_or_raise(allowed.nearest(allowed.current_bet + amount))
        option = Option(action, by_class, float(ev) * (action != FOLD), float(all_fold))
        if same := legal.get(action):
            better = max(same, option, key=lambda each: each.ev)
            option = better._replace(by_class=same.by_class + by_class)
        legal[action] = option
    return list(legal.values())


def _other_option(reading: Reading, options: list[Option], action: Action) -> Option:
    """It is worth as much less than the best as it is in a solution that has it."""
    others = _solved_options(reading, reading.decision(also=action))
    raises = action.verb in AGGRESSIVE
    found = min(
        others,
        key=lambda each: (
            each.action == FOLD,
            (each.action.verb in AGGRESSIVE) != raises,
            abs(each.action.amount - action.amount),
        ),
    )
    best, best_there = (max(each.ev for each in some) for some in (options, others))
    return Option(action, 0 * found.by_class, best + found.ev - best_there, found.all_fold)


def _shares(reading: Reading, rivals: Sequence[int]) -> Floats:
    """Of each half of a pot that these rivals contest."""
    classes = reading.classes
    if isinstance(classes, BoardClasses):
        return classes.runouts.own_shares([reading.range_of(seat) for seat in rivals])
    possible, margin = (each[reading.own_row] for each in classes.matchups[0][:2])
    leads = np.array([margin @ held / (possible @ held) for held in map(reading.shares, rivals)])
    return np.array([1 / (1 + ((1 - leads) / (1 + leads)).sum())])


def _ends_the_betting(reading: Reading) -> bool:
    """Whether a check or call leads straight to the showdown."""
    view, ledger = reading.view, reading.ledger
    level = ledger.bets[view.seat] + view.to_call
    yet_to_act = [
        seat
        for seat in view.rivals
        if view.stacks[seat] and (seat not in ledger.acted or ledger.bets[seat] < level)
    ]
    return not yet_to_act and not (view.rounds_to_come and view.behind())


def _showdown_worth(reading: Reading) -> float:
    view = reading.view
    staked = list(view.put_in)
    staked[view.seat] += view.to_call
    contested = [
        each
        for each in pots(staked, view.live, view.pot - sum(view.put_in))
        if view.seat in each.seats
    ]
    whole = sum(each.amount for each in contested)
    won = 0.0
    for pot in contested:
        rivals = [seat for seat in pot.seats if seat != view.seat]
        won += pot.amount * (float(_shares(reading, rivals).mean()) if rivals else 1)
    results = np.array(
        [whole - staked[view.seat], -staked[view.seat], -view.put_in[view.seat]], float
    )
    winning, losing, folding = worth_of_results(view, view.seat, reading.ledger.leader)(results)
    return float(losing + (winning - losing) * won / max(whole, 1) - folding)
