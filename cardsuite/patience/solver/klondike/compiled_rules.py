"""The rules as compiled code reads them, for the search and the fair player alike.

Cards are numbered as in `card_bits`. A card's seat is the card that it lies on, or one of the
constants below. A state is a row of bytes that starts with each card's seat, and a move is
`card | seat << 8`.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from cardsuite.core.cards import ACE, PACK
from cardsuite.patience.rules.piles import HIGHEST, Gap, Suits, followers
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.card_bits import ONE_SUIT, number_of
from cardsuite.patience.solver.compiling import compiled, lowest_bit
from cardsuite.patience.solver.klondike import plays
from cardsuite.patience.solver.tree import Bytes, Numbers, read

GROUND = 52
LANDING = 53
"""The ground of the first column, while cards are still to be turned onto it."""
LOOSE = 54
"""Somewhere in the runs on top of the columns, as `states` explains."""
TALON = 55
"""In the stock or the waste."""
FOUNDATION = 56
FACE_DOWN = 64
"""Added to the card lain on, if that is face down."""

ENDLESS = 60
"""Passes left that cannot run out, as no card of the talon takes more than one to reach."""
_NO_SEAT = 64
"""More gaps than there can be."""


class CompiledRules(NamedTuple):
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
    """The waste from the bottom, then the stock from the top. The fair player's is empty."""
    columns: int
    turn: int
    lowest_in_gap: int
    has_waste: bool
    loosens: bool
    """Whether states keep only the set of the cards in the top runs."""
    hasty: bool = False
    """Leave out steps that seldom help. Such a search can find a win but not prove a loss."""


def compile_rules(
    rules: Rules, lands_on_column: bool = False, relaxed: bool = False
) -> CompiledRules:
    """`lands_on_column` says that the stock has still to turn cards onto the first column.

    `relaxed` rules let a card be both built on and lifted with any that it could be either.
    """
    if not plays(rules):
        raise ValueError("the solver cannot play by these rules")
    column = rules.piles[rules.columns[0]]
    build, run, gap = column.accepts.build, column.run, column.accepts.gap
    if relaxed:
        build = run = Suits.ANY if (_parents(run) & ~_parents(build)).any() else build
    return CompiledRules(
        parents=_parents(build),
        carriers=_parents(run),
        dependants=_dependants(build, run),
        gaps_needed=_gaps_needed(build, gap),
        talon=np.zeros(0, np.uint8),
        columns=len(rules.columns),
        turn=rules.turn,
        lowest_in_gap=0 if gap is Gap.ANY else 4 * HIGHEST,
        has_waste=rules.waste is not None,
        loosens=run is build and not lands_on_column,
    )


def passes_left(position: Position) -> int:
    return ENDLESS if position.passes_left is None else min(position.passes_left, ENDLESS)


@compiled
def builds_on(rules: CompiledRules, card: int, seat: int) -> bool:
    """Whether a card may be put on a face-up one."""
    return seat < GROUND and rules.parents[card] >> seat & 1 != 0


@compiled
def building_on(rules: CompiledRules, seats: int) -> int:
    """The cards that may be put on one of these."""
    cards = 0
    for suit in range(4):
        parents = seats >> 4 & (rules.parents[suit] >> 4) * ONE_SUIT
        parents |= parents >> 1
        cards |= ((parents | parents >> 2) & ONE_SUIT) << suit
    return cards


@compiled
def fills_gap(rules: CompiledRules, card: int) -> bool:
    return card >= rules.lowest_in_gap


@compiled
def lifts_with(rules: CompiledRules, card: int, seat: int) -> bool:
    """Whether a card lies on a face-up one that can carry it."""
    return seat < GROUND and rules.carriers[card] >> seat & 1 != 0


@compiled
def liftable_cards(rules: CompiledRules, state: Bytes, tops: int) -> int:
    """The top cards of some columns, and all under them that lift with them."""
    cards = tops
    while tops:
        card = lowest_bit(tops)
        tops &= tops - 1
        while lifts_with(rules, card, read(state, card)):
            card = read(state, card)
            cards |= 1 << card
    return cards


@compiled
def add_moves(
    rules: CompiledRules, cards: int, free: int, tag: int, moves: Numbers, count: int
) -> int:
    """List every move of these cards to a free seat in a column, and return the new count.

    `tag` is added to each, and holds what else the caller keeps in a move.
    """
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        gaps = 1 << GROUND | 1 << LANDING if fills_gap(rules, card) else 0
        seats = free & (rules.parents[card] | gaps | 1 << LOOSE)
        while seats:
            moves[count] = card | lowest_bit(seats) << 8 | tag
            seats &= seats - 1
            count += 1
    return count


@compiled
def move_card(state: Bytes, card: int, seat: int) -> int:
    """Give a card, with all that lies on it, another seat. Returns the seat that it leaves."""
    left = read(state, card) & (FACE_DOWN - 1)
    state[card] = seat
    return left


@compiled
def passes_after_turnover(passes: int) -> int:
    return passes if passes == ENDLESS else passes - 1


@cache
def _parents(suits: Suits) -> Numbers:
    parents = np.zeros(52, np.int64)
    for upper in PACK:
        for lower in followers(upper, ACE, suits):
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
        needed[:12][needed[:12] > 0] = _NO_SEAT
    return needed
