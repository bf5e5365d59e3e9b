"""A position as the search holds it, and the moves that its steps stand for.

A state is one byte for each card's seat, then the waste's size and the passes left. It does not say
which column is which, so positions that differ only in that are one.

Where every pair that may be built also lifts and no other does, the runs on top of the columns can
be rearranged at will: any seating of their cards can do whatever another can, by shifting runs
along an augmenting path first. Such cards are seated `LOOSE`, and only the set of them is kept.
This is not so while the stock can still land on a column and bury them.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.moves import (
    DRAW,
    Line,
    Move,
    after,
    goes_home,
    legal_moves,
    liftable,
    play,
)
from cardsuite.patience.rules.position import Cards, Position
from cardsuite.patience.solver.card_bits import ALL_CARDS, card_numbered, number_of
from cardsuite.patience.solver.compiling import compiled, count_bits, equal_bytes, lowest_bit
from cardsuite.patience.solver.klondike.compiled_rules import (
    FACE_DOWN,
    FOUNDATION,
    GROUND,
    LANDING,
    LOOSE,
    TALON,
    CompiledRules,
    compile_rules,
    fills_gap,
    lifts_with,
    passes_left,
)
from cardsuite.patience.solver.tree import Bytes, read

WASTE_SIZE = 52
PASSES_LEFT = 53
STATE_SIZE = 56


def lands_on_column(position: Position) -> bool:
    return position.rules.waste is None and bool(position.stock)


def loose_cards(position: Position, column: int) -> Cards:
    """Those of a column's top run that could be put back where they lie."""
    run = liftable(position, column)
    starters = position.rules.accepted(column, None, position.base)
    return run if run == position.piles[column] and run and run[0] in starters else run[1:]


def encode(position: Position) -> tuple[CompiledRules, Bytes]:
    """The rules for a search from this position, and its first state."""
    base, lands = position.base, lands_on_column(position)
    talon = [number_of(card, base) for card in position.waste + position.stock[::-1]]
    rules = compile_rules(position.rules, lands)._replace(talon=np.array(talon, np.uint8))
    state = np.zeros(STATE_SIZE, np.uint8)
    state[:52] = FOUNDATION
    state[talon] = TALON
    for column in position.rules.columns:
        loose = loose_cards(position, column) if rules.loosens else ()
        seat = LANDING if lands and column == position.rules.landing else GROUND
        for row, card in enumerate(position.piles[column]):
            state[number_of(card, base)] = LOOSE if card in loose else seat
            seat = number_of(card, base) + (FACE_DOWN if row < position.hidden[column] else 0)
    state[WASTE_SIZE], state[PASSES_LEFT] = len(position.waste), passes_left(position)
    return rules, state


def line_of(position: Position, steps: Iterable[tuple[int, int]]) -> Line:
    """The moves that the steps stand for, each checked by the rules, which must end in a win."""
    line: list[Move] = []
    for number, seat in steps:
        for move in moves_for_step(position, number, seat):
            line.append(move)
            position = play(position, move)
    if not position.won:
        raise AssertionError("the solver's line does not win")
    return tuple(line)


def moves_for_step(position: Position, number: int, seat: int) -> Line:
    """The draws that show the card, the shifts that make room for it, and its move."""
    if seat == TALON:
        return (DRAW,)
    card, draws = card_numbered(number, position.base), []
    while card in position.stock or card in position.waste[:-1]:
        draws.append(DRAW)
        position = play(position, DRAW)
    for reached, shifts in _rearrangements(position):
        for move in legal_moves(reached):
            if move.card is card:
                given = _seat_on(reached, move.target)
                if given == seat or (seat == LOOSE and given != FOUNDATION):
                    return (*draws, *shifts, move)
    raise AssertionError("the solver took a step that the rules do not allow")


def _seat_on(position: Position, pile: int) -> int:
    if pile in position.rules.foundations:
        return FOUNDATION
    if top := position.top(pile):
        return number_of(top, position.base)
    return LANDING if pile == position.rules.landing and lands_on_column(position) else GROUND


