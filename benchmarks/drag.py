"""The time from a mouse move to the finished repaint, dragging a run of 13 at 1920x1080.

All the other cards lie face up beside it: 39 in Thirty-six, and 91 in Spider.
"""

import math
import os
import statistics
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.startup import resident_megabytes
from cardsuite.core.cards import card_of
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.folders import Folders
from cardsuite.patience.options import OPTIONS, Options
from cardsuite.patience.rules.history import History
from cardsuite.patience.ui.view import PatienceView
from cardsuite.shell.memory import keep_one_heap
from cardsuite.shell.startup.request import Request
from cardsuite.shell.window import MainWindow

MOVES = 600


def pause(seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        QApplication.processEvents()
        time.sleep(0.002)


def lay_out(view: PatienceView) -> None:
    """A whole suit as one run, and the other cards face up beside it."""
    position, rules = view.session.position, view.session.position.rules
    run, count = tuple(card_of(rank, 3) for rank in range(12, -1, -1)), len(rules.columns) - 1
    others = tuple(card for card in rules.cards if card not in run)
    piles = ((),) * rules.columns[0] + (run, *(others[start::count] for start in range(count)))
    position = position._replace(piles=piles, hidden=(0,) * len(piles))
    view.session.attempt.history = History(position)
    view.undo()


def drag(window: MainWindow, view: PatienceView) -> list[tuple[float, float]]:
    """The milliseconds of each move, by the clock and by the processor."""
    board, handle, left = view.board, window.windowHandle(), Qt.MouseButton.LeftButton
    head = board.area(board.position.rules.columns[0])
    grip = board.mapTo(window, QPoint(int(head.center().x()), int(head.top()) + 8))
    QTest.mousePress(handle, left, pos=grip)
    assert board.mouse.drag and len(board.mouse.drag.cards) == 13
    times = []
    for step in range(MOVES):
        shift = QPoint(int(600 - 600 * math.cos(step / 40)), int(-100 * math.sin(step / 25) ** 2))
        start, used = time.perf_counter(), time.process_time()
        QTest.mouseMove(handle, grip + shift)
        QApplication.processEvents()
        times.append(((time.perf_counter() - start) * 1000, (time.process_time() - used) * 1000))
    QTest.mouseRelease(handle, left, pos=grip)
    return times


def summary(times: Sequence[float]) -> str:
    median, tail = statistics.median(times), statistics.quantiles(times, n=100)[98]
    return f"median {median:.2f} ms, 99th percentile {tail:.2f} ms"


def main() -> None:
    keep_one_heap()
    application = QApplication([])
    with tempfile.TemporaryDirectory() as home:
        window = MainWindow(Folders(Path(home), Path(home)), Catalogue())
        window.resize(1920, 1080)
        window.start(Request("thirty-six", 1))
        for game in ("thirty-six", "spider"):
            window.open_game(game)
            assert isinstance(window.view, PatienceView)
            lay_out(window.view)
            for mode in ("full", "outline"):
                window.host.settings.apply(OPTIONS, Options(drag=mode))
                pause(1.5)
                clock, processor = map(summary, zip(*drag(window, window.view), strict=True))
                print(f"{game}, {mode} drag: {clock}; processor time: {processor}")
        size, memory = window.size().toTuple(), resident_megabytes(os.getpid())
        print(f"window {size} on {application.platformName()}, memory {memory:.1f} MB")
        window.close()


if __name__ == "__main__":
    main()
