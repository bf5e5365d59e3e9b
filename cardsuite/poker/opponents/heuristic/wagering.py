"""From a chance of winning to a bet of a fixed size. It never looks at the cards."""

from math import comb, exp, log, tanh
from random import Random
from typing import NamedTuple

from cardsuite.poker.opponents.character import Style
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, Action
from cardsuite.poker.rules.seat_view import SeatView

_SLOW_PLAY = 0.08
"""How often even the best hand only checks or calls."""
_BLUFF_RAISE = 0.25
"""How much rarer a bluff is as a raise than as a bet."""
_BLUFF_SIZE = 0.55

# Draw Poker. A lead runs from 0, for an even share of the pots, to 1 for all of them.
_LEAD_TO_BET, _LEAD_TO_RAISE = (-0.025, 0.22), (0.24, 0.4)
"""Before the draw, and after it."""
_NEVER_FOLDS = 0.6
"""With a better chance than this, any price is worth paying."""
_DRAW_OTHERS_CALL = 0.3
"""How much of a call each further rival is expected to add to the pot."""
_PRICE_BEFORE_THE_DRAW = 1.25
"""How much dearer a call is for the betting that is to come."""

# The poker room. A lead is a logarithm of odds, which means much the same against any number.
_MARGIN_PER_LEAD = 0.4
_LEAD_PER_RIVAL = 0.06
"""How much more it takes to enter a pot for each rival beyond the first."""
_COST_PER_STREET = 0.2
"""In big bets, what each street to come is expected to cost."""
_ROOM_OTHERS_CALL = 0.6
_CALL_SLOPE = 1.5
"""How sharply a call's value follows the odds."""
_LEAST_CALL_VALUE = 0.68
"""For any hand, while nobody has bet and it is cheap to enter the pot."""


class Estimate(NamedTuple):
    """How an opponent rates its position."""

    winning: float
    """Its share of the pot at the showdown."""
    bluffing: float = 1.0
    """How much likelier than usual a bluff is to succeed."""
    if_called: float = 0.0
    """In no-limit and pot-limit, its share if it bets and is called."""
    unbeaten: bool = False
    """Whether no hand was found that beats it, though some may tie."""


class Margins(NamedTuple):
    """A chance of winning set against the stakes, before the style is applied."""

    ahead: bool
    """Whether the hand wins at least an even share of pots, so that a bet is no bluff."""
    betting: float
    """How far it is beyond what a bet or raise needs; 0.1 either way nearly settles it."""
    calling: float
    """Above 1, a call pays."""
    never_folds: bool


class Thresholds(NamedTuple):
    """The lead over an even share that a player wants before betting, in the poker room."""

    opening: float
    """For the first bet or raise of the first round."""
    betting: float
    raising: float
    reraising: float
    """What each further raise in the round adds."""
    calling: float
    """The lead over the pot odds that calling a bet needs."""


def choose_bet(
    view: SeatView, estimate: Estimate, margins: Margins, style: Style, rng: Random
) -> Action:
    """One of the legal actions, at random, weighted by how well each suits the margins."""
    allowed = view.allowed
    if allowed.raise_to:
        margin = margins.betting + style.aggression
        if rng.random() < (1 - _SLOW_PLAY) * smooth_step(margin, 0.08):
            return _sized_bet(view, 0.3 + 0.8 * margin + style.sizing, rng)
        if not margins.ahead and rng.random() < style.bluffing * bluff_factor(view, estimate):
            return _sized_bet(view, _BLUFF_SIZE + style.sizing, rng)
    if not allowed.can_fold or margins.never_folds:
        return allowed.check_or_call
    calls = rng.random() < smooth_step(margins.calling * style.calling - 1, 0.25)
    return allowed.check_or_call if calls else FOLD


def draw_poker_margins(view: SeatView, winning: float) -> Margins:
    """For Draw Poker, with its large antes and its two rounds."""
    fair_share, to_call = 1 / len(view.live), view.to_call
    lead = (winning - fair_share) / (1 - fair_share)
    needed = (_LEAD_TO_RAISE if to_call else _LEAD_TO_BET)[view.street]
    calls = 1 + _DRAW_OTHERS_CALL * (len(view.live) - 2)
    price = to_call / (view.pot + to_call * calls) if to_call else 1
    if not view.street:
        price *= _PRICE_BEFORE_THE_DRAW
    return Margins(lead >= 0, lead - needed, winning / price, winning > _NEVER_FOLDS)


def room_margins(view: SeatView, winning: float, thresholds: Thresholds) -> Margins:
    """For the fixed-limit games of the poker room."""
    players, odds = len(view.live), _log_odds(winning)
    lead = odds - _log_odds(1 / players)
    bets = sum(
        acted.street == view.street and acted.action.verb in AGGRESSIVE for acted in view.history
    )
    crowd = 0 if view.street else _LEAD_PER_RIVAL * (players - 2)
    edge = odds - _log_odds(_price(view)) - crowd
    if bets:
        needed = thresholds.raising + thresholds.reraising * (bets - 1)
        calling = exp(_CALL_SLOPE * (edge - thresholds.calling))
    else:
        needed = thresholds.betting if view.street else thresholds.opening + crowd / 2
        calling = max(exp(_CALL_SLOPE * edge), _LEAST_CALL_VALUE)
    never_folds = lead > needed or winning >= 0.5
    return Margins(lead >= 0, _MARGIN_PER_LEAD * (lead - needed), calling, never_folds)


def _price(view: SeatView) -> float:
    """The share of pots that a call must win, with what is still to be bet."""
    variant, to_call = view.variant, view.to_call
    level = view.put_in[view.seat] + to_call
    behind = (view.stacks[view.seat] or 0) - to_call
    later = min(_COST_PER_STREET * variant.big_bet * view.rounds_to_come, behind)
    owed = sum([min(max(level - view.put_in[at], 0), view.stacks[at] or 0) for at in view.live])
    calls = to_call + (owed - to_call) * (_ROOM_OTHERS_CALL if view.street else 1)
    return (to_call + later) / max(view.winnable(to_call) + calls + later * len(view.live), 1)


def bluff_factor(view: SeatView, estimate: Estimate) -> float:
    """How much likelier a bluff is here than as a bet into one rival."""
    factor = estimate.bluffing * float((len(view.live) - 1) ** -0.6)
    return factor * _BLUFF_RAISE if view.to_call else factor


def _sized_bet(view: SeatView, size: float, rng: Random) -> Action:
    """The greater `size`, the larger; but any may come from any hand, and few dwarf the pot."""
    bets = view.allowed.bets()
    size, last = min(max(size, 0.12), 0.85), len(bets) - 1
    weights = [
        comb(last, n) * size**n * (1 - size) ** (last - n) * min(1, view.pot / bet.amount)
        for n, bet in enumerate(bets)
    ]
    return rng.choices(bets, weights)[0]


def smooth_step(excess: float, width: float) -> float:
    """Rises from 0 to 1 as the excess passes zero, mostly within the width either side."""
    return 0.5 + 0.5 * tanh(excess / width)


def _log_odds(share: float) -> float:
    share = min(max(share, 0.001), 0.999)
    return log(share / (1 - share))
