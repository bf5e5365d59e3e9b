"""A hand's share of the pot after the first round, where bets differ in size."""

from random import Random

import numpy as np

from cardsuite.poker.equity.evaluation import starting_figures
from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.equity.starting_hands import starting_table
from cardsuite.poker.opponents.heuristic.betting_so_far import BettingSoFar
from cardsuite.poker.opponents.heuristic.big_bet import Respect
from cardsuite.poker.opponents.heuristic.playouts import Playouts
from cardsuite.poker.opponents.heuristic.reputation import STRANGER, reputation
from cardsuite.poker.opponents.heuristic.wagering import Estimate
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.seat_view import SeatView

_DEALS, _DEALS_FOR_A_LARGE_POT, _LARGE_POT = 240, 720, 25
"""The last is in big blinds."""
_EARLY_BLUFFS, _LATE_BLUFFS, _LATE_RAISE_BLUFFS = 0.22, 0.15, 0.08
"""The part of a bettor's hands that could be anything: on the flop, later, and after a raise."""
_NARROWEST = 0.04
_CALLED = 0.75
"""Most people fold more than gives a bluff no profit."""
_CALLING = 0.5
"""The part of its hands with which a rival would call a bet of the usual size."""
_FURTHER_CALLER, _YET_TO_CALL = 0.35, 0.45
"""The chances that a rival stays: beyond the first who calls a bet, and when another has bet."""
_CALLER, _MOST_RESPECT = 1.25, 11
"""Of how many hands a rival is taken to hold the best: for calling, and at the very most."""
_SOBERING_CALL, _SOBER_RESPECT = 45, 1.15
"""The first is in big blinds."""
_STRONG_ENDING = 0.85
"""A draw is a hand that wins so often when its best cards come."""


def against_bet_sizes(betting: BettingSoFar, respect: Respect, rng: Random) -> Estimate:
    """Against unknown hands, which are the stronger the more has been bet."""
    view = betting.view
    playouts = Playouts.blind(view, _DEALS, rng)
    below = 1 - playouts.above
    top = max(min(map(betting.defending_top, view.rivals)), _NARROWEST)
    # Anyone looks twice before calling off a deep stack.
    stake = min(view.to_call / view.variant.small_bet / _SOBERING_CALL, 1)
    bet = 1 + (respect.bet - 1) * min(5 * view.to_call / view.pot, 1)
    bettor = min(max(bet * top**-respect.size, top ** (-_SOBER_RESPECT * stake)), _MOST_RESPECT)
    trust = 1 - betting.wildness
    winning = playouts.share(below ** (bettor**trust - 1), sum(_staying(betting)))
    called = playouts.share(below ** (bettor**trust * _CALLER - 1), _callers(view))
    return Estimate(winning, if_called=called, unbeaten=playouts.unbeaten)


def against_ranges(betting: BettingSoFar, rng: Random) -> Estimate:
    """Against the hands that fit each rival's cards showing, and its bets and their sizes."""
    view, rivals = betting.view, betting.view.rivals
    large = view.pot > _LARGE_POT * view.variant.small_bet
    playouts = Playouts.reading(view, _DEALS_FOR_A_LARGE_POT if large else _DEALS, rng)
    starts, wildness = _starting_weights(betting, playouts), betting.wildness
    fits = [
        _fit(betting, seat, above, start, wildness)
        for seat, above, start in zip(rivals, playouts.above, starts, strict=True)
    ]
    weights, calling = (np.array(each) for each in zip(*fits, strict=True))
    winning = playouts.share(weights, np.array(_staying(betting)))
    called = playouts.share(calling, _callers(view) / len(rivals))
    drawing = view.rounds_to_come > 0 and playouts.best_ending(weights) > _STRONG_ENDING
    folding = min(_folding(betting, seat) for seat in rivals)
    bluffing = _bluffing(betting, winning, drawing) * min(folding, 1.1) ** 3
    return Estimate(winning, bluffing, called, playouts.unbeaten)


def _staying(betting: BettingSoFar) -> list[float]:
    contenders = betting.contenders
    return [1 if seat in contenders else _YET_TO_CALL for seat in betting.view.rivals]


