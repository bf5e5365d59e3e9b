"""A sensible, slightly random player who never uses a card before it is seen.

It plans its next few moves by a short best-first search among the cards in view.
"""

from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.moves import DRAW, Line, home_for, move_onto, play
from cardsuite.patience.rules.position import Position
from cardsuite.patience.solver.compiled_rules import (
    FACE_DOWN,
    FOUNDATION,
    GROUND,
    Bytes,
    CompiledRules,
    Numbers,
    card_numbered,
    number_of,
    passes_after_turnover,
    read,
)
from cardsuite.patience.solver.compiling import compiled, entry_point
from cardsuite.patience.solver.fair_costs import (
    DRAWING_ORDER,
    Judge,
    home_cost,
    judge_of,
    pile_cost,
)
from cardsuite.patience.solver.fair_view import (
    HIDDEN,
    HOME,
    MOST_MOVES,
    PASSES,
    STOCK,
    TOP,
    VIEW_SIZE,
    WASTE,
    copy_view,
    landing,
    list_moves,
    shift,
    view_of,
)

_SHORT_SEARCH = 40
"""How many positions are imagined while there is still a card to draw."""
_LONG_SEARCH = 400
"""How many are imagined before giving up."""
_LONGEST_GAME = 2000
_DRAW = -1
_SLOTS = 2048
_ALL_PILES = -1

# The fields of a step: the move that leads to an imagined position, and what is thought of it.
_PARENT, _CARD, _TARGET, _DEPTH, _COST, _KEY = range(6)


class SearchBuffers(NamedTuple):
    """The memory of a plan's search, by position. Position 0 is the real one."""

    views: Bytes
    steps: Numbers
    costs: Numbers
    """For each position, the cost of each pile."""
    moves: Numbers
    waiting: Numbers
    """The positions whose moves are still to be tried, each as `cost << 16 | position`."""
    slots: Numbers
    """For a key's last bits, the position that last had them."""


class FairPlayer:
    """Plays one position out, as often as asked. A seed always gives the same game."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._view = view_of(position)
        self._unseen = _unseen_cards(position)
        self._line = np.zeros((_LONGEST_GAME + _LONG_SEARCH, 2), np.int64)
        self._buffers = SearchBuffers(
            views=np.zeros((_LONG_SEARCH, VIEW_SIZE), np.uint8),
            steps=np.zeros((_LONG_SEARCH, _KEY + 1), np.int64),
            costs=np.zeros((_LONG_SEARCH, WASTE + 1), np.int64),
            moves=np.zeros((MOST_MOVES, 3), np.int64),
            waiting=np.zeros(_LONG_SEARCH, np.int64),
            slots=np.zeros(_SLOTS, np.int64),
        )

    def wins(self, seed: int) -> bool:
        self._play(seed)
        return bool(self._buffers.views[0, HOME:STOCK].sum() == 52)

    def line(self, seed: int) -> Line:
        """The moves of the game, won or lost, each checked by the rules."""
        position, line = self._position, []
        for number, target in self._line[: self._play(seed)].tolist():
            move = DRAW
            if number != _DRAW:
                card, columns = card_numbered(number, position.base), position.rules.columns
                pile = home_for(position, card) if target == FOUNDATION else columns[target]
                move = move_onto(position, card, pile)
            line.append(move)
            position = play(position, move)
        return tuple(line)

    def _play(self, seed: int) -> int:
        self._buffers.views[0] = self._view
        judge = judge_of(self._position.rules, seed)
        return _play_out(self._buffers, judge, self._unseen.copy(), self._line)


def _unseen_cards(position: Position) -> Bytes:
    """A row of face-down cards for each column, and the stock in the row of the waste."""
    unseen = np.zeros((WASTE + 1, 52), np.uint8)
    hidden = (position.piles[pile][: position.hidden[pile]] for pile in position.rules.columns)
    for row, cards in (*enumerate(hidden), (WASTE, position.stock)):
        unseen[row, : len(cards)] = [number_of(card, position.base) for card in cards]
    return unseen


@entry_point
def _play_out(buffers: SearchBuffers, judge: Judge, unseen: Bytes, line: Numbers) -> int:
    """Play until nothing is worth doing, and count the moves. `_plan` is not shown `unseen`."""
    view = buffers.views[0]
    length = 0
    idle = settled = False
    while length < _LONGEST_GAME:
        spent = view[TOP + WASTE] == GROUND or not view[PASSES] or idle
        can_draw = view[STOCK] > 0 or not spent
        limit = _SHORT_SEARCH if can_draw else _LONG_SEARCH
        best = 0 if settled and can_draw else _plan(buffers, judge, limit)
        if best:
            length = _follow(buffers, best, line, length)
            # A plan that was found early has been searched well past its end already.
            settled = not _turn_up(judge.rules, view, unseen) and best < _SHORT_SEARCH // 2
            idle = False
        elif can_draw:
            idle |= view[STOCK] == 0
            settled = False
            _draw(judge.rules, view, unseen[WASTE])
            line[length, 0] = _DRAW
            length += 1
        else:
            break
    return length


@compiled
def _follow(buffers: SearchBuffers, goal: int, line: Numbers, length: int) -> int:
    """Make the moves that reach an imagined position, and give the line's new length."""
    views, steps = buffers.views, buffers.steps
    step = goal
    while step:
        place = length + steps[step, _DEPTH] - 1
        line[place, 0], line[place, 1] = steps[step, _CARD], steps[step, _TARGET]
        step = steps[step, _PARENT]
    copy_view(views[goal], views[0])
    longer: int = length + steps[goal, _DEPTH]
    return longer


