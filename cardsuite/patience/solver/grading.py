"""Measuring how hard a winnable deal is, and finding a fresh one of a grade.

Where there is a fair player, a grade says how often it wins. Elsewhere it says how much effort the
search needs, in thirds of the deals that it wins.
"""

import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from functools import reduce
from math import inf

from cardsuite.core.deals import random_deal_number
from cardsuite.patience.rules.moves import play
from cardsuite.patience.rules.position import Position, deal_numbered
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver import family_of
from cardsuite.patience.solver.grades import GRADES, supplied_list
from cardsuite.patience.solver.solving import never_stop, solve_within

PLAYOUTS = 20
WINS = {"easy": range(12, PLAYOUTS + 1), "medium": range(3, 12), "hard": range(3)}
"""How many of the fair player's playouts a deal of each grade is won in."""
MOST_STATES = 2_000_000
"""Another deal is likelier to be won soon than one that has taken this many."""
_MOST_SEARCHES = 8
_STATES_FOR_ALL_SEARCHES = 300_000
_SAMPLE_WINS = 30
_SAMPLE_DEALS = 1000

_samples: defaultdict[Rules, list[int | None]] = defaultdict(list)
"""The effort of deals 1, 2 and so on, as far as they have been measured."""


def has_fair_player(rules: Rules) -> bool:
    return family_of(rules) == "klondike"


def warm_up_fair_player(rules: Rules) -> None:
    """Compile it, or load it from the cache, if these rules have one."""
    if has_fair_player(rules):
        grade_of(deal_numbered(rules, 1), wanted=())


def find_deal(
    rules: Rules, grade: str, stop: Callable[[], bool], seconds: float = inf
) -> int | None:
    """The number of a fresh winnable deal of that grade; None if stopped or out of time first."""
    warm_up_fair_player(rules)  # Compiling it must not use up the time for looking.
    end = time.monotonic() + seconds

    def over() -> bool:
        return stop() or time.monotonic() >= end

    while not over():
        number = random_deal_number()
        if grade_of(deal_numbered(rules, number), (grade,), over):
            return number
    return None


def grade_of(
    position: Position, wanted: Collection[str] = GRADES, stop: Callable[[], bool] = never_stop
) -> str | None:
    """A deal's grade, if that is one of those wanted and a line is found that wins it."""
    if has_fair_player(position.rules):
        return _fair_grade(position, wanted, stop)
    cuts = supplied_list(position.rules).get("cuts") or _sampled_cuts(position.rules, stop)
    effort = effort_of(position, stop) if cuts else None
    grade = None if effort is None else grade_by_effort(effort, cuts)
    return grade if grade in wanted else None


def effort_of(position: Position, stop: Callable[[], bool] = never_stop) -> int | None:
    """The mean of the states that a few seeded searches try. None unless the usual one wins.

    That one is tuned for speed and tells least, so it counts only if it leaves room for no other.
    """
    counts: list[int] = []
    while len(counts) < _MOST_SEARCHES and sum(counts) < _STATES_FOR_ALL_SEARCHES:
        solution, tried = solve_within(position, MOST_STATES, stop, seed=len(counts))
        if stop() or not (counts or solution.verdict == "winnable"):
            return None
        counts.append(tried)
    counted = counts[1:] or counts
    return sum(counted) // len(counted)


def cuts_of(efforts: Iterable[int]) -> list[int]:
    """The most effort of an easy deal and of a medium one, which part these into thirds."""
    ordered = sorted(efforts)
    return [ordered[(len(ordered) * third - 1) // 3] for third in (1, 2)] if ordered else []


def grade_by_effort(effort: int, cuts: list[int]) -> str:
    return GRADES[bisect_left(cuts, effort)]


def _sampled_cuts(rules: Rules, stop: Callable[[], bool]) -> list[int]:
    """Cuts for rules without a list. If it is stopped it gives none, and goes on the next time."""
    sample = _samples[rules]
    while True:
        won = [effort for effort in sample if effort is not None]
        if len(won) == _SAMPLE_WINS or len(sample) == _SAMPLE_DEALS:
            return cuts_of(won)
        effort = effort_of(deal_numbered(rules, len(sample) + 1), stop)
        if stop():
            return []
        sample.append(effort)


def _fair_grade(
    position: Position, wanted: Collection[str], stop: Callable[[], bool]
) -> str | None:
    # NumPy must never load in the window, which imports this module with the server's messages.
    from cardsuite.patience.solver.klondike.fair_player import FairPlayer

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
    line = (
        player.line(winners[0]) if winners else solve_within(position, MOST_STATES, stop)[0].moves
    )
    return possible[0] if reduce(play, line, position).won else None
