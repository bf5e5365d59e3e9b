"""The chance of winning at stud, or once there is a board, from hands played to the end."""

from collections import defaultdict
from functools import cached_property
from random import Random
from typing import Self

import numpy as np

from cardsuite.core.cards import PACK
from cardsuite.core.memos import memo
from cardsuite.poker.equity.evaluation import ABOVE_VALUES, low_values, ranking_scores
from cardsuite.poker.equity.masks import Floats, Ints, indices, joined, sample, unseen
from cardsuite.poker.equity.runouts import filled, seen_from_outside
from cardsuite.poker.equity.tables import SIZE
from cardsuite.poker.opponents.heuristic.tells import Tell, likelihood, tells_so_far
from cardsuite.poker.rules.actions import AGGRESSIVE
from cardsuite.poker.rules.lowball import AceToFive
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
_RANK_BITS = np.array([1 << card.rank for card in PACK])

_Aged = tuple[tuple[Tell, int], ...]
"""A rival's tells, each with the number of streets since."""


class Playouts:
    """The seat's hand and its rivals', dealt to the end many times.

    Weights are (rivals, deals), and say how likely each of a rival's hands is, not to scale.
    """

    def __init__(
        self, view: SeatView, showing: list[Cards], stock: Ints, deals: int, rng: Random
    ) -> None:
        self._view, self._stock, self._rng = view, stock, rng
        self._is_blind = not any(showing)
        own, self.others, board = _deal(view, showing, stock, deals, rng)
        self._parts = ranking_scores(view.variant, np.concatenate([own[None], self.others]), board)

    @classmethod
    def blind(cls, view: SeatView, deals: int, rng: Random) -> Self:
        """With one rival, of whom nothing is known, not even the cards that it shows."""
        return cls(view, [()], unseen(view.cards, view.board), deals, rng)

    @classmethod
    def reading(cls, view: SeatView, deals: int, rng: Random) -> Self:
        """With every rival and the cards that it shows, and without those that were folded."""
        showing = [view.up[seat] for seat in view.rivals]
        return cls(view, showing, unseen(view.cards, view.board, *view.up), deals, rng)

    def share(self, weights: Floats, counts: float | Floats = 1) -> float:
        """The seat's share of the pot, if each rival counts so many times."""
        power = np.reshape(counts, (-1, 1, 1))
        shares = [(_banded(scores, weights) ** power).prod(0).mean() for scores in self._parts]
        return float(sum(shares) / len(shares))

    def best_ending(self, weights: Floats) -> float:
        """The chance of winning the first part of the pot in the deals that end best."""
        return float(_banded(self._parts[0], weights)[..., -1].prod(0).mean())

    @property
    def unbeaten(self) -> bool:
        return all((scores <= scores[0]).all() for scores in self._parts)

    @cached_property
    def above(self) -> Floats:
        """How each rival's cards so far stand against what this seat seems to hold: the share of
        such hands that are better."""
        view, (rivals, deals, _) = self._view, self.others.shape
        held = len(view.cards)
        hands = self.others[..., :held]
        if not self._is_blind:
            places = seen_from_outside(view.variant, view.up[view.seat])[:held]
            seeming = filled(places, sample(self._stock, places.count(None), deals, self._rng))
            hands = np.concatenate([hands, seeming[None]])
        beaten_by = [
            deals + 1 - np.sort(each[-1]).searchsorted(each[:rivals], "right") * (each[:rivals] > 0)
            for each in _scores_so_far(view, hands)
        ]
        # In a split game, a lock on either half is reason enough to bet.
        return np.asarray(len(beaten_by) / sum(1 / each for each in beaten_by) / (deals + 2))


def chance_without_tells(view: SeatView, rivals: int, rng: Random) -> float:
    """Against hands of which nothing is known, not even the cards that they show."""
    return Playouts.blind(view, _FEW_DEALS, rng).share(np.ones((1, _FEW_DEALS)), rivals)


def chance_with_tells(view: SeatView, rng: Random) -> float:
    """Against the hands that fit each rival's cards and bets."""
    playouts, tells = Playouts.reading(view, _MANY_DEALS, rng), _tells(view)
    rivals = view.rivals
    standings = (playouts.above * _STANDINGS).astype(np.intp)
    weights = np.array([_fit(tells[seat]).take(standings[n]) for n, seat in enumerate(rivals)])
    doubt = np.array([[_doubt(tells[seat])] for seat in rivals])
    return playouts.share((1 - doubt) * weights / weights.mean(1, keepdims=True) + doubt)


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


def _scores_so_far(view: SeatView, hands: Ints) -> list[Ints]:
    """As `ranking_scores`, but a draw to a low ranks below the made lows, and 0 is no draw."""
    variant, board = view.variant, indices(view.board)
    scores, low = ranking_scores(variant, hands, board), variant.rankings[-1]
    if isinstance(low, AceToFive) and low.qualifier and view.rounds_to_come:
        lows = np.where(1 << low.qualifier > _RANK_BITS, _RANK_BITS, 0)
        own, shared = (np.bitwise_or.reduce(lows.take(cards), -1) for cards in (hands, board))
        held = SIZE.take(own | shared)
        if variant.own_cards:
            held = np.minimum(held, variant.own_cards + SIZE[shared])
            held = held * (SIZE.take(own) >= variant.own_cards)
        drawing = held >= (3 if hands.shape[-1] + len(board) < 5 else 4)
        value = low_values(variant, AceToFive(), hands, board)
        scores[-1] = drawing * (np.minimum(held, 5) << ABOVE_VALUES | value)
    return scores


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
