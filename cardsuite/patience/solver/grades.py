"""Winnable deals in three grades: the supplied lists, and grading by a fair player's wins.

The window reads the lists, so the solver is imported only to grade a deal.
"""

import json
import random
import time
from collections.abc import Callable, Collection
from datetime import date
from enum import Enum
from functools import reduce
from itertools import chain
from math import inf
from pathlib import Path

from cardsuite.core.deals import random_deal_number
from cardsuite.core.folders import RESOURCES
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.moves import play
from cardsuite.patience.rules.position import Position, deal_numbered
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver import can_solve
from cardsuite.patience.solver.solving import never_stop, solve, solve_within

PLAYOUTS = 20
WINS = {"easy": range(12, PLAYOUTS + 1), "medium": range(3, 12), "hard": range(3)}
"""How many of the playouts a deal of each grade is won in."""
GRADES = tuple(WINS)
_PROOF_SECONDS = 0.3
"""Another deal is likelier to be proved soon than one that has taken this long."""
_STATES_FOR_A_DAY = 2_000_000


def supplied_deal(rules: Rules, grade: str) -> int | None:
    """The number of a winnable deal of that grade, or None if these rules have no list."""
    numbers = supplied_deals(rules).get(grade)
    return random.choice(numbers) if numbers else None


def deal_of_the_day(game: Declaration, day: date) -> int:
    """The same for everyone. It is winnable without house rules, if the game has lists."""
    numbers = sorted(chain.from_iterable(supplied_deals(game.rules()).values()))
    return numbers[day.toordinal() % len(numbers)] if numbers else int(f"{day:%Y%m%d}")


def days_numbers(day: date) -> range:
    """The deals that a day's deal is chosen from: the date and two more digits."""
    first = 100 * (day.year * 10_000 + day.month * 100 + day.day)
    return range(first, first + 100)


def days_deal(rules: Rules, day: date, stop: Callable[[], bool] = never_stop) -> int | None:
    """The first of the day's deals that is won within a fixed effort, so the same for everyone."""
    for number in days_numbers(day):
        solution, _ = solve_within(deal_numbered(rules, number), _STATES_FOR_A_DAY, stop)
        if solution.verdict == "winnable":
            return number
        if stop():
            break
    return None


def supplied_deals(rules: Rules) -> dict[str, list[int]]:
    """The deal numbers of each grade; nothing if there is no readable list for these rules."""
    if not can_solve(rules):
        return {}
    try:
        lists: dict[str, list[int]] = json.loads(list_path(rules).read_bytes())
    except (OSError, ValueError):
        return {}
    return lists


def list_path(rules: Rules) -> Path:
    """A list is named after every rule, so that changed rules never find a wrong one."""
    lengths = [rules.piles[pile].dealt for pile in rules.columns]
    column = rules.piles[rules.columns[0]]
    face_up, build, run, gap = column.face_up, column.accepts.build, column.run, column.accepts.gap
    others = (face_up, rules.base, build, run, gap, rules.turn, rules.turned, rules.passes)
    words = [rule.value if isinstance(rule, Enum) else str(rule).lower() for rule in others]
    name = "_".join(["-".join(map(str, lengths)), *words]).replace(" ", "-")
    return RESOURCES / "deals" / f"{name}.json"


def find_deal(
    rules: Rules, grade: str, stop: Callable[[], bool], seconds: float = inf
) -> int | None:
    """The number of a fresh winnable deal of that grade; None if stopped or out of time first."""
    # Compiling the fair player must not use up the time for looking.
    grade_of(deal_numbered(rules, 1), wanted=())
    end = time.monotonic() + seconds
    while not stop() and time.monotonic() < end:
        number = random_deal_number()
        if grade_of(deal_numbered(rules, number), (grade,), stop):
            return number
    return None


def grade_of(
    position: Position, wanted: Collection[str] = GRADES, stop: Callable[[], bool] = lambda: False
) -> str | None:
    """A deal's grade, if that is one of those wanted and a line is found that wins it."""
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
    line = player.line(winners[0]) if winners else solve(position, _PROOF_SECONDS, stop).moves
    return possible[0] if reduce(play, line, position).won else None
