"""The steps that the search takes, and why no others are needed.

A step puts a card home, or a run on another card or in a gap. First it moves to cells whatever
covers either end. Afterwards the safe cards go home. Three rules leave out other moves:

- A move to a cell is no step of its own. It can always wait until its column is next used, as that
  only leaves a cell empty for longer.
- A card takes with it all the run that lies on it. If it could go alone, with the others in cells,
  then there is room for the run, and the others can still go to the cells afterwards.
- A safe card does nothing but go home, as soon as it is free. `_safe` gives the reason.
"""

from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.rulebook import MOST_COLUMNS
from cardsuite.patience.solver.card_bits import ALL_CARDS, due_home
from cardsuite.patience.solver.compiling import compiled, count_bits, entry_point, lowest_bit
from cardsuite.patience.solver.freecell.states import (
    AT_HOME,
    CELL,
    GROUND,
    HOME,
    IN_CELLS,
    ON_TOP,
    CompiledRules,
)
from cardsuite.patience.solver.freecell.weights import Weights
from cardsuite.patience.solver.tree import Bytes, Numbers, Tree, add_child, read

MOST_STEPS = 52 * (1 + 4 + MOST_COLUMNS)
"""A card can go home, on four others, or on the ground of any column."""
_MOST_MOVES = 2 * 52
"""In one step each card can go to a cell and home."""
_TOP, _ABOVE, _LENGTH, _SEATINGS = 0, 64, 128, 192


class Game(NamedTuple):
    """What the compiled search is given."""

    rules: CompiledRules
    weights: Weights
    scratch: Numbers


def new_game(rules: CompiledRules, weights: Weights) -> Game:
    return Game(rules, weights, np.empty(_SEATINGS + _MOST_MOVES, np.int64))


def seatings_of(rules: CompiledRules, state: Bytes, steps: list[int]) -> list[int]:
    """Send the safe cards of a state home and take some steps in it. `line_of` reads the result."""
    seatings = np.empty((1 + len(steps)) * _MOST_MOVES, np.int64)
    count = _retrace(rules.children, state, np.array(steps, np.int64), seatings)
    return list(seatings[:count].tolist())


@entry_point
def _retrace(children: Numbers, state: Bytes, steps: Numbers, seatings: Numbers) -> int:
    words = state.view(np.int64)
    count = _send_home(children, state, words, seatings)
    for step in steps:
        count += _take(children, state, words, step, seatings[count:])
    return count


@compiled
def _step(card: int, own_top: int, seat: int, top: int, parked: int) -> int:
    """A card goes to a seat, after so many have gone to cells from the tops of both columns."""
    return card | own_top << 6 | seat << 12 | top << 18 | parked << 24


@compiled
def moves_in(step: int) -> int:
    """The moves of a step, but for those home, which every win has."""
    return (step >> 24) + (step >> 12 & 63 != HOME)


@compiled
def _safe(children: Numbers, home: int) -> int:
    """The cards that are due home and that nothing needs to lie on.

    Each card that could lie on one is home or is safe itself, and so can go home instead.
    """
    unsafe, due = ~home, due_home(home)
    while due:
        card = lowest_bit(due)
        due &= due - 1
        if not children[card] & unsafe:
            unsafe ^= 1 << card
    return ~(unsafe | home)


@compiled
def _move(state: Bytes, words: Numbers, card: int, last: int, seat: int) -> int:
    """Move the run from `card` to `last`, which nothing covers, and give that as a seating."""
    tops = words[ON_TOP] & ~(1 << last) | 1 << read(state, card)
    words[ON_TOP] = (tops | (seat <= GROUND) << last) & ~(1 << seat) & ALL_CARDS
    words[IN_CELLS] = words[IN_CELLS] & ~(1 << card) | (seat == CELL) << card
    words[AT_HOME] |= (seat == HOME) << card
    state[card] = seat
    return card | seat << 6


@compiled
def _send_home(children: Numbers, state: Bytes, words: Numbers, seatings: Numbers) -> int:
    count = 0
    while True:
        ready = due_home(words[AT_HOME]) & (words[ON_TOP] | words[IN_CELLS])
        if ready:
            ready &= _safe(children, words[AT_HOME])
        if not ready:
            return count
        card = lowest_bit(ready)
        seatings[count] = _move(state, words, card, card, HOME)
        count += 1


