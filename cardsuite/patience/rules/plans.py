"""Planning a few moves among the cards that have been seen, towards a tidier table.

Where room is scarce or every move is final, the shortest way to a card home is often a bad one.
Hints in such games follow a plan instead. A plan must end tidier than the table has been since the
last card was seen, so plans cannot lead round in a circle.
"""

from collections.abc import Generator, Iterator
from functools import cache, cached_property
from heapq import heappop, heappush
from itertools import chain, count
from typing import NamedTuple

from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.moves import Line, Move, after, can_draw, cards_played, legal_moves
from cardsuite.patience.rules.piles import HIGHEST, Kind, Lift, height
from cardsuite.patience.rules.position import Cards, Position
from cardsuite.patience.rules.rulebook import Home, Rules

TRIED = 4000
"""How many moves are tried for a plan, or twice as many while none is found."""


class _Faults(NamedTuple):
    """What each fault of a table costs, in moves."""

    away: int
    """A card that is not home."""
    face_down: int
    unbuilt: int
    """A card that could not have been put where it lies."""
    unlinked: int
    """A card that does not lift with the one under it."""
    blocking: int
    """A card above a lower one."""
    blocking_suit: int
    """A card above a lower one of its suit."""
    filled: int
    """A column that is not a gap."""
    in_cell: int = 0
    in_talon: int = 0
    """A card in the stock or the waste."""


_SINGLY = _Faults(5, 12, 3, 0, 4, 5, 9, in_cell=7, in_talon=8)
_IN_SUITS = _Faults(1, 6, 9, 8, 1, 0, 24)
_CLEARED = 8
"""What a card of a layout costs, in a game that clears."""


def needs_plans(rules: Rules) -> bool:
    return rules.home is not Home.IN_SUIT or any(pile.lift is not Lift.RUN for pile in rules.piles)


class Planner:
    """Judges the positions that can follow the one on the table, by what has been seen there."""

    def __init__(self, history: History) -> None:
        self._start = start = history.position
        self._pile_cost = cache(self._cost_of_pile)
        down = (cards[: start.face_down(pile)] for pile, cards in enumerate(start.piles))
        self._unseen = set(chain(*down)).difference(() if start.stock_unseen else start.stock)
        self._past = history.positions

    @cached_property
    def _record(self) -> int:
        now = _knowledge(self._start)
        return min(self._cost(each) for each in self._past if _knowledge(each) == now)

    def is_tidier(self, position: Position) -> bool:
        return self._cost(position) < self._record

    def search(self) -> Generator[Position, None, Line]:
        """Best first. With nothing to gain, it fills any gaps that hold the stock up."""
        start, order = self._start, count()
        waits = start.stock_unseen and not can_draw(start)
        seen = {start.canonical_key(draws=False)}
        queue: list[tuple[int, int, Position, Line]] = [(0, 0, start, ())]
        ends: list[tuple[bool, int, int, Line]] = []
        tried = 0
        while queue and tried < (TRIED if ends else 2 * TRIED):
            *_, position, line = heappop(queue)
            for move in _without_second_gaps(position):
                tried += 1
                if start.stock_unseen and not move.card:
                    continue
                if not self._unseen.isdisjoint(cards_played(position, move)):
                    continue
                reached = after(position, move)
                if (key := reached.canonical_key(draws=False)) in seen:
                    continue
                seen.add(key)
                cost, longer = self._cost(reached), (*line, move)
                if cost < self._record or (waits and can_draw(reached)):
                    ends.append((cost >= self._record, cost + len(longer), next(order), longer))
                # Nothing can be planned on a card that has just turned up in a column.
                if not reached.won and (reached.hidden == start.hidden or start.rules.clears):
                    heappush(queue, (cost + len(longer), next(order), reached, longer))
            yield position
        return min(ends)[-1] if ends else _gaps_filled(start) if waits else ()

    def _cost(self, position: Position) -> int:
        return sum(map(self._pile_cost, range(len(position.piles)), position.piles))

    def _cost_of_pile(self, pile: int, cards: Cards) -> int:
        rules, base = self._start.rules, self._start.base
        kind, shown = rules.piles[pile].kind, cards[self._start.hidden[pile] :]
        if kind is Kind.FOUNDATION:
            kings = sum(card.rank == HIGHEST for card in cards)
            return -2 * kings if rules.home is Home.PAIRS else 0
        if rules.clears:
            return _CLEARED * len(cards) * (kind in (Kind.COLUMN, Kind.RESERVE))
        faults = _IN_SUITS if rules.home is Home.WHOLE_SUITS else _SINGLY
        if kind is not Kind.COLUMN or not cards:
            extra = faults.in_cell if kind is Kind.CELL else faults.in_talon
            return (faults.away + extra) * len(cards)
        cost = faults.filled + faults.away * len(cards)
        cost += faults.face_down * (len(cards) - max(len(shown), 1))
        if shown and len(shown) < len(cards):
            cost += faults.unbuilt + faults.unlinked
        for index, card in enumerate(shown[1:]):
            lower = [c for c in shown[: index + 1] if height(c, base) < height(card, base)]
            cost += faults.unbuilt * (card.face not in rules.accepted(pile, shown[index], base))
            cost += faults.unlinked * (card.face not in rules.carried(pile, shown[index], base))
            cost += faults.blocking * bool(lower)
            cost += faults.blocking_suit * any(each.suit == card.suit for each in lower)
        return cost


def _without_second_gaps(position: Position) -> Iterator[Move]:
    """The legal moves, with each card going into one gap at most."""
    last = None
    for move in legal_moves(position):
        into_gap = move.target in position.rules.columns and not position.piles[move.target]
        if not (into_gap and move.card is last):
            yield move
        last = move.card if into_gap else None


def _knowledge(position: Position) -> object:
    """Equal for two positions of a game if no card was seen between them."""
    return position.hidden, position.stock_unseen and len(position.stock)


def _gaps_filled(position: Position) -> Line:
    """Any moves that fill every gap, for when there are more than a search can try."""
    line = []
    while not can_draw(position):
        piles = position.piles
        moves = (m for m in legal_moves(position) if m.count < len(piles[m.source]))
        if not (move := next((each for each in moves if not piles[each.target]), None)):
            return ()
        line.append(move)
        if (reached := after(position, move)).hidden != position.hidden:
            break
        position = reached
    return tuple(line)
