"""The clear mistakes of the games that the Expert does not play, and what each costs.

`share` is the part of the pot that the hand can expect against the rivals' likely hands. That is
a guess, so each test first moves it well in the player's favour.
"""

from math import prod
from random import Random

from cardsuite.poker.equity.outs import count_outs, draws_of
from cardsuite.poker.equity.starting_hands import share_above
from cardsuite.poker.opponents.heuristic.skills import chance_against_unknown
from cardsuite.poker.rules.actions import AGGRESSIVE, Action
from cardsuite.poker.rules.lowball import AceToFive, low_value
from cardsuite.poker.rules.ranking import showing_value
from cardsuite.poker.rules.seat_view import SeatView

_WIDEST_OPENING = (1.0, 1.0, 0.8, 0.7, 0.6)
"""The share of all starts that anyone sensibly plays unraised, by the players still to act."""
_WIDEST_AFTER_A_RAISE, _WIDEST_IN_THE_BLINDS, _WIDEST_AFTER_MORE = 0.67, 0.9, 0.5
_LOST_WITH_TRASH = 0.35
"""Of the chips that it puts in."""
_SHORT_STACK = 10
"""In big blinds. With so few, any two cards may do."""
_NEVER_FOLDED = (0.06, 0.025, 0.01)
"""The best starts, by the raises so far."""
_MORE_BLUFFS = 0.25
"""A caller may fairly believe that the rivals hold just any cards so much more often."""
_HUGE_BET = 4
"""In pots."""
_FOLDS_TO_A_HUGE_BET = (0.96, 0.85)
"""How often each rival has no hand for that, in the first round and later."""
_FOLDS_AFTER_BETTING = 0.75
"""What each of a rival's bets and raises in the round leaves of that chance."""
_TOKEN_RAISE, _OVERBET = 0.25, 1.5
"""In pots."""
_NO_HAND, _DRAW_WHEN_CALLED, _STRONG, _CANNOT_LOSE = 0.2, 0.25, 0.7, 0.985
"""As shares of the pot."""
_VALUE_OF_A_LAST_BET = 0.15
"""In pots: a bet of half the pot, which is called three times in ten."""


def cost_of(view: SeatView, action: Action, share: float) -> float:
    """About how many chips an action loses, if it is a clear mistake; otherwise 0."""
    if action.verb == "fold":
        return _folding_the_best(view, share)
    if action.verb not in ("call", *AGGRESSIVE):
        return _missing_the_last_bet(view, share)
    # Where the call is hopeless, a small raise wins the pot too seldom to mend that.
    added = 0 if action.verb == "call" else min(action.amount, view.behind())
    is_priced = view.variant.is_limit or added < _TOKEN_RAISE * (view.pot + view.to_call)
    return (
        (_calling_without_the_odds(view, share) if is_priced else 0)
        or (_bluffing_too_much(view, added, share) if added else _missing_the_last_bet(view, share))
        or _playing_trash(view, action, share)
    )


def still_owed(view: SeatView) -> int:
    """What the rivals who have yet to call would add, of what the seat can win."""
    level = view.put_in[view.seat] + view.to_call
    return sum(
        min(max(level - view.put_in[seat], 0), view.stacks[seat] or 0) for seat in view.rivals
    )


def is_last_call(view: SeatView) -> bool:
    """Whether a call takes the hand to the showdown, with no more chips going in."""
    return not still_owed(view) and not (view.rounds_to_come and view.behind())


def raises_so_far(view: SeatView) -> int:
    """The bets and raises of the first round."""
    return sum(not each.street and each.action.verb in AGGRESSIVE for each in view.history)


def outs_of(view: SeatView) -> int:
    seen = tuple(card for up in view.up for card in up)
    return count_outs(draws_of(view.variant, view.cards, view.board, seen))


def _pot_after_calls(view: SeatView) -> float:
    """The pot that `share` is of. It takes a large bet to drive out most who have yet to call."""
    all_call = view.variant.is_limit or not (view.street or raises_so_far(view))
    calling = 1 if all_call else 0.45 if view.street else 0
    return view.winnable(view.to_call) + view.to_call + calling * still_owed(view)


def _folding_the_best(view: SeatView, share: float) -> float:
    pot, owed = _pot_after_calls(view), view.to_call
    if is_last_call(view):
        clear = 0.7 * share - 0.08 > view.price
    elif not view.street:
        clear = share_above(view.variant, view.cards) < _NEVER_FOLDED[min(raises_so_far(view), 2)]
    else:
        clear = share > 0.5 + 0.6 * view.price
    cost = share * pot - owed
    return cost if clear and cost >= view.variant.small_bet / 2 else 0


