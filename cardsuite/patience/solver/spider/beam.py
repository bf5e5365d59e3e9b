"""Beam search for a win: move by move, only the few best states are taken further.

It goes through the stock a row at a time. For each row, one phase puts the columns in order and
makes gaps, and a second fills the gaps to suit the cards to come. A phase ends when it has stopped
gaining, and the next starts from the best of all its states.

It leaves moves out and knows states by their hashes, so its failure proves nothing.
"""

from collections.abc import Generator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardsuite.patience.solver.compiling import compiled, entry_point, inlined
from cardsuite.patience.solver.spider.costs import COST_BITS, HASHES, WORST, Costs, rating_of
from cardsuite.patience.solver.spider.states import (
    ACE,
    DEAL_ROW,
    FACE,
    KING,
    NO_STEP,
    RANK,
    Game,
    can_deal_row,
    card_below,
    is_won,
    list_steps,
    next_card,
    start_of,
    take_step,
)
from cardsuite.patience.solver.tree import Bytes, Numbers, read

_PAUSE = 4000
_PAUSED, _PHASE_OVER = -1, -2
_LAYERS, _OFFERS_EACH = 512, 96
"""Room for so many layers, and for offers from each state of a layer."""
_REPEAT_COST = 70
"""What a state costs more for each in its layer that has the same misfits.

Without it, the beam fills up with ways of arranging the same few runs.
"""
_LAYER, _COUNT, _OFFERS, _CHEAPEST, _DEAREST, _BEST, _STALLED, _RANDOM, _TRIED = range(9)
_PARENT, _STEP, _MISFITS, _CHARGED, _BEHIND = range(5)


class Phase(NamedTuple):
    """One part of the search."""

    costs: Costs
    opening: int
    """The step that leads into it from the states of the phase before."""
    fills: bool
    """Whether it is the one that fills the gaps."""
    patience: int
    """How many layers in a row may fail to gain."""


class _Beam(NamedTuple):
    """The states kept, by number and layer after layer, and the offers for the next layer."""

    width: int
    states: Bytes
    words: Numbers
    """The same memory as `states`, eight bytes at a time."""
    links: Numbers
    """Each state's parent, and the step from there."""
    hashes: Numbers
    offers: Numbers
    """Steps that are costed but not yet taken. Number 0 stands for none."""
    first: Numbers
    """By cost, the newest offer."""
    repeats: NDArray[np.int16]
    """By the hash of their misfits, how many states the new layer has."""
    counters: Numbers


def beam_search(
    game: Game, root: Bytes, phases: Sequence[Phase], width: int, seed: int
) -> Generator[int, None, list[int]]:
    """The steps to a win, or none. It yields the counts of states tried."""
    states = np.empty((width * _LAYERS, len(root)), np.uint8)
    states[0] = root
    beam = _Beam(
        width=width,
        states=states,
        words=states.view(np.int64),
        links=np.empty((len(states), 2), np.int64),
        hashes=np.zeros(128 << width.bit_length(), np.int64),
        offers=np.empty((width * _OFFERS_EACH + 1024, 5), np.int64),
        first=np.zeros(WORST + 1, np.int64),
        repeats=np.empty(HASHES, np.int16),
        counters=np.array([0, 1, 0, WORST, 0, 0, 0, seed, 0], np.int64),
    )
    start, counters = 0, beam.counters
    for phase in phases:
        counters[_LAYER], counters[_BEST], start = start, WORST, int(counters[_COUNT])
        while (number := _advance(game, phase, beam, start)) == _PAUSED:
            yield int(counters[_TRIED])
            counters[_TRIED] = 0
        if number != _PHASE_OVER:
            break
    yield int(counters[_TRIED])
    steps = []
    while number > 0:
        number, step = beam.links[number].tolist()
        steps.append(step)
    return [step for step in reversed(steps) if step != NO_STEP]


@entry_point
def _advance(game: Game, phase: Phase, beam: _Beam, start: int) -> int:
    """Go on with the phase whose states are numbered from `start`. A win gives its number."""
    counters = beam.counters
    while counters[_TRIED] < _PAUSE:
        number: int = counters[_LAYER]
        if number == counters[_COUNT]:
            counters[_STALLED] += 1
            has_room = number + beam.width < len(beam.states)
            goes_on = has_room and (number == start or counters[_STALLED] <= phase.patience)
            won = _keep_cheapest(game, beam, beam.width * goes_on, start)
            if won or number == counters[_COUNT]:
                return won or _PHASE_OVER
            continue
        counters[_LAYER] += 1
        counters[_TRIED] += 1
        state = beam.states[number]
        if number < start and phase.opening == DEAL_ROW:
            if not can_deal_row(game, state):
                continue
            state = beam.states[counters[_COUNT]]
            _add_child(game, beam, number, phase.opening)
        rating = rating_of(game, phase.costs, state)
        if number < start:
            _offer(beam, number, phase.opening, rating)
            continue
        if rating & WORST < counters[_BEST]:
            counters[_BEST], counters[_STALLED] = rating & WORST, -1
        _offer_moves(game, phase, beam, number, rating)
    return _PAUSED


