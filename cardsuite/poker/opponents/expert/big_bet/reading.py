"""Follows a hand from its start, narrowing each seat's range by what that seat has done.

Between two players, every action is read by solving the rest of the hand from just before it, with
that very action in the tree. Solutions are remembered, so a decision seldom needs more than one.
"""

from typing import NamedTuple

import numpy as np

from cardsuite.core.memos import memo
from cardsuite.poker.equity.masks import Floats, indices, mask_of, masks
from cardsuite.poker.opponents.expert.big_bet.expectations import (
    expected_chances,
    expected_play,
    model_of,
    trained_opening,
)
from cardsuite.poker.opponents.expert.big_bet.hand_classes import (
    BoardClasses,
    HandClasses,
    all_hands,
    board_classes,
)
from cardsuite.poker.opponents.expert.big_bet.ledger import Ledger
from cardsuite.poker.opponents.expert.big_bet.solver import Solver
from cardsuite.poker.opponents.expert.big_bet.starts import classes_of, starting_classes
from cardsuite.poker.opponents.expert.big_bet.subgame import Situation, Subgame
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, Action
from cardsuite.poker.rules.events import Acted
from cardsuite.poker.rules.seat_view import SeatView

STEPS, _STEPS_IN_A_CROWD = (70, 60, 60, 120), 35
"""Of the solver; the first are by street."""
_LEAST_BELIEF, _MOST_BELIEF = 0.1, 0.9
"""How often the rival is taken to play as expected, rather than as well as can be. The least is
only for the action that was taken, so that it has a range even if no sound player would take it."""
_SLIPS = 0.002
"""How often the Expert is taken to make each bet with any hand, so that each has an answer."""
_MEANINGLESS = 0.01
"""The chance that an action says nothing, so that no hand is ever ruled out."""
_OTHER_SIZE = 1.6
"""A raise that is larger than the trained one by more than this factor is read as another."""


class Solution(NamedTuple):
    """A subgame, and what the solver has found at the first few of its nodes."""

    game: Subgame
    strategies: dict[int, Floats]
    values: dict[int, Floats]
    """At the Expert's nodes."""


class Place(NamedTuple):
    """Where the hand stands in a solution."""

    solution: Solution
    node: int
    rival: Floats
    """The rival's shares of the classes, times the chance of getting here."""


