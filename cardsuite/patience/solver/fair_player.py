"""A sensible, slightly random player who never uses a card before it is seen.

What it sees of the table is a view: one row of bytes that starts with each card's seat, and tells
no face-down card and no card in the stock. It plans its next few moves by a short best-first search
among views, and judges each by a cost in whole numbers.
"""

from functools import lru_cache
from hashlib import shake_128
from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.moves import DRAW, Line, home_for, move_onto, play
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import MOST_COLUMNS, Rules
from cardsuite.patience.solver.compiled_rules import (
    FACE_DOWN,
    FOUNDATION,
    GROUND,
    ONE_SUIT,
    Bytes,
    CompiledRules,
    Numbers,
    builds_on,
    card_numbered,
    compile_rules,
    due_home,
    fills_gap,
    foundation_tops,
    lifts_with,
    lowest,
    number_of,
    passes_after_turnover,
    passes_left,
    read,
)
from cardsuite.patience.solver.compiling import compiled, entry_point

WASTE = MOST_COLUMNS
"""The piles are the columns from 0, this, and `FOUNDATION`."""

# Where the row holds each pile's top card, each column's face-down count, the foundations'
# heights, the stock's count and the passes left.
_TOP = 52
_HIDDEN = _TOP + WASTE + 1
_HOME = _HIDDEN + MOST_COLUMNS
_STOCK = _HOME + 4
_PASSES = _STOCK + 1
_VIEW_SIZE = 80

MOST_MOVES = 52 * 6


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


_NOISE = (60, 130, 200, 270)
_CARDS = np.arange(52)