def _folding(betting: BettingSoFar, seat: int) -> float:
    """How readily a rival folds, where a stranger is 1."""
    return min(reputation(betting.view, seat).folding / STRANGER.folding, 1.3)


def _callers(view: SeatView) -> float:
    return 1 + _FURTHER_CALLER * (len(view.rivals) - 1)


def _starting_weights(betting: BettingSoFar, playouts: Playouts) -> Floats:
    """How well each hand fits the first round."""
    variant = betting.view.variant
    if not variant.board_size:
        return np.ones_like(playouts.above)
    strengths = starting_table(variant).strengths
    below = np.searchsorted(strengths, starting_figures(variant, playouts.others, -1))
    tops = np.array([[top] for top in betting.starting_tops().values()])
    fit = _within(1 - below / len(strengths), 1.1 * tops)
    doubt = 0.15 + 0.85 * betting.wildness
    return np.asarray((1 - doubt) * fit / fit.mean(1, keepdims=True) + doubt)


def _fit(
    betting: BettingSoFar, seat: int, above: Floats, start: Floats, wildness: float
) -> tuple[Floats, Floats]:
    """How likely each of a rival's hands is, and how likely it is to be one that calls a bet."""
    wagers = [wager for wager in betting.wagers if wager.street and wager.seat == seat]
    paid = [wager for wager in wagers if wager.verb != "check"]
    top, doubt = betting.defending_top(seat), 0.1
    folding = _folding(betting, seat)
    if paid and paid[-1].verb in AGGRESSIVE:
        top *= (1 - min(1.5 * paid[-1].size, 0.5)) * paid[-1].rivals ** -0.3
        late = _LATE_RAISE_BLUFFS if paid[-1].verb == "raise" else _LATE_BLUFFS
        doubt = _EARLY_BLUFFS if paid[-1].street == 1 else late
        boldness = betting.boldness(seat, paid[-1].verb)
        top, doubt = top * boldness, doubt * boldness
    elif paid:
        top = (top * _CALLED) ** folding
    top = max(top, _NARROWEST)
    fit = start * _within(above, top) if paid else start
    if wagers and wagers[-1].verb == "check":
        fit = fit * (1 - 0.65 * _within(above, 0.25 * top))
    elif wagers and wagers[-1].verb == "call":
        fit = fit * (1 - 0.5 * _within(above, 0.12 * top))
    doubt += (1 - doubt) * wildness
    weights = (1 - doubt) * fit / fit.mean() + doubt * start
    calls = _within(above, _CALLING**folding * (top + (1 - top) * wildness))
    return weights, weights * (0.03 + calls)


def _within(above: Floats, top: float | Floats) -> Floats:
    """Near 1 for a hand well inside the top, and near 0 for one well outside."""
    ratio = np.square(above / top)
    return np.asarray(1 / (1 + ratio * ratio))


def _bluffing(betting: BettingSoFar, winning: float, drawing: bool) -> float:
    """Much with a draw, with the lead on the flop, or if nobody wants the pot; little with a hand
    that may win as it is."""
    view = betting.view
    leaders = [wager for wager in betting.wagers if wager.verb in AGGRESSIVE]
    if betting.raisers:
        return 2.0 if drawing and len(leaders) < 3 else 0.0
    has_lead = bool(leaders) and leaders[-1].seat == view.seat
    if has_lead and view.street == 1:
        return 7.0
    if leaders and not has_lead and leaders[-1].street == view.street - 1:
        has_checked = any(wager.seat == leaders[-1].seat for wager in betting.this_round)
        if not has_checked:
            return 0.5 if drawing else 0.0
    if drawing:
        return 6.0
    if sum(wager.street > 0 and wager.called > 0.25 for wager in betting.wagers) > 1:
        return 1.5 if winning < 0.15 else 0.0
    if all(wager.verb == "check" for wager in betting.wagers if wager.street):
        return 6.0 if winning < 0.6 else 3.0
    return 4.5 if winning < 0.4 else 0.0
