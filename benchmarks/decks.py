"""Start-up and the deck dialog with 500 decks, and resizing with a heavy SVG deck. Linux only.

The heavy deck is the largest that is installed, or the one whose path is given.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from benchmarks.startup import RUNS, opened
from cardsuite.core.cards import PACK
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.folders import Folders
from cardsuite.decks.readers.finding import installed_decks, parts_of
from cardsuite.patience.ui.view import PatienceView
from cardsuite.shell.startup.request import Request
from cardsuite.shell.window import MainWindow


def fill(folder: Path) -> None:
    """450 backs, and 50 folders of 53 cards."""
    image = QImage(71, 96, QImage.Format.Format_RGB32)
    for number in range(500):
        image.fill(QColor.fromHsv(number * 7 % 360, 200, 200))
        pack = [folder / f"pack {number}/{card}.bmp" for card in (*PACK, "back")]
        for path in [folder / f"back {number}.bmp"] if number % 10 else pack:
            path.parent.mkdir(parents=True, exist_ok=True)
            image.save(str(path))


def start_up(empty: str, full: str) -> None:
    seconds: dict[str, list[float]] = {empty: [], full: []}
    for _ in range(RUNS):
        for home, taken in seconds.items():
            with opened(["play", "klondike", "--deal", "1"], home) as (_, ready):
                taken.append(ready)
    none, many = (statistics.median(taken) * 1000 for taken in seconds.values())
    print(f"start-up: {none:.0f} ms with no decks, {many:.0f} ms with 500 ({many / none - 1:+.1%})")


class Pulse:
    """Runs the event loop, and notes the longest that it fails to come round."""

    def __init__(self) -> None:
        self.longest = 0.0
        self._last = time.perf_counter()
        self._timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)
        self._timer.start()

    def run(self, milliseconds: int) -> None:
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    def _beat(self) -> None:
        now = time.perf_counter()
        self.longest, self._last = max(self.longest, (now - self._last) * 1000), now


def window_in(home: str, deck: Path | None = None) -> MainWindow:
    window = MainWindow(Folders(Path(home), Path(home)), Catalogue())
    window.start(Request("thirty-six", 1, str(deck) if deck else None))
    Pulse().run(5000)
    return window


def dialog(home: str) -> None:
    window, start = window_in(home), time.perf_counter()
    from cardsuite.shell.decks.dialog import DeckDialog

    shown = DeckDialog(window, window.host)
    shown.open()
    while not shown.windowHandle().isExposed():
        QApplication.processEvents()
    shown.repaint()
    opening, pulse = time.perf_counter() - start, Pulse()
    while not shown.gallery.filled:
        pulse.run(50)
    print(
        f"dialog: open in {opening * 1000:.0f} ms; {len(shown.gallery.samples)} decks filled in "
        f"after {time.perf_counter() - start:.1f} s, longest hold {pulse.longest:.0f} ms"
    )
    shown.reject()
    window.shut_down()


def resizing(home: str, deck: Path) -> None:
    window = window_in(home, deck)
    assert isinstance(window.view, PatienceView) and window.host.decks.faces == deck
    pulse = Pulse()
    for step in range(240):
        share = abs(step % 120 - 60) / 60
        window.resize(round(1920 - 1280 * share), round(1080 - 600 * share))
        pulse.run(400 if step % 20 == 0 else 16)
    while not window.view.board.pictures.complete:
        pulse.run(50)
    print(f"resizing with {deck.name}: longest hold {pulse.longest:.0f} ms")
    window.shut_down()


def main() -> None:
    QApplication([])

    def weight(deck: Path) -> int:
        return sum(part.stat().st_size for part in parts_of(deck))

    heavy = Path(sys.argv[1]) if sys.argv[1:] else max(installed_decks(), key=weight, default=None)
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        fill(Path(full, "decks"))
        start_up(empty, full)
        dialog(full)
        if heavy:
            resizing(empty, heavy.absolute())
        else:
            print("resizing: no KDE or GNOME deck is installed, and none was named")


if __name__ == "__main__":
    main()
