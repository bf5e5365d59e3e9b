"""The betting of a two-player game as arrays. Player 0 is on the dealer's left."""

from collections.abc import Hashable, Sequence
from math import log2
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Ints
from cardsuite.poker.opponents.expert.buckets import THROWS
from cardsuite.poker.rules.actions import Action
from cardsuite.poker.rules.betting import BettingState, by_position
from cardsuite.poker.rules.variant import UNLIMITED, FirstToBet, Variant

BET, OPEN, DRAW, FOLDED, SHOWDOWN = range(5)
"""What happens at a node. OPEN is a bet that takes openers."""


class Tree(NamedTuple):
    """Each array has an entry for each node. The root is node 0."""

    kind: Ints
    actor: Ints
    street: Ints
    stake: Ints
    """What player 0 gains by a fold, or by winning the showdown."""
    child: Ints
    """(nodes, choices), in the order of `LegalActions.actions` or by cards thrown; else -1."""
    row: Ints
    """Where the node's buckets begin in a strategy."""
    rows: int

    def packed(self) -> Ints:
        """(nodes, columns): all but `rows`, with the children last."""
        facts = self.kind, self.actor, self.street, self.stake, self.row
        return np.column_stack([*facts, self.child])


class _Decision(NamedTuple):
    """A player's turn, with what the strategy remembers of the way there."""

    betting: BettingState
    drawer: int | None = None
    """Who is to draw, before the betting starts."""
    raisers: tuple[int, ...] = ()
    """Who made the first and the last bet or raise of the first round."""
    path: tuple[int, ...] = ()
    """Every choice so far, in a game without a draw."""

    @property
    def actor(self) -> int:
        return self.betting.waiting[0] if self.drawer is None else self.drawer

    @property
    def key(self) -> Hashable:
        """All that tells one decision from another, apart from the chips."""
        betting = self.betting
        turn = betting.street, self.actor, self.drawer, betting.bets, bool(betting.acted)
        return turn, self.raisers, self.path


def build_tree(variant: Variant, buckets: Sequence[int], draw_buckets: int = 0) -> Tree:
    """`buckets` is how many there are on each street."""
    builder = _TreeBuilder(variant, buckets, draw_buckets)
    blinds = by_position(variant.blinds, (0, 1))
    pot = 2 * variant.ante + sum(blinds.values())
    builder.node(_Decision(BettingState(variant, 0, _stacks(1 if blinds else 0), blinds, pot)))
    width = max(map(len, builder.children))
    child = np.array([[*each, *[-1] * (width - len(each))] for each in builder.children], np.int32)
    kind, actor, street, stake, row = np.array(builder.facts, np.int32).T.copy()
    return Tree(kind, actor, street, stake, child, row, builder.rows)


def _stacks(first: int) -> dict[int, int]:
    return dict.fromkeys((first, 1 - first), UNLIMITED)


class _TreeBuilder:
    def __init__(self, variant: Variant, buckets: Sequence[int], draw_buckets: int) -> None:
        self._variant, self._buckets, self._draw_buckets = variant, buckets, draw_buckets
        self._nodes: dict[Hashable, int] = {}
        self._first_rows: dict[Hashable, int] = {}
        self.facts: list[tuple[int, ...]] = []
        self.children: list[list[int]] = []
        self.rows = 0

    def node(self, decision: _Decision) -> int:
        betting, actor = decision.betting, decision.actor
        if (key := (decision.key, betting.owed(actor), betting.pot)) not in self._nodes:
            opening = self._variant.openers and not betting.street and not betting.bets
            kind = DRAW if decision.drawer is not None else OPEN if opening else BET
            number = self._add(key, (kind, actor, betting.street, 0, self._row(decision)))
            if kind == DRAW:
                drawn = self.node(decision._replace(drawer=None if actor else 1))
                self.children[number] = [drawn] * THROWS
            else:
                actions = enumerate(betting.legal_actions().actions())
                self.children[number] = [self._after(decision, *each) for each in actions]
        return self._nodes[key]

    def _add(self, key: Hashable, facts: tuple[int, ...]) -> int:
        self._nodes[key] = len(self.facts)
        self.facts.append(facts)
        self.children.append([])
        return self._nodes[key]

    def _leaf(self, kind: int, stake: int) -> int:
        return self._nodes.get((kind, stake)) or self._add((kind, stake), (kind, 0, 0, stake, 0))

    def _row(self, decision: _Decision) -> int:
        """Decisions that differ only a little in the pot share a strategy."""
        betting = decision.betting
        key = decision.key, betting.owed(decision.actor), round(2 * log2(betting.pot))
        if key not in self._first_rows:
            self._first_rows[key] = self.rows
            drawing = decision.drawer is not None
            self.rows += self._draw_buckets if drawing else self._buckets[betting.street]
        return self._first_rows[key]

    def _after(self, decision: _Decision, choice: int, action: Action) -> int:
        variant, betting, actor = self._variant, decision.betting, decision.actor
        if action.verb == "fold":
            lost = (betting.pot - betting.owed(actor)) // 2
            return self._leaf(FOLDED, lost if actor else -lost)
        betting = betting.after(actor, action.verb, betting.cost(actor, action.verb, action.amount))
        raisers = decision.raisers if betting.street else betting.raisers[:1] + betting.raisers[-1:]
        path = () if variant.discards else (*decision.path, choice)
        if betting.seat is not None:
            return self.node(_Decision(betting, None, raisers, path))
        if (number := betting.street + 1) == len(variant.streets):
            return self._leaf(SHOWDOWN, betting.pot // 2)
        if variant.redeal_unopened and not raisers:
            return self._leaf(FOLDED, 0)
        street = variant.streets[number]
        first = raisers[0] if raisers and street.first is FirstToBet.OPENER else 0
        betting = BettingState(variant, number, _stacks(first), {}, betting.pot)
        return self.node(_Decision(betting, 0 if street.discards else None, raisers, path))
