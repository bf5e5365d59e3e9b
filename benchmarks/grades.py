"""Whether fair players win Easy deals more often than Medium, and Medium than Hard.

One is the player that graded the deals, with seeds that were not used for it. The other follows
the fair hints, and has no say in the grades. `python -m benchmarks.grades [HINTED_DEALS]`
"""

import sys
from collections.abc import Callable
from itertools import pairwise
from math import hypot, sqrt
from statistics import fmean, stdev

from cardsuite.patience.rules import hints
from cardsuite.patience.rules.hints import table_hint
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.position import Position, deal_numbered
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.grades import GRADES, supplied_list
from cardsuite.patience.solver.klondike.fair_player import FairPlayer
from tools.deal_lists import variants

FRESH_SEEDS = range(1000, 1008)
HINTED_DEALS = 40
LONGEST_GAME = 400

Share = tuple[float, float]
"""A percentage and its standard error over deals."""


def with_fresh_seeds(position: Position) -> float:
    return fmean(map(FairPlayer(position).wins, FRESH_SEEDS))


def by_hints(position: Position) -> float:
    history = History(position)
    while not history.position.won and history.done < LONGEST_GAME:
        ahead = hints.Lookahead(history)
        ahead.advance()
        if not (move := table_hint(history, ahead)):
            break
        history.play([move], send_home=True)
    return history.position.won


def shares(rules: Rules, player: Callable[[Position], float], most: int | None) -> list[Share]:
    lists = supplied_list(rules)
    won = ([100 * player(deal_numbered(rules, n)) for n in lists[g][:most]] for g in GRADES)
    return [(fmean(each), stdev(each) / sqrt(len(each))) for each in won]


def report(name: str, row: list[Share]) -> bool:
    """Print a row, and say whether each step down is over three standard errors."""
    clear = all(a - b > 3 * hypot(error, other) for (a, error), (b, other) in pairwise(row))
    cells = (f"{grade} {m:5.1f} +/- {e:3.1f}" for grade, (m, e) in zip(GRADES, row, strict=True))
    print(f"  {name:32}", "   ".join(cells), "" if clear else "  not clear", flush=True)
    return clear


def main() -> int:
    print(f"Per cent won by the grading player, with {len(FRESH_SEEDS)} fresh seeds a deal")
    clear = [
        report(name, shares(rules, with_fresh_seeds, None)) for name, rules in variants().items()
    ]
    count = int(sys.argv[1]) if sys.argv[1:] else HINTED_DEALS
    print(f"Per cent won by following the fair hints, {count} deals a grade")
    hints.NEAR, hints.FAR = 20, 200
    games = {name: rules for name, rules in variants().items() if "/" not in name}
    rows = [shares(rules, by_hints, count) for rules in games.values()]
    for game, row in zip(games, rows, strict=True):
        report(game, row)
    pooled = [
        (fmean(mean for mean, _ in grade), hypot(*(error for _, error in grade)) / len(grade))
        for grade in zip(*rows, strict=True)
    ]
    return 0 if report("all seven", pooled) and all(clear) else 1


if __name__ == "__main__":
    sys.exit(main())
