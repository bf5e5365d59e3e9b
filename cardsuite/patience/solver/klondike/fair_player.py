"""A sensible, slightly random player who never uses a card before it is seen.

What it sees of the table is a view: one row of bytes that starts with each card's seat, and tells
no face-down card and no card in the stock. It plans its next few moves by a short best-first search
among views, with the moves of `compiled_rules`, and judges each by a cost in whole numbers.
"""

from functools import lru_cache
from hashlib import shake_128
from typing import NamedTuple

import numpy as np

from cardsuite.patience.rules.moves import DRAW, Line, Move, home_for, move_onto, play
from cardsuite.patience.rules.piles import HIGHEST
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import MOST_COLUMNS, Rules
from cardsuite.patience.solver.card_bits import ONE_SUIT, card_numbered, due_home, number_of
from cardsuite.patience.solver.compiling import compiled, entry_point
from cardsuite.patience.solver.klondike.compiled_rules import (
    GROUND,
    CompiledRules,
    add_moves,
    compile_rules,
    liftable_cards,
    lifts_with,
    move_card,
    passes_after_turnover,
    passes_left,
)
from cardsuite.patience.solver.tree import Bytes, Numbers, read

WASTE = MOST_COLUMNS
HOME = WASTE + 1
_PILES = HOME + 4
"""The piles are the columns from 0, the waste, and from `HOME` the foundation of each suit."""
_UNSEEN = 57
"""The seat that is any face-down card."""

# Where a view holds each pile's top card and its count of unseen cards, and the passes left.
# The waste's unseen cards are the stock.
_TOP = 52
_HIDDEN = _TOP + _PILES
_STOCK = _HIDDEN + WASTE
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
_PARENT, _MOVE, _DEPTH, _COST, _KEY = range(5)

_NOISE = (60, 130, 200, 270)
"""By seed, the most that chance adds to the cost of one card lying on another."""
_CARDS = np.arange(52)

_DRAWING_ORDER = np.full(_UNSEEN + 1, 53)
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