def _calling_without_the_odds(view: SeatView, share: float) -> float:
    pot, owed, variant = _pot_after_calls(view), view.to_call, view.variant
    drawing = not view.street or share >= _NO_HAND or outs_of(view)
    later = 2 * variant.big_bet if variant.is_limit else 1.5 * pot if drawing else 0.4 * pot
    implied = min(later, view.behind()) if view.rounds_to_come else 0
    if (cost := owed - share * pot) < variant.small_bet / 2:
        return 0
    bluffs_beaten = max(chance_against_unknown(view, Random(0)), share)
    hoped_for = share + _MORE_BLUFFS * (bluffs_beaten - share) + 0.04
    return cost if hoped_for * (pot + implied) < owed else 0


def _playing_trash(view: SeatView, action: Action, share: float) -> float:
    variant, raises = view.variant, raises_so_far(view)
    paid = view.to_call + (action.amount if action.verb in AGGRESSIVE else 0)
    short = view.to_call + view.behind() <= _SHORT_STACK * variant.small_bet
    if view.street or short or paid < variant.small_bet or (not raises and _shows_the_best(view)):
        return 0
    if not raises:
        to_act = set(view.rivals) - {each.seat for each in view.history}
        widest = _WIDEST_OPENING[min(len(to_act), len(_WIDEST_OPENING) - 1)]
    elif view.price < (share if view.put_in[view.seat] > variant.small_bet else 0.25):
        widest = 1.0
    elif raises > 1:
        widest = _WIDEST_AFTER_MORE
    elif view.put_in[view.seat] >= variant.small_bet:
        widest = _WIDEST_IN_THE_BLINDS
    else:
        widest = _WIDEST_AFTER_A_RAISE
    if variant.own_cards:  # Omaha hands run closer together.
        widest = (widest + 1) / 2
    if share_above(variant, view.cards) <= widest:
        return 0
    if not view.behind():
        return max(paid - share * _pot_after_calls(view), 0)
    return _LOST_WITH_TRASH * min(paid, view.to_call + view.pot)


def _shows_the_best(view: SeatView) -> bool:
    """In stud, the best card showing may go for the antes with anything beneath it."""
    worth = low_value if isinstance(view.variant.rankings[0], AceToFive) else showing_value
    own = view.up[view.seat]
    return bool(own) and all(worth(own) >= worth(view.up[seat]) for seat in view.rivals)


def _bluffing_too_much(view: SeatView, bet: int, share: float) -> float:
    """A huge bet wins little, and is called only by strong hands, which a draw may still beat."""
    pot = view.pot + view.to_call
    if share >= _STRONG if view.street else share_above(view.variant, view.cards) <= 0.25:
        return 0
    folds = prod(_folds_at_most(view, seat) for seat in view.rivals)
    if share < _NO_HAND and _stakes_the_stack(view, bet):
        # A sound rival calls often enough that even a draw gains nothing by this bet.
        draw_loses = view.to_call + bet - _DRAW_WHEN_CALLED * (pot + 2 * bet)
        folds = min(folds, max(draw_loses, 0) / (max(draw_loses, 0) + view.pot))
    elif bet < _HUGE_BET * pot:
        return 0
    if_called = share * (0.75 if outs_of(view) else 0.5) if view.street else 0.3
    gain = folds * pot + (1 - folds) * (if_called * (pot + 2 * bet) - bet) - view.to_call
    return -gain if -gain >= 2 * view.variant.small_bet else 0


def _folds_at_most(view: SeatView, rival: int) -> float:
    """How often a rival gives up against a bet, however large."""
    if not view.stacks[rival]:
        return 0
    made = [each for each in view.history if each.seat == rival and each.action.verb in AGGRESSIVE]
    bets = sum(each.street == view.street for each in made)
    return _FOLDS_TO_A_HUGE_BET[view.street > 0] * _FOLDS_AFTER_BETTING**bets


def _stakes_the_stack(view: SeatView, bet: int) -> bool:
    """Whether a raise or an overbet, with cards to come, takes a third of what can be lost."""
    paid, variant = view.to_call + bet, view.variant
    if variant.is_limit or not (view.street and view.rounds_to_come):
        return False
    is_large = paid > max((view.to_call + view.behind()) / 3, _SHORT_STACK * variant.small_bet)
    return is_large and (view.to_call > 0 or bet >= _OVERBET * view.pot)


def _missing_the_last_bet(view: SeatView, share: float) -> float:
    """A check or call that ends the betting for good, with a hand that is sure of the whole pot."""
    acted = {each.seat for each in view.history if each.street == view.street}
    to_act = [seat for seat in view.rivals if view.stacks[seat] and seat not in acted]
    if share < _CANNOT_LOSE or view.rounds_to_come or to_act or still_owed(view):
        return 0
    bets = [min(each.amount, view.behind()) for each in view.allowed.bets()]
    cost = min(_VALUE_OF_A_LAST_BET * (view.pot + view.to_call), max(bets, default=0) / 2)
    return cost if cost >= view.variant.small_bet / 2 else 0
