"""The betting of a two-player game as arrays. Player 0 is on the dealer's left."""

from collections.abc import Hashable, Sequence
from math import log2
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Ints
from cardsuite.poker.opponents.expert.buckets import THROWS
from cardsuite.poker.rules.variant import FirstToBet, Variant

BET, OPEN, DRAW, FOLDED, SHOWDOWN = range(5)
"""What happens at a node. OPEN is a bet that takes openers."""


class Tree(NamedTuple):
    kind: Ints
    actor: Ints
    street: Ints
    stake: Ints
    """What player 0 gains by a fold, or by winning the showdown."""
    child: Ints
    """(nodes, choices), in the order of a view's legal actions or by cards thrown; else -1."""
    row: Ints
    """Where the node's buckets begin in a strategy."""
    rows: int


class _State(NamedTuple):
    street: int
    actor: int
    put_in: tuple[int, int]
    bets: int = 0
    acted: bool = False
    """Whether a check or call now ends the round."""
    opener: int | None = None
    leader: int | None = None
    """Who made the last bet or raise of the first round."""
    drawing: bool = False
    path: tuple[int, ...] = ()
    """Every choice so far, where the strategy remembers them."""


def grow(variant: Variant, buckets: Sequence[int], draw_buckets: int = 0) -> Tree:
    """`buckets` is how many there are on each street. The root is node 0."""
    grower = _Grower(variant, buckets, draw_buckets)
    small, big = variant.blinds or (0, 0)
    blinds = int(bool(variant.blinds))
    grower.node(_State(0, blinds, (variant.ante + big, variant.ante + small), bets=blinds))
    width = max(map(len, grower.children))
    child = np.array([[*each, *[-1] * (width - len(each))] for each in grower.children], np.int32)
    kind, actor, street, stake, row = np.array(grower.facts, np.int32).T.copy()
    return Tree(kind, actor, street, stake, child, row, grower.rows)


class _Grower:
    def __init__(self, variant: Variant, buckets: Sequence[int], draw_buckets: int) -> None:
        self._variant, self._buckets, self._draw_buckets = variant, buckets, draw_buckets
        self._nodes: dict[Hashable, int] = {}
        self._starts: dict[Hashable, int] = {}
        self.facts: list[tuple[int, ...]] = []
        self.children: list[list[int]] = []
        self.rows = 0

    def node(self, state: _State) -> int:
        if state not in self._nodes:
            opening = self._variant.openers and not state.street and not state.bets
            kind = DRAW if state.drawing else OPEN if opening else BET
            number = self._add(state, (kind, state.actor, state.street, 0, self._row(state)))
            self.children[number] = self._throws(state) if state.drawing else self._bets(state)
        return self._nodes[state]

    def _add(self, key: Hashable, facts: tuple[int, ...]) -> int:
        self._nodes[key] = len(self.facts)
        self.facts.append(facts)
        self.children.append([])
        return self._nodes[key]

    def _end(self, kind: int, stake: int) -> int:
        return self._nodes.get((kind, stake)) or self._add((kind, stake), (kind, 0, 0, stake, 0))

    def _row(self, state: _State) -> int:
        """States that differ only a little in the pot share a strategy."""
        a, b = state.put_in
        key = state._replace(put_in=(abs(a - b), round(2 * log2(a + b))))
        if key not in self._starts:
            self._starts[key] = self.rows
            self.rows += self._draw_buckets if state.drawing else self._buckets[state.street]
        return self._starts[key]

    def _throws(self, state: _State) -> list[int]:
        if not state.actor:
            return [self.node(state._replace(actor=1))] * THROWS
        opener_starts = self._variant.streets[state.street].first is FirstToBet.OPENER
        first = state.opener if opener_starts and state.opener else 0
        return [self.node(state._replace(actor=first, drawing=False))] * THROWS

    def _bets(self, state: _State) -> list[int]:
        actor, level, found = state.actor, max(state.put_in), []
        if state.put_in[actor] < level:
            found.append(self._end(FOLDED, state.put_in[actor] * (1 if actor else -1)))
        passed = self._chosen(state, len(found))._replace(put_in=(level, level))
        found.append(self._next_round(passed) if state.acted else self.node(passed))
        for size in self._variant.streets[state.street].bets * (
            state.bets <= (self._variant.raises or 0)
        ):
            put_in = (level, level + size) if actor else (level + size, level)
            raised = self._chosen(state, len(found))._replace(put_in=put_in, bets=state.bets + 1)
            if not state.street:
                opener = actor if state.opener is None else state.opener
                raised = raised._replace(opener=opener, leader=actor)
            found.append(self.node(raised))
        return found

    def _chosen(self, state: _State, choice: int) -> _State:
        path = () if self._variant.discards else (*state.path, choice)
        return state._replace(actor=1 - state.actor, acted=True, path=path)

    def _next_round(self, state: _State) -> int:
        streets, street = self._variant.streets, state.street + 1
        if street == len(streets):
            return self._end(SHOWDOWN, state.put_in[0])
        if self._variant.redeal_unopened and state.opener is None:
            return self._end(FOLDED, 0)
        drawing = bool(streets[street].discards)
        return self.node(
            state._replace(street=street, actor=0, bets=0, acted=False, drawing=drawing)
        )
