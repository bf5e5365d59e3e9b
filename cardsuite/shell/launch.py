"""Starting the program, or handing over to the one that is running."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from cardsuite.core.catalogue import Catalogue
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import player_folders
from cardsuite.core.language import tr
from cardsuite.decks.supplied import open_deck
from cardsuite.shell.instance import Instance
from cardsuite.shell.memory import keep_one_heap
from cardsuite.shell.mishaps import Mishaps
from cardsuite.shell.qt_language import translate_qt
from cardsuite.shell.request import Request
from cardsuite.shell.system import why_qt_failed
from cardsuite.shell.window import MainWindow


class Application(QApplication):
    file_opened = Signal(Path)
    """macOS sends a file that is opened in the Finder as an event, and starts no second program."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def launch(catalogue: Catalogue, request: Request) -> int:
    """Run the window until it closes."""
    keep_one_heap()
    application = _application()
    if request.deck:
        from cardsuite.decks.readers.finding import deck_path

        request = request._replace(deck=str(deck := deck_path(Path(request.deck))))
        try:
            open_deck(deck)
        except BadInputError as error:
            raise BadInputError(
                tr("the deck {deck} cannot be used: {cause}", deck=deck, cause=error)
            ) from None
    folders = player_folders()
    instance = Instance(folders.data)
    if not instance.claim(request):
        return 0
    window = MainWindow(folders, catalogue)
    Mishaps(folders.data, window.host.store.flush, window.notices.report).install()
    window.start(request)
    instance.serve(window.obey)
    application.file_opened.connect(window.open_file)
    window.first_painted.connect(_let_ctrl_c_end_the_program)
    status = application.exec()
    window.shut()
    instance.release()
    return status


def _let_ctrl_c_end_the_program() -> None:
    """Every move is saved already, so there is nothing to wait for."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _application() -> Application:
    """Qt aborts if it cannot reach a screen; this says why and what to install instead."""
    warnings: list[str] = []

    def hear(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
        warnings.append(text)
        if kind == QtMsgType.QtFatalMsg:
            print(f"cardsuite: {why_qt_failed(text)}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(hear)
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
