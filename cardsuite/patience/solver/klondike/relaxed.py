"""An easier game, with so few states that it is soon searched. What is lost even there is lost.

The top runs are loose, whatever the rules for lifting, and a step takes a column's top card in
among them. Unlike in the deadlock test, each then takes up room, and only a run that really lifts
may lie on it as it goes. All else is made easy:

- A loose card, or one of the talon, goes home as soon as it is due.
- A card at home or in the talon takes up no room, and is a seat while there would be room for it.
- A card that the stock will turn onto a column covers nothing, and is always a seat.

So any real line has its like here, and the columns' top cards tell the whole state.
"""

from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.card_bits import ALL_CARDS, ONE_SUIT, due_home, inverse
from cardsuite.patience.solver.compiling import compiled, lowest_bit
from cardsuite.patience.solver.klondike.compiled_rules import (
    FACE_DOWN,
    GROUND,
    LANDING,
    CompiledRules,
    compile_rules,
)
from cardsuite.patience.solver.klondike.states import (
    CardSets,
    can_bare,
    can_seat,
    comes_loose,
    gaps_for_rank,
)
from cardsuite.patience.solver.klondike.steps import is_safe
from cardsuite.patience.solver.tree import Bytes, Numbers, read

_MOST_TRIED = 8000
_PLACES = 4096
_MOST_WAITING = 52 * 53 // 2
"""Each step leaves one card fewer to be a top."""


class RelaxedGame(NamedTuple):
    """The rules, and room to search in."""

    rules: CompiledRules
    carried: Numbers
    """For each card, those that lift with it by the real rules."""
    waiting: Numbers
    """A stack of states: their tops, loose cards, cards at home and gaps."""
    met: Numbers
    """A hash table of tops, each with the number of the search that met them. It may forget."""
    searches: Numbers


def relaxed_game(rules: Rules) -> RelaxedGame:
    waiting, met = np.empty((_MOST_WAITING, 4), np.int64), np.zeros((_PLACES, 2), np.int64)
    easier, carried = compile_rules(rules, relaxed=True), inverse(compile_rules(rules).carriers)
    return RelaxedGame(easier, carried, waiting, met, np.zeros(1, np.int64))


@compiled
def is_lost(game: RelaxedGame, state: Bytes, sets: CardSets) -> tuple[bool, int]:
    """Whether a short depth-first search proves the state lost, and how many states it tried."""
    rules, waiting = game.rules, game.waiting
    game.searches[0] += 1
    count, tried = _push(waiting, 0, sets.tops, sets.loose, sets.home, sets.gaps), 0
    while count:
        count -= 1
        home = waiting[count, 2]
        tops, loose, gaps = _loosened(rules, state, waiting[count])
        if not tops or tried == _MOST_TRIED:
            return False, tried
        if not _is_new(game, tops):
            continue
        tried += 1
        while due_home(home) & (loose | sets.talon):
            home |= due_home(home) & (loose | sets.talon)
        loose &= ~home
        seats, spare_gaps = _seats(rules, tops, loose, home, sets.talon, gaps)
        cards, due, first = tops if spare_gaps >= 0 else 0, due_home(home), count
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            goes_home = due >> card & 1 and can_bare(rules, card, loose, seats, spare_gaps)
            if goes_home and is_safe(rules, card, home):
                count, cards = first, 0
            if goes_home or _can_move(game, card, loose, seats, spare_gaps):
                bared = 1 << (read(state, card) & (FACE_DOWN - 1)) & ALL_CARDS
                left = tops ^ 1 << card | bared
                count = _push(waiting, count, left, loose | 1 << card, home, gaps + (not bared))
    return True, tried


@compiled
def _can_move(game: RelaxedGame, card: int, loose: int, seats: int, spare_gaps: int) -> bool:
    """Whether there is room for a top card, while the loose cards keep off the end of its run."""
    rules = game.rules
    spare_gaps += gaps_for_rank(rules, card, loose, seats)
    spare_gaps -= gaps_for_rank(rules, card, loose | 1 << card, seats)
    ends, untried = (spare_gaps >= 0) << card, loose
    while ends:
        end = lowest_bit(ends)
        if can_bare(rules, end, loose, seats, spare_gaps):
            return True
        ends = ends ^ 1 << end | game.carried[end] & untried
        untried &= ~ends
    return False


@compiled
def _loosened(rules: CompiledRules, state: Bytes, entry: Numbers) -> tuple[int, int, int]:
    """The tops, the loose cards and the gaps, once all that are loose where they lie are so."""
    tops, loose, gaps = entry[0], entry[1], entry[3]
    cards = tops
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        seat = GROUND if state[card] == LANDING else read(state, card)
        if comes_loose(rules, card, seat):
            bared = 1 << seat & ALL_CARDS
            tops, cards = tops ^ 1 << card | bared, cards | bared
            loose, gaps = loose | 1 << card, gaps + (not bared)
    return tops, loose, gaps


@compiled
def _seats(
    rules: CompiledRules, tops: int, loose: int, home: int, talon: int, gaps: int
) -> tuple[int, int]:
    """All that loose cards may lie on, and the gaps left over, which are negative if too few."""
    seats, spare_gaps = tops | loose | (0 if rules.has_waste else talon), gaps
    offered = home | talon
    for rank in range(48, -4, -4):
        spare_gaps -= gaps_for_rank(rules, rank, loose, seats)
        # None need go into a gap that takes any card: what would lie on it can go there itself.
        gap = 1 if rules.lowest_in_gap and spare_gaps > 0 else 0
        cards = offered & 15 << rank & ~seats
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            if can_seat(rules, card, loose, seats, gap):
                seats |= 1 << card
            elif not talon >> card & 1 and (rules.lowest_in_gap or not gaps):
                # It can only be at home, and so must all that are under it there.
                offered &= ~(ONE_SUIT << (card & 3))
    return seats, spare_gaps


@compiled
def _push(waiting: Numbers, count: int, tops: int, loose: int, home: int, gaps: int) -> int:
    waiting[count, 0], waiting[count, 1] = tops, loose
    waiting[count, 2], waiting[count, 3] = home, gaps
    return count + 1


@compiled
def _is_new(game: RelaxedGame, tops: int) -> bool:
    place = tops * 0x2545F4914F6CDD1D >> 52 & (_PLACES - 1)
    is_new = game.met[place, 0] != tops or game.met[place, 1] != game.searches[0]
    game.met[place, 0], game.met[place, 1] = tops, game.searches[0]
    return bool(is_new)
