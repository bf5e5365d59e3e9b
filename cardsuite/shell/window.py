"""The main window: it shows the picker or one game."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDesktopServices,
    QGuiApplication,
    QIcon,
    QKeySequence,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QVBoxLayout, QWidget

from cardsuite.core.catalogue import Catalogue, failure
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import RESOURCES, Folders
from cardsuite.core.games import Game, resolve
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.decks.shelf import Shelf
from cardsuite.shell.instance import Request
from cardsuite.shell.menus import Menus
from cardsuite.shell.notices import Notices
from cardsuite.shell.theme import palette, style_sheet, theme_named
from cardsuite.table.host import SUITE, Command, GameView, Host, action

if TYPE_CHECKING:
    from cardsuite.shell.picker import Picker

Standard = QKeySequence.StandardKey


class MainWindow(QMainWindow):
    first_painted = Signal()
    """The window is up, so there is time for what start-up put off."""

    def __init__(self, folders: Folders, catalogue: Catalogue) -> None:
        super().__init__()
        self._stage = QWidget()
        self._stage_layout = QVBoxLayout(self._stage)
        self._stage_layout.setContentsMargins(0, 0, 0, 0)
        self.notices = Notices(self._stage)
        store = Store(folders, self.notices.warn)
        settings = Settings(store)
        shelf = Shelf(folders.decks, settings, self.notices.mention)
        self.host = Host(
            store,
            settings,
            shelf,
            catalogue,
            self.notices.mention,
            self.open_game,
            self.open_picker,
        )
        self.game: Game | None = None
        self.view: QWidget | None = None
        self.picker: Picker | None = None
        self._painted = False
        self.menus = Menus(self, self.host, self._restyle)
        self._restyle()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self._make_commands()
        self.statusBar().setSizeGripEnabled(False)
        self.setCentralWidget(self._stage)
        self.setMinimumSize(640, 480)
        geometry = settings.get(SUITE).geometry.encode(errors="replace")
        if not self.restoreGeometry(QByteArray.fromBase64(geometry)):
            self.resize(QSize(1200, 820).boundedTo(self.screen().availableSize() * 0.92))
        self.first_painted.connect(self._finish_starting)

    def _make_commands(self) -> None:
        self._all_games = action(self, "All &Games", self.open_picker, "Ctrl+G", Standard.Close)
        full_screen = action(self, "&Full Screen", self._toggle_full_screen, "F11")
        self._before = [Command(self._all_games, "File", "games")]
        self._after = [
            Command(action(self, "Open &Deck Folder", self._open_deck_folder), "File", "", True),
            Command(action(self, "&Quit", self.close, "Ctrl+Q", Standard.Quit), "File", "", True),
            Command(full_screen, "View"),
            Command(
                action(self, "&Rules", self._rules, "F1", Standard.HelpContents), "Help", "rules"
            ),
            Command(action(self, "&About Cardsuite", self._about), "Help"),
        ]

    def start(self, request: Request) -> None:
        """Show the window for the first time."""
        self._open(request)
        self.show()
        if isinstance(self.view, GameView):
            self.view.enter(at_once=True)

    def obey(self, request: Request) -> None:
        """Do what a second launch asked for."""
        if dialog := QApplication.activeModalWidget():
            dialog.close()
        self._open(request)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def open_picker(self) -> None:
        from cardsuite.shell.picker import Picker

        self._clear_stage()
        self.picker = Picker(self.host)
        self._set_stage(self.picker, "Cardsuite")

    def open_game(self, id: str, deal: int | None = None) -> None:
        self._clear_stage()
        try:
            game = self.host.catalogue.find(id)
            view = self._view_of(game, deal)
        except Exception as error:  # A stranger's code can raise anything.
            cause = str(error) if isinstance(error, BadInputError) else failure(error)
            self.open_picker()
            self.notices.warn(f"{id} cannot be opened: {cause}")
            return
        self.game, self.view = game, view
        self.host.settings.change(SUITE, last_game=game.id)
        self._set_stage(view, f"{game.name} – Cardsuite")
        if isinstance(view, GameView) and self.isVisible():
            view.enter(at_once=False)

    def shut(self) -> None:
        """Stop all work, and wait until everything is on the disk."""
        self._clear_stage()
        self.host.shelf.close()
        self.host.store.flush()

    def closeEvent(self, event: QCloseEvent) -> None:
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.host.settings.change(SUITE, geometry=geometry)
        self.shut()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menus.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(120, self, self.first_painted.emit)

    def _finish_starting(self) -> None:
        self.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self.host.shelf.watch()

    def _open(self, request: Request) -> None:
        if request.deck:
            self.host.shelf.borrow(Path(request.deck))
        if request.game:
            self.open_game(request.game, request.deal)
        elif not self.view and not self.picker:
            self.open_picker()

    def _view_of(self, game: Game, deal: int | None) -> QWidget:
        opens = resolve(game.opens)
        ours = isinstance(opens, type) and issubclass(opens, GameView)
        view = opens(self.host, game, deal) if ours else opens()
        if not isinstance(view, QWidget):
            raise TypeError(f"{game.opens} did not return a QWidget")
        return view

    def _clear_stage(self) -> None:
        if isinstance(self.view, GameView):
            self.view.leave()
            for widget in self.view.status_widgets:
                self.statusBar().removeWidget(widget)
                widget.deleteLater()
        if self.picker:
            self.picker.leave()
        if old := self.view or self.picker:
            self._stage_layout.removeWidget(old)
            old.close()
            old.deleteLater()
        self.game = self.view = self.picker = None

    def _set_stage(self, page: QWidget, title: str) -> None:
        commands, status = (
            (page.commands, page.status_widgets) if isinstance(page, GameView) else ((), ())
        )
        self._all_games.setEnabled(page is not self.picker)
        self.menus.offer([*self._before, *commands, *self._after], self._theme)
        self.menus.toolbar.setVisible(page is not self.picker)
        for place, widget in enumerate(status):
            self.statusBar().addPermanentWidget(widget, int(place == 0))
        self.statusBar().setVisible(bool(status))
        self._stage_layout.addWidget(page)
        self._stage.setFocusProxy(page)
        self.setWindowTitle(title)
        if self.isVisible():
            # The page must have its final size before it deals.
            page.show()
            for layout in (self.statusBar().layout(), self.layout(), self._stage_layout):
                if layout:
                    layout.activate()
        page.setFocus()
        self.notices.keep_on_top()

    def _restyle(self) -> None:
        self._theme = theme_named(self.host.settings.get(SUITE).theme)
        QApplication.setPalette(palette(self._theme))
        self.setStyleSheet(style_sheet(self._theme))
        self.menus.ink(self._theme)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _open_deck_folder(self) -> None:
        folder = self.host.shelf.folder
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            self.notices.warn(f"No file manager could be started. The deck folder is {folder}")

    def _rules(self) -> None:
        from cardsuite.shell.help import RulesDialog

        tile = self.picker.focused() if self.picker else None
        if game := tile.game if tile else self.game:
            RulesDialog(self, game).open()

    def _about(self) -> None:
        from cardsuite.shell.help import AboutDialog

        AboutDialog(self).open()
