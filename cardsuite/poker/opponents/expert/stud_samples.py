"""The cards that each seat may have in the hole at stud, with lows and Chicago's spades."""

from functools import cache
from random import Random

import numpy as np

from cardsuite.core.cards import PACK
from cardsuite.poker.equity.evaluation import ABOVE_VALUES, low_values, values
from cardsuite.poker.equity.masks import BITS, Floats, Ints, indices, joined, mask_of, suits, unseen
from cardsuite.poker.equity.tables import SIZE
from cardsuite.poker.opponents.expert.buckets import straight_outs
from cardsuite.poker.opponents.expert.samples import ENDINGS, Sample, spread
from cardsuite.poker.rules.lowball import AceToFive
from cardsuite.poker.rules.ranking import HIGH_ACE, Kind, least_value
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.showdown import spade_ranking
from cardsuite.poker.rules.variant import Variant

_HANDS, _HANDS_IN_A_CROWD = 700, 320
_VALUES, _STRENGTH = np.transpose(
    [
        (least_value(Kind.RUNT, 6), 0.0),
        (least_value(Kind.RUNT, HIGH_ACE + 1), 0.3),
        (least_value(Kind.PAIR, 2), 0.35),
        (least_value(Kind.PAIR, HIGH_ACE + 1), 0.64),
        (least_value(Kind.TWO_PAIR, 3), 0.66),
        (least_value(Kind.TWO_PAIR, HIGH_ACE + 1), 0.8),
        (least_value(Kind.THREE_OF_A_KIND, 2), 0.84),
        (least_value(Kind.FULL_HOUSE, 2), 0.97),
        (least_value(Kind.ROYAL_FLUSH, HIGH_ACE + 1), 1.0),
    ]
)
_FLUSH_CHANCE = np.zeros((5, 8))
"""By cards to come, and the most held of one suit."""
_FLUSH_CHANCE[:, 3], _FLUSH_CHANCE[:, 4] = (0, 0, 0.04, 0.11, 0.2), (0, 0.2, 0.35, 0.47, 0)
_STRAIGHT_CHANCE = 0.07
"""For each rank that makes one, and each card to come."""
_NEXT_SPADE = 0.72
"""What a spade is worth beside the next better one that may be in play."""
_LOW_STRENGTHS = {
    None: (1.0, 0.96, 0.88, 0.75, 0.57, 0.4, 0.26, 0.16, 0.08),
    8: (0.85, 0.78, 0.66, 0.5),
}
"""By qualifier, for the worst low that is led by a Five, by a Six, and so on."""


def stud_samples(view: SeatView) -> tuple[dict[int, Sample], float]:
    """A sample for each seat still in, one's own as others see it, and one's true strength."""
    variant, board = view.variant, mask_of(view.board)
    stock = unseen(view.cards, view.board, *view.up)
    hole = indices([card for card in view.cards if card not in view.up[view.seat]])
    to_come = variant.hand_size - len(view.cards) - len(view.board)
    downs = sum(street.down for street in variant.streets) - len(view.board)
    rounds = (_HANDS if len(view.live) < 4 else _HANDS_IN_A_CROWD) // len(stock)
    dealt = spread(stock, len(hole) + to_come, rounds, Random(mask_of(view.cards)))
    # One's own hands come last, with the same cards to come. Down cards are in front.
    own = dealt[: len(dealt) if to_come else 1].copy()
    own[:, : len(hole)] = hole
    count, dealt = len(dealt), np.vstack([dealt, own])
    held = BITS.take(dealt.T).cumsum(0)
    ranks, spade_strength = _spades(view)
    spades = np.maximum.accumulate(ranks.take(dealt.T))

    strengths, hidden, showing = [], 0, 0
    for number, street in enumerate(variant.streets[: view.street + 1]):
        hidden, showing = min(hidden + street.down, len(hole)), showing + street.up
        seen = board if number + 1 == len(variant.streets) else 0
        up = np.array([mask_of(view.up[seat][:showing]) | seen for seat in view.live])
        hands = held[hidden - 1, : count + 1] | up[:, None]
        strength = _strength(variant, hands, len(variant.streets) - 1 - number)
        strengths.append(strength + spade_strength.take(spades[hidden - 1, : count + 1]))

    finals = values(held[-1] | up[:, None] | board)
    parts = [finals]
    if spade_ranking(variant):
        parts.append(spades[downs - 1] << ABOVE_VALUES | finals)
    if isinstance(low := variant.rankings[-1], AceToFive):
        cards = np.array([joined(view.up[seat], dealt) for seat in view.live])
        lows = low_values(variant, low, cards, indices(view.board))
        low_half = np.where(lows, lows | 1 << ABOVE_VALUES, finals)
        parts = [finals, low_half] if low.qualifier else [lows]
    me, samples, even = view.live.index(view.seat), {}, np.ones(count)
    holes = dealt[:count, : len(hole)]
    typical = ((np.arange(ENDINGS) + 0.5) / ENDINGS * len(own)).astype(int) if to_come else [0]
    endings = [np.sort(part[me, count:])[typical] for part in parts]
    for place, seat in enumerate(view.live):
        margins = [
            mine - part[place, :count, None] for mine, part in zip(endings, parts, strict=True)
        ]
        won = (np.sign(np.hstack(margins)) + 1).astype(np.float32) / 2
        samples[seat] = Sample(holes, even, [each[place, :count] for each in strengths], won)
    return samples, strengths[-1][me, count]


