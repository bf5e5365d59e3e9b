"""The main window."""

import os
from collections.abc import Callable
from functools import partial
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
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QWidget

from cardsuite.core.catalogue import Catalogue, failure
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import RESOURCES, Folders
from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.core.own_games import HOST, JOIN, OWN_PAGES
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.decks.library import DeckLibrary
from cardsuite.shell.chrome.commands import (
    DeckCommands,
    HelpCommands,
    HistoryCommands,
    SoundCommands,
)
from cardsuite.shell.chrome.menus import Menus
from cardsuite.shell.chrome.notices import Notices
from cardsuite.shell.chrome.page_area import PageArea, create_view
from cardsuite.shell.memory import trim_heap
from cardsuite.shell.startup.request import ACTIVATION_TOKEN, Request, request_for_file
from cardsuite.shell.theme import palette, style_sheet, theme_named
from cardsuite.sound.speaker import Speaker
from cardsuite.table.dialog import accept_files, dropped_files
from cardsuite.table.host import SUITE, Command, GameView, HelpWanted, Host, action
from cardsuite.table.long_jobs import LongJobs
from cardsuite.table.widgets import geometry_of, restore_geometry

if TYPE_CHECKING:
    from cardsuite.shell.picker.view import Picker

Standard = QKeySequence.StandardKey


