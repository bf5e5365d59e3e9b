"""Follows a hand from its start, narrowing each seat's range by what that seat has done.

Between two players, every action is read by solving the rest of the hand from just before it, with
that very action in the tree. Solutions are remembered, so a decision seldom needs more than one.
"""

from typing import NamedTuple

import numpy as np

from cardsuite.core.memos import memo
from cardsuite.poker.equity.masks import Floats, indices, mask_of, masks
from cardsuite.poker.opponents.expert.big_bet.expectations import (
    belief_in,
    expected_chances,
    expected_play,
    own_opening,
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
from cardsuite.poker.opponents.expert.big_bet.starts import Openings, classes_of, starting_classes
from cardsuite.poker.opponents.expert.big_bet.subgame import Situation, Subgame
from cardsuite.poker.rules.actions import AGGRESSIVE, FOLD, Action
from cardsuite.poker.rules.events import Acted
from cardsuite.poker.rules.seat_view import SeatView

STEPS, _STEPS_IN_A_CROWD = (70, 60, 60, 120), 35
"""Of the solver; the first are by street."""
_LEAST_BELIEF = 0.1
"""For the action that a rival has taken, so that it has a range even if it is not a sound one. It
is less for a bet of more than the pot, where a wrong belief costs more."""
_BELIEF_IN_A_CROWD = 0.8
"""Several rivals do not play as well as one would who held the best of their hands."""
_SLIPS = 0.002
"""How often the Expert is taken to make each bet with any hand, so that each has an answer."""
_TOO_RARE, _TOLERANCE = 0.05, 0.15
"""An action is left out if it is this much less likely than the likeliest, or if it loses this part
of the pot."""
_MEANINGLESS, _TRAPS = 0.01, 0.04
"""The chance that an action says nothing, so that no hand is ever ruled out; and the same for a
rival's check or call."""
_OTHER_SIZE = 1.6
"""A raise that is larger than the trained one by more than this factor is read as another."""


class Solution(NamedTuple):
    """A subgame, and what the solver has found at the first few of its nodes."""

    game: Subgame
    strategies: dict[int, Floats]
    values: dict[int, Floats]
    """At the Expert's nodes: each action's result of the whole hand, for each class."""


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
        if (place := self._place_of(0)) and not also:
            return place
        may_raise = bool(self.view.allowed.raise_to)
        return self._solved(self.ledger.situation(self.view.seat, may_raise), also)

    def shares(self, seat: int) -> Floats:
        return self.classes.shares(self.range_of(seat))

    def _place_of(self, player: int) -> Place | None:
        """In the latest solution, if it reaches so far and has that player to act."""
        if not (place := self._place) or place.node not in place.solution.strategies:
            return None
        return place if place.solution.game.tree.actors[place.node] == player else None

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
        ledger, seat, action = self.ledger, acted.seat, acted.action
        is_own = seat == self.view.seat
        if len(ledger.live) > 2:
            opening = None if belief_in(ledger, seat) else trained_opening(ledger, seat)
            likely = self._as_trained(opening, seat, action)
            likely = self._expected(seat, action) if likely is None else likely
        else:
            likely = self._as_trained(own_opening(ledger) if is_own else None, seat, action)
            likely = self._by_solving(seat, action) if likely is None else likely
        doubt = _MEANINGLESS if is_own or action.verb in AGGRESSIVE else _TRAPS
        self._likely[seat] *= likely + doubt * (likely @ self.shares(seat)) + 1e-12

    def _as_trained(self, opening: Openings | None, seat: int, action: Action) -> Floats | None:
        """None if the action is hardly ever taken in the opening."""
        if not opening:
            return None
        total = 1 + action.amount / self.view.variant.small_bet * (action.verb in AGGRESSIVE)
        alike = np.abs(np.log(opening.totals / total + 1e-9)) < np.log(_OTHER_SIZE)
        if total > 1 and seat != self.view.seat and alike.any():
            alike = opening.totals > 1  # Others do not choose their sizes as the Expert does.
        likely = opening.chances[alike].sum(0)
        return likely if likely @ self.shares(seat) > _MEANINGLESS else None

    def _expected(self, seat: int, action: Action) -> Floats:
        actions = [action] if action.verb in AGGRESSIVE else [action, Action("raise")]
        ledger = self.ledger
        return np.asarray(
            expected_chances(ledger, ledger.public, seat, self.shares(seat), actions)[0]
        )

    def _by_solving(self, seat: int, action: Action) -> Floats:
        """The latest solution serves for the Expert's own turn, and for a call or check that ends
        the round."""
        player = int(seat != self.view.seat)
        is_last = action.verb not in AGGRESSIVE and self.view.seat in self.ledger.acted
        known = self._place_of(player) if is_last or not player else None
        place = known or self._solved(self.ledger.situation(seat), action if player else None)
        solution, node, rival = place
        choice = solution.game.nearest(node, action)
        likely = solution.strategies[node][choice, : self.classes.count]
        child = solution.game.tree.children[node][choice]
        self._place = Place(solution, child, rival * likely if player else rival)
        if player and known:
            likely = likely + _LEAST_BELIEF * (self._expected(seat, action) - likely)
        return likely

    def _solved(self, situation: Situation, taken: Action | None) -> Place:
        ledger, game = self.ledger, _subgame(situation, taken)
        rivals = ledger.rivals
        cdf = np.prod([self.shares(seat).cumsum() for seat in rivals], 0)
        rival = np.diff(cdf, prepend=0) + 1e-12  # Several rivals hold the best of their hands.
        own = self.shares(self.view.seat)
        belief, held = min(belief_in(ledger, seat) for seat in ledger.rivals), rival
        if len(rivals) > 1:
            belief = max(belief, _BELIEF_IN_A_CROWD * bool(ledger.street))
            is_led = ledger.raises or (ledger.entered and not ledger.street)
            leading = [ledger.leader] if is_led else rivals
            held = np.mean([self.shares(seat) for seat in leading], 0)
        forced = []
        if belief or situation.waiting[0]:
            for node, chances in expected_play(ledger, game, held, whole=belief > 0).items():
                weights = np.full((len(chances), 1), belief)
                if taken and situation.waiting[0] and not node:
                    least = _LEAST_BELIEF * min(situation.pot / max(taken.amount, 1), 1)
                    weights[game.nearest(0, taken)] = max(belief, least)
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
    values = {node: solver.values(node) for node in deciding}
    for node in deciding:
        reach = rival * (strategies[0][tree.children[0].index(node)] if node else 1)
        values[node] /= classes.matchups[0].possible @ reach + 1e-300
        strategies[node] = _without_noise(strategies[node], values[node], game.states[node].pot)
    return Solution(game, strategies, values)


def _without_noise(chances: Floats, values: Floats, pot: float) -> Floats:
    """A strategy without what is left of the solver's first steps: (actions, classes)."""
    chances = (chances + 1e-9) * (values >= values.max(0) - _TOLERANCE * pot)
    chances *= chances > _TOO_RARE * chances.max(0)
    return np.asarray(chances / chances.sum(0))
