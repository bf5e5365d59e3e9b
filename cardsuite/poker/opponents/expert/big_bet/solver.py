"""Solves rounds of betting between two players, by discounted counterfactual regret minimisation.

It knows nothing of cards: a player holds one of some types of hand, and matrices say how the types
fare against each other. All of a player's moves are updated at once by a few small products of
matrices, which makes NumPy quick enough that nothing has to be compiled.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardsuite.poker.equity.masks import Floats, Ints

_LEAST = 1e-12
"""The least regret. No move is ever quite impossible, so one may divide by its chance."""


class Tree:
    """The shape of a round. Node 0 is the root, and a node comes after its parent."""

    def __init__(self, actors: Sequence[int], children: Sequence[Sequence[int]]) -> None:
        self.actors, self.children = actors, children
        self.ends = [node for node, after in enumerate(children) if not after]
        self.moves = [_Moves(self, player) for player in (0, 1)]


class _Moves:
    """One player's moves in a tree, each named by the node that it leads to. Move 0 is none."""

    def __init__(self, tree: Tree, player: int) -> None:
        self.number: dict[int, int] = {}
        made: dict[int, tuple[int, ...]] = {0: ()}
        paths: list[tuple[int, ...]] = [()]
        origins = [-1]
        for node, children in enumerate(tree.children):
            for child in children:
                made[child] = made[node]
                if tree.actors[node] == player:
                    self.number[child] = len(paths)
                    made[child] += (len(paths),)
                    paths.append(made[child])
                    origins.append(node)
        longest = max(1, *map(len, paths))
        self.paths = np.array([path + (0,) * (longest - len(path)) for path in paths]).T
        """(steps, moves): the player's moves up to each."""
        self.siblings = np.equal.outer(origins, origins).astype(float)
        self.last = np.array([(0, *made[end])[-1] for end in tree.ends])
        """The player's last move before each end."""
        self.below = np.zeros((len(paths), len(tree.ends)))
        self.below[self.paths[:, self.last], np.arange(len(tree.ends))] = self.below[0] = 1


class Matchups(NamedTuple):
    """How the types of hand meet in one round. Rows are player 0's, and columns player 1's."""

    possible: Floats
    """How likely the two are to be held together, beside what their own chances suggest."""
    margin: Floats
    """That, times how much more often player 0 wins a showdown than loses it."""
    becomes: tuple[Floats, Floats] | None = None
    """For each player, the chance that each type turns into each of the next round's."""


class Round(NamedTuple):
    """A round of betting, which is played alike in each of the cases in which it may begin."""

    tree: Tree
    matchups: Matchups
    winning: Floats
    """(players, ends, cases): what an end pays a player who has the better hand."""
    losing: Floats
    goes_on: Ints
    """The places among the ends of those after which the next round is played. Each of them, in
    each case of this round, is a case of the next. They pay as a showdown would."""


class _Side:
    """What one player has learnt of one round. Arrays are (moves or ends, cases times types)."""

    def __init__(self, round: Round, before: Round | None, player: int) -> None:
        self.moves, self.goes_on = round.tree.moves[player], round.goes_on
        possible, margin, becomes = round.matchups
        self.possible = possible if player else possible.T.copy()
        self.margin = -margin if player else margin.T.copy()
        self.becomes = becomes[player] if becomes and len(round.goes_on) else None
        winning, losing = round.winning[player], round.losing[player]
        if before:  # The round before has paid for a showdown, with its finer types of hand.
            winning = winning - before.winning[player, before.goes_on].ravel()
            losing = losing - before.losing[player, before.goes_on].ravel()
        self.sure = (winning + losing).reshape(-1, 1) / 2
        self.at_stake = (winning - losing).reshape(-1, 1) / 2
        shape = len(self.moves.siblings), winning.shape[1] * self.possible.shape[1]
        self.regret, self.played = np.full(shape, _LEAST), np.zeros(shape)
        self.free = self.own_reach = self.at_ends = self.reach = self.values = self.played


