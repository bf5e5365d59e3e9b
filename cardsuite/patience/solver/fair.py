"""A sensible, slightly whimsical player who never uses a card before it is seen."""

from functools import lru_cache

import numpy as np

from cardsuite.patience.rules import moves
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.compiling import compiled, entry_point
from cardsuite.patience.solver.fair_judgement import Numbers, Taste, lying_costs, taste_of
from cardsuite.patience.solver.fair_plans import (
    CARD,
    DEPTH,
    GLANCE,
    PARENT,
    STUDY,
    TARGET,
    Mind,
    empty_mind,
    plan,
)
from cardsuite.patience.solver.fair_view import (
    FACE_DOWN,
    FELT,
    FOUNDATION,
    HIDDEN,
    HOME,
    STOCK,
    TOP,
    TURNOVERS,
    WASTE,
    Bytes,
    Ways,
    card_from,
    code_of,
    copy_view,
    last_pass,
    view_of,
    ways_of,
)

_LONGEST_GAME = 2000
_DRAW = -1

_ways = lru_cache(maxsize=16)(ways_of)


@lru_cache(maxsize=256)
def _leanings(rules: Rules, seed: int) -> tuple[Ways, Taste, Numbers]:
    ways, taste = _ways(rules), taste_of(seed)
    return ways, taste, lying_costs(ways, taste, seed)


class FairPlayer:
    """Plays one position out, as often as asked. A seed always gives the same game."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._view = view_of(position)
        self._unseen = _unseen_cards(position)
        self._mind = empty_mind()
        self._line = np.zeros((_LONGEST_GAME + STUDY, 2), np.int64)

    def wins(self, seed: int) -> bool:
        self._play(seed)
        return bool(self._mind.views[0, HOME:STOCK].sum() == 52)

    def line(self, seed: int) -> tuple[moves.Move, ...]:
        """The moves of the game, won or lost."""
        base = self._position.base
        return tuple(
            moves.DRAW
            if card == _DRAW
            else moves.Move(card_from(card, base), moves.HOME if to == FOUNDATION else to)
            for card, to in self._line[: self._play(seed)].tolist()
        )

    def _play(self, seed: int) -> int:
        ways, taste, lying = _leanings(self._position.rules, seed)
        self._mind.views[0] = self._view
        return _play_out(self._mind, ways, taste, lying, self._unseen.copy(), self._line)


def _unseen_cards(position: Position) -> Bytes:
    """A row of face-down cards for each column, and the stock in the row of the waste."""
    unseen = np.zeros((WASTE + 1, 52), np.uint8)
    piles = (cards[:count] for cards, count in zip(position.columns, position.hidden, strict=True))
    for row, cards in (*enumerate(piles), (WASTE, position.stock)):
        unseen[row, : len(cards)] = [code_of(card, position.base) for card in cards]
    return unseen


@entry_point
def _play_out(
    mind: Mind, ways: Ways, taste: Taste, lying: Numbers, unseen: Bytes, line: Numbers
) -> int:
    """Play until nothing is worth doing, and count the moves. `plan` is not shown `unseen`."""
    view = mind.views[0]
    length = 0
    idle = settled = False
    while length < _LONGEST_GAME:
        spent = view[TOP + WASTE] == FELT or last_pass(view, ways) or idle
        can_draw = view[STOCK] > 0 or not spent
        patience = GLANCE if can_draw else STUDY
        best = 0 if settled and can_draw else plan(mind, ways, taste, lying, patience)
        if best:
            length = _follow(mind, best, line, length)
            # A plan that was found early has been searched well past its end already.
            settled = not _turn_up(view, ways, unseen) and best < GLANCE // 2
            idle = False
        elif can_draw:
            idle |= view[STOCK] == 0
            settled = False
            _draw(view, ways, unseen[WASTE])
            line[length, 0] = _DRAW
            length += 1
        else:
            break
    return length


@compiled
def _follow(mind: Mind, goal: int, line: Numbers, length: int) -> int:
    """Make the moves that reach an imagined position, and give the line's new length."""
    views, steps = mind.views, mind.steps
    step = goal
    while step:
        place = length + steps[step, DEPTH] - 1
        line[place, 0], line[place, 1] = steps[step, CARD], steps[step, TARGET]
        step = steps[step, PARENT]
    copy_view(views[goal], views[0])
    longer: int = length + steps[goal, DEPTH]
    return longer


@compiled
def _turn_up(view: Bytes, ways: Ways, unseen: Bytes) -> bool:
    for column in range(ways.columns):
        if view[TOP + column] == FACE_DOWN:
            view[HIDDEN + column] -= 1
            card = view[TOP + column] = unseen[column, view[HIDDEN + column]]
            view[card] = FACE_DOWN if view[HIDDEN + column] else FELT
            return True
    return False


@compiled
def _draw(view: Bytes, ways: Ways, stock: Bytes) -> None:
    top = TOP + ways.landing
    if view[STOCK]:
        for _ in range(min(ways.turn, view[STOCK])):
            view[STOCK] -= 1
            card = stock[view[STOCK]]
            view[card], view[top] = view[top], card
        return
    view[TURNOVERS] = min(view[TURNOVERS] + 1, 255)
    while view[top] != FELT:
        stock[view[STOCK]] = view[top]
        view[STOCK] += 1
        view[top] = view[view[top]]
