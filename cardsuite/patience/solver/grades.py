"""Grading deals by how often a fair player wins them, and finding one of a grade."""

import time
from collections.abc import Callable, Collection
from functools import reduce
from math import inf

from cardsuite.core.deals import random_deal_number
from cardsuite.patience.rules.moves import play
from cardsuite.patience.rules.position import Position, deal_numbered
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.fair_player import FairPlayer
from cardsuite.patience.solver.graded_deals import GRADES
from cardsuite.patience.solver.solving import never_stop, solve

PLAYOUTS = 20
WINS = dict(zip(GRADES, (range(12, PLAYOUTS + 1), range(3, 12), range(3)), strict=True))
"""How many of the playouts a deal of each grade is won in."""

_PROOF_SECONDS = 0.3
"""Another deal is likelier to be proved soon than one that has taken this long."""


def find_deal(
    rules: Rules, grade: str, stop: Callable[[], bool], seconds: float = inf
) -> int | None:
    """The number of a fresh winnable deal of that grade; None if stopped or out of time first."""
    # Compiling the fair player must not use up the time for looking.
    FairPlayer(deal_numbered(rules, 1)).wins(0)
    end = time.monotonic() + seconds
    while not stop() and time.monotonic() < end:
        number = random_deal_number()
        if grade_of(deal_numbered(rules, number), (grade,), stop):
            return number
    return None


def grade_of(
    position: Position,
    wanted: Collection[str] = GRADES,
    stop: Callable[[], bool] = never_stop,
    seconds: float = _PROOF_SECONDS,
) -> str | None:
    """A deal's grade, if that is one of those wanted and a line is found that wins it."""
    player = FairPlayer(position)
    winners: list[int] = []
    for seed in range(PLAYOUTS):
        if player.wins(seed):
            winners.append(seed)
        least, most = len(winners), len(winners) + PLAYOUTS - 1 - seed
        possible = [g for g in WINS if WINS[g][0] <= most and least <= WINS[g][-1]]
        if stop() or not any(grade in wanted for grade in possible):
            return None
        if len(possible) == 1 and winners:
            break
    line = player.line(winners[0]) if winners else solve(position, seconds, stop).moves
    return possible[0] if reduce(play, line, position).won else None
