"""Winnable deals: the supplied lists in three grades, and the deal of each day."""

import json
import random
from collections.abc import Callable
from datetime import date
from hashlib import sha256

import msgspec

from cardsuite.core.folders import RESOURCES
from cardsuite.patience.rules.position import deal_numbered
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.solving import never_stop, solve_within

GRADES = ("easy", "medium", "hard")
LISTS = RESOURCES / "deals"
_STATES_FOR_A_DAY = 2_000_000


def supplied_deal(rules: Rules, grade: str) -> int | None:
    """The number of a winnable deal of that grade, or None if these rules have no list."""
    numbers = supplied_list(rules).get(grade)
    return random.choice(numbers) if numbers else None


def supplied_list(rules: Rules) -> dict[str, list[int]]:
    """The deal numbers of each grade, and any `cuts`; nothing if there is no readable list."""
    try:
        path = next(LISTS.glob(f"*.{rules_digest(rules)}.json"))
        lists: dict[str, list[int]] = json.loads(path.read_bytes())
    except (OSError, ValueError, StopIteration):
        return {}
    return lists


def rules_digest(rules: Rules) -> str:
    """Part of a list's name, made from all that bears on winning, so no rules find a wrong list."""
    piles = [pile._replace(x=0, y=0) for pile in rules.piles]
    bearing = msgspec.structs.asdict(rules) | {"piles": piles, "score": None}
    return sha256(msgspec.json.encode(bearing)).hexdigest()[:16]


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
