"""Start-up time and memory of an empty window, Cardsuite and its peers, from one run.

All are watched from outside, through the frame buffer of an X server of their own. It needs
Debian's xvfb, openbox, dbus, kpat, aisleriot and pokerth.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import cardsuite
from benchmarks.startup import resident_megabytes

RUNS = 7
WATCHED_SECONDS = 5
WIDTH, HEIGHT = 1280, 900
PROGRAMS = {
    "Empty window": [sys.executable, str(Path(__file__).with_name("probe.py")), "empty"],
    "Our picker": [sys.executable, "-m", "cardsuite"],
    "Our Klondike": [sys.executable, "-m", "cardsuite", "play", "klondike"],
    "KPatience": ["/usr/games/kpat", "--gametype", "klondike"],
    "AisleRiot": ["/usr/games/sol", "--variation", "klondike"],
    # Its first page. It has no network, or it would call its server.
    "PokerTH": ["unshare", "--map-current-user", "--net", "/usr/games/pokerth"],
}


@contextmanager
def running(command: Sequence[str], env: Mapping[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def first_line(process: subprocess.Popen[bytes]) -> str:
    assert process.stdout
    return process.stdout.readline().decode().strip()


def watch(
    command: Sequence[str], env: Mapping[str, str], screen: NDArray[np.uint32]
) -> tuple[float, float, float]:
    """Seconds until half of the final picture is there, and 99% of it; and then the megabytes."""
    blank, frames, start = screen.copy(), [], time.perf_counter()
    with running(command, env) as process:
        while (now := time.perf_counter() - start) < WATCHED_SECONDS:
            frames.append((now, screen.copy()))
            time.sleep(0.005)
        memory = resident_megabytes(process.pid)
    final = frames[-1][1]
    window = final != blank
    there = [(now, (frame == final)[window].mean()) for now, frame in frames]
    half, whole = (next(now for now, share in there if share >= least) for least in (0.5, 0.99))
    time.sleep(0.5)
    return half, whole, memory


def main() -> None:
    compileall.compile_dir(Path(cardsuite.__file__).parent, quiet=1)  # As any install does.
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        env = {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
        env["CARDSUITE_COMPILE_AHEAD"] = "0"
        size = f"{WIDTH}x{HEIGHT}x24"
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-fbdir", home, "-noreset"]
        env["DISPLAY"] = ":" + first_line(stack.enter_context(running(server, env)))
        bus = ["dbus-daemon", "--session", "--print-address"]
        env["DBUS_SESSION_BUS_ADDRESS"] = first_line(stack.enter_context(running(bus, env)))
        stack.enter_context(running(["openbox"], env))
        time.sleep(1)
        pixels = np.memmap(Path(home, "Xvfb_screen0"), np.uint32, "r")[-WIDTH * HEIGHT :]
        screen = pixels.reshape(HEIGHT, WIDTH)[::8, ::8]
        # The first round is not counted: it fills each program's caches.
        rounds = [
            {name: watch(command, env, screen) for name, command in PROGRAMS.items()}
            for _ in range(RUNS + 1)
        ][1:]
    print(f"{'':14}{'table, ms':>10}{'dealt, ms':>11}{'memory, MB':>12}")
    for name in PROGRAMS:
        half, whole, memory = map(statistics.median, zip(*(r[name] for r in rounds), strict=True))
        print(f"{name:14}{half * 1000:10.0f}{whole * 1000:11.0f}{memory:12.0f}")


if __name__ == "__main__":
    main()