def _rearrangements(start: Position) -> Iterator[tuple[Position, Line]]:
    """Each position that shifting loose cards leads to, with the shifts, the fewest first."""
    found: list[tuple[Position, Line]] = [(start, ())]
    yield start, ()
    met = {start.canonical_key()}
    for position, shifts in found:
        loose = {card for pile in start.rules.columns for card in loose_cards(position, pile)}
        for move in legal_moves(position):
            if move.card in loose and not goes_home(position, move):
                reached = after(position, move)
                if reached.canonical_key() not in met:
                    met.add(reached.canonical_key())
                    found.append((reached, (*shifts, move)))
                    yield found[-1]


class CardSets(NamedTuple):
    """Where the cards of a state are."""

    tops: int
    """The top card of each column, loose cards apart."""
    loose: int
    home: int
    talon: int
    gaps: int
    """How many columns are empty, loose cards apart."""
    spare_gaps: int
    """How many of those the loose cards leave empty."""


@compiled
def _seated(state: Bytes, seat: int) -> int:
    cards = 0
    for start in (0, 16, 32, 36):
        cards |= equal_bytes(state, start, seat) << start
    return cards


@compiled
def card_sets(rules: CompiledRules, state: Bytes) -> CardSets:
    loose, home = _seated(state, LOOSE), _seated(state, FOUNDATION)
    talon = _seated(state, TALON)
    gaps = rules.columns - count_bits(_seated(state, GROUND) | _seated(state, LANDING))
    tops = fixed = ALL_CARDS & ~(loose | home | talon)
    while fixed:
        tops &= ~(1 << (read(state, lowest_bit(fixed)) & (FACE_DOWN - 1)))
        fixed &= fixed - 1
    return CardSets(tops, loose, home, talon, gaps, gaps - gaps_for_all(rules, loose, tops | loose))


@compiled
def gaps_for_rank(rules: CompiledRules, card: int, loose: int, seats: int) -> int:
    """How many gaps the loose cards of this card's rank need."""
    shift = card & ~3
    needed = rules.gaps_needed[card >> 2, loose >> shift & 15, seats >> (shift + 4) & 15]
    return np.int64(needed)  # type: ignore[return-value]


@compiled
def gaps_for_all(rules: CompiledRules, loose: int, seats: int) -> int:
    """How many gaps the loose cards need, given that they can all be seated."""
    needed = 0
    for card in range(rules.lowest_in_gap, 52, 4):
        needed += gaps_for_rank(rules, card, loose, seats)
    return needed


@compiled
def can_seat(rules: CompiledRules, card: int, loose: int, seats: int, spare_gaps: int) -> bool:
    """Whether there is room for one more loose card."""
    before = gaps_for_rank(rules, card, loose, seats)
    return gaps_for_rank(rules, card, loose | 1 << card, seats) - before <= spare_gaps


@compiled
def can_bare(rules: CompiledRules, card: int, loose: int, seats: int, spare_gaps: int) -> bool:
    """Whether the loose cards can all keep off this one."""
    if card < 4:
        return True
    before = gaps_for_rank(rules, card - 4, loose, seats)
    return gaps_for_rank(rules, card - 4, loose, seats & ~(1 << card)) - before <= spare_gaps


@compiled
def comes_loose(rules: CompiledRules, card: int, seat: int) -> bool:
    """Whether a bare card is loose where it lies, since it could have been put there."""
    in_gap = seat == GROUND and fills_gap(rules, card)
    return rules.loosens and (in_gap or lifts_with(rules, card, seat))


@compiled
def list_talon(rules: CompiledRules, talon: int, listed: Bytes) -> int:
    """List the cards left in the waste and the stock, and count them."""
    count = 0
    for index in range(len(rules.talon)):
        listed[count] = rules.talon[index]
        count += talon >> read(rules.talon, index) & 1
    return count
