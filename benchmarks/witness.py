"""What watches the monkey: it counts what is reached, notes faults, and keeps the monkey in."""

import os
import sys
import threading
import traceback
from collections import Counter, deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import (
    QEvent,
    QObject,
    QThread,
    QTimerEvent,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks import patience_driver
from benchmarks.playing import room_of
from cardsuite.decks import editor
from cardsuite.palace.career.career import Career
from cardsuite.patience.ui.view import PatienceView
from cardsuite.pocket.rules import Run
from cardsuite.poker.session.session import Session
from cardsuite.shell.window import MainWindow
from cardsuite.table.host import GameView

_COUNTED: dict[str, tuple[type, str]] = {
    **patience_driver.COUNTED,
    "poker hands": (Session, "deal"),
    "poker actions": (Session, "_take_action"),
    "Palace tables": (Career, "_take_seat"),
    "spins": (Career, "spin"),
    "pocket hands": (Run, "settle"),
}
_HARMLESS = ("This plugin does not support", "outside target window")
"""What Qt says of the offscreen platform, and of a drag that leaves the window."""
_ALARMS = ("damaged", "cannot be opened", "cannot save")
"""The window catches some errors, and shows them as warnings."""


def name_of(widget: QWidget) -> str:
    return str(widget.metaObject().className())


def _start_nothing(*_: object, **__: object) -> None:
    raise FileNotFoundError(2, "the monkey starts no programs")


class Witness(QObject):
    def __init__(self, window: MainWindow, home: Path) -> None:
        super().__init__(window)
        self.faults: list[str] = []
        self.deeds: Counter[str] = Counter()
        self._window, self._home = window, home
        self._games: Counter[str] = Counter()
        self._places: Counter[str] = Counter()
        self._played: Counter[str] = Counter()
        self._latest: deque[str] = deque(maxlen=5)
        self._known: set[str] = set()
        for name, (owner, method) in _COUNTED.items():
            setattr(owner, method, self._counting(name, getattr(owner, method)))
        sys.excepthook = lambda kind, error, trace: self._raised(error)
        threading.excepthook = lambda raised: self._raised(raised.exc_value)
        sys.unraisablehook = lambda raised: self._raised(raised.exc_value)
        qInstallMessageHandler(self._hear_qt)
        window.notices.warned.connect(self._hear_warning)
        window.installEventFilter(self)
        self.startTimer(200)
        sys.addaudithook(self._fence)
        # No editor or file manager is started: the window is told that there is none.
        QDesktopServices.openUrl = lambda _: False  # type: ignore[method-assign]
        editor.Popen = _start_nothing  # type: ignore[attr-defined, assignment]

    def did(self, deed: str) -> None:
        self.deeds[deed] += 1
        self._latest.append(deed)

    def look(self) -> None:
        window, room = self._window, room_of(self._window)
        self._games[window.game.id if window.game else "picker"] += 1
        for place in filter(None, (room, QApplication.activeWindow())):
            self._places[name_of(place)] += 1
        if isinstance(room, PatienceView) and (fault := patience_driver.misdrawn(room)):
            self._note(fault)

    def report(self) -> None:
        for title, counts in (
            ("Deeds", self.deeds),
            ("Games", self._games),
            ("Places", self._places),
            ("Played", self._played),
        ):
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

    def _counting(self, name: str, method: Callable[..., object]) -> Callable[..., object]:
        def counted(*arguments: object, **options: object) -> object:
            result = method(*arguments, **options)
            self._played[name] += 1
            return result

        return counted

    def _fence(self, event: str, arguments: tuple[Any, ...]) -> None:
        """The monkey may type any program's name as an opponent, and any name for a deck."""
        if event == "subprocess.Popen" and arguments[0] != sys.executable:
            _start_nothing()
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            path = arguments[0]
            if isinstance(path, int) or path == os.devnull or "__pycache__" in str(path):
                return
            if not Path(os.fsdecode(path)).resolve().is_relative_to(self._home.resolve()):
                self._note(f"{path} was to be written")
                raise PermissionError(13, "outside the monkey's home")

    def _raised(self, error: BaseException | None) -> None:
        self._note("".join(traceback.format_exception(error)))

    def _hear_qt(self, kind: QtMsgType, _: object, text: str) -> None:
        if kind != QtMsgType.QtDebugMsg and not any(each in text for each in _HARMLESS):
            self._note(f"Qt: {text}")

    def _hear_warning(self, text: str) -> None:
        if any(alarm in text for alarm in _ALARMS):
            self._note(f"The window warned: {text}")

    def _note(self, fault: str) -> None:
        if fault not in self._known:
            self._known.add(fault)
            game = self._window.game.id if self._window.game else "the picker"
            where = f"Deed {self.deeds.total() + 1} in {game}, after {', '.join(self._latest)}"
            self.faults.append(f"{where}: {fault}")
            print(self.faults[-1], file=sys.stderr, flush=True)
