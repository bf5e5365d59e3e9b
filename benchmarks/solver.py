"""How many deals of each patience the solver decides, how fast, and how many can be won."""

import argparse
import math
import statistics
import sys
import time
from collections import Counter

from cardsuite.core.catalogue import Catalogue
from cardsuite.patience import Patience
from cardsuite.patience.rules.position import deal_numbered
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver import Verdict
from cardsuite.patience.solver.solving import solve, warm_up

FIRST_DEAL = 1_000_001
"""The search was tuned on deals 10,001 to 10,600."""
LONG_SECONDS = 10


def timed(rules: Rules, number: int, seconds: float) -> tuple[Verdict, float]:
    position, start = deal_numbered(rules, number), time.perf_counter()
    return solve(position, seconds).verdict, time.perf_counter() - start


def interval(count: int, total: int) -> str:
    """Wilson's 95% interval for a share."""
    z = 1.96
    middle = (count + z * z / 2) / (total + z * z)
    half = z * math.sqrt(count * (total - count) / total + z * z / 4) / (total + z * z)
    return f"{middle - half:.1%} to {middle + half:.1%}"


def measure(name: str, rules: Rules, deals: int, seconds: float, long_deals: int) -> bool:
    """Print a game's figures, and tell whether they meet the targets."""
    results = {n: timed(rules, n, seconds) for n in range(FIRST_DEAL, FIRST_DEAL + deals)}
    counts = Counter(verdict for verdict, _ in results.values())
    median = statistics.median(spent for _, spent in results.values())
    first = list(results)[:long_deals]
    undecided = [n for n in first if results[n][0] == "unknown"]
    left = sum(timed(rules, n, LONG_SECONDS)[0] == "unknown" for n in undecided)
    soon, later = 1 - counts["unknown"] / deals, 1 - left / len(first)
    print(
        f"{name}: won {counts['winnable'] / deals:.2%} ({interval(counts['winnable'], deals)}), "
        f"lost {counts['unwinnable'] / deals:.2%}, unknown {1 - soon:.2%} in {seconds:g} s; "
        f"median {median * 1000:.0f} ms; {later:.1%} of {len(first)} decided in {LONG_SECONDS} s",
        flush=True,
    )
    return soon >= 0.95 and later >= 0.98 and median < 0.05


def main() -> int:
    games = {game.id: game for game in Catalogue().games() if isinstance(game, Patience)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME[/HOUSE-RULE]")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--long-deals", type=int, default=200, help="how many may have 10 s")
    asked = parser.parse_args()
    met = True
    for name in asked.games or [*games, "klondike/turn-three"]:
        id, *house_rules = name.split("/")
        rules = games[id].rules(house_rules)
        warm_up(rules)
        met &= measure(name, rules, asked.deals, asked.seconds, asked.long_deals)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
