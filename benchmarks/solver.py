"""How many deals of each patience the solver decides, how fast, and how many can be won."""

import argparse
import math
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from cardsuite.core.catalogue import Catalogue
from cardsuite.patience import Patience
from cardsuite.patience.rules.position import deal_numbered
from cardsuite.patience.rules.rulebook import Rules
from cardsuite.patience.solver import Verdict
from cardsuite.patience.solver.solving import solve, warm_up

FIRST_DEAL = 1_000_001
"""The searches were tuned on deals 10,001 to 20,000, and FreeCell's from 2,000,001."""
LOST_FREECELL_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
"""All that there are up to a million."""


class Target(NamedTuple):
    """So large a share of deals is to be decided in so many seconds each."""

    share: float
    seconds: float
    deals: int
    published: float | None = None
    """The share that others found winnable."""


TARGETS = {
    "freecell": Target(0.99, 1, 2000),
    "bakers-game": Target(0.99, 1, 2000, 0.7505),
    "golf": Target(0.99, 1, 2000, 0.4511),
    "tripeaks": Target(0.99, 1, 2000, 0.97),
    "yukon": Target(0.95, 1, 2000),
    "pyramid": Target(0.95, 1, 1000, 0.66),
    "simple-simon": Target(0.95, 1, 500),
    "spider": Target(0.95, 1, 500),
    "canfield": Target(0.90, 1, 1000, 0.7125),
    "spider/two-suits": Target(0.90, 10, 200),
    "spider/four-suits": Target(0.50, 10, 100),
    "forty-thieves": Target(0.50, 10, 100),
    "westcliff": Target(0.98, 1, 1000),
    "blind-alley": Target(0.98, 1, 1000),
    "whitehead": Target(0.98, 1, 1000),
    "thirty-six": Target(0.98, 1, 1000),
    "six-by-six": Target(0.97, 1, 2000),
    "thumb-and-pouch": Target(0.98, 1, 1000),
    "klondike": Target(0.98, 1, 1000),
    "klondike/turn-three": Target(0.98, 1, 1000, 0.819),
}


def rules_named(name: str) -> Rules:
    """The rules of `GAME/HOUSE-RULE`, with their search loaded."""
    id, *house_rules = name.split("/")
    game = Catalogue().find(id)
    assert isinstance(game, Patience)
    warm_up(rules := game.rules(house_rules))
    return rules


def timed(
    rules: Rules, number: int, seconds: float, clock: Callable[[], float] = time.process_time
) -> tuple[Verdict, float]:
    """The verdict within so many seconds, and the time that it took, with replaying the line."""
    position, start = deal_numbered(rules, number), clock()
    verdict = solve(position, math.inf, lambda: clock() > start + seconds).verdict
    spent = clock() - start
    return verdict if spent <= seconds else "unknown", spent


def interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    z = 1.96
    middle = (count + z * z / 2) / (total + z * z)
    half = z * math.sqrt(count * (total - count) / total + z * z / 4) / (total + z * z)
    return middle - half, middle + half


def measure(name: str, target: Target) -> bool:
    """Print a game's row, and tell whether it meets its target."""
    rules, deals = rules_named(name), target.deals
    verdicts, times = zip(
        *(timed(rules, FIRST_DEAL + n, target.seconds) for n in range(deals)), strict=True
    )
    counts = Counter(verdicts)
    won, decided = counts["winnable"], 1 - counts["unknown"] / deals
    low, high = interval(won, deals)
    published = ""
    if target.published:
        # Any of the undecided deals may be winnable.
        agrees = low <= target.published <= interval(won + counts["unknown"], deals)[1]
        published = f"{target.published:.2%}" + ("" if agrees else " (outside)")
    met = decided >= target.share
    cells = (
        f"{name} | {deals} | {target.share:.0%} in {target.seconds:g} s",
        f"{decided:.1%}" + ("" if met else " (missed)"),
        f"{won / deals:.1%} ({low:.1%} to {high:.1%}) | {published}",
        f"{statistics.median(times) * 1000:.1f} ms | {statistics.fmean(times) * 1000:.1f} ms",
    )
    print("|", " | ".join(cells), "|", flush=True)
    return met


def sweep_freecell(last: int) -> bool:
    """Whether just the deals that are known to be lost are, and none is unknown."""
    rules = rules_named("freecell")
    results = {n: timed(rules, n, 10) for n in sorted({*range(1, last + 1), *LOST_FREECELL_DEALS})}
    lost = tuple(n for n, (verdict, _) in results.items() if verdict == "unwinnable")
    unknown = [n for n, (verdict, _) in results.items() if verdict == "unknown"]
    times = [spent * 1000 for _, spent in results.values()]
    print(f"FreeCell 1 to {last}, and the known losses: lost {lost}, unknown {unknown}")
    print(f"mean {statistics.fmean(times):.2f} ms, longest {max(times):.0f} ms")
    return lost == LOST_FREECELL_DEALS and not unknown


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME[/HOUSE-RULE]")
    parser.add_argument("--deals", type=int, help="in place of each game's own number")
    parser.add_argument("--seconds", type=float, help="in place of each game's own limit")
    parser.add_argument("--sweep", type=int, metavar="LAST", help="only FreeCell's deals from 1")
    asked = parser.parse_args()
    if asked.sweep:
        return 0 if sweep_freecell(asked.sweep) else 1
    print("| Game | Deals | Target | Decided | Won (95% interval) | Published | Median | Mean |")
    print("|---|--:|---|--:|---|--:|--:|--:|")
    met = True
    for name in asked.games or TARGETS:
        target = TARGETS.get(name, Target(0, 1, 500))
        deals, seconds = asked.deals or target.deals, asked.seconds or target.seconds
        met &= measure(name, target._replace(deals=deals, seconds=seconds))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