class Judge(NamedTuple):
    """All that one seeded player judges a position by."""

    rules: CompiledRules
    weights: FairWeights
    seat_costs: Numbers
    """What it costs that a card of a column has a seat, by card and seat."""
    landing: int
    """The pile that the stock turns onto."""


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
        self._view, self._unseen = view_of(position)
        self._line = np.zeros(_LONGEST_GAME + _LONG_SEARCH, np.int64)
        self._buffers = SearchBuffers(
            views=np.zeros((_LONG_SEARCH, _VIEW_SIZE), np.uint8),
            steps=np.zeros((_LONG_SEARCH, _KEY + 1), np.int64),
            costs=np.zeros((_LONG_SEARCH, WASTE + 1), np.int64),
            moves=np.zeros(MOST_MOVES, np.int64),
            waiting=np.zeros(_LONG_SEARCH, np.int64),
            slots=np.zeros(_SLOTS, np.int64),
        )

    def wins(self, seed: int) -> bool:
        self._play(seed)
        return bool((self._buffers.views[0, _TOP + HOME : _HIDDEN] // 4 == HIGHEST).all())

    def line(self, seed: int) -> Line:
        """The moves of the game, won or lost, each checked by the rules."""
        position, line = self._position, []
        for ranked in self._line[: self._play(seed)].tolist():
            line.append(DRAW if ranked == _DRAW else move_of(position, ranked))
            position = play(position, line[-1])
        return tuple(line)

    def _play(self, seed: int) -> int:
        self._buffers.views[0] = self._view
        judge = _judge_of(self._position.rules, seed)
        return _play_out(self._buffers, judge, self._unseen.copy(), self._line)


@lru_cache(maxsize=256)
def _judge_of(declared: Rules, seed: int) -> Judge:
    """Each of a player's weights is from half to one and a half times the usual."""
    shares = (50 + _random_numbers("taste", seed, len(FairWeights._fields)) % 101).tolist()
    varied = (usual * share // 100 for usual, share in zip(FairWeights(), shares, strict=True))
    rules, weights = compile_rules(declared), FairWeights(*varied)
    costs = np.full((52, _UNSEEN + 1), weights.misplaced)
    builds, lifts = (masks[:, None] >> _CARDS & 1 for masks in (rules.parents, rules.carriers))
    costs[:, :GROUND] = np.where(builds, np.where(lifts, 0, weights.unliftable), weights.misplaced)
    costs[:, GROUND] = weights.filled_gap
    if rules.lowest_in_gap:
        costs[rules.lowest_in_gap :, GROUND] = 0
    noise = _random_numbers("whims", seed, 52 * 54) % (_NOISE[seed % len(_NOISE)] + 1)
    costs += noise.reshape(52, 54)[_DRAWING_ORDER[:52, None], _DRAWING_ORDER]
    return Judge(rules, weights, costs, landing=WASTE if rules.has_waste else 0)


def _random_numbers(purpose: str, seed: int, count: int) -> Numbers:
    """Random numbers that are the same on every machine."""
    digest = shake_128(f"{purpose}:{seed}".encode()).digest(4 * count)
    return np.frombuffer(digest, "<u4").astype(np.int64)


def view_of(position: Position) -> tuple[Bytes, Bytes]:
    """The view, and for each column and the waste the cards that it does not tell."""
    rules = position.rules
    piles = [[number_of(card, position.base) for card in cards] for cards in position.piles]
    view, unseen = np.zeros(_VIEW_SIZE, np.uint8), np.zeros((HOME, 52), np.uint8)
    view[_TOP:_HIDDEN], view[_PASSES] = GROUND, passes_left(position)
    rows = {pile: row for row, pile in enumerate(rules.columns)}
    rows |= {pile: HOME + suit for suit, (pile,) in enumerate(rules.suit_foundations)}
    for pile, cards in enumerate(piles):
        row, hidden = rows.get(pile, WASTE), position.face_down(pile)
        if hidden:
            view[_HIDDEN + row], unseen[row, :hidden] = hidden, cards[:hidden]
        seat = _UNSEEN if hidden else GROUND
        for card in cards[hidden:]:
            view[card] = seat
            view[_TOP + row] = seat = card
    return view, unseen


def move_of(position: Position, ranked: int) -> Move:
    """The move that one of `rank_moves` stands for."""
    card, target = card_numbered(ranked >> 8 & 255, position.base), ~ranked & 255
    pile = home_for(position, card) if target >= HOME else position.rules.columns[target]
    return move_onto(position, card, pile)


@compiled
def _copy_view(view: Bytes, copy: Bytes) -> None:
    words, copied = view.view(np.int64), copy.view(np.int64)
    for place in range(_VIEW_SIZE // 8):
        copied[place] = words[place]


@compiled
def _height(view: Bytes, suit: int) -> int:
    top = read(view, _TOP + HOME + suit)
    return 0 if top == GROUND else (top >> 2) + 1


@compiled
def rank_moves(rules: CompiledRules, view: Bytes, moves: Numbers) -> int:
    """List the moves but a draw as `source << 16 | card << 8 | ~target`, and count them.

    The least is to be tried first. Only the last gap is tried, and the lowest two cards of a suit
    are never taken back.
    """
    home = free = count = 0
    for suit in range(4):
        home |= ONE_SUIT << suit & (1 << 4 * _height(view, suit)) - 1
    for column in range(rules.columns):
        free |= 1 << read(view, _TOP + column)
    for source in range(_PILES):
        card = read(view, _TOP + source)
        if card >= GROUND or (source >= HOME and card < 8):
            continue
        if due_home(home) >> card & 1:
            moves[count] = source << 16 | card << 8 | ~(HOME + (card & 3)) & 255
            count += 1
        cards = liftable_cards(rules, view, 1 << card) if source < WASTE else 1 << card
        first, count = count, add_moves(rules, cards, free, 0, moves, count)
        for index in range(first, count):
            target = rules.columns - 1
            while view[_TOP + target] != moves[index] >> 8:
                target -= 1
            moves[index] = source << 16 | (moves[index] & 255) << 8 | ~target & 255
    return count


@compiled
def _pile_cost(view: Bytes, pile: int, judge: Judge) -> int:
    """The cost of a column or the waste. It changes only with that pile and the foundations."""
    rules, weights, card = judge.rules, judge.weights, read(view, _TOP + pile)
    if card == _UNSEEN:
        return int(-weights.unturned - weights.deep * view[_HIDDEN + pile])
    count = links = disorder = highest = above = runs = 0
    while card < GROUND:
        suit, rank, seat = card & 3, card >> 2, read(view, card)
        if rank < highest:
            disorder += weights.buried + weights.buried_low * (12 - rank)
            disorder += weights.blocked * (above >> card & ONE_SUIT != 0)
            disorder += weights.wanted * runs * max(3 - rank + _height(view, suit), 0) // 2
        highest = max(highest, rank)
        above |= 1 << card
        runs += not lifts_with(rules, card, seat)
        links += judge.seat_costs[card, seat]
        count += 1
        card = seat
    if pile == WASTE:
        return count * (weights.waiting if view[_PASSES] else weights.wasted)
    in_the_way = pile == judge.landing and view[_STOCK] > 0
    return links + disorder + (count * weights.in_the_way if in_the_way else 0)


@entry_point
def _play_out(buffers: SearchBuffers, judge: Judge, unseen: Bytes, line: Numbers) -> int:
    """Play until nothing is worth doing, and count the moves. `_plan` is not shown `unseen`."""
    view, steps = buffers.views[0], buffers.steps
    length = 0
    idle = settled = False
    while length < _LONGEST_GAME:
        spent = view[_TOP + WASTE] == GROUND or not view[_PASSES] or idle
        can_draw = view[_STOCK] > 0 or not spent
        limit = _SHORT_SEARCH if can_draw else _LONG_SEARCH
        best = 0 if settled and can_draw else _plan(buffers, judge, limit)
        if best:
            step = best
            while step:
                line[length + steps[step, _DEPTH] - 1] = steps[step, _MOVE]
                step = steps[step, _PARENT]
            length += steps[best, _DEPTH]
            _copy_view(buffers.views[best], view)
            # A plan that was found early has been searched well past its end already.
            settled = not _turn_up(judge.rules, view, unseen) and best < _SHORT_SEARCH // 2
            idle = False
        elif can_draw:
            idle |= view[_STOCK] == 0
            settled = False
            _draw(judge, view, unseen[WASTE])
            line[length] = _DRAW
            length += 1
        else:
            break
    return length


@compiled
def _turn_up(rules: CompiledRules, view: Bytes, unseen: Bytes) -> bool:
    for column in range(rules.columns):
        if view[_TOP + column] == _UNSEEN:
            view[_HIDDEN + column] -= 1
            card = view[_TOP + column] = unseen[column, view[_HIDDEN + column]]
            view[card] = _UNSEEN if view[_HIDDEN + column] else GROUND
            return True
    return False


@compiled
def _draw(judge: Judge, view: Bytes, stock: Bytes) -> None:
    top = _TOP + judge.landing
    if view[_STOCK]:
        for _ in range(min(judge.rules.turn, view[_STOCK])):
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
        for left in range(rank_moves(judge.rules, view, moves), 0, -1):
            move = _take_least(moves, left)
            source, card, target = move >> 16, move >> 8 & 255, ~move & 255
            seat, key = read(view, _TOP + target), steps[parent, _KEY]
            key ^= _key(judge, card, source, view[card]) if source < HOME else 0
            key ^= _key(judge, card, target, seat) if target < HOME else 0
            twin = slots[key % _SLOTS]
            if key == 0 or count == limit or (twin < count and steps[twin, _KEY] == key):
                continue
            reached = views[count]
            _copy_view(view, reached)
            reached[_TOP + source] = move_card(reached, card, seat)
            reached[_TOP + target] = view[_TOP + source]
            depth = steps[parent, _DEPTH] + 1
            changed = _ALL_PILES if max(source, target) >= HOME else 1 << source | 1 << target
            cost = _cost(reached, costs[count], costs[parent], changed, judge)
            cost += judge.weights.effort * depth
            if cost > steps[0, _COST] + daring:
                continue
            for field, value in enumerate((parent, move, depth, cost, key)):
                steps[count, field] = value
            slots[key % _SLOTS] = count
            if cost < steps[best, _COST]:
                best = count
            if view[card] != _UNSEEN:
                waiting[waiting_count] = cost << 16 | count
                waiting_count += 1
            count += 1
    return best


@compiled
def _cost(view: Bytes, costs: Numbers, old: Numbers, changed: int, judge: Judge) -> int:
    """A position's cost. `changed` has a bit for each pile whose old cost no longer holds."""
    weights, total = judge.weights, 0
    heights = _height(view, 0), _height(view, 1), _height(view, 2), _height(view, 3)
    for height in heights:
        total += weights.hasty * max(height - 2 - min(heights), 0) ** 2 - weights.away * height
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
def _key(judge: Judge, card: int, pile: int, seat: int) -> int:
    """A hash of a card's place. All gaps are alike, unless the stock lands in one."""
    place = _DRAWING_ORDER[seat] + (64 if pile == judge.landing and seat == GROUND else 0)
    mixed: int = (_DRAWING_ORDER[card] * 128 + place + 1) * 0x2F0B4C47
    mixed = (mixed ^ mixed >> 17) % 0x7FFFFFFF
    return mixed * mixed >> 13
