"""The hands that the Expert puts each rival on, sorted by what they are now."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from cardsuite.core.cards import PACK
from cardsuite.core.language import tr
from cardsuite.poker.advice.situation import per_cent
from cardsuite.poker.equity.chances import Low
from cardsuite.poker.equity.evaluation import hand_values, low_values, starting_figures
from cardsuite.poker.equity.masks import Floats, Ints, indices, unseen
from cardsuite.poker.equity.outs import cards_to_come, count_outs, draws_of
from cardsuite.poker.opponents.expert.player import rival_ranges
from cardsuite.poker.opponents.expert.records import RivalRange
from cardsuite.poker.rules.lowball import AceToFive
from cardsuite.poker.rules.ranking import (
    HIGH_ACE,
    Cards,
    Kind,
    high_rank,
    kind_by_sets,
    kind_of,
    ranks_of,
)
from cardsuite.poker.rules.seat_view import SeatView
from cardsuite.poker.rules.showdown import HighHand, SpadeDown

_Class = tuple[float, str]
"""How good a class of hands is, and its name."""
_TEN, _JACK = 10, 11
_LOW_RANKS = 8
_MOST_HANDS, _LIKE_HANDS, _FAR_IN_OUTS = 1500, 3, 20
_FROM_THE_ACE = np.array([HIGH_ACE - high_rank(card) for card in PACK])
_SUITS = np.array([card.suit for card in PACK])


class Breakdown(NamedTuple):
    """A range under one ranking."""

    title: str
    shares: list[tuple[str, int]]
    """In per cent, from the best class down."""


class RangeSummary(NamedTuple):
    """One rival's range, as it is shown."""

    breakdowns: list[Breakdown]
    grid: list[list[float]] | None
    """In Hold'em, how likely each start is beside the likeliest. The Aces come first, and the
    suited hands are above the pairs."""


def summarise_ranges(view: SeatView) -> dict[int, RangeSummary]:
    """By seat."""
    ranges = rival_ranges(view).items()
    return {seat: summary_of(view, seat, _fit_to_show(view, held)) for seat, held in ranges}


def summary_of(view: SeatView, seat: int, held: RivalRange) -> RangeSummary:
    if held.hands is None:
        assert held.values is not None
        made = (_made_class(each, ()) for each in held.values.tolist())
        return RangeSummary([Breakdown("", _shares(made, held.weights))], None)
    variant, down, breakdowns = view.variant, held.hands, []
    hands = np.hstack([down, np.tile(indices(view.up[seat]), (len(down), 1))])
    for ranking in variant.rankings:
        if isinstance(ranking, SpadeDown):
            title, classes = tr("Spade half"), _spade_classes(view, ranking, down)
        elif isinstance(ranking, AceToFive):
            title, classes = tr("Low half"), _low_classes(view, ranking, hands)
        else:
            title, classes = tr("High half"), _high_classes(view, hands)
        title = title if len(variant.rankings) > 1 else ""
        breakdowns.append(Breakdown(title, _shares(classes, held.weights)))
    return RangeSummary(breakdowns, _grid(down, held.weights) if _is_holdem(view) else None)


def _is_holdem(view: SeatView) -> bool:
    return view.variant.board_size > 0 and view.variant.hand_size == 2


def _fit_to_show(view: SeatView, held: RivalRange) -> RivalRange:
    """Hold'em's grid needs every hand, and in other games too many take too long to name."""
    if held.hands is None:
        return held
    if _is_holdem(view):
        return _spread_over_all(view, held.hands, held.weights)
    if len(held.hands) <= _MOST_HANDS:
        return held
    drawn = np.random.default_rng(0).choice(len(held.hands), _MOST_HANDS, p=held.weights)
    return RivalRange(np.full(_MOST_HANDS, 1 / _MOST_HANDS), held.hands[drawn])


def _spread_over_all(view: SeatView, sample: Ints, weights: Floats) -> RivalRange:
    """Each hand is as likely as the sampled ones that are most like it, as a start and now."""
    left = unseen(view.cards, view.board)
    every = left[np.transpose(np.triu_indices(len(left), 1))]
    if len(sample) >= len(every):
        return RivalRange(weights, sample)
    hands = np.vstack([every, sample])
    traits = [starting_figures(view.variant, hands, column=0)]
    if view.board:
        traits.append(hand_values(view.variant, hands, indices(view.board)).astype(float))
    traits = [np.sort(each).searchsorted(each) / len(each) for each in traits]
    if view.board and view.rounds_to_come:
        variant, board = view.variant, view.board
        outs = [count_outs(draws_of(variant, cards, board)) for cards in _cards(hands)]
        traits.append(np.array(outs) / _FAR_IN_OUTS)
    distances = sum(np.subtract.outer(t[: len(every)], t[len(every) :]) ** 2 for t in traits)
    spread = weights[np.argpartition(distances, _LIKE_HANDS)[:, :_LIKE_HANDS]].mean(1)
    return RivalRange(spread / spread.sum(), every)


