"""Memory over 10,000 watched hands of draw poker, with Odds and Stats open. Linux only.

Every hand is logged, saved and laid on the table. One in ten is shown step by step and painted;
the others are skipped to their end, as the Skip button does.
"""

import os
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from benchmarks.playing import cut_pause_short
from benchmarks.startup import resident_megabytes
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.folders import Folders
from cardsuite.poker.rules.draw_rules import DrawRules
from cardsuite.poker.session.options import DRAW_RULES
from cardsuite.poker.ui.solo.view import DrawView
from cardsuite.shell.memory import keep_one_heap
from cardsuite.shell.startup.request import Request
from cardsuite.shell.window import MainWindow

HANDS = 10_000
SHOWN_EVERY = 10


def main() -> None:
    keep_one_heap()
    application = QApplication([])
    with tempfile.TemporaryDirectory() as home:
        window = MainWindow(Folders(Path(home), Path(home)), Catalogue())
        window.host.settings.apply(DRAW_RULES, DrawRules(cash=999_999))
        window.start(Request("draw"))
        view = window.view
        assert isinstance(view, DrawView)
        view.solo.start(1)
        view.show_game()
        view.panels.open(view.odds)
        view.panels.open(view.stats)
        view.watch()
        began = time.monotonic()
        for hand in range(1, HANDS + 1):
            if hand % SHOWN_EVERY:
                view.playback.skip()
            while view.status.hands <= hand:
                cut_pause_short(view)
            if hand % SHOWN_EVERY == 0:
                application.processEvents()
                application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if hand % 1000 == 0:
                memory, seconds = resident_megabytes(os.getpid()), time.monotonic() - began
                print(f"{hand:6} hands: {memory:.1f} MB after {seconds:.0f} s", flush=True)
        window.shut_down()


if __name__ == "__main__":
    main()