_DRAWING_ORDER = np.full(FACE_DOWN + 1, 53)
"""Each seat's turn for a random number: suit by suit, the ground, and then a face-down card.

The supplied lists of graded deals depend on it.
"""
_DRAWING_ORDER[: GROUND + 1] = [*(_CARDS % 4 * 13 + _CARDS // 4), 52]


class FairWeights(NamedTuple):
    """What each thing on the table costs."""

    away: int = 100
    """A card that is not home."""
    hasty: int = 3
    """A foundation's lead over the lowest, beyond two cards, squared."""
    misplaced: int = 250
    """A card on one that it does not build on."""
    unliftable: int = 230
    """A card on one that it builds on but does not lift with."""
    filled_gap: int = 35
    """A card on the ground, unless gaps are kept for its rank."""
    unturned: int = 100
    """A column's face-down cards, until the next is uncovered..."""
    deep: int = 80
    """...and each of them."""
    buried: int = 23
    """A card under a higher one..."""
    buried_low: int = 4
    """...and each rank that it is below the highest."""
    blocked: int = 47
    """A card under a higher one of its own suit."""
    wanted: int = 36
    """A card that is soon due home, for each run that lies on it."""
    wasted: int = 230
    """A card in the waste, in the last pass..."""
    waiting: int = 200
    """...and in an earlier one."""
    in_the_way: int = 14
    """A card in a column that the stock is still to be turned onto."""
    effort: int = 2
    """A move."""
    daring: int = 600
    """How much worse things may look on the way to something better."""
    noise: int = 0
    """The most that chance adds to the cost of one card lying on another."""


class Judge(NamedTuple):
    """All that one seeded player judges a position by."""

    rules: CompiledRules
    weights: FairWeights
    seat_costs: Numbers
    """What it costs that a card of a column has a seat, by card and seat."""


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
            views=np.zeros((_LONG_SEARCH, _VIEW_SIZE), np.uint8),
            steps=np.zeros((_LONG_SEARCH, _KEY + 1), np.int64),
            costs=np.zeros((_LONG_SEARCH, WASTE + 1), np.int64),
            moves=np.zeros((MOST_MOVES, 3), np.int64),
            waiting=np.zeros(_LONG_SEARCH, np.int64),
            slots=np.zeros(_SLOTS, np.int64),
        )

    def wins(self, seed: int) -> bool:
        self._play(seed)
        return bool(self._buffers.views[0, _HOME:_STOCK].sum() == 52)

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
        judge = _judge_of(self._position.rules, seed)
        return _play_out(self._buffers, judge, self._unseen.copy(), self._line)


def _unseen_cards(position: Position) -> Bytes:
    """A row of face-down cards for each column, and the stock in the row of the waste."""
    unseen = np.zeros((WASTE + 1, 52), np.uint8)
    hidden = (position.piles[pile][: position.hidden[pile]] for pile in position.rules.columns)
    for row, cards in (*enumerate(hidden), (WASTE, position.stock)):
        unseen[row, : len(cards)] = [number_of(card, position.base) for card in cards]
    return unseen


@lru_cache(maxsize=256)
def _judge_of(rules: Rules, seed: int) -> Judge:
    compiled_rules, weights = compile_rules(rules), _weights(seed)
    return Judge(compiled_rules, weights, _seat_costs(compiled_rules, weights, seed))


def _weights(seed: int) -> FairWeights:
    """One player's weights: each is from half to one and a half times the usual."""
    shares = (50 + _random_numbers("taste", seed, len(FairWeights._fields)) % 101).tolist()
    varied = (usual * share // 100 for usual, share in zip(FairWeights(), shares, strict=True))
    return FairWeights(*varied)._replace(noise=_NOISE[seed % len(_NOISE)])


def _seat_costs(rules: CompiledRules, weights: FairWeights, seed: int) -> Numbers:
    costs = np.full((52, FACE_DOWN + 1), weights.misplaced)
    builds, lifts = (masks[:, None] >> _CARDS & 1 for masks in (rules.parents, rules.carriers))
    costs[:, :GROUND] = np.where(builds, np.where(lifts, 0, weights.unliftable), weights.misplaced)
    costs[:, GROUND] = weights.filled_gap
    if rules.lowest_in_gap:
        costs[rules.lowest_in_gap :, GROUND] = 0
    noise = _random_numbers("whims", seed, 52 * 54).reshape(52, 54) % (weights.noise + 1)
    costs += noise[_DRAWING_ORDER[:52, None], _DRAWING_ORDER]
    return costs


def _random_numbers(purpose: str, seed: int, count: int) -> Numbers:
    """Random numbers that are the same on every machine."""
    digest = shake_128(f"{purpose}:{seed}".encode()).digest(4 * count)
    return np.frombuffer(digest, "<u4").astype(np.int64)


def view_of(position: Position) -> Bytes:
    rules, view = position.rules, np.zeros(_VIEW_SIZE, np.uint8)
    hidden = [position.hidden[pile] for pile in rules.columns]
    piles = (*enumerate(position.columns), (WASTE, position.waste))
    for (pile, cards), face_down in zip(piles, (*hidden, 0), strict=True):
        top = FACE_DOWN if face_down else GROUND
        for card in cards[face_down:]:
            number = number_of(card, position.base)
            view[number], top = top, number
        view[_TOP + pile] = top
    view[_HIDDEN : _HIDDEN + len(hidden)] = hidden
    view[_HOME:_STOCK] = [len(position.piles[pile]) for (pile,) in rules.suit_foundations]
    view[_STOCK], view[_PASSES] = len(position.stock), passes_left(position)
    return view


@compiled
def _landing(rules: CompiledRules) -> int:
    """The pile that the stock turns onto."""
    return WASTE if rules.has_waste else 0


@compiled
def _copy_view(view: Bytes, copy: Bytes) -> None:
    words, copied = view.view(np.int64), copy.view(np.int64)
    for place in range(_VIEW_SIZE // 8):
        copied[place] = words[place]


@compiled
def _shift(view: Bytes, card: int, source: int, target: int) -> None:
    """Move a card with all that lies on it. A card that this uncovers stays face down."""
    top = card
    if source == FOUNDATION:
        view[_HOME + (card & 3)] -= 1
    else:
        top = view[_TOP + source]
        view[_TOP + source] = view[card]
    if target == FOUNDATION:
        view[_HOME + (card & 3)] += 1
    else:
        view[card] = view[_TOP + target]
        view[_TOP + target] = top


@compiled
def list_moves(rules: CompiledRules, view: Bytes, moves: Numbers) -> int:
    """Fill in the card, source and target of each move but a draw, and count them.

    Only the last gap is tried, and the lowest two cards of a suit are never taken back.
    """
    home = count = 0
    for suit in range(4):
        home |= ONE_SUIT << suit & (1 << 4 * read(view, _HOME + suit)) - 1
    for place in range(rules.columns + 5):
        suit = place - rules.columns - 1
        source = place if place < rules.columns else WASTE if suit < 0 else FOUNDATION
        if source == FOUNDATION:
            may_return = foundation_tops(home) & ONE_SUIT << suit + 8
            card = lowest(may_return) if may_return else GROUND
        else:
            card = read(view, _TOP + source)
            if card < GROUND and due_home(home) >> card & 1:
                moves[count, 0], moves[count, 1], moves[count, 2] = card, source, FOUNDATION
                count += 1
        while card < GROUND:
            wants_gap = fills_gap(rules, card)
            for target in range(rules.columns - 1, -1, -1):
                top = read(view, _TOP + target)
                if builds_on(rules, card, top) or (wants_gap and top == GROUND):
                    wants_gap &= top != GROUND
                    moves[count, 0], moves[count, 1], moves[count, 2] = card, source, target
                    count += 1
            seat = read(view, card)
            card = seat if source < WASTE and lifts_with(rules, card, seat) else GROUND
    return count


@compiled
def _home_cost(view: Bytes, weights: FairWeights) -> int:
    lowest = min(view[_HOME], view[_HOME + 1], view[_HOME + 2], view[_HOME + 3])
    total = 0
    for suit in range(4):
        lead = view[_HOME + suit] - 2 - lowest
        total += weights.hasty * lead * lead * (lead > 0) - weights.away * view[_HOME + suit]
    return total


@compiled
def _pile_cost(view: Bytes, pile: int, judge: Judge) -> int:
    """The cost of a column or the waste. It changes only with that pile and the foundations."""
    rules, weights, card = judge.rules, judge.weights, read(view, _TOP + pile)
    if card == FACE_DOWN:
        return int(-weights.unturned - weights.deep * view[_HIDDEN + pile])
    count = links = disorder = highest = above = runs = 0
    while card < GROUND:
        suit, rank, seat = card & 3, card >> 2, read(view, card)
        if rank < highest:
            disorder += weights.buried + weights.buried_low * (12 - rank)
            disorder += weights.blocked * (above >> card & ONE_SUIT != 0)
            disorder += weights.wanted * runs * max(3 - rank + view[_HOME + suit], 0) // 2
        highest = max(highest, rank)
        above |= 1 << card
        runs += not lifts_with(rules, card, seat)
        links += judge.seat_costs[card, seat]
        count += 1
        card = seat
    if pile == WASTE:
        return count * (weights.waiting if view[_PASSES] else weights.wasted)
    in_the_way = pile == _landing(rules) and view[_STOCK] > 0
    return links + disorder + (count * weights.in_the_way if in_the_way else 0)


@entry_point
def _play_out(buffers: SearchBuffers, judge: Judge, unseen: Bytes, line: Numbers) -> int:
    """Play until nothing is worth doing, and count the moves. `_plan` is not shown `unseen`."""
    view = buffers.views[0]
    length = 0
    idle = settled = False
    while length < _LONGEST_GAME:
        spent = view[_TOP + WASTE] == GROUND or not view[_PASSES] or idle
        can_draw = view[_STOCK] > 0 or not spent
        limit = _SHORT_SEARCH if can_draw else _LONG_SEARCH
        best = 0 if settled and can_draw else _plan(buffers, judge, limit)
        if best:
            length = _follow(buffers, best, line, length)
            # A plan that was found early has been searched well past its end already.
            settled = not _turn_up(judge.rules, view, unseen) and best < _SHORT_SEARCH // 2
            idle = False
        elif can_draw:
            idle |= view[_STOCK] == 0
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
    _copy_view(views[goal], views[0])
    longer: int = length + steps[goal, _DEPTH]
    return longer


@compiled
def _turn_up(rules: CompiledRules, view: Bytes, unseen: Bytes) -> bool:
    for column in range(rules.columns):
        if view[_TOP + column] == FACE_DOWN:
            view[_HIDDEN + column] -= 1
            card = view[_TOP + column] = unseen[column, view[_HIDDEN + column]]
            view[card] = FACE_DOWN if view[_HIDDEN + column] else GROUND
            return True
    return False


@compiled
def _draw(rules: CompiledRules, view: Bytes, stock: Bytes) -> None:
    top = _TOP + _landing(rules)
    if view[_STOCK]:
        for _ in range(min(rules.turn, view[_STOCK])):
            view[_STOCK] -= 1
            card = stock[view[_STOCK]]
            view[card], view[top] = view[top], card
        return
    view[_PASSES] = passes_after_turnover(read(view, _PASSES))
    while view[top] != GROUND:
        stock[view[_STOCK]] = view[top]
        view[_STOCK] += 1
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
                key ^= _key(judge.rules, card, target, view[_TOP + target])
            twin = slots[key % _SLOTS]
            if key == 0 or count == limit or (twin < count and steps[twin, _KEY] == key):
                continue
            _copy_view(view, views[count])
            _shift(views[count], card, source, target)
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
    total = _home_cost(view, judge.weights)
    for place in range(judge.rules.columns + 1):
        pile = place if place < judge.rules.columns else WASTE
        costs[pile] = _pile_cost(view, pile, judge) if changed >> pile & 1 else old[pile]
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
    place = _DRAWING_ORDER[seat] + (64 if pile == _landing(rules) and seat == GROUND else 0)
    mixed: int = (_DRAWING_ORDER[card] * 128 + place + 1) * 0x2F0B4C47
    mixed = (mixed ^ mixed >> 17) % 0x7FFFFFFF
    return mixed * mixed >> 13
