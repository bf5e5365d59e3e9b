"""The winnable deals that come with the program, in three grades."""

import json
import random
from datetime import date
from enum import Enum
from itertools import chain
from pathlib import Path

from cardsuite.core.folders import RESOURCES
from cardsuite.patience.rules.declaration import Declaration
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver import can_solve

GRADES = ("easy", "medium", "hard")


def supplied_deal(rules: Rules, grade: str) -> int | None:
    """The number of a winnable deal of that grade, or None if these rules have no list."""
    numbers = supplied_deals(rules).get(grade)
    return random.choice(numbers) if numbers else None


def deal_of_the_day(game: Declaration, day: date) -> int:
    """The same for everyone. It is winnable without house rules, if the game has lists."""
    numbers = sorted(chain.from_iterable(supplied_deals(game.rules()).values()))
    return numbers[day.toordinal() % len(numbers)] if numbers else int(f"{day:%Y%m%d}")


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
