"""What 10,000 games of Klondike in the statistics cost the interface thread, against none."""

import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from msgspec import to_builtins
from PySide6.QtWidgets import QApplication, QDialog

from benchmarks.decks import Pulse, window_in
from cardsuite.core.storage import Store
from cardsuite.patience.rules.moves import DRAW
from cardsuite.patience.session.entries import FORMAT, Entry
from cardsuite.patience.ui.view import PatienceView


def write_log(store: Store, count: int) -> None:
    chance, entries = random.Random(1), []
    for n in range(count):
        won, day = chance.random() < 0.4, date.today() - timedelta(n // 10)
        daily = None if n % 10 else day
        entries.append(Entry(str(n), n + 1, (), won, 300, 120, False, won, 500, "", daily, day))
    path = store.folders.data / "statistics" / "klondike.json"
    store.save(path, FORMAT, {"attempts": to_builtins(entries)})
    store.flush()
    store.forget_written(path.parent)


def measure(count: int) -> dict[str, float]:
    """Milliseconds of processor time: the median of five rounds."""
    times: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def timed(name: str) -> Iterator[None]:
        start = time.thread_time()
        yield
        times[name].append((time.thread_time() - start) * 1000)
        Pulse().run(300)

    with tempfile.TemporaryDirectory() as home:
        window = window_in(home)
        for _ in range(5):
            window.open_picker()
            write_log(window.host.store, count)
            with timed("opening the game"):
                window.open_game("klondike")
            view = window.view
            assert isinstance(view, PatienceView)
            for name in ("first move", "later move"):
                with timed(name):
                    view.play(DRAW)
            for command in view.commands:
                if command.icon in ("chart", "calendar"):
                    with timed(command.action.text().replace("&", "")):
                        command.action.trigger()
                    for dialog in view.findChildren(QDialog):
                        dialog.reject()
            with timed("new deal"):
                view.new_deal()
        window.shut_down()
    return {name: statistics.median(each) for name, each in times.items()}


def main() -> None:
    QApplication([])
    empty, full = measure(0), measure(10_000)
    for name in empty:
        print(f"{name}: {empty[name]:.0f} ms with no games, {full[name]:.0f} ms with 10,000")


if __name__ == "__main__":
    main()
