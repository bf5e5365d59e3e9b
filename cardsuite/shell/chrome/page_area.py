"""The middle of the window, which holds the picker or one game."""

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from cardsuite.core.games import Game, resolve
from cardsuite.core.memos import forget_memos
from cardsuite.shell.memory import clear_qt_caches
from cardsuite.table.host import SMALLEST_WINDOW, GameView, Host


def create_view(host: Host, game: Game, deal: int | None) -> QWidget:
    """Load a game's code and make its widget."""
    opens = resolve(game.opens)
    ours = isinstance(opens, type) and issubclass(opens, GameView)
    view = opens(host, game, deal) if ours else opens()
    if not isinstance(view, QWidget):
        raise TypeError(f"{game.opens} did not return a QWidget")
    return view


class PageArea(QWidget):
    """Holds one page at a time, with its part of the status bar and of the window's title."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__()
        self._window = window
        self._page: QWidget | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        window.statusBar().setSizeGripEnabled(False)
        window.setCentralWidget(self)

    def clear(self) -> None:
        """Delete the page, and free what was cached for it."""
        page, self._page = self._page, None
        if isinstance(page, GameView):
            page.leave()
            for widget in page.status_widgets:
                self._window.statusBar().removeWidget(widget)
                widget.deleteLater()
        if page:
            if focus := page.focusWidget():
                focus.clearFocus()  # Or it would pass to a notice, which would be read out.
            self._column.removeWidget(page)
            page.close()
            page.deleteLater()
            forget_memos()
            clear_qt_caches(self._window)

    def show_page(self, page: QWidget, name: str) -> None:
        window, bar = self._window, self._window.statusBar()
        smallest = page.smallest_window if isinstance(page, GameView) else SMALLEST_WINDOW
        window.setMinimumSize(*smallest)
        status = page.status_widgets if isinstance(page, GameView) else ()
        for place, widget in enumerate(status):
            bar.addPermanentWidget(widget, stretch=1 if place == 0 else 0)
        bar.setVisible(bool(status))
        self._page = page
        self._column.addWidget(page)
        page.lower()  # Under the banners.
        self.setFocusProxy(page)

        def update_title(part: str) -> None:
            window.setWindowTitle(" – ".join(filter(None, (part, name, "Cardsuite"))))

        page.windowTitleChanged.connect(update_title)
        update_title(page.windowTitle())
        if window.isVisible():
            # The page must have its final size before it deals.
            page.show()
            # Not by `bar.layout()`: the bar keeps making new ones, and PySide would keep each.
            for part in (bar, window, self):
                QCoreApplication.sendEvent(part, QEvent(QEvent.Type.LayoutRequest))
        page.setFocus()