class Solver:
    """`ranges` are the chances of each player's types in the first round."""

    def __init__(self, rounds: Sequence[Round], ranges: Sequence[Floats]) -> None:
        self.tree, self._ranges, self._steps = rounds[0].tree, ranges, 0
        self._sides = [
            [_Side(*pair, player) for pair in zip(rounds, [None, *rounds], strict=False)]
            for player in (0, 1)
        ]
        self._forced = [np.zeros_like(sides[0].regret) for sides in self._sides]
        self._freedom = [np.ones_like(each) for each in self._forced]

    def force(self, node: int, chances: Floats) -> None:
        """The player at a node must make each move at least so often: (children, types)."""
        player, moves = self._moves_at(node)
        self._forced[player][moves] = chances
        self._freedom[player][moves] = np.maximum(1 - chances.sum(0), _LEAST)

    def improve(self, steps: int) -> None:
        if not self._steps:
            self._play(0, 0)
            self._play(1, 0)
        for step in range(self._steps + 1, self._steps + steps + 1):
            kept = (step - 1) ** 1.5 / ((step - 1) ** 1.5 + 1.5)
            for player, sides in enumerate(self._sides):
                self._evaluate(player)
                for side in sides:
                    regret = side.values - side.moves.siblings @ (side.free * side.values)
                    regret += side.regret * kept
                    side.regret = np.maximum(regret, _LEAST, out=regret)
                self._play(player, step**3)
        self._steps += steps

    def settle(self) -> None:
        """Take up the average strategies, which are the ones that near an equilibrium."""
        for player, sides in enumerate(self._sides):
            self._follow(player, [_shares(each.played + 1e-99, each.moves) for each in sides], 0)
        self._evaluate(0)
        self._evaluate(1)

    def strategy(self, node: int) -> Floats:
        """(children, types): the chance of each move at a node of the first round."""
        player, moves = self._moves_at(node)
        reach = self._sides[player][0].own_reach[moves]
        return np.asarray(reach / reach.sum(0))

    def values(self, node: int) -> Floats:
        """(children, types): what each move pays, times the chance that the other gets there."""
        player, moves = self._moves_at(node)
        return np.asarray(self._sides[player][0].values[moves])

    def _moves_at(self, node: int) -> tuple[int, list[int]]:
        player = self.tree.actors[node]
        return player, [self.tree.moves[player].number[each] for each in self.tree.children[node]]

    def _play(self, player: int, weight: float) -> None:
        """Each move in proportion to the regret for not having made it."""
        sides = self._sides[player]
        for side in sides:
            side.free = _shares(side.regret, side.moves)
        first = self._forced[player] + self._freedom[player] * sides[0].free
        self._follow(player, [first, *[side.free for side in sides[1:]]], weight)

    def _follow(self, player: int, strategies: list[Floats], weight: float) -> None:
        entering = self._ranges[player]
        for number, (side, strategy) in enumerate(
            zip(self._sides[player], strategies, strict=True)
        ):
            side.own_reach = strategy.take(side.moves.paths, 0).prod(0)
            side.at_ends = side.own_reach.take(side.moves.last, 0)
            side.reach = side.at_ends * entering
            if weight:
                side.played += side.own_reach * (entering * weight if number else weight)
            if side.becomes is not None:
                going_on = side.reach.take(side.goes_on, 0).reshape(-1, len(side.becomes))
                entering = (going_on @ side.becomes).ravel()

    def _evaluate(self, player: int) -> None:
        later = np.zeros(0)
        for side, other in zip(
            self._sides[player][::-1], self._sides[1 - player][::-1], strict=True
        ):
            reach = other.reach.reshape(len(side.sure), -1)
            pays = (reach * side.sure) @ side.possible + (reach * side.at_stake) @ side.margin
            pays = pays.reshape(side.at_ends.shape)
            if side.becomes is not None:
                more = later.reshape(-1, side.becomes.shape[1]) @ side.becomes.T
                pays[side.goes_on] += more.reshape(len(side.goes_on), -1)
            side.values = side.moves.below @ (pays * side.at_ends) / side.own_reach
            later = side.values[0]


def _shares(weights: Floats, moves: _Moves) -> Floats:
    return np.asarray(weights / (moves.siblings @ weights))
