"""Rules and positions as the arrays that the search works on.

A card is the number `4 * height + suit`, and a set of cards is a bit mask. A position is a layout:
one byte for each card's seat, which is the card that it lies on or one of the constants below. A
layout does not say which column is which, so positions that differ only in that are one.

Where every pair that may be built also lifts and no other does, the runs on top of the columns can
be rearranged at will: any seating of their cards can do whatever another can, by shifting runs
along an augmenting path first. Such cards are seated `LOOSE`, and only the set of them is kept.
This is not so while the stock can still land on a column and bury them.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsuite.core.cards import ACE, PACK, Card, card_of
from cardsuite.patience.rules.moves import liftable
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Gap, Suits, Turned, followers, height

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.int64]

GROUND = 52
LANDING = 53
"""The ground of the first column, while cards are still to be turned onto it."""
LOOSE = 54
TALON = 55
"""In the stock or the waste."""
FOUNDATION = 56
FACE_DOWN = 64
"""Added to the card lain on, if that is face down."""

WASTE_SIZE = 52
PASSES_LEFT = 53
LAYOUT_SIZE = 56

ENDLESS = 60
"""Passes left that cannot run out, as no card of the talon takes more than one to reach."""
NO_SEAT = 64
"""More gaps than there can be."""


class Laws(NamedTuple):
    """What stays the same throughout a search."""

    parents: Numbers
    """For each card, those it may be put on."""
    carriers: Numbers
    """For each card, those that lift with it lying on them."""
    dependants: Numbers
    """For each card, those that could need to lie on it, directly or not."""
    gaps_needed: Bytes
    """By height, the suits to be seated and the suits free one higher: how many need a gap."""
    talon: Bytes
    """The waste from the bottom, then the stock from the top."""
    columns: int
    turn: int
    lowest_in_gap: int
    has_waste: bool
    loosens: bool
    hasty: bool = False
    """Leave out steps that seldom help. Such a search can find a win but not prove a loss."""


def number_of(card: Card, base: int) -> int:
    return 4 * height(card, base) + card.suit


def card_numbered(number: int, base: int) -> Card:
    return card_of(base + number // 4, number % 4)


def lands_on_column(position: Position) -> bool:
    return position.rules.turned is Turned.FIRST_COLUMN and bool(position.stock)


def loosens(position: Position) -> bool:
    return position.rules.run is position.rules.build and not lands_on_column(position)


def laws_of(position: Position) -> Laws:
    rules = position.rules
    talon = [number_of(card, position.base) for card in position.waste + position.stock[::-1]]
    return Laws(
        _parents(rules.build),
        _parents(rules.run),
        _dependants(rules.build, rules.run if lands_on_column(position) else rules.build),
        _gaps_needed(rules.build, rules.gap),
        np.array(talon, np.uint8),
        len(position.columns),
        rules.turn,
        0 if rules.gap is Gap.ANY else 48,
        rules.turned is Turned.WASTE,
        loosens(position),
    )


def loose_cards(position: Position, number: int) -> tuple[Card, ...]:
    """Those of a column's top run that could be put back where they lie."""
    run = liftable(position, position.column_piles[number])
    fills_gap = run and (position.rules.gap is Gap.ANY or height(run[0], position.base) == 12)
    return run if fills_gap and run == position.columns[number] else run[1:]


def layout_of(position: Position) -> Bytes:
    layout = np.zeros(LAYOUT_SIZE, np.uint8)
    layout[:52] = FOUNDATION
    for card in position.stock + position.waste:
        layout[number_of(card, position.base)] = TALON
    for number, column in enumerate(position.columns):
        loose = loose_cards(position, number) if loosens(position) else ()
        seat = LANDING if number == 0 and lands_on_column(position) else GROUND
        for row, card in enumerate(column):
            layout[number_of(card, position.base)] = LOOSE if card in loose else seat
            seat = number_of(card, position.base) + FACE_DOWN * (row < position.hidden[number])
    layout[WASTE_SIZE] = len(position.waste)
    passes = position.passes_left
    layout[PASSES_LEFT] = ENDLESS if passes is None else min(passes, ENDLESS)
    return layout


@cache
def _parents(suits: Suits) -> Numbers:
    parents = np.zeros(52, np.int64)
    for upper in PACK:
        for lower in followers(suits, ACE)[upper]:
            parents[number_of(lower, ACE)] |= 1 << number_of(upper, ACE)
    return parents


@cache
def _dependants(build: Suits, run: Suits) -> Numbers:
    """A card of the base rank depends on none, since it can always go home instead."""
    bearers = _parents(build) | _parents(run)
    dependants = np.zeros(52, np.int64)
    for card in range(8, 52):
        for lower in range(card):
            if int(bearers[lower]) >> card & 1:
                dependants[card] |= dependants[lower] | 1 << lower
    return dependants


@cache
def _gaps_needed(build: Suits, gap: Gap) -> Bytes:
    parents = [int(mask) >> 4 for mask in _parents(build)[:4]]
    seatings = [
        [(1 << suit, 1 << on) for suit, on in enumerate(order) if parents[suit] >> on & 1]
        for order in permutations(range(4))
    ]
    needed = np.zeros((13, 16, 16), np.uint8)
    for lower, upper in np.ndindex(16, 16):
        seated = max(sum(1 for a, b in pairs if a & lower and b & upper) for pairs in seatings)
        needed[:, lower, upper] = lower.bit_count() - seated
    if gap is Gap.KING:
        needed[:12][needed[:12] > 0] = NO_SEAT
    return needed