def _strength(variant: Variant, hands: Ints, to_come: int) -> Floats:
    if not isinstance(low := variant.rankings[-1], AceToFive):
        return _high_strength(hands, to_come)
    ranks = np.bitwise_or.reduce(suits(hands), -1)
    strength = np.asarray(_low_strengths(low.qualifier, to_come).take(ranks))
    return strength + _high_strength(hands, to_come) if low.qualifier else strength


@cache
def _low_strengths(qualifier: int | None, to_come: int) -> Floats:
    """For each set of ranks, what its low is worth in the end, on average."""
    held, ranks = np.arange(1 << 13), 1 << np.arange(13)
    if to_come:
        cards = np.where(held[:, None] & ranks, 3, 4)
        drawn = _low_strengths(qualifier, to_come - 1).take(held[:, None] | ranks)
        return np.asarray((drawn * cards).sum(1) / cards.sum(1))
    has = held[:, None] & np.roll(ranks, 1) > 0  # From the Ace up.
    lowest_five = (has & (has.cumsum(1) <= 5)) @ ranks
    strengths = _LOW_STRENGTHS[qualifier]
    made = np.interp(lowest_five, 31 << np.arange(len(strengths)), strengths, right=0)
    return np.asarray(made * (SIZE.take(held) >= 5))


def _high_strength(hands: Ints, to_come: int) -> Floats:
    """From 0 to 1, for what is made and for the draws to a flush or a straight."""
    made = np.interp(values(hands), _VALUES, _STRENGTH)
    if not to_come:
        return made
    a, b, c, d = by_suit = np.moveaxis(suits(hands), -1, 0)
    longest = SIZE.take(by_suit).max(0)
    outs = SIZE.take(straight_outs().take(a | b | c | d))
    drawing = _FLUSH_CHANCE[to_come].take(longest) + outs * (_STRAIGHT_CHANCE * to_come**0.8)
    return np.asarray(made + (1 - made) * drawing)


def better_spades(view: SeatView) -> list[int]:
    """The best few unseen cards, if any, that would take the spade's half from the seat."""
    if not (ranking := spade_ranking(view.variant)):
        return []
    own = max(ranking.strength(card) for card in view.cards if card not in view.up[view.seat])
    hidden = [PACK[index] for index in unseen(view.cards, view.board, *view.up).tolist()]
    better = [card for card in hidden if ranking.strength(card) > own]
    return [card.index for card in sorted(better, key=ranking.strength)[-3:]]


def _spades(view: SeatView) -> tuple[Ints, Floats]:
    """Each card's place among the spades that are not showing, from 1 up; and what each adds."""
    ranks = np.zeros(len(PACK), np.int32)
    if not (ranking := spade_ranking(view.variant)):
        return ranks, np.zeros(1)
    hidden = [PACK[index] for index in unseen(view.board, *view.up).tolist()]
    spades = sorted(filter(ranking.strength, hidden), key=ranking.strength)
    in_order = [card.index for card in spades]
    ranks[in_order] = np.arange(len(in_order)) + 1
    return ranks, np.append(0, _NEXT_SPADE ** np.arange(len(in_order))[::-1])