class Reading:
    """The ranges when it is the turn of the seat in `view`."""

    classes: HandClasses
    own_class: int
    own_row: int
    """The row of the seat's very hand among the classes' matchups."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.ledger = view, Ledger(view)
        self._hands = all_hands(view.variant.hand_size)
        self._weights = {seat: np.ones(len(self._hands)) for seat in view.live}
        """As they were when the round began."""
        self._likely: dict[int, Floats] = {}
        """How likely each class was to do what the seat has done in this round."""
        for street in range(view.street + 1):
            self._begin_round(street)
            for acted in view.history:
                if acted.street == street:
                    if acted.seat in view.live:
                        self._read(acted)
                    self.ledger.act(acted)

    def range_of(self, seat: int) -> Floats:
        """A weight for each of `all_hands`. It takes no account of the Expert's own cards."""
        weights = self._weights[seat] * self._likely[seat][self.classes.of_hand]
        return np.asarray(weights / weights.sum())

    def decision(self, also: Action | None = None) -> Place:
        """The Expert's node, with `also` among its actions."""
        allowed = self.view.allowed
        if self._place and not also:
            solution, node, _ = self._place
            if solution.game.actions[node] and not solution.game.tree.actors[node]:
                return self._place
        return self._solved(self.ledger.situation(self.view.seat, bool(allowed.raise_to)), also)

    def shares(self, seat: int) -> Floats:
        return self.classes.shares(self.range_of(seat))

    def _begin_round(self, street: int) -> None:
        view, variant = self.view, self.view.variant
        self.ledger.move_to(street)
        self._place: Place | None = None
        if street:
            board = view.board[: sum(each.shared for each in variant.streets[: street + 1])]
            left = masks(self._hands) & mask_of(board) == 0
            self._weights = {seat: self.range_of(seat) * left for seat in view.live}
            rivals = np.mean([self._weights[seat] for seat in view.rivals], 0)
            ranges = np.array([self._weights[view.seat], rivals]).tobytes()
            classes: BoardClasses = board_classes(variant, board, view.cards, ranges)
            self.classes, self.own_class, self.own_row = classes, classes.own_class, classes.count
        else:
            self.classes = starting_classes(variant)
            self.own_class = self.own_row = int(classes_of(variant, indices(view.cards)[None])[0])
        self._likely = {seat: np.ones(self.classes.count) for seat in view.live}

    def _read(self, acted: Acted) -> None:
        seat, action = acted.seat, acted.action
        two_are_left, is_own = len(self.ledger.live) == 2, seat == self.view.seat
        likely = self._by_training(seat, action) if is_own or not two_are_left else None
        if likely is None:
            likely = (
                self._by_solving(seat, action) if two_are_left else self._expected(seat, action)
            )
        self._likely[seat] = self._likely[seat] * (
            likely + _MEANINGLESS * (likely @ self.shares(seat)) + 1e-12
        )

    def _by_training(self, seat: int, action: Action) -> Floats | None:
        ledger, blind = self.ledger, self.view.variant.small_bet
        opening = None if model_of(ledger, seat).trust else trained_opening(ledger, seat)
        if opening is None:
            return None
        total = 1 + action.amount / blind if action.verb in AGGRESSIVE else 1
        alike = (opening.totals * _OTHER_SIZE > total) & (opening.totals < total * _OTHER_SIZE)
        if total > 1 and seat != self.view.seat and alike.any():
            alike = opening.totals > 1  # Others do not choose their sizes as the Expert does.
        likely = opening.chances[alike].sum(0)
        return likely if likely @ self.shares(seat) > 0.02 else None

    def _expected(self, seat: int, action: Action) -> Floats:
        actions = [action] if action.verb in AGGRESSIVE else [action, Action("raise")]
        ledger = self.ledger
        return np.asarray(
            expected_chances(ledger, ledger.public, seat, self.shares(seat), actions)[0]
        )

    def _by_solving(self, seat: int, action: Action) -> Floats:
        player, place = int(seat != self.view.seat), self._place
        if place and not (
            place.node in place.solution.strategies
            and place.solution.game.tree.actors[place.node] == player
        ):
            place = None
        is_new = (
            not place
            or (player and action.verb in AGGRESSIVE)
            or (player and self.view.seat not in self.ledger.acted)
        )
        if is_new or not place:
            place = self._solved(self.ledger.situation(seat), action if player else None)
        solution, node, rival = place
        choice = solution.game.nearest(node, action)
        likely = solution.strategies[node][choice, : self.classes.count]
        child = solution.game.tree.children[node][choice]
        self._place = Place(solution, child, rival * likely if player else rival)
        if player and not is_new:
            likely = likely + _LEAST_BELIEF * (self._expected(seat, action) - likely)
        return likely

    def _solved(self, situation: Situation, taken: Action | None) -> Place:
        ledger, game = self.ledger, _subgame(situation, taken)
        rivals = [seat for seat in ledger.rivals if seat in self._weights]
        cdf = np.prod([self.shares(seat).cumsum() for seat in rivals], 0)
        for _ in range(len(ledger.rivals) - len(rivals)):  # They have folded since.
            cdf *= self.classes.shares(np.ones(len(self._hands))).cumsum()
        rival = np.diff(cdf, prepend=0) + 1e-12  # Several rivals hold the best of their hands.
        own = self.shares(self.view.seat)
        trust = min(model_of(ledger, seat).trust for seat in ledger.rivals)
        forced = []
        if trust or situation.waiting[0]:
            belief = _LEAST_BELIEF + trust * (_MOST_BELIEF - _LEAST_BELIEF)
            for node, chances in expected_play(ledger, game, rival, whole=trust > 0).items():
                weights = np.full((len(chances), 1), trust * _MOST_BELIEF)
                if taken and not node:
                    weights[game.nearest(0, taken)] = belief
                forced.append((node, (weights * chances).tobytes()))
        steps = STEPS[ledger.street] if len(ledger.live) == 2 else _STEPS_IN_A_CROWD
        ranges = np.array([own, rival]).tobytes()
        return Place(_solution(game, self.classes, ranges, tuple(forced), steps), 0, rival)


@memo(128)
def _subgame(situation: Situation, taken: Action | None) -> Subgame:
    return Subgame(situation, taken)


@memo(128)
def _solution(
    game: Subgame,
    classes: HandClasses,
    ranges: bytes,
    forced: tuple[tuple[int, bytes], ...],
    steps: int,
) -> Solution:
    """The arrays come as bytes, so that a solution can be remembered by them."""
    own, rival = np.frombuffer(ranges).reshape(2, -1)
    rows, tree = len(classes.matchups[0].possible), game.tree
    solver = Solver(game.rounds(classes.matchups), (np.append(own, [0] * (rows - len(own))), rival))
    for node, chances in forced:
        solver.force(node, np.frombuffer(chances).reshape(-1, classes.count))
    deciding = (
        [0] if not tree.actors[0] else [node for node in tree.children[0] if game.actions[node]]
    )
    for node in deciding:
        pot = game.states[node].pot
        slips = [
            _SLIPS * pot / max(pot, each.amount) * (each != FOLD) for each in game.actions[node]
        ]
        solver.force(node, np.outer(slips, np.ones(rows)))
    solver.improve(steps)
    solver.settle()
    nodes = {0, *deciding, *[child for node in deciding for child in tree.children[node]]}
    strategies = {node: solver.strategy(node) for node in nodes if game.actions[node]}
    return Solution(game, strategies, {node: solver.values(node) for node in deciding})
