"""Trains a strategy by Monte Carlo counterfactual regret minimisation.

It uses external sampling, with linear discounting.
"""

from typing import Any

import numpy as np
from numba import njit

from cardsuite.poker.equity.masks import Ints
from cardsuite.poker.opponents.expert.buckets import GRADES, HOLDEM_BUCKETS, SEEN_THROWS
from cardsuite.poker.opponents.expert.trained import Holdings, Strategy
from cardsuite.poker.rules.variant import Variant
from tools.training.deals import draw_deals, holdem_deals
from tools.training.tree import DRAW, FOLDED, OPEN, Tree, build_tree

_DEEPEST = 40
_WHOLE = 100
_RETRIED = 0.3
"""How often a choice with negative regret is explored."""


def tree_of(variant: Variant, known: Holdings) -> Tree:
    if not variant.discards:
        return build_tree(variant, HOLDEM_BUCKETS)
    held = len(known.share)
    return build_tree(variant, (held, len(GRADES) * SEEN_THROWS**2), held * SEEN_THROWS)


def dealt(variant: Variant, known: Holdings, count: int, rng: np.random.Generator) -> Ints:
    """About so many deals, packed."""
    deals = draw_deals(variant, known, count, rng) if variant.discards else holdem_deals(count, rng)
    return deals.packed()


def train(variant: Variant, known: Holdings, deals: int, seed: int, rounds: int = 100) -> Strategy:
    """One game's average strategy in per cent; all 0 where play never came."""
    rng, tree = np.random.default_rng(seed), tree_of(variant, known)
    regret, played = np.zeros((2, tree.rows, tree.child.shape[1]), np.float32)
    for done in range(1, rounds + 1):
        hands = dealt(variant, known, max(deals // rounds, 1), rng)
        _round(tree.packed(), hands, regret, played, DRAW in tree.kind, seed + done)
        regret *= done / (done + 1)
        played *= (done / (done + 1)) ** 2
    visits = played.sum(1, keepdims=True)
    strategy = played / np.maximum(visits, 1e-9)
    # What is left of the early, random play is noise.
    strategy *= (strategy > 0.03) & (visits > 3)
    return Strategy(tree.child, tree.row, np.rint(strategy * _WHOLE).astype(np.int8))


@njit(inline="always")
def result(nodes: Any, hands: Any, node: int, first_drew: int, second_drew: int) -> Any:
    """What player 0 gains at a leaf."""
    if nodes[node, 0] == FOLDED:
        return nodes[node, 3]
    return nodes[node, 3] * np.sign(hands[0, 2 + first_drew] - hands[1, 2 + second_drew])


@njit(inline="always")
def row_and_choices(
    nodes: Any, hands: Any, draws: bool, node: int, first_drew: int, second_drew: int
) -> Any:
    """The row of a strategy for the player who is to act, and how many choices it has."""
    kind, actor, street, choices = nodes[node, 0], nodes[node, 1], nodes[node, 2], 0
    while 5 + choices < nodes.shape[1] and nodes[node, 5 + choices] >= 0:
        choices += 1
    if not draws:
        bucket = hands[actor, 3 + street]
    elif kind == DRAW:
        bucket = hands[actor, -1] * SEEN_THROWS + min(first_drew, SEEN_THROWS - 1)
        choices = hands[actor, 1] + 1
    elif street:
        own, other = (second_drew, first_drew) if actor else (first_drew, second_drew)
        bucket = hands[actor, 2 + own] * SEEN_THROWS + min(own, SEEN_THROWS - 1)
        bucket = bucket * SEEN_THROWS + min(other, SEEN_THROWS - 1)
    else:
        bucket = hands[actor, -1]
        choices = 1 if kind == OPEN and not hands[actor, 0] else choices
    return nodes[node, 4] + bucket, choices


@njit
def _round(nodes: Any, hands: Any, regret: Any, played: Any, draws: bool, seed: int) -> None:
    np.random.seed(seed)
    scratch, root = np.zeros((_DEEPEST, 2, regret.shape[1])), np.int64(0)
    for deal in range(len(hands)):
        for learner in range(2):
            _walk(
                nodes, hands[deal], regret, played, scratch, draws, learner, root, root, root, root
            )


# Without reference counts for the arrays, which cost more than the work itself.
@njit(_nrt=False)  # type: ignore[call-overload, untyped-decorator]
def _walk(
    nodes: Any,
    hands: Any,
    regret: Any,
    played: Any,
    scratch: Any,
    draws: bool,
    learner: int,
    node: int,
    depth: int,
    first_drew: int,
    second_drew: int,
) -> float:
    """What the node is worth to the learner."""
    kind, actor = nodes[node, 0], nodes[node, 1]
    if kind >= FOLDED:
        return float(result(nodes, hands, node, first_drew, second_drew) * (1 - 2 * learner))

    row, choices = row_and_choices(nodes, hands, draws, node, first_drew, second_drew)
    whole = 0.0
    for choice in range(choices):
        whole += max(regret[row, choice], 0.0)
    roll, worth = np.random.random() if actor != learner else 0.0, 0.0
    picked = choices - 1
    for choice in range(choices):
        chance = max(regret[row, choice], 0.0) / whole if whole else 1 / choices
        scratch[depth, 0, choice] = chance
        if actor != learner:
            played[row, choice] += chance
            picked = choice if 0 <= roll < chance else picked
            roll -= chance
    for choice in range(choices):
        scratch[depth, 1, choice] = np.nan
        if actor == learner and regret[row, choice] < 0 < whole and np.random.random() > _RETRIED:
            continue
        if actor == learner or choice == picked:
            first = choice if kind == DRAW and not actor else first_drew
            second = choice if kind == DRAW and actor else second_drew
            child = np.int64(nodes[node, 5 + choice])
            gain: float = _walk(
                nodes, hands, regret, played, scratch, draws, learner,
                child, depth + 1, first, second,
            )  # fmt: skip
            if actor != learner:
                return gain
            scratch[depth, 1, choice] = gain
            worth += gain * scratch[depth, 0, choice]
    for choice in range(choices):
        if not np.isnan(scratch[depth, 1, choice]):
            regret[row, choice] += scratch[depth, 1, choice] - worth
    return worth
