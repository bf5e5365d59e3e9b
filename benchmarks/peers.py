"""Our solver beside Freecell Solver and KPatience's, from one run.

It needs Debian's freecell-solver-bin and kpat, and a quiet machine: all three are timed by the
clock. Starting a program is never counted.
"""

import argparse
import os
import re
import select
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from time import perf_counter

from benchmarks.solver import FIRST_DEAL, rules_named, timed

MOST_TIMES_FREECELL_SOLVER = 5
KPATIENCE_GAMES = {
    "freecell": (30, ""),
    "bakers-game": (31, "FreecellSequenceBuiltBy=1"),
    "spider": (14, "SpiderSuits=1"),
    "spider/two-suits": (15, "SpiderSuits=2"),
    "spider/four-suits": (16, "SpiderSuits=4"),
    "simple-simon": (9, ""),
    "yukon": (10, ""),
    "golf": (12, ""),
    "klondike": (0, "KlondikeEasy=true"),
    "klondike/turn-three": (13, "KlondikeEasy=false"),
}
"""Each game's number there, and a setting, as the number does not choose the variant."""
_SECONDS_A_DEAL = 2
_SECONDS_TO_START = 5

Result = tuple[str, float]
"""A verdict, and the seconds that it took."""


def freecell_solvers_seconds(deals: int) -> float:
    last = FIRST_DEAL + deals - 1
    command = ["freecell-solver-range-parallel-solve", FIRST_DEAL, last, last, "-l", "lg"]
    told = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True)
    start, *_, end = map(float, re.findall(r" at (\d+\.\d+)", told.stdout))
    return end - start


def beside_freecell_solver(deals: int) -> bool:
    """The two take turns, and each one's median of three runs counts."""
    rules, numbers = rules_named("freecell"), range(FIRST_DEAL, FIRST_DEAL + deals)
    runs = [
        (
            sum(timed(rules, number, 10, perf_counter)[1] for number in numbers),
            freecell_solvers_seconds(deals),
        )
        for _ in range(3)
    ]
    ours, theirs = (statistics.median(each) * 1000 / deals for each in zip(*runs, strict=True))
    print(
        f"FreeCell: {ours:.2f} ms a deal, Freecell Solver {theirs:.2f}: {ours / theirs:.1f} times"
    )
    return bool(ours <= MOST_TIMES_FREECELL_SOLVER * theirs)


def kpatience_results(name: str) -> Iterator[Result]:
    """It has no time limit, so it is ended when a deal takes too long, and started on the next."""
    game, setting = KPATIENCE_GAMES[name]
    with tempfile.TemporaryDirectory() as home:
        Path(home, "kpatrc").write_text(f"[General Settings]\n{setting}\n", encoding="utf-8")
        folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), home)
        env = os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"}
        number = FIRST_DEAL
        while True:
            command = f"stdbuf -oL /usr/games/kpat --solve {game} --start {number} --end {2**30}"
            with subprocess.Popen(
                command.split(), 0, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            ) as process:
                try:
                    for result in _results_until_stuck(process):
                        number += 1
                        yield result
                finally:
                    process.kill()


def _results_until_stuck(process: subprocess.Popen[bytes]) -> Iterator[Result]:
    assert process.stdout
    wait = _SECONDS_A_DEAL + _SECONDS_TO_START
    while select.select([process.stdout], [], [], wait)[0]:
        if not (told := re.match(rb"\d+ (\w+) \((\d+) ms\)", process.stdout.readline())):
            raise RuntimeError("KPatience gave no verdict")
        # It cuts its times down to whole milliseconds.
        seconds, wait = (int(told[2]) + 0.5) / 1000, _SECONDS_A_DEAL
        yield (told[1].decode(), seconds) if seconds <= wait else ("unknown", wait)
    yield "unknown", _SECONDS_A_DEAL


def rate(results: Iterator[Result], seconds: float) -> tuple[float, str]:
    """The deals decided in a second, over so many seconds, and the same with its counts."""
    verdicts, spent = [], 0.0
    while spent < seconds:
        verdict, taken = next(results)
        verdicts.append(verdict)
        spent += taken
    won = verdicts.count("won") + verdicts.count("winnable")
    decided = len(verdicts) - verdicts.count("unknown")
    return (
        decided / spent,
        f"{decided / spent:.1f} | {won}, {decided - won}, {len(verdicts) - decided}",
    )


def beside_kpatience(name: str, seconds: float) -> bool:
    rules = rules_named(name)
    ours, our_cells = rate(
        (timed(rules, n, _SECONDS_A_DEAL, perf_counter) for n in count(FIRST_DEAL)), seconds
    )
    theirs, their_cells = rate(kpatience_results(name), seconds)
    print(
        f"| {name} | {our_cells} | {their_cells} |", "" if ours >= theirs else "behind", flush=True
    )
    return ours >= theirs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME[/HOUSE-RULE]")
    parser.add_argument("--seconds", type=float, default=6, help="for each game and solver")
    parser.add_argument("--deals", type=int, default=2000, help="beside Freecell Solver")
    asked = parser.parse_args()
    names = asked.games or KPATIENCE_GAMES
    met = "freecell" not in names or beside_freecell_solver(asked.deals)
    print(f"Deals decided in a second, with at most {_SECONDS_A_DEAL} s for each")
    print("| Game | Cardsuite | Won, lost, unknown | KPatience | Won, lost, unknown |")
    print("|---|--:|--:|--:|--:|")
    for name in names:
        met &= beside_kpatience(name, asked.seconds)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
