"""Start-up time, memory and idle processor use, beside an empty PySide6 window. Linux only."""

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
    "Westcliff": ["play", "westcliff"],
    "Klondike": ["play", "klondike"],
    "Thirty-six": ["play", "thirty-six"],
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
    seconds: dict[str, list[float]] = {name: [] for name in CASES}
    for _ in range(RUNS):
        for name, arguments in CASES.items():
            with tempfile.TemporaryDirectory() as home, opened(arguments, home) as (_, taken):
                seconds[name].append(taken)
    yardstick = statistics.median(seconds["empty window"])
    print(f"{'':14}{'start, ms':>10}{'ratio':>8}{'memory, MB':>12}{'idle, ms':>10}")
    for name, arguments in CASES.items():
        with tempfile.TemporaryDirectory() as home, opened(arguments, home) as (process, _):
            time.sleep(2)
            before = busy_milliseconds(process)
            time.sleep(IDLE_SECONDS)
            idle, memory = busy_milliseconds(process) - before, resident_megabytes(process)
        median = statistics.median(seconds[name])
        print(f"{name:14}{median * 1000:10.0f}{median / yardstick:8.2f}{memory:12.1f}{idle:10.1f}")


if __name__ == "__main__":
    main()
