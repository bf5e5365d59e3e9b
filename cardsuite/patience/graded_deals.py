"""The winnable deals that come with the program, in three grades."""

import json
import random
from datetime import date
from enum import Enum
from pathlib import Path

from cardsuite.core.folders import RESOURCES
from cardsuite.patience.declaration import Patience
from cardsuite.patience.rules.rulebook import Rules

GRADES = ("easy", "medium", "hard")


def stocked_deal(game: Patience, house_rules: tuple[str, ...], grade: str) -> int | None:
    """The number of a winnable deal of that grade, or None if these rules have no list."""
    numbers = stocked(game.rules(house_rules)).get(grade)
    return random.choice(numbers) if numbers else None


def deal_of_the_day(game: Patience, day: date) -> int:
    """The same for everyone. It is winnable without house rules, if the game has lists."""
    numbers = sorted(number for listed in stocked(game.rules()).values() for number in listed)
    return numbers[day.toordinal() % len(numbers)] if numbers else int(f"{day:%Y%m%d}")


def stocked(rules: Rules) -> dict[str, list[int]]:
    """The deal numbers of each grade; nothing if there is no readable list for these rules."""
    try:
        lists: dict[str, list[int]] = json.loads(list_path(rules).read_bytes())
    except (OSError, ValueError):
        return {}
    return lists


def list_path(rules: Rules) -> Path:
    """A list is named after every rule, so that changed rules never find a wrong one."""
    columns, *others = rules
    words = [rule.value if isinstance(rule, Enum) else str(rule).lower() for rule in others]
    name = "_".join(["-".join(map(str, columns)), *words]).replace(" ", "-")
    return RESOURCES / "deals" / f"{name}.json"
