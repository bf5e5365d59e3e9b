"""Good as the adviser, in the games that the Expert does not play."""

from collections import Counter
from random import Random
from statistics import fmean

from cardsuite.core.language import tr
from cardsuite.poker.advice.mistakes import (
    cost_of,
    is_last_call,
    outs_of,
    raises_so_far,
    still_owed,
)
from cardsuite.poker.advice.records import Advice, Judgement
from cardsuite.poker.equity.starting_hands import share_above
from cardsuite.poker.opponents.character import STYLE_BY_NAME
from cardsuite.poker.opponents.heuristic.skills import Good
from cardsuite.poker.opponents.heuristic.wagering import Estimate
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, Action
from cardsuite.poker.rules.seat_view import SeatView

_GOOD = Good(STYLE_BY_NAME["normal"])
_ESTIMATES, _CHOICES = 4, 15
"""Good guesses from a sample and chooses by chance, so it is asked so many times."""
_AHEAD = 1.08
"""In even shares of the pot."""
_FAR_AHEAD = 0.7
_GOOD_DRAW = 7
"""In outs."""


def advise(view: SeatView) -> Advice:
    return _advice(view, _estimate(view))


def judge(view: SeatView, action: Action) -> Judgement:
    estimate = _estimate(view)
    cost = cost_of(view, action, estimate.winning)
    return Judgement(_advice(view, estimate), cost, costly=cost > 0)


def _estimate(view: SeatView) -> Estimate:
    rng = Random(0)
    estimates = [_GOOD.estimate(view, rng) for _ in range(_ESTIMATES if view.street else 1)]
    return estimates[0]._replace(winning=fmean(each.winning for each in estimates))


def _advice(view: SeatView, estimate: Estimate) -> Advice:
    """What Good most often does, unless that goes against the figures that the player is shown."""
    rng, share = Random(0), min(max(estimate.winning, 0.0), 1.0)
    actions = [_GOOD.decide(view, estimate, rng) for _ in range(_CHOICES)]
    [(verb, _)] = Counter(each.verb for each in actions).most_common(1)
    alike = sorted(each for each in actions if each.verb == verb)
    usual, allowed = alike[len(alike) // 2], view.allowed
    if verb in ("fold", "call") and is_last_call(view):
        usual = allowed.check_or_call if _has_the_odds(view, share) else FOLD
    choices = usual, allowed.check_or_call, allowed.check_or_fold, *allowed.bets()[:1]
    action = min(choices, key=lambda each: cost_of(view, each, share))
    return Advice(action, share, _reason(view, action, share))


def _has_the_odds(view: SeatView, share: float) -> bool:
    """By the figures as they are shown."""
    return round(100 * share) >= round(100 * view.price)


def _reason(view: SeatView, action: Action, share: float) -> str:
    """One sentence. The functions that choose it leave its figures to be filled in here."""
    outs, top = outs_of(view), 0.0
    if action.verb == "bring-in":
        why = tr("You must put something in, so pay the least.")
    elif not view.street and not (view.to_call and is_last_call(view)):
        top = min(max(share_above(view.variant, view.cards), 0.01), 0.99)
        why = _why_at_the_start(view, action, share, top)
    elif action.verb in AGGRESSIVE:
        why = _why_bet(view, share, outs)
    elif action.verb == "check":
        why = _why_check(view, share)
    elif action.verb == "call":
        why = _why_call(view, share, outs)
    else:
        why = _why_fold(view, share)
    return why.format(share=share, need=view.price, outs=outs, top=top)


def _why_at_the_start(view: SeatView, action: Action, share: float, top: float) -> str:
    """`top` is the share of starting hands that are better."""
    if action.verb == "check":
        return tr("Your hand is not worth a raise, and the next cards cost nothing.")
    if action.verb == "call":
        if _has_the_odds(view, share):
            return _why_call(view, share, outs=0)
        return tr("Your hand is in the best {top:.0%}, and can win more later than this costs.")
    if action.verb == "fold":
        if _has_the_odds(view, share):
            return tr("{top:.0%} of starting hands are better: too weak for the bets to come.")
        if raises_so_far(view):
            return tr("{top:.0%} of starting hands are better: too weak against this betting.")
        return tr("{top:.0%} of starting hands are better: too weak to play from this seat.")
    if action.amount >= view.behind() and not view.variant.is_limit:
        return tr("With these stacks, a hand in the best {top:.0%} is worth all the chips.")
    if top > 0.3:
        return tr("Your hand is only in the best {top:.0%}, but this may take the pot at once.")
    return tr("Your hand is in the best {top:.0%}, so build the pot and thin the field.")


def _why_bet(view: SeatView, share: float, outs: int) -> str:
    if share * len(view.live) > _AHEAD:
        return tr("Your {share:.0%} is more than an even share, so make worse hands pay.")
    if outs >= _GOOD_DRAW:
        return tr("A semi-bluff: it may take the pot now, and you have {outs} outs if called.")
    if share * len(view.live) > 1 / _AHEAD:
        return tr("Your {share:.0%} is about an even share, and a bet may take the pot at once.")
    return tr("A bluff: with {share:.0%} at a showdown, your best chance is that they fold.")


def _why_check(view: SeatView, share: float) -> str:
    if not view.allowed.raise_to:
        return tr("No bet is open to you, and checking costs nothing.")
    acted = {each.seat for each in view.history if each.street == view.street}
    if share > _FAR_AHEAD and set(view.live) - acted - {view.seat}:
        return tr("With {share:.0%}, checking lets weaker hands bet into you.")
    if share * len(view.live) > _AHEAD:
        return tr("Your {share:.0%} would be less against the hands that call a bet.")
    if view.rounds_to_come:
        return tr("With {share:.0%}, keep the pot small and see what the cards bring.")
    return tr("With {share:.0%}, a bet would be called mostly by better hands.")


def _why_call(view: SeatView, share: float, outs: int) -> str:
    if _has_the_odds(view, share):
        if outs >= _GOOD_DRAW:
            return tr("With {outs} outs you have {share:.0%}, and a call needs {need:.0%}.")
        return tr("Your {share:.0%} is enough: a call needs {need:.0%}.")
    if still_owed(view):
        return tr("Your {share:.0%} is against everyone, and the others must still pay or fold.")
    return tr("Your {share:.0%} is short of the {need:.0%} needed, but improving can win more.")


def _why_fold(view: SeatView, share: float) -> str:
    if not _has_the_odds(view, share):
        return tr("Your {share:.0%} is short of the {need:.0%} that a call needs.")
    if view.rounds_to_come and view.behind():
        return tr("Your {share:.0%} covers this call, but not the bets that are still to come.")
    return tr("Your {share:.0%} is too thin while others have yet to act.")
