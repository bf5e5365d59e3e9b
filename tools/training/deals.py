"""Two-player deals to train on, and what each holding of five-card draw becomes."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from cardsuite.core.cards import PACK
from cardsuite.poker.equity.evaluation import values
from cardsuite.poker.equity.masks import BITS, Floats, Ints, mask_of, masks
from cardsuite.poker.opponents.expert.buckets import (
    GRADES,
    SEEN_THROWS,
    THROWS,
    holdem_buckets,
    holding,
    throws,
)
from cardsuite.poker.opponents.expert.trained import Holdings
from cardsuite.poker.rules.draws import lone_ace, usual_discard
from cardsuite.poker.rules.ranking import Cards, Kind, kind_of, value
from cardsuite.poker.rules.variant import Variant

_SHUFFLES_A_BOARD, _PAIRS_A_SHUFFLE = 8, 11
_EXAMPLES, _DRAWS = 300, 400
_KEEPS_A_KICKER = {Kind.PAIR: 0.08, Kind.THREE_OF_A_KIND: 0.25}
_BY_THE_BOOK = 0.6


class Deals(NamedTuple):
    """Each is (deals, 2, ...), for the two players."""

    buckets: Ints
    """By street. In a draw game, only the holding."""
    finals: Ints
    """What the hand is worth at the showdown. In a draw game, its grade for each throw."""
    most: Ints
    """The most that may be thrown."""
    opens: Ints

    def packed(self) -> Ints:
        """(deals, 2, columns): opens, most, finals and buckets."""
        return np.concatenate([np.atleast_3d(each) for each in self[::-1]], 2, dtype=np.int32)


def packs(count: int, rng: np.random.Generator, cards: int = 52) -> Ints:
    return rng.random((count, cards)).argsort()


def holdem_deals(count: int, rng: np.random.Generator) -> Deals:
    """About so many. A board serves many of them, as most of the work is per board."""
    buckets, finals = [], []
    for pack in packs(max(count // (_SHUFFLES_A_BOARD * _PAIRS_A_SHUFFLE), 1), rng):
        board, places = pack[:5], packs(_SHUFFLES_A_BOARD, rng, 47)[:, : 4 * _PAIRS_A_SHUFFLE]
        hands = pack[5:][places].reshape(-1, 2)
        buckets.append(np.stack([holdem_buckets(hands, board[:seen]) for seen in (0, 3, 4, 5)], 1))
        finals.append(values(masks(hands) | masks(board)))
    by_street, hand_value = np.reshape(buckets, (-1, 2, 4)), np.reshape(finals, (-1, 2))
    order, unused = rng.permutation(len(hand_value)), np.zeros_like(hand_value)
    return Deals(by_street[order], hand_value[order], unused, unused)


def holdings(hands: int, rng: np.random.Generator) -> Holdings:
    """From so many random hands, weakest holding first."""
    found: dict[str, list[Cards]] = defaultdict(list)
    for dealt in packs(hands, rng)[:, :5].tolist():
        cards = tuple(PACK[index] for index in dealt)
        found[holding(cards)].append(cards)
    examples = [each[:_EXAMPLES] for each in found.values()]
    orders = packs(_DRAWS, rng, 47)[:, : THROWS - 1]
    grades = np.array([np.mean([_grades(c, orders, rng) for c in each], 0) for each in examples])
    usual = np.array([np.mean([_usual(cards) for cards in each], 0) for each in examples])
    share = np.array([len(each) / hands for each in found.values()])
    field = np.einsum("h,ht,htg->g", share, usual, grades[:, :SEEN_THROWS])
    order = (grades @ (field.cumsum() - field / 2) ** 3).max(1).argsort()
    dealt_values = np.array([min(map(value, each)) for each in examples])
    aces = np.array([all(map(lone_ace, each)) for each in examples])
    columns = np.array(list(found)), share, grades, usual, dealt_values, aces
    return Holdings(*(column[order] for column in columns))


def _grades(cards: Cards, orders: np.ndarray, rng: np.random.Generator) -> Floats:
    stock = rng.permutation([card.index for card in PACK if card not in cards])
    drawn = BITS.take(stock[orders])
    finals = [
        drawn[:, : len(thrown)].sum(1) | mask_of(cards) - mask_of(thrown)
        for thrown in throws(cards)
    ]
    graded = np.searchsorted(GRADES, values(np.array(finals)), "right") - 1
    return np.array([np.bincount(each, minlength=len(GRADES)) for each in graded]) / len(orders)


def _usual(cards: Cards) -> Floats:
    """How likely an ordinary player is to throw each number of cards."""
    kind, chances = kind_of(value(cards)), np.zeros(SEEN_THROWS)
    count = len(usual_discard(cards, False))
    doubtful = count == 1 and (kind is Kind.PAIR or "INSIDE" in holding(cards))
    kicker = _KEEPS_A_KICKER.get(kind, 0.0) if count > 1 else 0.0
    chances[count] = _BY_THE_BOOK if doubtful else 1 - kicker
    chances[3 if doubtful else count - 1] += 1 - chances[count]
    return chances


def draw_deals(variant: Variant, known: Holdings, count: int, rng: np.random.Generator) -> Deals:
    """The two hands are dealt as if from two packs."""
    return drawn_from(variant, known, rng.choice(len(known.share), (count, 2), p=known.share), rng)


def drawn_from(variant: Variant, known: Holdings, held: Ints, rng: np.random.Generator) -> Deals:
    """Deals of these holdings."""
    rows = np.arange(known.grades[..., 0].size).reshape(-1, THROWS)
    cdf = (known.grades.cumsum(2).clip(0, 1) + rows[..., None]).ravel()
    rolls = rows[held] + 1e-6 + (1 - 2e-6) * rng.random((len(held), 2, 1))
    finals = cdf.searchsorted(rolls) % len(GRADES)
    most = np.where(known.aces & variant.four_to_an_ace, 4, min(variant.discards, THROWS - 1))
    return Deals(held, finals, most[held], (known.least[held] >= variant.openers).astype(int))
