"""What 50,000 games of Klondike in the statistics cost, against none. Linux only.

They are written as one file, as the first release kept them, and the first start archives them.
"""

import os
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path

from msgspec import to_builtins
from PySide6.QtWidgets import QApplication, QDialog

from benchmarks.decks import Pulse, window_in
from benchmarks.startup import opened, resident_megabytes
from cardsuite.core.folders import Folders
from cardsuite.core.storage import Store
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.session.entries import FORMAT, Entry, log_path
from cardsuite.patience.ui.view import PatienceView
from cardsuite.patience.ui.win_panel import WinPanel
from tests.patience.support import WINS

GAMES = 50_000


def write_log(home: str, count: int) -> None:
    chance, entries = random.Random(1), []
    for n in range(count):
        won, aided, number = (
            chance.random() < 0.4,
            chance.random() < 0.1,
            chance.getrandbits(30) + 1,
        )
        day = date.today() - timedelta((count - n) // 10)
        daily, counts = None if n % 10 else day, won and not aided
        entries.append(Entry(str(n), number, (), won, 300, 120, aided, counts, 500, "", daily, day))
    store = Store(Folders(Path(home), Path(home)), print)
    store.save(log_path(store, "klondike"), FORMAT, {"attempts": to_builtins(entries)})
    store.flush()


def start(arguments: list[str], home: str, settle: float = 0) -> tuple[float, float]:
    """Milliseconds of processor time until the first full frame, and megabytes soon after."""
    with opened(arguments, home) as (process, _):
        ticks = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
        time.sleep(settle)
        return sum(map(int, ticks)) * 1000 / os.sysconf("SC_CLK_TCK"), resident_megabytes(process)


def compare_starts(name: str, arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        write_log(full, GAMES)
        start(arguments, empty, 1)
        print("{}, archiving: {:.0f} ms, {:.0f} MB".format(name, *start(arguments, full, 1)))
        runs = [(*start(arguments, empty), *start(arguments, full)) for _ in range(9)]
        medians = map(statistics.median, zip(*runs, strict=True))
        print("{}: {:.0f} ms, {:.1f} MB; with all: {:.0f} ms, {:.1f} MB".format(name, *medians))


def measure(count: int) -> dict[str, float]:
    """Milliseconds of the interface thread's processor time: the median of five rounds."""
    times: dict[str, list[float]] = defaultdict(list)
    number, winning_moves = WINS["klondike"]

    @contextmanager
    def timed(name: str) -> Iterator[None]:
        start = time.thread_time()
        yield
        times[name].append((time.thread_time() - start) * 1000)
        Pulse().run(300)

    with tempfile.TemporaryDirectory() as home:
        write_log(home, count)
        window = window_in(home)
        for _ in range(5):
            window.open_picker()
            with timed("opening the game"):
                window.open_game("klondike")
            view = window.view
            assert isinstance(view, PatienceView)
            for name in ("first move", "later move"):
                with timed(name):
                    view.play(DRAW)
            for command in view.commands:
                if command.action.shortcut().toString() in ("F4", "Ctrl+L"):
                    with timed(command.action.text().replace("&", "")):
                        command.action.trigger()
                    for dialog in view.findChildren(QDialog):
                        dialog.reject()
            view.dealer.numbered(number)
            with timed("a whole game in one step, and its win"):
                view.session.play(winning_moves)
                WinPanel(view, view.session, {}).deleteLater()
            with timed("new deal"):
                view.new_deal()
        window.shut_down()
    return {name: statistics.median(each) for name, each in times.items()}


def main() -> None:
    compare_starts("Klondike", ["play", "klondike"])
    compare_starts("The picker", [])
    QApplication([])
    empty, full = measure(0), measure(GAMES)
    for name in empty:
        print(f"{name}: {empty[name]:.0f} ms with no games, {full[name]:.0f} ms with {GAMES:,}")


if __name__ == "__main__":
    main()
