"""What `tools.training` has stored for the first round: how starts fare, and how to open."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from cardsuite.core.memos import memo
from cardsuite.poker.equity.evaluation import starting_figures
from cardsuite.poker.equity.masks import Floats, Ints
from cardsuite.poker.equity.starting_hands import starting_table
from cardsuite.poker.opponents.expert.big_bet.hand_classes import (
    SHOWDOWN,
    HandClasses,
    all_hands,
    graded,
)
from cardsuite.poker.opponents.expert.big_bet.solver import Matchups
from cardsuite.poker.opponents.expert.buckets import STARTS
from cardsuite.poker.opponents.expert.trained import stored
from cardsuite.poker.rules.room import variant_of
from cardsuite.poker.rules.variant import Variant

GAMES = {game.hand_size: game for game in map(variant_of, ("no-limit-holdem", "pot-limit-omaha"))}
OMAHA_STARTS = 48
DEPTHS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 15, 18, 22, 30, 45, 70, 100, 200)
"""The stacks, in big blinds, for which openings are trained."""


class Starts(NamedTuple):
    """One game's classes of starting hand, weakest first, and the types that they become."""

    classes: Ints
    """The class of each kind that `kinds_of` gives."""
    possible: Floats
    margin: Floats
    to_flop: Floats
    flop_margin: Floats
    to_turn: Floats
    turn_margin: Floats
    to_river: Floats

    def matchups(self, with_turn: bool) -> list[Matchups]:
        """Without the turn, the last two rounds are taken as one."""

        def later(margin: Floats, becomes: Floats) -> Matchups:
            return Matchups(np.ones_like(margin), margin, (becomes, becomes))

        rounds = [later(self.flop_margin, self.to_turn), later(self.turn_margin, self.to_river)]
        if not with_turn:
            rounds = [later(self.flop_margin, self.to_turn @ self.to_river)]
        first = Matchups(self.possible, self.margin, (self.to_flop, self.to_flop))
        return [first, *rounds, SHOWDOWN]


class Openings(NamedTuple):
    """The play of the first to enter a pot, by seats yet to act, depth and action.

    With 0 seats yet to act, it is the dealer's at a table of two. The actions are those of the
    `Subgame`, and the places after them are left at 0.
    """

    chances: Floats
    """(seats, depths, actions, classes)."""
    evs: Floats
    """The same, in big blinds, where a fold is 0."""
    all_fold: Floats
    """(seats, depths, actions)."""
    totals: Floats
    """The same: the seat's bet after the action, in big blinds; 0 for a fold."""


def kinds_of(variant: Variant, hands: Ints) -> Ints:
    """Hold'em's 169 starts, or Omaha's in steps of strength."""
    if hands.shape[1] == 2:
        return np.asarray(STARTS[hands[:, 0], hands[:, 1]])
    strengths = starting_table(variant).strengths
    below = np.interp(starting_figures(variant, hands, -1), strengths, np.arange(len(strengths)))
    return graded((below + 0.5) / len(strengths), OMAHA_STARTS + 2).clip(0, OMAHA_STARTS - 1)


def _arrays(size: int, part: str) -> dict[str, Any]:
    arrays = stored(f"{GAMES[size].id}-{part}")
    return {
        name: each if name == "classes" else each.astype(float) for name, each in arrays.items()
    }


@cache
def starts(size: int) -> Starts:
    return Starts(**_arrays(size, "starts"))


@cache
def openings(size: int) -> Openings:
    return Openings(**_arrays(size, "openings"))


def classes_of(variant: Variant, hands: Ints) -> Ints:
    return np.asarray(starts(variant.hand_size).classes[kinds_of(variant, hands)])


@memo(8)
def starting_classes(variant: Variant) -> HandClasses:
    size = variant.hand_size
    return HandClasses(classes_of(variant, all_hands(size)), starts(size).matchups(with_turn=False))
