"""Whether fair players win Easy deals more often than Medium, and Medium than Hard.

One is the player that grades Klondike's family, with seeds that were not used for it. The other
follows the fair hints in any game, never takes a move back, and has no say in the grades.
"""

import argparse
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from math import hypot, sqrt
from statistics import fmean, stdev

from cardsuite.patience.rules import hints
from cardsuite.patience.rules.history import History
from cardsuite.patience.rules.position import Position, deal_numbered
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver.grades import GRADES, supplied_list
from cardsuite.patience.solver.grading import has_fair_player
from cardsuite.patience.solver.klondike.fair_player import FairPlayer
from tools.deal_lists import variants

FRESH_SEEDS = range(1000, 1008)
LONGEST_GAME = 400
FEWEST_DEALS = 2

Share = tuple[float, float]
"""A percentage and its standard error over deals."""


def with_fresh_seeds(position: Position) -> float:
    return fmean(map(FairPlayer(position).wins, FRESH_SEEDS))


def by_hints(position: Position) -> float:
    history, ahead = History(position), None
    while not history.position.won and history.done < LONGEST_GAME:
        ahead = hints.Lookahead(history, ahead)
        ahead.look_further()
        while not ahead.done:
            ahead.advance()
        if not (move := hints.table_hint(history, ahead)):
            break
        history.play([move], send_home=True)
    return history.position.won


def measure(
    name: str, rules: Rules, player: Callable[[Position], float], seconds: float
) -> list[Share]:
    """Play a listed deal of each grade in turn for so long, and print the row."""
    lists, end = supplied_list(rules), time.process_time() + seconds
    rounds: list[list[float]] = []
    for numbers in zip(*(lists[grade] for grade in GRADES), strict=False):
        if len(rounds) >= FEWEST_DEALS and time.process_time() > end:
            break
        rounds.append([100 * player(deal_numbered(rules, number)) for number in numbers])
    row = [(fmean(won), stdev(won) / sqrt(len(won))) for won in zip(*rounds, strict=True)]
    report(f"{name}, {len(rounds)} deals a grade", row)
    return row


def is_clear(row: list[Share]) -> bool:
    """Whether each step down is over three standard errors."""
    return all(a - b > 3 * hypot(error, other) for (a, error), (b, other) in pairwise(row))


def report(name: str, row: list[Share]) -> None:
    cells = (f"{grade} {m:5.1f} +/- {e:4.1f}" for grade, (m, e) in zip(GRADES, row, strict=True))
    print(f"  {name:52}", "   ".join(cells), "" if is_clear(row) else "  not clear", flush=True)


def pooled(rows: list[list[Share]]) -> list[Share]:
    return [
        (fmean(mean for mean, _ in grade), hypot(*(error for _, error in grade)) / len(grade))
        for grade in zip(*rows, strict=True)
    ]


def main() -> int:
    known = variants()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME[/HOUSE-RULE]")
    parser.add_argument("--seconds", type=float, default=30, help="for each game and player")
    asked = parser.parse_args()
    print(f"Per cent won by the grading player, with {len(FRESH_SEEDS)} fresh seeds a deal")
    for name in asked.games or known:
        if has_fair_player(known[name]):
            with_fresh_seeds(deal_numbered(known[name], 1))  # It compiles.
            measure(name, known[name], with_fresh_seeds, asked.seconds)
    print("Per cent won by following the fair hints")
    hints.NEAR, hints.FAR = 20, 200
    names = asked.games or [name for name in known if "/" not in name]
    together = pooled([measure(name, known[name], by_hints, asked.seconds) for name in names])
    report("all of them", together)
    return 0 if is_clear(together) else 1


if __name__ == "__main__":
    sys.exit(main())
