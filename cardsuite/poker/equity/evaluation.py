"""What many hands are worth, in the values of `rules.ranking.value`, and who gets the pot.

The house rule by which suits break ties is left out: equal values split.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement, permutations

import numpy as np

from cardsuite.core.cards import PACK
from cardsuite.core.memos import memo
from cardsuite.poker.equity import tables
from cardsuite.poker.equity.masks import BITS, Floats, Ints, masks, suits
from cardsuite.poker.equity.starting_hands import EVERY_HAND, start_name, starting_table
from cardsuite.poker.rules.lowball import AceToFive
from cardsuite.poker.rules.ranking import high_rank
from cardsuite.poker.rules.showdown import HighHand, SpadeDown
from cardsuite.poker.rules.variant import Ranking, Variant

_RANK = np.array([high_rank(card) - 2 for card in PACK])
_SPADE_STRENGTHS: dict[Ranking, Ints] = {
    ranking: np.array(list(map(ranking.strength, PACK)), np.int32)
    for ranking in (SpadeDown(high=True), SpadeDown(high=False))
}
ABOVE_VALUES = 24
"""A score shifted by so many bits outweighs any hand's value."""


def values(hands: Ints) -> Ints:
    """The value of the best five in each mask of up to seven cards; any shape.

    Fewer than five cards have their `showing_value`.
    """
    key = _key(hands)
    plain = tables.PLAIN.take(tables.place_of(key))
    return np.maximum(plain, (key >> tables.FLUSH_SHIFT).astype(np.int32))


def _key(hands: Ints) -> Ints:
    parts = tables.KEY.take(suits(hands))
    return np.asarray(parts[..., 0] + parts[..., 1] + parts[..., 2] + parts[..., 3])


def omaha_values(own: Ints, board: Ints) -> Ints:
    """The best of two own cards and three shared: (..., 2 or more) and (..., 3 to 5) give (...).

    The leading axes broadcast, so one board may serve many hands, or one hand many boards.
    """
    depth = max(own.ndim, board.ndim, 2)
    shape = np.broadcast_shapes(own.shape[:-1], board.shape[:-1])
    own, board = (each[(None,) * (depth - each.ndim)] for each in (own, board))
    best = _best_two_and_three(own, board, None)

    enough = (tables.SIZE.take(suits(masks(own))) > 1) & (tables.SIZE.take(suits(masks(board))) > 2)
    found = enough.nonzero()
    at, suit = found[:-1], found[-1]
    if len(suit):
        twos, threes = (
            _suited(np.broadcast_to(cards, (*best.shape, cards.shape[-1]))[at], suit, count)
            for cards, count in ((own, 2), (board, 3))
        )
        best[at] = np.maximum(best[at], tables.FLUSH.take(twos[:, None] | threes).max((0, 1)))
    return np.reshape(best, shape)


def _best_two_and_three(own: Ints, board: Ints, low: AceToFive | None) -> Ints:
    """Under that ranking, or as a high hand without a flush. Both have as many axes."""
    pair_places, triple_places, table = _two_and_three(low)
    # With the cards on the first axis, each step runs along the long ones.
    first = (own.ndim - 1, *range(own.ndim - 1))
    a, b = _RANK.take(own.transpose(first))[_choices(own.shape[-1], 2)]
    c, d, e = _RANK.take(board.transpose(first))[_choices(board.shape[-1], 3)]
    pairs, triples = pair_places.take(a * 13 + b), triple_places.take(c * 169 + d * 13 + e)
    return np.asarray(table.take(pairs[:, None] + triples).max((0, 1)))


def _suited(cards: Ints, suit: Ints, count: int) -> Ints:
    """The ranks that each choice of `count` cards has in the suit, as (choices, hands)."""
    ranks = BITS.take(cards.T) >> 16 * suit & 0xFFFF
    return np.asarray(ranks[_choices(len(ranks), count)].sum(0))


@cache
def _choices(cards: int, count: int) -> Ints:
    return np.array(list(combinations(range(cards), count))).T