class MainWindow(QMainWindow):
    """Shows the picker or one game, and owns the services that it lends to games as `host`."""

    first_painted = Signal()
    """Emitted soon after the first frame, for the work that start-up defers."""

    def __init__(self, folders: Folders, catalogue: Catalogue) -> None:
        super().__init__()
        self._pages = PageArea(self)
        self.notices = notices = Notices(self._pages)
        store = Store(folders, notices.report)
        settings = Settings(store)
        self.host = Host(
            store=store,
            settings=settings,
            decks=DeckLibrary(folders.decks, settings, notices.notify),
            catalogue=catalogue,
            speaker=Speaker(folders.sounds, settings),
            long_jobs=LongJobs(self._pages, notices.warn),
            notify=notices.notify,
            warn=notices.warn,
            help=lambda topic: self.help.show(topic),
            open_game=self.open_game,
            open_file=self.open_file,
            open_picker=self.open_picker,
            # Later, since the button that asks for it is among those replaced.
            refresh_commands=lambda: QTimer.singleShot(0, self, self._refresh_commands),
        )
        self.host.decks.setParent(self)
        self.host.speaker.setParent(self)
        self.game: Game | None = None
        self.view: QWidget | None = None
        self.picker: Picker | None = None
        self._painted = self._may_quit = False
        self._requests: list[Request] = []
        # A page's pictures are freed a little after it is removed.
        self._trim_timer = QTimer(self, singleShot=True, interval=500)
        self._trim_timer.timeout.connect(lambda: self.host.decks.file_worker.run(trim_heap))
        self._sound = SoundCommands(self, self.host)
        self.help = HelpCommands(self, self.host, self._in_focus)
        self.menus = Menus(self, self.host, self._restyle)
        self._restyle()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self.host.speaker.changed.connect(self.host.refresh_commands)
        self._make_commands()
        self.setAcceptDrops(True)
        if not restore_geometry(self, settings.get(SUITE).geometry):
            self.resize(QSize(1200, 820).boundedTo(self.screen().availableSize() * 0.92))
        self.first_painted.connect(self._finish_starting)

    def _make_commands(self) -> None:
        self._all_games = action(self, tr("All &Games"), self.open_picker, "Ctrl+G", Standard.Close)
        self._decks = DeckCommands(self, self.host, self._options_changed)
        self._histories = HistoryCommands(self, self.host)
        quit = action(self, tr("&Quit"), self.close, "Ctrl+Q", Standard.Quit)
        host = action(self, tr("Hos&t a Table…"), lambda: self.open_game(HOST))
        join = action(self, tr("&Join a Table…"), lambda: self.open_game(JOIN))
        self._commands = [
            Command(host, "File", starts_group=True),
            Command(join, "File"),
            *self._histories.commands,
            *self._decks.commands,
            Command(quit, "File", starts_group=True),
            Command(action(self, tr("&Full Screen"), self._toggle_full_screen, "F11"), "View"),
            *self.help.commands,
        ]

    def start(self, request: Request) -> None:
        """Show the window for the first time."""
        if request == Request() and (page := self.host.settings.get(SUITE).reopen) in OWN_PAGES:
            request = Request(page)
        self._open(request)
        if request.histories and self.picker:
            # Review is about to cover the picker, and would have to wait while that is painted.
            self.picker.hide()
            QTimer.singleShot(800, self.picker, self.picker.show)
        self.show()
        if isinstance(self.view, GameView):
            self.view.enter(at_once=True)
        elif self.picker:
            self.picker.prepare()
        self._open_files(request)

    def handle_request(self, request: Request) -> None:
        """Do what a second launch, or an opened file, asks for."""
        self._requests.append(request)
        self._handle_requests()

    def open_file(self, *paths: Path) -> None:
        """Open saved games, hands or decks that were dropped, or opened in the Finder."""

        def look_at(path: Path) -> Request | BadInputError:
            try:
                return request_for_file(self.host.catalogue, path)
            except BadInputError as error:
                return error

        def take(requests: list[Request | BadInputError]) -> None:
            hands = []
            for path, request in zip(paths, requests, strict=True):
                if isinstance(request, BadInputError):
                    self.notices.warn(f"{request}.")
                elif request.deck:
                    self._decks.open_dropped(path)
                elif request.histories:
                    hands.append(Path(request.histories))
                else:
                    self.handle_request(request)
            if hands:
                self._histories.open(*hands)

        text = tr("Opening {file}…", file=paths[0].name)
        self.host.long_jobs.run(text, lambda _: list(map(look_at, paths)), take)

    def open_picker(self) -> None:
        self._once_left(self._open_picker)

    def open_game(self, id: str, deal: int | None = None) -> None:
        self._once_left(lambda: self._open_game(id, deal))

    def _once_left(self, then: Callable[[], None]) -> None:
        if isinstance(self.view, GameView):
            self.view.before_leaving(then)
        else:
            then()

    def _open_picker(self) -> None:
        from cardsuite.shell.picker.view import Picker

        self._close_page()
        self.picker = Picker(self.host, self._start_game)
        self._show_page(self.picker, "")
        if self.isVisible():
            self.picker.prepare()

    def _start_game(self, id: str, choice: str) -> None:
        self._open_game(id, None)
        if isinstance(self.view, GameView):
            self.view.start_with(choice)

    def _open_game(self, id: str, deal: int | None) -> None:
        self._close_page()
        try:
            game = self.host.catalogue.find(id)
            view = create_view(self.host, game, deal)
        except Exception as error:  # A plugin's code can raise anything.
            cause = str(error) if isinstance(error, BadInputError) else failure(error)
            self.open_picker()
            self.notices.warn(tr("{name} cannot be opened: {cause}", name=id, cause=cause))
            return
        self.game, self.view = game, view
        self.host.settings.change(SUITE, last_game=game.id)
        self._show_page(view, game.name)
        if isinstance(view, GameView) and self.isVisible():
            view.enter(at_once=False)

    def shut_down(self) -> None:
        """Stop all work, and wait until everything is on the disk."""
        self.hide()
        self._close_page()
        for dialog in self.findChildren(QDialog):  # Review has processes to end.
            dialog.close()
        self.help.close()
        self.host.long_jobs.close()
        self.host.speaker.close()
        self.host.decks.close()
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
        self.shut_down()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._sound.report_window_state()
        super().changeEvent(event)

    def customEvent(self, event: QEvent) -> None:
        if isinstance(event, HelpWanted):
            self.help.show(event.topic)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := dropped_files(event):
            self.open_file(*paths)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menus.fit_toolbar()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(120, self, self.first_painted.emit)

    def _finish_starting(self) -> None:
        self.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self.host.decks.watch()
        self.host.speaker.probe()
        # It queues behind the cards, which it would otherwise hold up.
        self.host.decks.drawing_worker.run(self.host.catalogue.search, self._show_plugins)

    def _show_plugins(self, found: bool) -> None:
        if found and self.picker:
            self.picker.list_games()

    def _handle_requests(self) -> None:
        while self._requests:
            request = self._requests[0]
            if (request.saved_game or self._changes_game(request)) and not _close_dialogs():
                QTimer.singleShot(50, self, self._handle_requests)
                return
            self._requests.pop(0)
            self._come_to_front(request.activation_token)
            if self._changes_game(request):
                self._once_left(partial(self._grant, request))
            else:
                self._grant(request)

    def _grant(self, request: Request) -> None:
        self._open(request)
        self._open_files(request)

    def _come_to_front(self, activation_token: str | None) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        if activation_token:
            os.environ[ACTIVATION_TOKEN] = activation_token  # Qt takes it in no other way.
        self.raise_()
        self.activateWindow()
        os.environ.pop(ACTIVATION_TOKEN, None)

    def _changes_game(self, request: Request) -> bool:
        is_open = (
            self.game and self.game.id == request.game and not (request.deal or request.invitation)
        )
        return bool(request.game and not is_open)

    def _open(self, request: Request) -> None:
        if request.deck:
            self.host.decks.use_for_this_run(Path(request.deck))
        if request.game and self._changes_game(request):
            self._open_game(request.game, request.deal)
        elif not self.view and not self.picker:
            self.open_picker()

    def _open_files(self, request: Request) -> None:
        if request.saved_game and isinstance(self.view, GameView):
            self.view.open_file(Path(request.saved_game))
        if request.invitation and isinstance(self.view, GameView):
            self.view.open_invitation(request.invitation, request.name)
        if request.histories:
            self._histories.open(Path(request.histories))

    def _close_page(self) -> None:
        if self.picker:
            self.picker.leave()
        self.notices.leave_page()
        self._pages.clear()
        self.host.store.forget_written(self.host.store.folders.data)
        self.game = self.view = self.picker = None

    def _show_page(self, page: QWidget, name: str) -> None:
        self._refresh_commands()
        self._pages.show_page(page, name)
        if self._painted:
            self._trim_timer.start()

    def _refresh_commands(self) -> None:
        view = self.view if isinstance(self.view, GameView) else None
        game_commands, tooltips = (view.commands, view.wants_tooltips()) if view else ((), True)
        self._all_games.setEnabled(not self.picker)
        all_games = Command(self._all_games, "File", "games")
        commands = [all_games, *game_commands, *self._commands, *self._sound.commands()]
        self.menus.set_commands(commands, self._theme, tooltips)
        self.menus.toolbar.setVisible(not self.picker)

    def _restyle(self) -> None:
        suite = self.host.settings.get(SUITE)
        self._theme = theme_named(suite.theme)
        QApplication.setPalette(palette(self._theme))
        self.setStyleSheet(style_sheet(self._theme))
        self.menus.set_theme(self._theme)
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
    """Close popups and dialogs. Returns False while Qt is still in a nested event loop.

    A drag or a message box runs such a loop, and a view deleted under it crashes the program.
    """
    nested = QThread.currentThread().loopLevel() > 1
    if nested:
        QDrag.cancel()
    while popup := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        if not popup.close() or nested:
            break
    return not nested
