"""Hands that the others may hold in Hold'em and Omaha, and how one's own fares against each.

The samples follow from the seat's own cards, so the same view is always weighed alike and a
street's work serves all of its decisions.
"""

from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsuite.core.cards import PACK, card_of
from cardsuite.core.memos import memo
from cardsuite.poker.equity.evaluation import ranking_scores, starting_figures
from cardsuite.poker.equity.masks import (
    Floats,
    Ints,
    every,
    indices,
    joined,
    mask_of,
    masks,
    sample,
    unseen,
)
from cardsuite.poker.rules.ranking import Cards
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.seat_view import SeatView

Grid = NDArray[np.floating[Any]]
ENDINGS = 12
"""The ways in which one's own hand may end are sorted, and pooled into so many."""
_BOARD = 5
_GAMES = {(2, 1): "holdem", (4, 1): "omaha", (4, 2): "omaha-hi-lo"}
"""By cards in a hand and by rankings."""
_OMAHA_HANDS = 9
"""How many times each unseen card is the first of a sampled hand. Hold'em has every hand."""
_HOLDEM_START, _OMAHA_START = (7, 4), (4, 3)
"""Before the flop, such rounds of hands and of boards. Hold'em's few starts are all cached."""


class Sample(NamedTuple):
    """The hands that one seat may hold, against the ways that one's own hand may end."""

    hands: Ints
    """The cards that are face down."""
    weights: Floats
    strengths: list[Floats]
    """For each street so far, how good each hand looked to its holder. Only the order counts."""
    won: Grid
    """(hands, rankings times endings): one's share against that hand."""


def spread(stock: Ints, count: int, rounds: int, rng: Random) -> Ints:
    """(rounds * len(stock), count): random hands, in which every card comes equally often."""
    places = np.arange(len(stock))
    starts = sample(places, count, rounds, rng)[:, None] + places[:, None]
    order = sample(stock, len(stock), 1, rng)[0]
    return np.reshape(order.take(starts, mode="wrap"), (rounds * len(stock), count))


def shared_sample(view: SeatView) -> tuple[Sample, float]:
    """The one sample that serves every seat, and the strength of one's own hand now."""
    game = _GAMES[len(view.cards), len(view.variant.rankings)]
    if not view.board:
        ordered = sorted(view.cards, key=lambda card: card.rank)
        suits = list(dict.fromkeys(card.suit for card in ordered))
        suits += [suit for suit in range(4) if suit not in suits]
        alike = tuple([card_of(card.rank, suits.index(card.suit)) for card in ordered])
        found, strength = _before_the_flop(game, alike)
        return found._replace(hands=_in_suits(tuple(suits)).take(found.hands)), strength
    hands, starting = _hands(game, view.cards)
    streets = [_on_board(game, view.cards, view.board[:n]) for n in range(3, len(view.board) + 1)]
    strengths = [starting, *[strength for strength, _ in streets]]
    weights = (masks(hands[:-1]) & mask_of(view.board) == 0).astype(float)
    found = Sample(hands[:-1], weights, [each[:-1] for each in strengths], streets[-1][1])
    return found, strengths[-1][-1]


@memo()
def _in_suits(suits: tuple[int, ...]) -> Ints:
    """What each card becomes if the suits are renamed so."""
    return indices(card_of(card.rank, suits[card.suit]) for card in PACK)


@memo(256)
def _before_the_flop(game: str, own: Cards) -> tuple[Sample, float]:
    hand_rounds, board_rounds = _HOLDEM_START if len(own) == 2 else _OMAHA_START
    hands = _dealt(own, hand_rounds)
    won = _pooled(*_showdowns(game, hands, _boards(own, (), board_rounds)))
    # So few boards say little of a starting hand, so its stored chance sets the level.
    won += starting_figures(variant_of(game), hands[-1], column=0) - won.mean()
    strength = _starting(game, hands)
    return Sample(hands[:-1], np.ones(len(won)), [strength[:-1]], won), strength[-1]