@cache
def _two_and_three(low: AceToFive | None) -> tuple[Ints, Ints, Ints]:
    """Where two ranks and three ranks stand in a table of their values."""
    places, keys = [], []
    for count in (2, 3):
        sets = np.array(list(combinations_with_replacement(range(13), count)))
        place = np.empty((13,) * count, np.intp)
        for order in permutations(sets.T):
            place[order] = np.arange(len(sets))
        places.append(place.ravel())
        keys.append(np.take(tables.RANK_KEYS, sets).sum(1))
    key = np.add.outer(*keys)
    key[np.isin(key, np.multiply(tables.RANK_KEYS, 5))] = 0
    table = tables.PLAIN if low is None else tables.lows(low.qualifier)
    return places[0] * len(keys[1]), places[1], table.take(tables.place_of(key)).ravel()


def hand_values(variant: Variant, own: Ints, board: Ints) -> Ints:
    """`best_hand(...).value` for cards (..., k) and (..., b), whose leading axes broadcast.

    A game without a board takes one with no cards, such as `indices(())`.
    """
    if variant.own_cards and board.shape[-1]:
        return omaha_values(own, board)
    return values(masks(own) | masks(board))


def low_values(variant: Variant, ranking: AceToFive, own: Ints, board: Ints) -> Ints:
    """The `value` of each claim to a low, or 0 for none; the cards are as for `hand_values`.

    Without a qualifier, fewer than five cards have their `low_value`.
    """
    if variant.own_cards and board.shape[-1]:
        depth = max(own.ndim, board.ndim)
        own, board = (each[(None,) * (depth - each.ndim)] for each in (own, board))
        return _best_two_and_three(own, board, ranking)
    place = tables.place_of(_key(masks(own) | masks(board)))
    return tables.lows(ranking.qualifier).take(place)


def ranking_scores(variant: Variant, own: Ints, board: Ints) -> list[Ints]:
    """An array of scores for each of a variant's rankings; the highest takes that part of the pot.

    Where nobody has a low, or one of Chicago's spades, the hands' values decide that part too.
    """
    scores: list[Ints] = []
    for ranking in variant.rankings:
        if isinstance(ranking, HighHand):
            score = hand_values(variant, own, board)
        elif isinstance(ranking, AceToFive):
            score = low_values(variant, ranking, own, board)
            score = np.where(score, score | 1 << ABOVE_VALUES, scores[0]) if scores else score
        else:
            down = [place for place in variant.down_places if place < own.shape[-1]]
            score = _SPADE_STRENGTHS[ranking].take(np.moveaxis(own, -1, 0)[down]).max(0)
            score = score << ABOVE_VALUES | scores[0]
        scores.append(score)
    return scores


def starting_figures(variant: Variant, hands: Ints, column: int) -> Floats:
    """In a game with a board, one column of its `StartingTable` for hands of shape (..., k)."""
    base, adds, names = _starting_adds(variant, column)
    first, second = _choices(hands.shape[-1], 2)
    twos = np.sort(names[hands[..., first], hands[..., second]])
    further = adds.take(twos[..., 1:]) * (twos[..., 1:] != twos[..., :-1])
    return np.asarray(base + adds.take(twos[..., 0]) + further.sum(-1))


@memo(16)
def _starting_adds(variant: Variant, column: int) -> tuple[float, Floats, Ints]:
    """What every hand has, what each trait adds, and the trait of each two cards."""
    traits = starting_table(variant).traits
    place = {name: number for number, name in enumerate(traits)}
    names = np.array([[place.get(start_name(one, other), 0) for one in PACK] for other in PACK])
    return traits[EVERY_HAND][column], np.array([adds[column] for adds in traits.values()]), names


def shares(variant: Variant, own: Ints, board: Ints) -> Floats:
    """Each player's share of a pot that they all contest, as (players, ...).

    `own` is (players, ..., k), each hand in the order dealt, and `board` is (..., b) or (b,).
    """
    parts = ranking_scores(variant, own, board)
    return np.asarray(sum(map(split, parts)) / len(parts))


def split(scores: Ints) -> Floats:
    """Each player's share of what the highest of the scores, (players, ...), takes."""
    won = scores == scores.max(0)
    return np.asarray(won / won.sum(0))
