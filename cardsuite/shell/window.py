"""The main window: it shows the picker or one game."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QThread, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDrag,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QKeySequence,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from cardsuite.core.catalogue import Catalogue, failure
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import RESOURCES, Folders
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.decks.shelf import Shelf
from cardsuite.shell.decks.commands import DeckCommands
from cardsuite.shell.help import Help
from cardsuite.shell.memory import give_back_memory
from cardsuite.shell.menus import Menus
from cardsuite.shell.notices import Notices
from cardsuite.shell.request import ACTIVATION_TOKEN, Request, request_for_file
from cardsuite.shell.sound_switch import SoundSwitch
from cardsuite.shell.stage import Stage, view_of
from cardsuite.shell.theme import palette, style_sheet, theme_named
from cardsuite.sound.speaker import Speaker
from cardsuite.table.geometry import geometry_of, restore_geometry
from cardsuite.table.host import SUITE, Command, GameView, HelpWanted, Host, action
from cardsuite.table.long_jobs import LongJobs

if TYPE_CHECKING:
    from cardsuite.shell.picker import Picker

Standard = QKeySequence.StandardKey


class MainWindow(QMainWindow):
    first_painted = Signal()
    """The window is up, so there is time for what start-up put off."""

    def __init__(self, folders: Folders, catalogue: Catalogue) -> None:
        super().__init__()
        self._stage = Stage(self)
        self.notices = notices = Notices(self._stage)
        store = Store(folders, notices.report)
        settings = Settings(store)
        self.host = Host(
            store,
            settings,
            Shelf(folders.decks, settings, notices.mention),
            catalogue,
            Speaker(folders.sounds, settings),
            LongJobs(self._stage, notices.warn),
            notices.mention,
            notices.warn,
            lambda topic: self.help.show(topic),
            self.open_game,
            self.open_picker,
            # Later, since the button that asks for it is among those replaced.
            lambda: QTimer.singleShot(0, self, self._offer_commands),
        )
        self.host.shelf.setParent(self)
        self.host.speaker.setParent(self)
        self.game: Game | None = None
        self.view: QWidget | None = None
        self.picker: Picker | None = None
        self._painted = self._may_quit = False
        self._requests: list[Request] = []
        # A page's pictures are freed a little after it is cleared from the stage.
        self._tidying = QTimer(self, singleShot=True, interval=500)
        self._tidying.timeout.connect(self._tidy)
        self._sound = SoundSwitch(self, self.host)
        self.help = Help(self, self.host, self._in_focus)
        self.menus = Menus(self, self.host, self._restyle)
        self._restyle()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self.host.speaker.changed.connect(self.host.refresh_commands)
        self._make_commands()
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 480)
        if not restore_geometry(self, settings.get(SUITE).geometry):
            self.resize(QSize(1200, 820).boundedTo(self.screen().availableSize() * 0.92))
        self.first_painted.connect(self._finish_starting)

    def _make_commands(self) -> None:
        self._all_games = action(self, tr("All &Games"), self.open_picker, "Ctrl+G", Standard.Close)
        self._decks = DeckCommands(self, self.host, self._options_changed)
        self._commands = [
            *self._decks.commands,
            Command(
                action(self, tr("&Quit"), self.close, "Ctrl+Q", Standard.Quit), "File", "", True
            ),
            Command(action(self, tr("&Full Screen"), self._toggle_full_screen, "F11"), "View"),
            *self.help.commands,
        ]

    def start(self, request: Request) -> None:
        """Show the window for the first time."""
        self._open(request)
        self.show()
        if isinstance(self.view, GameView):
            self.view.enter(at_once=True)
        self._open_saved_game(request)

    def obey(self, request: Request) -> None:
        """Do what a second launch, or an opened file, asks for."""
        self._requests.append(request)
        self._obey_waiting()

    def open_file(self, path: Path) -> None:
        """Take a saved game, a hand history or a deck that was dropped, or opened in the Finder."""

        def take(request: Request) -> None:
            if request.deck:
                self._decks.take_dropped(path)
            else:
                self.obey(request)

        text, catalogue = tr("Opening {file}…", file=path.name), self.host.catalogue
        self.host.long_jobs.run(text, lambda _: request_for_file(catalogue, path), take)

    def open_picker(self) -> None:
        from cardsuite.shell.picker import Picker

        self._clear_stage()
        self.picker = Picker(self.host)
        self._set_stage(self.picker, "")

    def open_game(self, id: str, deal: int | None = None) -> None:
        self._clear_stage()
        try:
            game = self.host.catalogue.find(id)
            view = view_of(self.host, game, deal)
        except Exception as error:  # A stranger's code can raise anything.
            cause = str(error) if isinstance(error, BadInputError) else failure(error)
            self.open_picker()
            self.notices.warn(tr("{name} cannot be opened: {cause}", name=id, cause=cause))
            return
        self.game, self.view = game, view
        self.host.settings.change(SUITE, last_game=game.id)
        self._set_stage(view, game.name)
        if isinstance(view, GameView) and self.isVisible():
            view.enter(at_once=False)

    def shut(self) -> None:
        """Stop all work, and wait until everything is on the disk."""
        self.hide()
        self._clear_stage()
        self.help.close()
        self.host.long_jobs.close()
        self.host.speaker.close()
        self.host.shelf.close()
        self.host.store.flush()

    def closeEvent(self, event: QCloseEvent) -> None:
        def quit() -> None:
            self._may_quit = True
            QTimer.singleShot(0, self, self.close)

        if isinstance(self.view, GameView) and not self._may_quit:
            self.view.before_quitting(quit)
            if not self._may_quit:
                event.ignore()
                return
        self.host.settings.change(SUITE, geometry=geometry_of(self))
        self.host.speaker.play("Quit")
        self.shut()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._sound.attend()
        super().changeEvent(event)

    def customEvent(self, event: QEvent) -> None:
        if isinstance(event, HelpWanted):
            self.help.show(event.topic)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.open_file(Path(url.toLocalFile()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menus.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(120, self, self.first_painted.emit)

    def _finish_starting(self) -> None:
        self.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self.host.shelf.watch()
        self.host.speaker.probe()

    def _obey_waiting(self) -> None:
        while self._requests:
            request = self._requests[0]
            if (request.saved_game or self._changes_game(request)) and not _close_dialogs():
                QTimer.singleShot(50, self, self._obey_waiting)
                return
            self._requests.pop(0)
            view, file = self.view, request.saved_game
            if not (file and isinstance(view, GameView) and view.takes_file(Path(file))):
                self._open(request)
            self._open_saved_game(request)
            self._come_to_front(request.activation_token)

    def _come_to_front(self, activation_token: str | None) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        if activation_token:
            os.environ[ACTIVATION_TOKEN] = activation_token  # Qt takes it in no other way.
        self.raise_()
        self.activateWindow()
        os.environ.pop(ACTIVATION_TOKEN, None)

    def _changes_game(self, request: Request) -> bool:
        on_show = self.game and self.game.id == request.game and not request.deal
        return bool(request.game and not on_show)

    def _open(self, request: Request) -> None:
        if request.deck:
            self.host.shelf.borrow(Path(request.deck))
        if request.game and self._changes_game(request):
            self.open_game(request.game, request.deal)
        elif not self.view and not self.picker:
            self.open_picker()

    def _open_saved_game(self, request: Request) -> None:
        if request.saved_game and isinstance(self.view, GameView):
            self.view.open_file(Path(request.saved_game))

    def _clear_stage(self) -> None:
        if self.picker:
            self.picker.leave()
        self.notices.leave_page()
        self._stage.clear()
        self.game = self.view = self.picker = None

    def _set_stage(self, page: QWidget, name: str) -> None:
        self._offer_commands()
        self._stage.set(page, name)
        if self._painted:
            self._tidying.start()

    def _tidy(self) -> None:
        self.host.shelf.reader.run(give_back_memory, lambda _: None)

    def _offer_commands(self) -> None:
        view = self.view if isinstance(self.view, GameView) else None
        games, tooltips = (view.commands, view.wants_tooltips()) if view else ((), True)
        self._all_games.setEnabled(not self.picker)
        first = Command(self._all_games, "File", "games")
        commands = [first, *games, *self._commands, *self._sound.commands()]
        self.menus.offer(commands, self._theme, tooltips)
        self.menus.toolbar.setVisible(not self.picker)

    def _restyle(self) -> None:
        suite = self.host.settings.get(SUITE)
        self._theme = theme_named(suite.theme)
        QApplication.setPalette(palette(self._theme))
        self.setStyleSheet(style_sheet(self._theme))
        self.menus.ink(self._theme)
        self.help.restyle(self._theme)
        QApplication.setEffectEnabled(Qt.UIEffect.UI_General, suite.animate)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _options_changed(self) -> None:
        if isinstance(self.view, GameView):
            self.view.options_changed()

    def _in_focus(self) -> tuple[Game | None, str]:
        tile = self.picker.focused() if self.picker else None
        topic = self.view.help_topic() if isinstance(self.view, GameView) else ""
        return tile.game if tile else self.game, topic


def _close_dialogs() -> bool:
    """End what lies over the view. False until Qt has left any event loop of its own.

    A drag or a message box runs such a loop, and a view deleted under it crashes the program.
    """
    nested = QThread.currentThread().loopLevel() > 1
    if nested:
        QDrag.cancel()
    while over := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        if not over.close() or nested:
            break
    return not nested