@compiled
def _turn_up(rules: CompiledRules, view: Bytes, unseen: Bytes) -> bool:
    for column in range(rules.columns):
        if view[TOP + column] == FACE_DOWN:
            view[HIDDEN + column] -= 1
            card = view[TOP + column] = unseen[column, view[HIDDEN + column]]
            view[card] = FACE_DOWN if view[HIDDEN + column] else GROUND
            return True
    return False


@compiled
def _draw(rules: CompiledRules, view: Bytes, stock: Bytes) -> None:
    top = TOP + landing(rules)
    if view[STOCK]:
        for _ in range(min(rules.turn, view[STOCK])):
            view[STOCK] -= 1
            card = stock[view[STOCK]]
            view[card], view[top] = view[top], card
        return
    view[PASSES] = passes_after_turnover(read(view, PASSES))
    while view[top] != GROUND:
        stock[view[STOCK]] = view[top]
        view[STOCK] += 1
        view[top] = view[view[top]]


@compiled
def _plan(buffers: SearchBuffers, judge: Judge, limit: int) -> int:
    """The best of so many imagined positions, or 0. A plan ends where it uncovers a card."""
    views, steps, costs, moves, waiting, slots = buffers
    steps[0, _COST] = _cost(views[0], costs[0], costs[0], _ALL_PILES, judge)
    daring = judge.weights.daring * (1 if limit == _SHORT_SEARCH else 4)
    waiting[0] = slots[0] = best = 0
    count = waiting_count = 1
    while waiting_count and count < limit:
        parent = _take_least(waiting, waiting_count) & 0xFFFF
        waiting_count -= 1
        view = views[parent]
        for number in range(list_moves(judge.rules, view, moves)):
            card, source, target = moves[number, 0], moves[number, 1], moves[number, 2]
            key = steps[parent, _KEY]
            if source != FOUNDATION:
                key ^= _key(judge.rules, card, source, view[card])
            if target != FOUNDATION:
                key ^= _key(judge.rules, card, target, view[TOP + target])
            twin = slots[key % _SLOTS]
            if key == 0 or count == limit or (twin < count and steps[twin, _KEY] == key):
                continue
            copy_view(view, views[count])
            shift(views[count], card, source, target)
            depth = steps[parent, _DEPTH] + 1
            homing = FOUNDATION in (source, target)
            changed = _ALL_PILES if homing else 1 << source | 1 << target
            cost = _cost(views[count], costs[count], costs[parent], changed, judge)
            cost += judge.weights.effort * depth
            if cost > steps[0, _COST] + daring:
                continue
            for field, value in enumerate((parent, card, target, depth, cost, key)):
                steps[count, field] = value
            slots[key % _SLOTS] = count
            if cost < steps[best, _COST]:
                best = count
            if source == FOUNDATION or view[card] != FACE_DOWN:
                waiting[waiting_count] = cost << 16 | count
                waiting_count += 1
            count += 1
    return best


@compiled
def _cost(view: Bytes, costs: Numbers, old: Numbers, changed: int, judge: Judge) -> int:
    """A position's cost. `changed` has a bit for each pile whose old cost no longer holds."""
    total = home_cost(view, judge.weights)
    for place in range(judge.rules.columns + 1):
        pile = place if place < judge.rules.columns else WASTE
        costs[pile] = pile_cost(view, pile, judge) if changed >> pile & 1 else old[pile]
        total += costs[pile]
    return total


@compiled
def _take_least(values: Numbers, count: int) -> int:
    least = 0
    for place in range(1, count):
        if values[place] < values[least]:
            least = place
    taken: int = values[least]
    values[least] = values[count - 1]
    return taken


@compiled
def _key(rules: CompiledRules, card: int, pile: int, seat: int) -> int:
    """A hash of a card's place. All gaps are alike, unless the stock lands in one."""
    place = DRAWING_ORDER[seat] + (64 if pile == landing(rules) and seat == GROUND else 0)
    mixed: int = (DRAWING_ORDER[card] * 128 + place + 1) * 0x2F0B4C47
    mixed = (mixed ^ mixed >> 17) % 0x7FFFFFFF
    return mixed * mixed >> 13
