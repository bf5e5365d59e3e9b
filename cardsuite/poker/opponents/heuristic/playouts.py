"""The chance of winning at stud, or once there is a board, from hands played to the end."""

from collections import defaultdict
from random import Random

import numpy as np

from cardsuite.core.memos import memo
from cardsuite.poker.equity.evaluation import ranking_scores
from cardsuite.poker.equity.masks import Floats, Ints, indices, joined, sample, unseen
from cardsuite.poker.equity.runouts import filled, seen_from_outside
from cardsuite.poker.opponents.heuristic.tells import Tell, likelihood, tells_so_far
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.seat_view import SeatView

_FEW_DEALS, _MANY_DEALS = 96, 240
"""How many deals are played out."""
_BANDS = 6
"""Rivals are weighed one at a time, so the deals are banded by how well one's own hand ends."""
_TIE_DRAWS = np.array([[0.1464], [0.5], [0.8536]])
"""A tie is as if decided at random. These three draws give several tied hands their shares."""
_STANDINGS = 24
_FADING = 0.6
"""How much of its force a tell keeps for each street that is dealt after it."""
_DOUBT = 0.05
_DOUBT_PER_BET = 0.008
"""What one bet or raise adds to the doubt. Two add four times as much."""
_MOST_DOUBT = 0.5
_LARGE_BET = 2

_Aged = tuple[tuple[Tell, int], ...]
"""A rival's tells, each with the number of streets since."""


def chance_without_tells(view: SeatView, rivals: int, rng: Random) -> float:
    """Against hands of which nothing is known, not even the cards that they show."""
    own, others, board = _deal(view, [()], unseen(view.cards, view.board), _FEW_DEALS, rng)
    even = np.ones((1, _FEW_DEALS))
    parts = ranking_scores(view.variant, np.concatenate([own[None], others]), board)
    return float(np.mean([(_banded(scores, even) ** rivals).mean() for scores in parts]))


def chance_with_tells(view: SeatView, rng: Random) -> float:
    """Against the hands that fit each rival's cards and bets."""
    variant, rivals = view.variant, [seat for seat in view.live if seat != view.seat]
    stock = unseen(view.cards, view.board, *view.up)
    own, others, board = _deal(view, [view.up[seat] for seat in rivals], stock, _MANY_DEALS, rng)
    standings = _standings(view, others, stock, rng)
    tells = _tells(view)
    weights = np.array([_fit(tells[seat]).take(standings[n]) for n, seat in enumerate(rivals)])
    doubt = np.array([[_doubt(tells[seat])] for seat in rivals])
    weights = (1 - doubt) * weights / weights.mean(1, keepdims=True) + doubt
    parts = ranking_scores(variant, np.concatenate([own[None], others]), board)
    return float(np.mean([_banded(scores, weights).prod(0).mean() for scores in parts]))


def _tells(view: SeatView) -> dict[int, _Aged]:
    """A check says nothing once its player has done more, for the hand may have improved."""
    tells: dict[int, _Aged] = defaultdict(tuple)
    for seat, street, (verb, bets, size, against) in tells_so_far(view):
        stale = ("check", "call") if verb in AGGRESSIVE else ("check",)
        kept = [(tell, age) for tell, age in tells[seat] if tell[0] not in stale]
        tell = verb, bets, _LARGE_BET if street else size, against
        tells[seat] = (*kept, (tell, view.street - street))
    return tells


def _deal(
    view: SeatView, showing: list[Cards], stock: Ints, deals: int, rng: Random
) -> tuple[Ints, Ints, Ints]:
    """One's own final cards, the rivals' and the board. Two rivals may be given the same card."""
    variant = view.variant
    shared = variant.board_size or len(view.board)
    size = variant.hand_size + variant.board_size - shared
    to_me, to_board = size - len(view.cards), shared - len(view.board)
    dealt = sample(stock, len(stock), deals, rng)
    spare = dealt[:, to_me + to_board :]
    starts = max(spare.shape[1] - size, 0) + 1
    others = [
        filled(seen_from_outside(variant, up)[:size], spare[:, number * size % starts :])
        for number, up in enumerate(showing)
    ]
    board = joined(view.board, dealt[:, to_me : to_me + to_board])
    return joined(view.cards, dealt[:, :to_me]), np.array(others), board


def _standings(view: SeatView, others: Ints, stock: Ints, rng: Random) -> Ints:
    """How each rival's cards so far stand against what this seat seems to hold; 0 is the best."""
    variant, held = view.variant, len(view.cards)
    hands = others[..., :held]
    if view.up[view.seat]:
        places = seen_from_outside(variant, view.up[view.seat])[:held]
        seeming = filled(places, sample(stock, places.count(None), _MANY_DEALS, rng))
        hands = np.concatenate([hands, seeming[None]])
    beaten_by = [
        _MANY_DEALS + 1 - np.sort(scores[-1]).searchsorted(scores[: len(others)], side="right")
        for scores in ranking_scores(variant, hands, indices(view.board))
    ]
    # In Chicago, a lock on either half is reason enough to bet.
    above = len(beaten_by) / sum(1 / each for each in beaten_by)
    return np.asarray(above * _STANDINGS / (_MANY_DEALS + 2)).astype(np.intp)


@memo(2048)
def _fit(tells: _Aged) -> Floats:
    """How well a hand of each standing fits the tells, not to scale."""
    fit = np.ones(_STANDINGS)
    for tell, age in tells:
        fit *= _fit_of(tell) ** _FADING**age
    return fit


@memo(256)
def _fit_of(tell: Tell) -> Floats:
    return np.array([likelihood((tell,), (n + 0.5) / _STANDINGS, False) for n in range(_STANDINGS)])


def _doubt(tells: _Aged) -> float:
    """The chance that a rival's betting means nothing."""
    aggression = sum(tell[0] in AGGRESSIVE for tell, _ in tells)
    return min(_DOUBT + _DOUBT_PER_BET * aggression**2, _MOST_DOUBT)


def _banded(scores: Ints, weights: Floats) -> Floats:
    """(rivals, tie draws, bands): how often the first row of scores beats each of the others."""
    order, shape = scores[0].argsort(kind="stable"), (len(weights), _BANDS, -1)
    lead = scores[0] - scores[1:]
    won, tied, whole = (
        each.take(order, 1).reshape(shape).sum(2)[:, None]
        for each in (weights * (lead > 0), weights * (lead == 0), weights)
    )
    return np.asarray((won + tied * _TIE_DRAWS) / whole)
