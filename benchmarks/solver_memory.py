"""The most memory that the solver's process takes in each family, in a run that compiles it."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import cardsuite
from benchmarks.solver import FIRST_DEAL, rules_named
from cardsuite.patience.rules.position import deal_numbered
from cardsuite.patience.solver.client import SECONDS
from cardsuite.patience.solver.server import ANSWERS, ENCODER, FindDeal, Question, Request, Solve

MOST_MEGABYTES = 512
GAMES = (
    "six-by-six",
    "bakers-game",
    "simple-simon",
    "spider/four-suits",
    "pyramid",
    "forty-thieves",
)
"""Those of each family that have the longest searches."""


def peak_of(name: str, seconds: float) -> tuple[float, float]:
    """The megabytes, and the longest search, when deals are solved for so many seconds."""
    rules, serve = rules_named(name), "from cardsuite.patience.solver.server import main; main()"
    with tempfile.TemporaryDirectory() as folder:
        package, caches = Path(cardsuite.__file__).parent, shutil.ignore_patterns("__pycache__")
        shutil.copytree(package, Path(folder, package.name), ignore=caches)
        Path(folder, "resources").symlink_to(package.with_name("resources"))
        env = {"PYTHONPATH": folder, "CARDSUITE_HOME": folder}
        command = [sys.executable, "-P", "-c", serve]
        with subprocess.Popen(
            command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env
        ) as solver:
            ask(solver, FindDeal(rules, "easy", 0))  # This compiles any fair player too.
            times: list[float] = []
            numbers = count(FIRST_DEAL)
            while sum(times) < seconds:
                times.append(
                    ask(solver, Solve(deal_numbered(rules, next(numbers)), SECONDS, False))
                )
            status = Path(f"/proc/{solver.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6, max(times)


def ask(solver: subprocess.Popen[bytes], question: Question) -> float:
    """The seconds until the answer."""
    assert solver.stdin
    assert solver.stdout
    start = time.perf_counter()
    solver.stdin.write(ENCODER.encode(Request(1, question)) + b"\n")
    while not ANSWERS.decode(solver.stdout.readline()).id:
        pass
    return time.perf_counter() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME[/HOUSE-RULE]")
    parser.add_argument("--seconds", type=float, default=12, help="for each game")
    asked = parser.parse_args()
    peaks = []
    for name in asked.games or GAMES:
        megabytes, longest = peak_of(name, asked.seconds)
        print(f"{name}: {megabytes:.0f} MB; the longest search took {longest:.1f} s", flush=True)
        peaks.append(megabytes)
    return 0 if max(peaks) < MOST_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
