"""Making the lists of graded deals in `resources/deals`.

Run it after changing a game's rules, the fair player, the grades or the order of a search.
"""

import argparse
import json
import time
from collections.abc import Iterator
from random import Random

from cardsuite.core.catalogue import Catalogue
from cardsuite.patience import Patience
from cardsuite.patience.rules.position import deal_numbered
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver import can_solve
from cardsuite.patience.solver.grades import GRADES, LISTS, rules_digest
from cardsuite.patience.solver.grading import (
    cuts_of,
    effort_of,
    grade_by_effort,
    grade_of,
    has_fair_player,
)

PLAIN_COUNT = 200
HOUSE_COUNT = 60
COUNTS = {
    "klondike/turn-three/one-pass": 40,
    "forty-thieves": 60,
    "spider/two-suits": 200,
    "spider/four-suits": 200,
}
"""Fewer where deals are dear to find, and more where a house rule is a game of its own."""

Lists = dict[str, list[int]]


def variants() -> dict[str, Rules]:
    """The rules that need a list, each named as `GAME/HOUSE-RULE`. Scores make no other rules."""
    found: dict[str, tuple[str, Rules]] = {}
    for game in Catalogue().games():
        if isinstance(game, Patience):
            for chosen in game.choices():
                if can_solve(rules := game.rules(chosen)):
                    found.setdefault(rules_digest(rules), ("/".join((game.id, *chosen)), rules))
    return dict(found.values())


def by_fair_player(rules: Rules, count: int, numbers: Iterator[int]) -> tuple[Lists, list[float]]:
    """So many deals of each grade, and each grade's share of the deals tried."""
    lists: Lists = {grade: [] for grade in GRADES}
    tried = dict.fromkeys(GRADES, 0)
    while wanted := [grade for grade in GRADES if len(lists[grade]) < count]:
        tried |= {grade: tried[grade] + 1 for grade in wanted}
        if found := grade_of(deal_numbered(rules, number := next(numbers)), wanted):
            lists[found].append(number)
    return lists, [count / tried[grade] for grade in GRADES]


def by_effort(rules: Rules, count: int, numbers: Iterator[int]) -> tuple[Lists, list[float]]:
    """The same, with the cuts that part the first deals that are won into thirds."""
    efforts: dict[int, int] = {}
    tried = 0
    while len(efforts) < count * len(GRADES):
        tried += 1
        if (effort := effort_of(deal_numbered(rules, number := next(numbers)))) is not None:
            efforts[number] = effort
    cuts = cuts_of(efforts.values())
    lists = {g: [n for n in efforts if grade_by_effort(efforts[n], cuts) == g] for g in GRADES}
    return lists | {"cuts": cuts}, [len(lists[grade]) / tried for grade in GRADES]


def write_list(name: str, rules: Rules, count: int) -> list[float]:
    """Store the list in place of any older one, and give each grade's share of all deals."""
    numbers = iter(Random(name).sample(range(1, 10**9), 100_000))
    lists, shares = (by_fair_player if has_fair_player(rules) else by_effort)(rules, count, numbers)
    rows = (f'"{key}": {json.dumps(sorted(values))}' for key, values in lists.items())
    stem = name.replace("/", "_")
    for old in LISTS.glob(f"{stem}.*.json"):
        old.unlink()
    path = LISTS / f"{stem}.{rules_digest(rules)}.json"
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    return shares


def main() -> None:
    known = variants()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME[/HOUSE-RULE]", help="by default, all")
    parser.add_argument("--count", type=int, help="deals of each grade")
    asked = parser.parse_args()
    if unknown := set(asked.games) - set(known):
        parser.error(f"{', '.join(sorted(unknown))} is none of {', '.join(known)}")
    for name in asked.games or known:
        start = time.process_time()
        usual = COUNTS.get(name, HOUSE_COUNT if "/" in name else PLAIN_COUNT)
        shares = write_list(name, known[name], asked.count or usual)
        cells = (f"{grade} {share:.1%}" for grade, share in zip(GRADES, shares, strict=True))
        print(name, *cells, f"in {time.process_time() - start:.0f} s", flush=True)


if __name__ == "__main__":
    main()