def _shares(classes: Iterable[_Class], weights: Floats) -> list[tuple[str, int]]:
    totals: dict[_Class, float] = {}
    for each, weight in zip(classes, weights.tolist(), strict=True):
        totals[each] = totals.get(each, 0) + weight
    shares = [(name, per_cent(total)) for (_, name), total in sorted(totals.items(), reverse=True)]
    return [each for each in shares if each[1]]


def _grid(hands: Ints, weights: Floats) -> list[list[float]]:
    ranks, suits = _FROM_THE_ACE[hands], _SUITS[hands]
    high, low = ranks.min(1), ranks.max(1)
    cells = np.where(suits[:, 0] == suits[:, 1], high * 13 + low, low * 13 + high)
    totals, counts = np.bincount(cells, weights, 169), np.bincount(cells, None, 169)
    each = totals / np.maximum(counts, 1)
    return [row.tolist() for row in (each / each.max()).reshape(13, 13)]


def _cards(hands: Ints) -> Iterator[Cards]:
    return (tuple([PACK[index] for index in hand]) for hand in hands.tolist())


def _high_classes(view: SeatView, hands: Ints) -> Iterator[_Class]:
    variant, board = view.variant._replace(rankings=(HighHand(),)), view.board
    if variant.board_size and not board:
        yield from map(_starting_class, _cards(hands))
        return
    values = hand_values(variant, hands, indices(board)).tolist()
    for cards, hand_value in zip(_cards(hands), values, strict=True):
        made = _made_class(hand_value, board)
        draws = [] if made[0] >= Kind.PAIR else draws_of(variant, cards, board)
        if any(draw.of_a_suit for draw in draws):
            yield 0.7, tr("Flush Draw")
        elif any(draw.outs for draw in draws):
            yield 0.6, tr("Straight Draw")
        else:
            yield made


def _made_class(hand_value: int, board: Cards) -> _Class:
    kind, lead = kind_of(hand_value), ranks_of(hand_value)[0]
    if kind is Kind.RUNT:
        return 0, tr("No pair")
    if kind >= Kind.FULL_HOUSE:
        return Kind.FULL_HOUSE, tr("Full House or better")
    if kind <= Kind.THREE_OF_A_KIND and kind is kind_by_sets([card.rank for card in board]):
        return 0, tr("Only what the board shows")
    if kind is not Kind.PAIR:
        return kind, kind.in_words
    if board:
        top = lead >= max(map(high_rank, board))
        return (1.5, tr("Top pair or overpair")) if top else (1, tr("A lower pair"))
    return _pair_class(lead)


def _pair_class(rank: int) -> _Class:
    return (1.5, tr("Pair, Jacks or better")) if rank >= _JACK else (1, tr("Pair, Tens or lower"))


def _starting_class(cards: Cards) -> _Class:
    ranks = Counter(map(high_rank, cards))
    if pairs := [rank for rank, count in ranks.items() if count > 1]:
        return _pair_class(max(pairs))
    if min(ranks) >= _TEN:
        return 0.8, tr("All Tens or higher")
    if HIGH_ACE in ranks:
        return 0.6, tr("An Ace with lower cards")
    suited = len({card.suit for card in cards}) < len(cards)
    return (0.4, tr("Other suited cards")) if suited else (0, tr("Other cards"))


def _low_classes(view: SeatView, ranking: AceToFive, hands: Ints) -> Iterator[_Class]:
    """While cards are to come, a poor low goes by its cards of Eight or under."""
    variant, board = view.variant, view.board
    to_come = cards_to_come(variant, view.cards, board)
    values = [0] * len(hands)
    if hands.shape[1] + len(board) >= 5:
        values = low_values(variant, ranking, hands, indices(board)).tolist()
    shared = {card.rank for card in board if card.rank < _LOW_RANKS}
    for cards, low in zip(_cards(hands), map(Low.of, values), strict=True):
        own = {card.rank for card in cards if card.rank < _LOW_RANKS}
        count, playable = len(own), True
        if variant.own_cards:
            count = min(len(own | shared), 2 + min(len(shared), 3))
            playable = len(own) >= 2
        if low.value <= Low.EIGHT.value or not to_come:
            yield -low.value, low.in_words
        elif playable and count >= 3 and count + to_come >= 5:
            yield count - 20, (tr("Three cards to a low"), tr("Four cards to a low"))[count > 3]
        elif playable and variant.own_cards and count + to_come >= 5:
            yield -18, tr("Two cards to a low")
        elif low.value < Low.PAIRED.value:
            yield -20 - low.value, low.in_words
        else:
            yield -40, tr("Too few low cards")


def _spade_classes(view: SeatView, ranking: SpadeDown, down: Ints) -> Iterator[_Class]:
    own = max(ranking.strength(card) for card in view.cards if card not in view.up[view.seat])
    for cards in _cards(down):
        if not (best := max(map(ranking.strength, cards))):
            yield 0, tr("No spade down")
        elif not own:
            yield 1, tr("A spade down")
        else:
            yield (2, tr("A better spade than yours")) if best > own else (1, tr("A worse spade"))
