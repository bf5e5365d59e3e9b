"""The Expert's figures as the coach shows them, and how much of a difference matters."""

from collections.abc import Sequence

from cardsuite.poker.advice import situation
from cardsuite.poker.advice.records import Grade, Option
from cardsuite.poker.advice.situation import per_cent
from cardsuite.poker.opponents.expert.prizes import minds_prizes
from cardsuite.poker.opponents.expert.records import WeighedAction
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.seat_view import SeatView

_OF_A_BET, _OF_THE_POT, _MOST_BETS = 0.4, 0.04, 5
"""A mistake loses more than so much of a bet and so much of the pot together, or so many bets."""
_CLOSE = 0.25
"""Of the least mistake."""
_BY_THINNING_THE_FIELD = 2
"""The most by which driving out some rivals is trusted to multiply a share of the pot."""


def options_of(view: SeatView, weighed: Sequence[WeighedAction]) -> tuple[Option, ...]:
    """From the best down. Of two that are worth just the same, the Expert's likelier is first."""
    ranked = sorted(weighed, key=lambda each: (-round(_worth(view, each), 3), -each.chance))
    return tuple(
        Option(
            each.action,
            rounded(view, _worth(view, each)),
            per_cent(each.winning),
            per_cent(each.all_fold),
            tuple(map(per_cent, each.parts)),
        )
        for each in ranked
    )


def rounded(view: SeatView, chips: float) -> float:
    """To a tenth of the small bet or finer, in a round unit."""
    digits = 2 - len(str(view.variant.small_bet))
    shown = round(chips, digits)
    return shown if shown % 1 else int(shown)


def gap(view: SeatView, better: Option, worse: Option) -> float:
    return rounded(view, better.worth - worse.worth)


def grade_of(view: SeatView, loss: float) -> Grade:
    bets = view.variant.streets[view.street].bets
    bet = bets[len(bets) // 2]
    most = min(_OF_A_BET * bet + _OF_THE_POT * situation.pot_for_call(view), _MOST_BETS * bet)
    return Grade(sum(loss > limit for limit in (0, _CLOSE * most, most)))


def by_pot_odds(view: SeatView, winning: float) -> float:
    """What a check or call gains if the hand goes straight to the showdown."""
    return winning * (situation.pot_for_call(view) + view.to_call) - view.to_call


def _worth(view: SeatView, weighed: WeighedAction) -> float:
    """Nothing loses more chips than it puts in, for one can always fold afterwards."""
    action, worth, stake = weighed.action, weighed.ev, 0
    if action.verb in ("check", "call"):
        worth, stake = _worth_of_call(view, weighed), view.to_call
    elif action.verb in AGGRESSIVE:
        worth = worth if view.rounds_to_come else _worth_of_last_bet(view, weighed)
        stake = situation.stake_of(view, action)
    elif action.verb == "bring-in":
        stake = action.amount
    return worth if minds_prizes(view) else max(worth, -stake)


def _worth_of_last_bet(view: SeatView, bet: WeighedAction) -> float:
    """A hand that is behind wins no more when called than its chance allows, even if raised."""
    if situation.is_ahead(view, per_cent(bet.winning)):
        return bet.ev
    stake = situation.stake_of(view, bet.action)
    pot, share = view.winnable(stake), bet.winning
    if len(view.rivals) > 1:
        share *= _BY_THINNING_THE_FIELD
    at_once = bet.all_fold * pot - (1 - bet.all_fold) * stake
    return min(bet.ev, at_once + share * (pot + stake * (len(view.live) + 2)))


def _worth_of_call(view: SeatView, weighed: WeighedAction) -> float:
    """A check or call departs from the pot odds only where there is a cause that can be named."""
    worth, plain = weighed.ev, by_pot_odds(view, min(max(weighed.winning, 0), 1))
    if situation.has_bets_to_come(view):
        return worth
    raised = situation.may_be_raised(view)
    if not (raised or minds_prizes(view)):
        worth = max(worth, plain)
    if not (raised or situation.others_bet_on(view) or situation.has_side_pot(view)):
        worth = min(worth, plain)
    return worth
