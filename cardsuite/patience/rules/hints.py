"""Choosing a move for the player from the cards that have been seen: hints, and clicked cards."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain

from cardsuite.core.cards import Card
from cardsuite.patience.rules.auto_moves import still_needed
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import (
    DRAW,
    Line,
    Move,
    after,
    can_draw,
    cards_played,
    goes_home,
    legal_moves,
    run_from,
)
from cardsuite.patience.rules.plans import Planner, needs_plans
from cardsuite.patience.rules.position import Position
from cardsuite.patience.rules.rulebook import Turned

# With unseen cards in the stock the game is not stuck, and only a near gain is worth a hint.
NEAR = 600
FAR = 60_000
_SMALL = 100
"""Once so many positions are searched, a tidier table is enough to show that a game goes on."""


class Lookahead:
    """A breadth-first search that is done a little at a time.

    Progress is to turn up a card or to have more than `most_home` cards home; on the first pass
    it is also to play from the waste, which would otherwise be buried. None of these can be
    taken back, and each move of a shortest line leaves a shorter one, so following `line`
    never leads round in a circle.

    In a game that `needs_plans`, `look_further` then replaces the line with a plan if it finds one.
    The rest of an `earlier` lookahead's plan is kept for as long as the player follows it.
    """

    def __init__(self, history: History, earlier: "Lookahead | None" = None) -> None:
        self.position = position = history.position
        self.line: Line = ()
        self.stuck = False
        """True once it is proved that no sequence of moves makes progress."""
        self.done = False
        self._most_home = history.most_home
        self._planner = Planner(history) if needs_plans(position.rules) else None
        self._plan: Line | None = None
        self._search = self._positions()
        if earlier and earlier._plan and after(earlier.position, earlier._plan[0]) == position:
            self._plan = earlier._plan[1:] or None

    def look_further(self) -> None:
        """A hint is wanted, and not only whether the game is stuck."""
        self._search, self.done = chain(self._search, self._planned()), False

    def advance(self, positions: int = FAR) -> None:
        """Search up to so many more positions."""
        for _ in range(positions):
            if next(self._search, None) is None:
                self.done = True
                return

    def _planned(self) -> Iterator[Position]:
        if self._planner and not self.stuck:
            if self._plan is None:
                self._plan = yield from self._planner.search()
            self.line = self._plan or self.line

    def _positions(self) -> Iterator[Position]:
        start = self.position
        if self._planner and start.stock_unseen:
            return
        seen = {start.canonical_key(draws=False)}
        tidier: Line = ()
        queue: deque[tuple[Position, Line]] = deque([(start, ())])
        most = NEAR if start.stock_unseen else FAR - 1
        for searched in range(most):
            if not queue:
                break
            if tidier and searched > _SMALL:
                self.line = tidier
                return
            position, line = queue.popleft()
            gains = []
            for move in legal_moves(position):
                if move.card is None and position.stock_unseen:
                    continue
                is_home = move.source in position.rules.foundations
                if move.card and is_home and not still_needed(position, move.card):
                    continue
                reached = after(position, move)
                if worth := self._gain(position, move, reached):
                    gains.append((worth, move))
                # One position more than will be searched shows that the search was cut short.
                elif len(seen) <= most and (key := reached.canonical_key(draws=False)) not in seen:
                    seen.add(key)
                    queue.append((reached, (*line, move)))
                    if self._planner and not tidier and self._planner.is_tidier(reached):
                        tidier = (*line, move)
            if gains:
                self.line = (*line, max(gains, key=lambda gain: gain[0])[1])
                return
            yield position
        self.stuck = not (queue or start.stock_unseen or start.won)

    def _gain(self, position: Position, move: Move, reached: Position) -> int:
        """How much a sensible player would like this progress; 0 if it is none."""
        if move.card is None:
            return 0
        homed = reached.cards_home > self._most_home
        if homed and not still_needed(position, move.card):
            return 100
        if reached.hidden != position.hidden:
            return 10 + position.hidden[move.source]
        if homed:
            return 5
        rules = position.rules
        if move.source == rules.waste and position.stock_unseen and move.target not in rules.cells:
            return 2 if position.piles[move.target] or goes_home(position, move) else 1
        return 0


def table_hint(history: History, lookahead: Lookahead) -> Move | None:
    """The move to make next, given a finished lookahead from the current position."""
    position = history.position
    if lookahead.line or lookahead.stuck:
        return next(iter(lookahead.line), None)
    draw = DRAW if position.stock_unseen and can_draw(position) else None
    if needs_plans(position.rules):
        return draw
    builds = [move for move in legal_moves(position) if _builds(position, move)]
    return best_of(position, builds, history.positions) or draw


def pile_hint(history: History, lookahead: Lookahead, pile: int, card: Card | None) -> Move | None:
    """A move of the card if it lifts; otherwise any from its pile, or into it if it is empty."""
    position = history.position

    def concerns(move: Move) -> bool:
        if move == DRAW:
            return pile == position.rules.stock
        if card and run_from(position, card):
            return card in cards_played(position, move)
        return pile == (move.source if position.piles[pile] else move.target)

    if lookahead.line and concerns(lookahead.line[0]):
        return lookahead.line[0]
    if pile == position.rules.stock and lookahead.stuck:
        return None
    return best_of(position, filter(concerns, legal_moves(position)), history.positions)


def turned_card_plays(history: History) -> bool:
    """Whether the top of the waste can play or, where there is none, the card just turned."""
    position, landing = history.position, history.position.rules.landing
    if position.rules.turned is Turned.EVERY_COLUMN:
        return False
    top = () if landing is None else position.piles[landing][-1:]
    if landing != position.rules.waste:
        drew = history.done > 0 and DRAW in history.steps[history.done - 1]
        if not drew or top != history.dealt.stock[len(position.stock) :][:1]:
            return False
    moves = [move for move in legal_moves(position) if move.target not in position.rules.cells]
    return bool(best_of(position, (m for m in moves if set(top) & set(cards_played(position, m)))))


def _builds(position: Position, move: Move) -> bool:
    """Whether a move takes a run from where it does not belong onto a card where it does."""
    rules = position.rules
    if not move.card or move.target not in rules.columns or not position.piles[move.target]:
        return False
    if move.source == rules.waste or move.source in rules.foundations:
        return False
    under = position.piles[move.source][: -move.count]
    return not under or move.card.face not in rules.accepted(move.source, under[-1], position.base)


def best_of(
    position: Position, moves: Iterable[Move], past: Iterable[Position] = ()
) -> Move | None:
    """Home; else onto a card, keeping the run whole if it can; else into a gap, or a cell.

    A move does not count if it only shifts a whole column into a gap, or leads back to the `past`.
    """
    rules = position.rules

    def merit(move: Move) -> tuple[int, ...]:
        if move.card is None or goes_home(position, move):
            return (-1, move.card is None)
        if top := position.top(move.target):
            place = 0 if move.card.face in rules.carried(move.target, top, position.base) else 1
        else:
            place = 2 if move.target in rules.columns else 3
        # Among equals go rightwards, so that repeated clicks visit each column in turn.
        start = rules.number(move.source) if move.source in rules.columns else 1
        distance = rules.number(move.target) - start
        if move.target in rules.columns:
            distance %= len(rules.columns)
        return move.source in rules.foundations, place, distance

    visited = {each.canonical_key(draws=False) for each in (position, *past)}
    onward = (m for m in moves if after(position, m).canonical_key(draws=False) not in visited)
    return min(onward, key=merit, default=None)
