"""What a strategy wins from another that does not change, and where it could win more."""

from typing import Any

import numpy as np
from numba import njit

from cardsuite.poker.equity.masks import Floats, Ints
from tools.training.strategies import result, row_and_choices
from tools.training.tree import DRAW, FOLDED, Tree

_DEEPEST = 40
_TRIED = 0.15
"""How often a choice that the strategy never takes is explored."""


def worths(tree: Tree, hands: Ints, starts: Ints, own: Floats, rival: Floats) -> Floats:
    """A sample of what each deal is worth to a player, where both keep to their chances.

    A row of `starts` is that player, the node, and how many cards each of the two has drawn.
    """
    nothing = np.zeros((0, own.shape[1], 2), np.float32)
    return np.asarray(_worths(tree.packed(), hands, starts, own, rival, nothing, DRAW in tree.kind))


def advantages(tree: Tree, hands: Ints, own: Floats, rival: Floats) -> Floats:
    """(rows, choices, 2): what each choice gained over `own` in all, and how often it was tried."""
    found = np.zeros((*own.shape, 2), np.float32)
    _worths(tree.packed(), *in_both_seats(hands), own, rival, found, DRAW in tree.kind)
    return found.astype(float)


def in_both_seats(hands: Ints) -> tuple[Ints, Ints]:
    """Each deal twice, and its `starts`."""
    starts = np.zeros((2 * len(hands), 4), np.int64)
    starts[::2, 0] = 1
    return hands.repeat(2, 0), starts


@njit
def _worths(
    nodes: Any, hands: Any, starts: Any, own: Any, rival: Any, found: Any, draws: bool
) -> Any:
    np.random.seed(abs(hands[:50].sum()) % 2**31)
    scratch, worth = np.zeros((_DEEPEST, own.shape[1])), np.zeros(len(hands))
    for deal in range(len(hands)):
        player, node, first, second = starts[deal]
        worth[deal] = _walk(
            nodes, hands[deal], own, rival, found, scratch, draws, player,
            node, np.int64(0), first, second,
        )  # fmt: skip
    return worth


@njit(_nrt=False)  # type: ignore[call-overload, untyped-decorator]
def _walk(
    nodes: Any,
    hands: Any,
    own: Any,
    rival: Any,
    found: Any,
    scratch: Any,
    draws: bool,
    player: int,
    node: int,
    depth: int,
    first_drew: int,
    second_drew: int,
) -> float:
    """What the node is worth to the player. With no rows in `found`, nothing is explored."""
    kind, actor = nodes[node, 0], nodes[node, 1]
    if kind >= FOLDED:
        return float(result(nodes, hands, node, first_drew, second_drew) * (1 - 2 * player))
    row, choices = row_and_choices(nodes, hands, draws, node, first_drew, second_drew)
    chances, whole, worth = own if actor == player else rival, 1e-9, 0.0
    for choice in range(choices):
        whole += chances[row, choice]
    roll = np.random.random() * whole
    for choice in range(choices):
        chance, scratch[depth, choice] = chances[row, choice], np.nan
        roll -= chance
        if actor != player:
            if roll > 0 and choice + 1 < choices:
                continue
        elif not (chance or (len(found) and np.random.random() < _TRIED)):
            continue
        first = choice if kind == DRAW and not actor else first_drew
        second = choice if kind == DRAW and actor else second_drew
        gain: float = _walk(
            nodes, hands, own, rival, found, scratch, draws, player,
            np.int64(nodes[node, 5 + choice]), depth + 1, first, second,
        )  # fmt: skip
        if actor != player:
            return gain
        scratch[depth, choice] = gain
        worth += gain * chance / whole
    for choice in range(choices if len(found) else 0):
        if not np.isnan(scratch[depth, choice]):
            found[row, choice, 0] += scratch[depth, choice] - worth
            found[row, choice, 1] += 1
    return worth