@compiled
def _take(children: Numbers, state: Bytes, words: Numbers, step: int, seatings: Numbers) -> int:
    """Take a step, list its moves in `seatings`, and count them."""
    card, last, seat, top = step & 63, step >> 6 & 63, step >> 12 & 63, step >> 18 & 63
    parked = step >> 24
    for index in range(parked):
        if top != seat:
            cover, top = top, read(state, top)
        else:
            cover, last = last, read(state, last)
        seatings[index] = _move(state, words, cover, cover, CELL)
    seatings[parked] = _move(state, words, card, last, seat)
    return parked + 1 + _send_home(children, state, words, seatings[parked + 1 :])


@compiled
def _survey(game: Game, state: Bytes, tops: int, cells: int, safe: int) -> tuple[int, int]:
    """The cards whose runs so many empty cells can uncover, and the places that they can.

    For each, `scratch` gets its column's top card, how many lie above it, and its run's length.
    """
    scratch, heads, places, ground = game.scratch, 0, 0, GROUND
    has_gap = count_bits(tops) < game.rules.columns
    if has_gap:
        # Gaps are alike, so one will do, and no column need be emptied for another.
        scratch[_TOP + GROUND], scratch[_ABOVE + GROUND], places = GROUND, 0, 1 << GROUND
    while tops:
        top = card = lowest_bit(tops)
        tops &= tops - 1
        above, length = 0, 1
        while card < GROUND and above - length < cells:
            scratch[_TOP + card], scratch[_ABOVE + card] = top, above
            scratch[_LENGTH + card] = length
            heads |= 1 << card
            if safe >> card & 1:
                break
            places |= (above <= cells) << card
            seat = read(state, card)
            length = length + 1 if game.rules.parents[card] >> seat & 1 else 1
            card, above = seat, above + 1
        if card == GROUND and above <= cells and not has_gap:
            scratch[_TOP + ground], scratch[_ABOVE + ground] = top, above
            places |= 1 << ground
            ground += 1
    return heads, places


@compiled
def branch(game: Game, tree: Tree, number: int) -> None:
    rules, scratch, state, words = game.rules, game.scratch, tree.states[number], tree.words[number]
    cells = rules.cells - count_bits(words[IN_CELLS])
    gaps = rules.columns - count_bits(words[ON_TOP])
    due, safe = due_home(words[AT_HOME]), _safe(rules.children, words[AT_HOME])
    heads, places = _survey(game, state, words[ON_TOP], cells, safe)
    heads |= words[IN_CELLS]
    while heads:
        card = lowest_bit(heads)
        heads &= heads - 1
        own_top, above, length = card, 0, 1
        if read(state, card) != CELL:
            own_top, above = scratch[_TOP + card], scratch[_ABOVE + card]
            length = scratch[_LENGTH + card]
        if due >> card & 1 and above <= cells:
            _add(game, tree, number, _step(card, own_top, HOME, HOME, above))
        targets = 0 if safe >> card & 1 else rules.parents[card] & places
        while targets:
            target = lowest_bit(targets)
            targets &= targets - 1
            seat, top = min(target, GROUND), scratch[_TOP + target]
            parked = scratch[_ABOVE + target]
            if top == own_top:
                # The card itself waits in a cell while those under it follow.
                step, fits = _step(card, card, seat, top, parked), parked > above
            else:
                parked += above + 1 - length
                step = _step(card, own_top, seat, top, parked)
                spare_gaps = max(gaps - (seat == GROUND), 0) * rules.gaps_give_room
                has_room = length <= 1 + cells - parked << spare_gaps
                fits = parked <= cells and (has_room or not rules.by_room)
            if fits and seat != read(state, card):
                _add(game, tree, number, step)


@compiled
def _add(game: Game, tree: Tree, number: int, step: int) -> None:
    child, seatings = add_child(tree, number, step), game.scratch[_SEATINGS:]
    _take(game.rules.children, tree.states[child], tree.words[child], step, seatings)
