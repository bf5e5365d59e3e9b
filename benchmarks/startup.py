"""Start-up time, memory and idle processor use, beside an empty PySide6 window. Linux only.

A first start has nothing stored. A later one has the cards that an earlier start cached.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import cardsuite

RUNS = 21
IDLE_SECONDS = 5
CASES = {
    "empty window": ["empty"],
    "Klondike": ["play", "klondike"],
    "FreeCell": ["play", "freecell"],
    "Spider": ["play", "spider"],
    "picker": [],
}


@contextmanager
def opened(arguments: Sequence[str], home: str) -> Iterator[tuple[int, float]]:
    """Start a window, and give its process's id and the seconds until it was ready."""
    command = [sys.executable, str(Path(__file__).with_name("probe.py")), *arguments]
    env = os.environ | {"CARDSUITE_HOME": home}
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env) as process:
        try:
            assert process.stdout and process.stdout.readline() == b"ready\n"
            yield process.pid, time.perf_counter() - start
        finally:
            process.kill()


def resident_megabytes(process: int) -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def busy_milliseconds(process: int) -> float:
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def main() -> None:
    compileall.compile_dir(Path(cardsuite.__file__).parent, quiet=1)  # As any install does.
    first: dict[str, list[float]] = {name: [] for name in CASES}
    later: dict[str, list[float]] = {name: [] for name in CASES}
    at_rest = {}
    with tempfile.TemporaryDirectory() as kept:
        for name, arguments in CASES.items():
            with opened(arguments, f"{kept}/{name}") as (process, _):
                time.sleep(2)
                before = busy_milliseconds(process)
                time.sleep(IDLE_SECONDS)
                at_rest[name] = resident_megabytes(process), busy_milliseconds(process) - before
        for _ in range(RUNS):
            for name, arguments in CASES.items():
                with tempfile.TemporaryDirectory() as home, opened(arguments, home) as (_, taken):
                    first[name].append(taken)
                with opened(arguments, f"{kept}/{name}") as (_, taken):
                    later[name].append(taken)
    yardstick = statistics.median(first["empty window"] + later["empty window"])
    headings = "first, ms", "ratio", "later, ms", "ratio", "memory, MB", "idle, ms"
    print(" " * 14 + "".join(f"{each:>12}" for each in headings))
    for name in CASES:
        medians = statistics.median(first[name]), statistics.median(later[name])
        times = "".join(f"{each * 1000:12.0f}{each / yardstick:12.2f}" for each in medians)
        print(f"{name:14}{times}" + "".join(f"{each:12.1f}" for each in at_rest[name]))


if __name__ == "__main__":
    main()
