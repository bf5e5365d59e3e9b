"""What watches the monkey: it counts what is reached, notes faults, and keeps the monkey in."""

import logging
import sys
import threading
import traceback
from collections import Counter, deque
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QObject,
    QThread,
    QTimerEvent,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks import patience_driver
from benchmarks.coverage import Coverage
from benchmarks.fence import Fence
from benchmarks.playing import room_of
from cardsuite.patience.ui.view import PatienceView
from cardsuite.shell.window import MainWindow
from cardsuite.table.host import GameView

_HARMLESS = ("This plugin does not support", "outside target window")
"""What Qt says of the offscreen platform, and of a drag that leaves the window."""
_ALARMS = ("damaged", "cannot be opened", "cannot save")
"""The window catches some errors, and shows them as warnings."""


def name_of(widget: QWidget) -> str:
    return str(widget.metaObject().className())


class Logged(logging.Handler):
    """asyncio and aiohttp log the errors that they catch."""

    def __init__(self, note: Callable[[str], None]) -> None:
        super().__init__(logging.ERROR)
        self._note = note

    def emit(self, record: logging.LogRecord) -> None:
        self._note(self.format(record))


class Witness(QObject):
    def __init__(self, window: MainWindow, home: Path) -> None:
        super().__init__(window)
        self.faults: list[str] = []
        self.deeds: Counter[str] = Counter()
        self.coverage = Coverage(window)
        self._window = window
        self._places: Counter[str] = Counter()
        self._latest: deque[str] = deque(maxlen=5)
        self._known: set[str] = set()
        logging.getLogger().addHandler(Logged(self.note))
        sys.excepthook = lambda kind, error, trace: self._raised(error)
        threading.excepthook = lambda raised: self._raised(raised.exc_value)
        sys.unraisablehook = lambda raised: self._raised(raised.exc_value)
        qInstallMessageHandler(self._hear_qt)
        window.notices.warned.connect(self._hear_warning)
        window.installEventFilter(self)
        self.startTimer(200)
        Fence(home, self.note)

    def did(self, deed: str) -> None:
        self.deeds[deed] += 1
        self._latest.append(deed)

    def look(self) -> None:
        room = room_of(self._window)
        self.coverage.count("deeds")
        for place in filter(None, (room, QApplication.activeWindow())):
            self._places[name_of(place)] += 1
        if isinstance(room, PatienceView) and (fault := patience_driver.misdrawn(room)):
            self.note(fault)

    def report(self, wanted: list[str]) -> None:
        self.coverage.report(wanted)
        for title, counts in (("Deeds", self.deeds), ("Places", self._places)):
            print(f"{title}:", ", ".join(f"{name} {n}" for name, n in counts.most_common()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Quit asks its questions, and then does not quit."""
        if event.type() != QEvent.Type.Close:
            return False
        if isinstance(self._window.view, GameView):
            self._window.view.before_quitting(lambda: None)
        event.ignore()
        return True

    def timerEvent(self, event: QTimerEvent) -> None:
        """Qt's own menus for scroll bars and spin boxes hold the monkey until they close."""
        if QThread.currentThread().loopLevel() and (menu := QApplication.activePopupWidget()):
            menu.close()

    def _raised(self, error: BaseException | None) -> None:
        self.note("".join(traceback.format_exception(error)))

    def _hear_qt(self, kind: QtMsgType, _: object, text: str) -> None:
        if kind != QtMsgType.QtDebugMsg and not any(each in text for each in _HARMLESS):
            self.note(f"Qt: {text}")

    def _hear_warning(self, text: str) -> None:
        if any(alarm in text for alarm in _ALARMS):
            self.note(f"The window warned: {text}")

    def note(self, fault: str) -> None:
        if fault not in self._known:
            self._known.add(fault)
            game = self._window.game.id if self._window.game else "the picker"
            where = f"Deed {self.deeds.total() + 1} in {game}, after {', '.join(self._latest)}"
            self.faults.append(f"{where}: {fault}")
            print(self.faults[-1], file=sys.stderr, flush=True)
