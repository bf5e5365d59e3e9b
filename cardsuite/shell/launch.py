"""Starting the program, or handing over to the one that is running."""

import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QLibraryInfo,
    QLocale,
    QMessageLogContext,
    QTimer,
    QtMsgType,
    QTranslator,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import cache_folder, player_folders
from cardsuite.core.games import Game
from cardsuite.core.language import ENGLISH, spoken, tr
from cardsuite.decks.image_cache import IMAGE_CACHE
from cardsuite.decks.supplied import open_deck
from cardsuite.shell.memory import keep_one_heap
from cardsuite.shell.startup.crash_handler import CrashHandler
from cardsuite.shell.startup.request import Request
from cardsuite.shell.startup.single_instance import SingleInstance
from cardsuite.shell.startup.system_check import why_qt_failed
from cardsuite.shell.window import MainWindow
from cardsuite.workers.jobs import Worker


class Application(QApplication):
    """Passes on files opened in the Finder: macOS sends an event, and starts no second program."""

    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def launch(
    catalogue: Catalogue,
    request: Request,
    background_work: Callable[[Callable[[], Game | None]], None] = lambda _: None,
) -> int:
    """Run the window until it closes.

    `background_work` runs on a thread after the first frame, and can ask which game is open.
    """
    gc.freeze()  # The modules stay for good, so no collection need look at them.
    keep_one_heap()
    application = _application()
    if request.deck:
        from cardsuite.decks.readers.finding import deck_path

        request = replace(request, deck=str(deck := deck_path(Path(request.deck))))
        try:
            open_deck(deck)
        except BadInputError as error:
            raise BadInputError(
                tr("the deck {deck} cannot be used: {cause}", deck=deck, cause=error)
            ) from None
    folders = player_folders()
    instance = SingleInstance(folders.data)
    if not instance.claim(request):
        return 0
    IMAGE_CACHE.open(cache_folder() / "images")
    window = MainWindow(folders, catalogue)
    CrashHandler(folders.data, window.host.store.flush, window.notices.report).install()
    window.start(request)
    instance.serve(window.handle_request)
    application.file_opened.connect(window.open_file)
    window.first_painted.connect(_let_ctrl_c_end_the_program)
    worker = Worker("background", daemon=True)
    QTimer.singleShot(1000, _collect_garbage_again)
    window.first_painted.connect(lambda: worker.run(IMAGE_CACHE.write))
    window.first_painted.connect(lambda: worker.run(lambda: background_work(lambda: window.game)))
    status = application.exec()
    window.shut_down()
    instance.release()
    return status


def _collect_garbage_again() -> None:
    gc.collect()
    gc.enable()


def _let_ctrl_c_end_the_program() -> None:
    """Let SIGINT end the process at once: every move is saved already."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _application() -> Application:
    """Create the application. Where Qt would abort for want of a screen, say what to install."""
    warnings: list[str] = []

    def handle_message(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
        warnings.append(text)
        if kind == QtMsgType.QtFatalMsg:
            print(f"cardsuite: {why_qt_failed(text)}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(handle_message)
    # Fusion is the one widget style that follows our palettes on every system.
    arguments = ["cardsuite", "-style", "fusion"]
    if sys.platform == "darwin":  # Qt must know them, or each arrives as an opened file.
        arguments += sys.orig_argv[1:]
    application = Application(arguments)
    qInstallMessageHandler(None)
    for warning in warnings:
        print(warning, file=sys.stderr)
    application.setApplicationName("Cardsuite")
    application.setDesktopFileName("cardsuite")
    translate_qt(application)
    return application


def translate_qt(application: QCoreApplication) -> None:
    """Put Qt's own text, as in standard buttons and file dialogs, in the window's language."""
    if spoken() == ENGLISH:
        return
    QLocale.setDefault(locale := QLocale(spoken()))
    translator = QTranslator(application)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(locale, "qtbase", "_", folder):
        application.installTranslator(translator)