@inlined
def _offer_moves(game: Game, phase: Phase, beam: _Beam, number: int, rating: int) -> None:
    state, lying, waiting = beam.states[number], phase.costs.lying, phase.costs.waiting
    count, tops, first_gap = list_steps(game, state), game.tops, 0
    while first_gap < game.columns and tops[first_gap]:
        first_gap += 1
    for step in game.steps[:count]:
        source, target = step & 15, step >> 4 & 15
        place = start_of(state, source + 1) - (step >> 8)
        card, below = read(state, place), card_below(state, source, place)
        top, onto = tops[source], tops[target]
        splits, head = below == card + 1, _run_head(state, target) if onto == card + 1 else 0
        if onto:
            # A run in suit is split only to make a longer one.
            if splits and (not head or head <= _run_head(state, source)):
                continue
        elif not phase.fills and (splits or not below or target != first_gap):
            continue
        on_source, on_target = next_card(game, state, source), next_card(game, state, target)
        change = lying[onto, card] - lying[below, card]
        change += waiting[below & FACE, on_source] - waiting[top, on_source]
        change += waiting[top, on_target] - waiting[onto, on_target]
        if head == KING and top & RANK == ACE:
            change -= phase.costs.suit
        _offer(beam, number, step, rating + change)
        beam.counters[_TRIED] += 1


@compiled
def _run_head(state: Bytes, column: int) -> int:
    """The highest rank of the run in suit on top of a column."""
    place = start_of(state, column + 1) - 1
    while card_below(state, column, place) == read(state, place) + 1:
        place -= 1
    return read(state, place) & RANK


@compiled
def _offer(beam: _Beam, parent: int, step: int, rating: int) -> None:
    """Chance adds a little to the cost, so that each seed goes its own way."""
    counters, offers = beam.counters, beam.offers
    offer = counters[_OFFERS] + 1
    if offer < len(offers):
        counters[_OFFERS] = offer
        counters[_RANDOM] = counters[_RANDOM] * 6364136223846793005 + 1442695040888963407
        offers[offer, _PARENT], offers[offer, _STEP], offers[offer, _CHARGED] = parent, step, 0
        offers[offer, _MISFITS] = rating >> COST_BITS & HASHES - 1
        _enqueue(beam, offer, (rating & WORST) + (counters[_RANDOM] >> 62 & 3))


@compiled
def _enqueue(beam: _Beam, offer: int, cost: int) -> None:
    place = min(cost, WORST)
    beam.offers[offer, _BEHIND] = beam.first[place]
    beam.first[place] = offer
    beam.counters[_CHEAPEST] = min(beam.counters[_CHEAPEST], place)
    beam.counters[_DEAREST] = max(beam.counters[_DEAREST], place)


@inlined
def _keep_cheapest(game: Game, beam: _Beam, most: int, salt: int) -> int:
    """Make a layer of the cheapest offers that lead to new states. A win gives its number."""
    counters, offers, repeats = beam.counters, beam.offers, beam.repeats
    for misfits in range(HASHES):
        repeats[misfits] = 0
    cost, full = counters[_CHEAPEST], counters[_COUNT] + most
    while cost <= counters[_DEAREST] and counters[_COUNT] < full:
        offer, number = beam.first[cost], counters[_COUNT]
        if not offer:
            cost += 1
            continue
        beam.first[cost] = offers[offer, _BEHIND]
        misfits = offers[offer, _MISFITS]
        charge = (repeats[misfits] - offers[offer, _CHARGED]) * _REPEAT_COST
        if charge:
            offers[offer, _CHARGED] = repeats[misfits]
            _enqueue(beam, offer, cost + charge)
            continue
        _add_child(game, beam, offers[offer, _PARENT], offers[offer, _STEP])
        if is_won(game, beam.states[number]):
            return int(number)
        if _is_new(beam, number, salt):
            repeats[misfits] += 1
            counters[_COUNT] += 1
    for left in range(cost, counters[_DEAREST] + 1):
        beam.first[left] = 0
    counters[_OFFERS], counters[_CHEAPEST], counters[_DEAREST] = 0, WORST, 0
    return 0


@compiled
def _add_child(game: Game, beam: _Beam, parent: int, step: int) -> None:
    """Write a state after the last that is kept."""
    child = beam.counters[_COUNT]
    beam.links[child, _PARENT], beam.links[child, _STEP] = parent, step
    for word in range(beam.words.shape[1]):
        beam.words[child, word] = beam.words[parent, word]
    if step != NO_STEP:
        take_step(game, beam.states[parent], beam.states[child], step)


@inlined
def _is_new(beam: _Beam, number: int, salt: int) -> bool:
    """Whether a state is not remembered under this salt. From now on it is."""
    mixed = salt << 40
    for word in beam.words[number]:
        mixed = (mixed ^ word) * 0x2545F4914F6CDD1D
        mixed ^= mixed >> 32 & 0xFFFFFFFF
    place = mixed & len(beam.hashes) - 1
    is_new: bool = beam.hashes[place] != mixed
    beam.hashes[place] = mixed
    return is_new
