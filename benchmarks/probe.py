"""Opens a window and prints `ready` once it has been painted with every card at its final size.

`python probe.py empty` is the yardstick, an empty PySide6 window; any other arguments go to
`cardsuite`. Both are watched by the same code.
"""

import os
import sys
from typing import Any


def watch_the_window() -> None:
    """Call once Qt is imported, so that the program imports it in its own way."""
    from PySide6.QtCore import QEvent, QObject, QTimerEvent
    from PySide6.QtWidgets import QApplication

    class Watch(QObject):
        def __init__(self) -> None:
            super().__init__(QApplication.instance())
            (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
            board = getattr(getattr(window, "view", None), "board", None)
            picker = getattr(window, "picker", None)
            self._cards = board or picker
            (board or (picker.tiles[0] if picker else window)).installEventFilter(self)

        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.Paint:
                watched.removeEventFilter(self)
                self.startTimer(0)
            return False

        def timerEvent(self, event: QTimerEvent) -> None:
            if not self._cards or self._cards.pictures.complete:
                self.killTimer(event.timerId())
                QApplication.sendPostedEvents()  # The last cards to arrive are painted.
                os.write(1, b"ready\n")

    run = QApplication.exec

    def watched_run(*_: object) -> int:
        Watch()
        return run()

    QApplication.exec = watched_run  # type: ignore[method-assign]


def main() -> int:
    if sys.argv[1:] == ["empty"]:
        from PySide6.QtWidgets import QApplication, QMainWindow

        watch_the_window()
        application = QApplication([])
        window = QMainWindow()
        window.resize(1200, 820)
        window.show()
        return application.exec()

    from cardsuite.cli import main as cli

    load = cli.load_launch

    def load_and_watch() -> Any:
        launch = load()
        watch_the_window()
        return launch

    cli.load_launch = load_and_watch
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
