"""Trains the play of the first to enter a no-limit or pot-limit pot, by regret minimisation.

The seats after the opener answer in turn, and the first that stays in plays the hand out against it
alone. That is one game for two for each kind of seat, and they all share the opener's first move.
"""

import numpy as np

from cardsuite.poker.equity.masks import Floats
from cardsuite.poker.opponents.expert.big_bet.hand_classes import all_hands
from cardsuite.poker.opponents.expert.big_bet.solver import Solver
from cardsuite.poker.opponents.expert.big_bet.starts import DEPTHS, Openings, Starts, kinds_of
from cardsuite.poker.opponents.expert.big_bet.subgame import Situation, Subgame
from cardsuite.poker.rules.actions import FOLD
from cardsuite.poker.rules.room import MOST_SEATS
from cardsuite.poker.rules.variant import Variant

_MOST_ACTIONS = 4
_SQUEEZED = 0.25
"""Of the blinds that others have posted, the part that a flop for two does not really bring."""


def train_openings(variant: Variant, starts: Starts, steps: int) -> Openings:
    shape = MOST_SEATS, len(DEPTHS), _MOST_ACTIONS
    table = Openings(*np.zeros((2, *shape, len(starts.margin))), *np.zeros((2, *shape)))
    for seats in range(MOST_SEATS):
        for place, depth in enumerate(DEPTHS):
            opening = train_opening(variant, starts, seats, depth, steps)
            for whole, part in zip(table, opening, strict=True):
                whole[seats, place, : len(part)] = part
    return table


def train_opening(variant: Variant, starts: Starts, seats: int, depth: int, steps: int) -> Openings:
    """For one number of seats yet to act, and one depth."""
    blind, kinds = variant.small_bet, kinds_of(variant, all_hands(variant.hand_size))
    shares = np.bincount(starts.classes[kinds], minlength=len(starts.margin)) / len(kinds) + 1e-9
    answers = _answers(variant, seats, depth * blind)
    games = {situation: Subgame(situation) for situation in answers}
    solvers = {
        situation: Solver(game.rounds(starts.matchups(with_turn=True)), (shares, shares))
        for situation, game in games.items()
    }
    last = games[answers[-1]]
    posted, blinds = answers[0].bets[0], sum(variant.blinds)

    def worth() -> tuple[Floats, Floats]:
        """Of each first move for each class, where a fold is 0; and the chance that all fold."""
        evs, unanswered = np.zeros((len(last.actions[0]), len(shares))), np.ones((1, 1))
        for situation in answers:
            solver, game = solvers[situation], games[situation]
            folds = np.zeros_like(evs)
            for place, node in enumerate(game.tree.children[0]):
                if game.actions[node][:1] == [FOLD]:
                    folds[place] = starts.possible @ (shares * solver.strategy(node)[0])
            folds /= (met := starts.possible @ shares)
            evs += unanswered * (solver.values(0) / met + posted - folds * blinds)
            unanswered = unanswered * folds
        return evs + unanswered * blinds, unanswered @ shares

    regret = np.ones((len(last.actions[0]), len(shares))) * 1e-9
    for step in range(1, steps + 1):
        chances = regret / regret.sum(0)
        for solver in solvers.values():
            solver.force(0, 0.999 * chances)
            solver.improve(1)
        evs = worth()[0]
        regret = np.maximum(
            regret * step**1.5 / (step**1.5 + 1.5) + evs - (chances * evs).sum(0), 1e-9
        )
    for solver in solvers.values():
        solver.settle()
    evs, all_fold = worth()
    totals = [last.states[node].put_in[0] * (node > 1) for node in last.tree.children[0]]
    return Openings(
        solvers[answers[-1]].strategy(0), evs / blind, all_fold, np.divide(totals, blind)
    )


def _answers(variant: Variant, seats: int, stack: int) -> list[Situation]:
    """The opener against each seat that has yet to act, in turn."""
    small, big = variant.blinds
    posted = small if seats < 2 else 0
    others = [(0, 0)] * (seats - 2) + [(small, 1)] * (seats > 1) + [(big, int(seats != 1))]
    return [
        Situation(
            variant=variant,
            street=0,
            waiting=(0, 1),
            bets=(posted, bet),
            earlier=(0, 0),
            stacks=(stack - posted, stack - bet),
            dead=(dead := small + big - posted - bet),
            raises=0,
            first_later=first,
            kept=_SQUEEZED * dead if bet < big else 0,
        )
        for bet, first in others
    ]
