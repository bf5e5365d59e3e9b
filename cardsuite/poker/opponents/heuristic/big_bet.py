"""From a share of the pot to an action, in no-limit and pot-limit."""

from random import Random
from typing import NamedTuple

from cardsuite.poker.opponents.character import Style
from cardsuite.poker.opponents.heuristic.betting_so_far import BettingSoFar
from cardsuite.poker.opponents.heuristic.entering import Entry, is_short, raisers_top, stray
from cardsuite.poker.opponents.heuristic.sizing import all_in, is_crumb, sized_bet
from cardsuite.poker.opponents.heuristic.wagering import Estimate, bluff_factor, smooth_step
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, Action

_SLOW_PLAY, _CHECK_TO_THE_RAISER = 0.08, 0.5
_RESTEALING_STACK = 22
"""With fewer big blinds a second raise is all in, and is made with more hands."""
_ROOM_TO_CALL = 8
"""With fewer times a call left behind, a hand cannot win enough when the next cards help it."""
_DEEP = 60
"""In big blinds. To stake so much takes the whole of `_DEEP_MARGIN`."""
_DEEP_MARGIN = 0.1
_COMMITTED = 0.1
"""How much less of a share it takes to bet with less than the pot left, and cards to come."""
_MARGIN_PER_ROUND = 0.06
"""A call takes this much more than the pot odds for each round in which more may be asked."""


class BigBetThresholds(NamedTuple):
    """How boldly a skill bets in no-limit and pot-limit."""

    opening: float
    """The part of the hands that it plays with which it makes the first raise."""
    reraising: float
    """The part of a raiser's starting hands with which it raises again."""
    betting: float
    """The share of the pot that it wants if its bet is called."""
    raising: float
    largeness: float
    """Of its bets, from 0 to 1."""
    size_tell: float
    """How much larger it bets with a strong hand."""


class Respect(NamedTuple):
    """What a player who does not read hands takes a bettor to hold: the best of several."""

    bet: float
    """Of so many, just for betting."""
    size: float
    """How fast that grows with the bets. For a sound player's hands it would be about 1.5."""


def first_round_bet(
    betting: BettingSoFar,
    entry: Entry,
    estimate: Estimate,
    thresholds: BigBetThresholds,
    style: Style,
    rng: Random,
) -> Action:
    view, allowed = betting.view, betting.view.allowed
    largeness = thresholds.largeness + style.sizing + thresholds.size_tell * (entry.above < 0.05)
    raising = sized_bet(betting, largeness, rng) if allowed.raise_to else None
    boldness = (1 + 3 * style.aggression) * (rng.random() > _SLOW_PLAY or is_short(view))
    if not betting.raisers:
        if not entry.plays:
            return stray(betting, style, raising, rng)
        part = 0.75 if betting.callers else 1
        if raising and is_short(view):
            pushes = entry.above < entry.top * part
            cheap = 5 * view.to_call < view.pot
            return all_in(view) if pushes else allowed.check_or_call if cheap else FOLD
        raises = entry.above < entry.top * part * thresholds.opening * boldness
        return raising if raising and raises else allowed.check_or_call

    behind, call = view.behind(betting.contenders), max(view.to_call, 1)
    if not behind and view.behind() > _ROOM_TO_CALL * call:
        behind = view.behind()  # A short all-in, with deep stacks yet to act.
    if 2 * call >= behind:
        return _stake_all(betting, estimate, style)
    if behind < _RESTEALING_STACK * view.variant.small_bet:
        boldness *= 1.6
    if raising and entry.above < raisers_top(betting) * thresholds.reraising * boldness:
        return raising
    if betting.has_entered or entry.is_premium:
        return _call_or_fold(betting, estimate, style, rng)
    plays = entry.above < entry.top * min(behind / (_ROOM_TO_CALL * call), 1) ** 2
    return allowed.check_or_call if plays else allowed.check_or_fold


def later_bet(
    betting: BettingSoFar,
    estimate: Estimate,
    thresholds: BigBetThresholds,
    style: Style,
    rng: Random,
) -> Action:
    view = betting.view
    if view.allowed.raise_to:
        largeness = thresholds.largeness + style.sizing + 0.12 * (view.street - 1)
        bet = sized_bet(betting, largeness + thresholds.size_tell * (estimate.winning > 0.85), rng)
        behind = view.behind()
        needed = thresholds.raising if betting.raisers else thresholds.betting
        if view.rounds_to_come and behind < view.pot:
            needed -= _COMMITTED
        else:
            needed += _DEEP_MARGIN * min(view.pot / view.variant.small_bet / _DEEP, 1)
        margin = estimate.if_called - needed + style.aggression / 2
        if rng.random() < smooth_step(margin, 0.04) * (1 - _waiting(betting)):
            return bet
        can_all_fold = all(view.stacks[seat] for seat in view.rivals)
        affordable = 3 * (bet.amount + view.to_call) < behind
        bluffing = style.bluffing * bluff_factor(view, estimate) * (1 - betting.wildness) ** 3
        if can_all_fold and affordable and rng.random() < bluffing:
            return bet
    return _call_or_fold(betting, estimate, style, rng)


def _waiting(betting: BettingSoFar) -> float:
    """How often a hand that is worth a bet lets a rival do the betting."""
    view = betting.view
    if not view.rounds_to_come:
        return 0 if betting.raisers or view.seat == view.live[-1] else _SLOW_PLAY
    leaders = [wager.seat for wager in betting.wagers if wager.verb in AGGRESSIVE]
    to_act = [seat for seat in view.live[view.live.index(view.seat) + 1 :] if view.stacks[seat]]
    is_led = view.street == 1 and not betting.raisers and leaders and leaders[-1] in to_act
    return _CHECK_TO_THE_RAISER if is_led else _SLOW_PLAY


def _call_or_fold(betting: BettingSoFar, estimate: Estimate, style: Style, rng: Random) -> Action:
    view = betting.view
    if not view.allowed.can_fold:
        return view.allowed.check_or_call
    behind = view.behind(betting.contenders)
    if (view.rounds_to_come and is_crumb(view, behind) and view.street) or not behind:
        return _stake_all(betting, estimate, style)
    needed = _share_needed(betting, 0, style) * (1 + _MARGIN_PER_ROUND * view.rounds_to_come)
    calls = estimate.unbeaten or rng.random() < smooth_step(estimate.winning / needed - 1, 0.06)
    return view.allowed.check_or_call if calls else FOLD


def _stake_all(betting: BettingSoFar, estimate: Estimate, style: Style) -> Action:
    """For a call after which there would be nothing left to decide."""
    view, allowed = betting.view, betting.view.allowed
    behind = view.behind(betting.contenders)
    if not estimate.unbeaten and estimate.winning < _share_needed(betting, behind, style):
        return allowed.check_or_fold
    raises = behind or is_crumb(view, view.behind())
    return all_in(view) if allowed.raise_to and raises else allowed.check_or_call


def _share_needed(betting: BettingSoFar, added: int, style: Style) -> float:
    """To call, and to put in so much more against one rival."""
    view = betting.view
    cost = view.to_call + added
    price = cost / max(view.winnable(view.to_call) + cost + added, 1)
    margin = _DEEP_MARGIN * min(cost / view.variant.small_bet / _DEEP, 1)
    if not view.street:
        margin += 0.025 * (len(view.rivals) - len(betting.contenders))
    return float(price * (1 + margin * (1 - betting.wildness)) / style.calling**0.25)
