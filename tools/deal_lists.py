"""Making the lists of graded deals in `resources/deals`.

Run `python -m tools.deal_lists [GAME ...]` after changing the fair player, the grades or a
game's rules.
"""

import json
import sys
from collections.abc import Iterator
from random import Random

from cardsuite.core.catalogue import Catalogue
from cardsuite.patience import Patience
from cardsuite.patience.rules.position import deal_numbered
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver import can_solve
from cardsuite.patience.solver.grades import GRADES, grade_of, list_path

PLAIN_COUNT = 200
HOUSE_COUNT = 60


def variants() -> Iterator[tuple[Patience, tuple[str, ...]]]:
    """Each installed patience game with each choice of house rules that the solver can play."""
    for game in Catalogue().games():
        if isinstance(game, Patience):
            yield from ((game, each) for each in game.choices() if can_solve(game.rules(each)))


def write_lists(rules: Rules, count: int) -> dict[str, float]:
    """Store so many deals of each grade, and give each grade's share of the deals tried."""
    path = list_path(rules)
    chance = Random(path.stem)
    lists: dict[str, set[int]] = {grade: set() for grade in GRADES}
    tried = dict.fromkeys(GRADES, 0)
    while wanted := [grade for grade in GRADES if len(lists[grade]) < count]:
        number = chance.randrange(1, 10**9)
        tried |= {grade: tried[grade] + 1 for grade in wanted}
        if found := grade_of(deal_numbered(rules, number), wanted):
            lists[found].add(number)
    rows = (f'"{grade}": {json.dumps(sorted(numbers))}' for grade, numbers in lists.items())
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    return {grade: count / tried[grade] for grade in GRADES}


def main() -> None:
    for game, chosen in variants():
        if game.id in sys.argv[1:] or not sys.argv[1:]:
            shares = write_lists(game.rules(chosen), HOUSE_COUNT if chosen else PLAIN_COUNT)
            cells = (f"{grade} {share:.1%}" for grade, share in shares.items())
            print(game.id, *chosen, *cells, flush=True)


if __name__ == "__main__":
    main()
