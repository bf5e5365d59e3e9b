"""What a chance of winning is worth in a fixed-limit game.

Leads are logarithms of odds, which mean much the same against one rival as against seven.
"""

from math import exp, log
from typing import NamedTuple

from cardsuite.poker.opponents.wagering import Terms
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.seat_view import SeatView

_MARGIN_OF_A_LEAD = 0.4
_CAUTION_OF_A_CROWD = 0.06
"""How much more it takes to enter a pot for each rival beyond the first."""
_STILL_TO_PAY = 0.2
"""In big bets, what each street to come is expected to cost."""
_OTHERS_CALL = 0.6
_FIRMNESS = 1.5
"""How sharply a call's worth follows the odds."""
_WHIM = 0.68
"""The least that any hand seems worth when it is cheap to enter the pot."""


class Standards(NamedTuple):
    """The lead over an even share that a player wants before putting in a bet."""

    opening: float
    """For the first bet or raise of the first round."""
    betting: float
    raising: float
    reraising: float
    """What each further raise in the round adds."""
    thrift: float = 0.0
    """The lead over the pot odds that calling a bet needs."""


def limit_terms(view: SeatView, winning: float, standards: Standards) -> Terms:
    players, odds = len(view.live), _log_odds(winning)
    lead = odds - _log_odds(1 / players)
    bets = sum(
        acted.street == view.street and acted.action.verb in AGGRESSIVE for acted in view.history
    )
    crowd = 0 if view.street else _CAUTION_OF_A_CROWD * (players - 2)
    if bets:
        needed = standards.raising + standards.reraising * (bets - 1)
    else:
        needed = standards.betting if view.street else standards.opening + crowd / 2
    edge = odds - _log_odds(_price(view)) - crowd
    worth = (
        exp(_FIRMNESS * (edge - standards.thrift)) if bets else max(exp(_FIRMNESS * edge), _WHIM)
    )
    sure = lead > needed or winning >= 0.5
    return Terms(lead >= 0, _MARGIN_OF_A_LEAD * (lead - needed), worth, sure)


def _price(view: SeatView) -> float:
    """The share of pots that a call must win, with what is still to be bet."""
    variant, level = view.variant, view.put_in[view.seat] + view.to_call
    behind = (view.stacks[view.seat] or 0) - view.to_call
    to_come = len(variant.streets) - 1 - view.street
    later = min(_STILL_TO_PAY * variant.big_bet * to_come, behind)
    # A short stack cannot win what others have put in beyond it.
    pot = view.pot - sum([paid - level for paid in view.put_in if paid > level])
    owed = sum([min(max(level - view.put_in[at], 0), view.stacks[at] or 0) for at in view.live])
    calls = view.to_call + (owed - view.to_call) * (_OTHERS_CALL if view.street else 1)
    return (view.to_call + later) / max(pot + calls + later * len(view.live), 1)


def _log_odds(share: float) -> float:
    share = min(max(share, 0.001), 0.999)
    return log(share / (1 - share))