def _dealt(own: Cards, rounds: int) -> Ints:
    """One's own hand comes last."""
    return np.vstack([spread(unseen(own), len(own), rounds, Random(mask_of(own))), indices(own)])


@memo(16)
def _hands(game: str, own: Cards) -> tuple[Ints, Floats]:
    if len(own) == 2:
        hands = np.vstack([every(unseen(own), 2), indices(own)])
    else:
        hands = _dealt(own, _OMAHA_HANDS)
    return hands, _starting(game, hands)


def _starting(game: str, hands: Ints) -> Floats:
    """Each hand's strength."""
    return starting_figures(variant_of(game), hands, column=-1)


@memo(16)
def _on_board(game: str, own: Cards, board: Cards) -> tuple[Floats, Grid]:
    hands = _hands(game, own)[0]
    if len(board) == _BOARD:
        finals = _showdowns(game, hands, indices(board)[None])[0][:, 0]
        places = np.array([np.sort(each).searchsorted(each) for each in finals], float)
        return (places**3).sum(0), (np.sign(finals[:, -1] - finals[:, :-1].T) + 1) / 2
    finals, possible = _showdowns(game, hands, _boards(own, board, 1))
    strength = np.sum([_mean_square_rank(each, possible) for each in finals], 0)
    return strength, _pooled(finals, possible)


def _boards(own: Cards, board: Cards, rounds: int) -> Ints:
    rng = Random(mask_of(own) + 3 * mask_of(board) + 1)
    rest = spread(unseen(own, board), _BOARD - len(board), rounds, rng)
    if len(own) > 2:
        # Omaha is slow. Every other card, in the order of the pack, keeps suits and ranks even.
        rest = rest[rest[:, 0].argsort()][::2]
    return joined(board, rest)


def _showdowns(game: str, hands: Ints, boards: Ints) -> tuple[Ints, NDArray[np.bool_]]:
    """The scores as (rankings, boards, hands), and whether board and hand share no card."""
    finals = np.array(ranking_scores(variant_of(game), hands, boards[:, None]))
    return finals, masks(hands) & masks(boards)[:, None] == 0


def _pooled(finals: Ints, possible: NDArray[np.bool_]) -> Grid:
    return np.hstack([_pooled_part(each, possible) for each in finals])


def _pooled_part(finals: Ints, possible: NDArray[np.bool_]) -> Grid:
    allowed = possible[:, :-1].astype(np.float32)
    won = (np.sign(finals[:, -1:] - finals[:, :-1]) + 1).astype(np.float32) * allowed
    pools = _pools(len(finals))[:, (won.sum(1) / allowed.sum(1)).argsort().argsort()]
    sums, counts = pools @ won, pools @ allowed
    exact = sums.sum(0) / (counts.sum(0) + 1e-6)
    shares = (sums + 1e-3 * exact) / (counts + 1e-3)
    # A hand's own cards make some pools less likely, which would otherwise overrate every draw.
    return np.asarray((shares + (exact - shares.mean(0))).T / 2)


@memo()
def _pools(boards: int) -> Grid:
    """(endings, boards): how much of each board, from the worst up, goes into each ending."""
    reached = np.linspace(0, boards, ENDINGS + 1)[:, None] - np.arange(boards)
    return np.diff(reached.clip(0, 1), axis=0).astype(np.float32)


def _mean_square_rank(finals: Ints, possible: NDArray[np.bool_]) -> Floats:
    """The mean square of each hand's place on the boards. Squaring favours a draw."""
    boards, count = finals.shape
    # The last kicker gives way to the hand's number, so that one sort ranks them all.
    keyed = (finals >> 4) * possible << count.bit_length() | np.arange(count, dtype=np.int32)
    keyed.sort()
    places = np.bincount((keyed & (1 << count.bit_length()) - 1).ravel(), _squares(boards, count))
    return np.asarray(places / np.maximum(possible.sum(0), 1))


@memo()
def _squares(boards: int, count: int) -> Floats:
    return np.tile(np.arange(count) ** 2.0, boards)
