"""The classes of hand that the trained strategies tell apart. Training uses these too."""

from bisect import bisect_right
from functools import cache

import numpy as np

from cardsuite.core.cards import PACK
from cardsuite.poker.equity.evaluation import values
from cardsuite.poker.equity.masks import BITS, Ints, masks, suits
from cardsuite.poker.equity.tables import SIZE
from cardsuite.poker.rules.draws import Draw, best_draw
from cardsuite.poker.rules.ranking import (
    HIGH_ACE,
    Cards,
    Kind,
    arranged,
    kind_of,
    least_value,
    ranks_of,
    value,
)

_RANK, _SUIT = np.array([(card.rank, card.suit) for card in PACK]).T
_HIGH, _LOW = np.maximum.outer(_RANK, _RANK), np.minimum.outer(_RANK, _RANK)
STARTS: Ints = np.where(np.equal.outer(_SUIT, _SUIT), _HIGH * 13 + _LOW, _LOW * 13 + _HIGH)
"""Which of the 169 starting hands any two cards are."""
_EVERY_TWO = BITS.take(np.triu_indices(len(PACK), 1)).sum(0)
_LEVELS = np.array([8, 16, 24, 31, 38, 44, 50, 56, 62, 68, 73, 78, 82, 86, 89, 92, 94.5, 97, 99])
"""Per cent of all hands beaten, at which each level of strength begins."""
_TEXTURES, _DRAWS = 3, 5
_MADE = (len(_LEVELS) + 1) * _TEXTURES
HOLDEM_BUCKETS = (169, _MADE * _DRAWS, _MADE * _DRAWS, _MADE)
"""How many there are on each street."""


def holdem_buckets(hands: Ints, board: Ints) -> Ints:
    """Hands (n, 2) by their strength on this board, its texture, and what they draw to."""
    if not len(board):
        return np.asarray(STARTS[hands[:, 0], hands[:, 1]])
    shared = masks(board)
    field = np.sort(values(_EVERY_TWO[_EVERY_TWO & shared == 0] | shared))
    held = masks(hands) | shared
    hand_value = values(held)
    below, up_to = field.searchsorted(hand_value), field.searchsorted(hand_value, "right")
    beaten = (below + up_to) * 50 / len(field)
    on_board = suits(shared)
    ranks = np.bitwise_or.reduce(on_board)
    wet = SIZE.take(on_board).max() > 2 or straight_outs()[ranks]
    dry_texture = 2 if SIZE[ranks] < len(board) else 0  # Paired, or not.
    made = _LEVELS.searchsorted(beaten) * _TEXTURES + (1 if wet else dry_texture)
    if len(board) == 5:
        return np.asarray(made)
    by_suit = suits(held)
    flush = ((SIZE.take(by_suit) == 4) & (by_suit != on_board)).any(1)
    outs = straight_outs().take(np.bitwise_or.reduce(by_suit, 1)) & ~straight_outs()[ranks]
    straight = np.minimum(SIZE.take(outs), 2) * (hand_value >> 20 < Kind.STRAIGHT)
    return np.asarray(made + _MADE * np.where(flush, 3 + (straight > 0), straight))


@cache
def straight_outs() -> Ints:
    """For each set of ranks, the set of those that would make a straight of it."""
    held, outs = np.arange(1 << 13), np.zeros(1 << 13, np.int64)
    for run in [0b1000000001111, *(31 << low for low in range(9))]:
        missing = run & ~held
        outs |= np.where(SIZE.take(missing) == 1, missing, 0)
    return outs


GRADES = (
    *[least_value(Kind.RUNT, lead) for lead in (0, 11, 12, 13, HIGH_ACE)],
    *[least_value(Kind.RUNT, HIGH_ACE) | second << 12 for second in (12, 13)],
    *[least_value(Kind.PAIR, lead) for lead in range(2, HIGH_ACE + 1)],
    *[least_value(Kind.TWO_PAIR, lead) for lead in (3, 7, 9, 10, 11, 12, 13, HIGH_ACE)],
    *[least_value(Kind.THREE_OF_A_KIND, lead) for lead in (2, 5, 8, 11, 13)],
    *[least_value(Kind.STRAIGHT, lead) for lead in (5, 10)],
    *[least_value(Kind.FLUSH, lead) for lead in (7, HIGH_ACE)],
    *[least_value(Kind.FULL_HOUSE, lead) for lead in (2, 10)],
    least_value(Kind.FOUR_OF_A_KIND, 2),
)
"""The value at which each grade of hand after a draw begins."""
THROWS = 5
"""A strategy throws from none to four cards."""
SEEN_THROWS = 4
"""The others do not tell a throw of four from one of three."""


def grade(hand_value: int) -> int:
    return bisect_right(GRADES, hand_value) - 1


def holding(cards: Cards) -> str:
    """What five cards are before the draw, such as `PAIR 12` or `RUNT BABY_FLUSH`."""
    hand_value, draw = value(cards), best_draw(cards)
    kind, (lead, second, *_) = kind_of(hand_value), ranks_of(hand_value)
    if kind >= Kind.STRAIGHT:
        return min(kind, Kind.FULL_HOUSE).name
    if kind is Kind.PAIR and draw:
        flush = draw[0] is not Draw.OUTSIDE_STRAIGHT
        return f"PAIR {lead if lead > 10 else 'LOW'} {'FLUSH' if flush else 'STRAIGHT'}"
    if kind is not Kind.RUNT:
        return f"{kind.name} {lead}"
    if draw and (draw[0] is not Draw.INSIDE_STRAIGHT or lead < 13):
        return f"RUNT {draw[0].name}{' ACE' if lead == HIGH_ACE else ''}"
    return f"RUNT {max(lead, 11)}{' HIGH' if second > 11 else ''}"


def throws(cards: Cards) -> list[Cards]:
    """The best way to throw each number of cards, from none to four."""
    ordered, draw = arranged(cards), best_draw(cards)
    found = [ordered[5 - count :] for count in range(THROWS)]
    if draw:
        found[1] = tuple([card for card in cards if card not in draw[1]])
    return found


def with_draw(bucket: int, drew: int | None) -> int:
    """A holding's number, a grade or a bucket, divided further by how many cards a player drew."""
    return bucket * SEEN_THROWS + min(drew or 0, SEEN_THROWS - 1)
