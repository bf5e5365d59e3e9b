"""Reading a layout: its sets of cards, and the room for loose ones."""

from typing import NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from cardsuite.patience.solver.compiling import compiled
from cardsuite.patience.solver.encoding import (
    FACE_DOWN,
    FOUNDATION,
    GROUND,
    LANDING,
    LOOSE,
    TALON,
    Bytes,
    Laws,
)

ALL_CARDS = (1 << 52) - 1


class Survey(NamedTuple):
    tops: int
    """The top card of each column, loose cards apart."""
    loose: int
    home: int
    talon: int
    gaps: int
    """How many columns are empty, loose cards apart."""


@compiled
def lowest(cards: int) -> int:
    card: int = trailing_zeros(cards)  # type: ignore[call-arg, no-untyped-call, unused-ignore]
    return card


@compiled
def read(row: Bytes, index: int) -> int:
    """A byte as a signed number, since Numba mixes signed and unsigned ones into floats."""
    return np.int64(row[index])  # type: ignore[return-value]


@compiled
def survey(laws: Laws, layout: Bytes) -> Survey:
    covered = loose = home = talon = 0
    gaps = laws.columns
    for card in range(52):
        seat = read(layout, card)
        covered |= 1 << (seat & (FACE_DOWN - 1))
        loose |= (seat == LOOSE) << card
        home |= (seat == FOUNDATION) << card
        talon |= (seat == TALON) << card
        gaps -= (seat == GROUND) | (seat == LANDING)
    return Survey(ALL_CARDS & ~(covered | loose | home | talon), loose, home, talon, gaps)


@compiled
def due_home(home: int) -> int:
    """The next card of each foundation."""
    return (home << 4 | 15) & ~home & ALL_CARDS


@compiled
def gaps_for_rank(laws: Laws, card: int, loose: int, seats: int) -> int:
    """How many gaps the loose cards of this card's rank need."""
    shift = card & ~3
    needed = laws.gaps_needed[card >> 2, loose >> shift & 15, seats >> (shift + 4) & 15]
    return np.int64(needed)  # type: ignore[return-value]


@compiled
def gaps_for_all(laws: Laws, loose: int, seats: int) -> int:
    """How many gaps the loose cards need, given that they can all be seated."""
    needed = 0
    for card in range(laws.lowest_in_gap, 52, 4):
        needed += gaps_for_rank(laws, card, loose, seats)
    return needed


@compiled
def can_seat(laws: Laws, card: int, loose: int, seats: int, spare_gaps: int) -> bool:
    """Whether there is room for one more loose card."""
    before = gaps_for_rank(laws, card, loose, seats)
    return gaps_for_rank(laws, card, loose | 1 << card, seats) - before <= spare_gaps


@compiled
def can_bare(laws: Laws, card: int, loose: int, seats: int, spare_gaps: int) -> bool:
    """Whether the loose cards can all keep off this one."""
    if card < 4:
        return True
    before = gaps_for_rank(laws, card - 4, loose, seats)
    return gaps_for_rank(laws, card - 4, loose, seats & ~(1 << card)) - before <= spare_gaps


@compiled
def lifts_with(laws: Laws, card: int, seat: int) -> bool:
    """Whether a card lies on a face-up one that can carry it."""
    return seat < GROUND and laws.carriers[card] >> seat & 1 != 0


@compiled
def comes_loose(laws: Laws, card: int, seat: int) -> bool:
    """Whether a bare card is loose where it lies, since it could have been put there."""
    fills_gap = seat == GROUND and card >= laws.lowest_in_gap
    return laws.loosens and (fills_gap or lifts_with(laws, card, seat))


@compiled
def list_talon(laws: Laws, talon: int, listed: Bytes) -> int:
    """List the cards left in the waste and the stock, and count them."""
    count = 0
    for index in range(len(laws.talon)):
        listed[count] = laws.talon[index]
        count += talon >> read(laws.talon, index) & 1
    return count
