"""What a second launch or the desktop asks of the running window."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from cardsuite.shell.startup.request import ACTIVATION_TOKEN, Request
from cardsuite.shell.startup.single_instance import SingleInstance
from tests.support import ROOT, choose_from_menu, dialog


@pytest.fixture
def first(qapp, home):
    """The lock and socket of a running program. Its `taken` lists what was handed over."""
    instance = SingleInstance(home)
    instance.taken = []
    instance.serve(instance.taken.append)
    yield instance
    instance.release()


def second_launch(qtbot, *arguments, **variables):
    command = [sys.executable, "-m", "cardsuite", *arguments]
    with subprocess.Popen(command, env=os.environ | variables) as program:
        try:
            qtbot.waitUntil(lambda: program.poll() is not None, timeout=30_000)
        finally:
            program.kill()
    return program.returncode


def test_a_program_that_started_without_its_folder_is_still_the_only_writer(first, home, qtbot):
    home.write_text("a file in the way, so that the folder cannot be made")
    assert first.claim(Request())
    home.unlink()
    assert second_launch(qtbot, "play", "whitehead", "--deal", "2") == 0
    assert first.taken == [Request("whitehead", 2)]
    assert not home.exists()


def test_another_path_to_the_same_store_hands_over_with_its_token(first, home, qtbot, tmp_path):
    assert first.claim(Request())
    variables = {"CARDSUITE_HOME": str(tmp_path / "home/../home"), ACTIVATION_TOKEN: "token-1"}
    assert second_launch(qtbot, "play", "whitehead", **variables) == 0
    assert first.taken == [Request("whitehead", activation_token="token-1")]


@pytest.mark.skipif(sys.platform == "win32", reason="its file names are not bytes")
def test_a_path_that_is_not_unicode_is_handed_over_whole():
    request = Request(deck=os.fsdecode(b"/decks/caf\xe9.bmp"))
    assert Request.from_line(request.line()) == request


def test_a_released_store_can_be_claimed_again(qapp, home):
    for _ in range(2):
        instance = SingleInstance(home)
        assert instance.claim(Request())
        instance.release()


def test_the_token_is_there_for_qt_only_while_the_window_comes_to_the_front(launch, monkeypatch):
    window, seen = launch("klondike"), []
    monkeypatch.setattr(window, "activateWindow", lambda: seen.append(os.getenv(ACTIVATION_TOKEN)))
    window.handle_request(Request(activation_token="token-1"))
    assert (seen, os.getenv(ACTIVATION_TOKEN)) == (["token-1"], None)


def test_a_request_waits_until_a_nested_loop_has_ended(launch, qtbot):
    window, outer, inner, seen = launch("holdem"), QEventLoop(), QEventLoop(), []
    view = window.view

    def under_the_loop():
        window.handle_request(Request("pocket"))
        qtbot.wait(150)
        seen.append((isValid(view), window.game.id))
        inner.quit()

    def nest():
        QTimer.singleShot(0, under_the_loop)
        inner.exec()
        outer.quit()

    QTimer.singleShot(0, nest)
    outer.exec()
    assert seen == [(True, "holdem")]
    while window.game.id != "pocket" and len(seen) < 100:  # Waiting as qtbot does is a loop too.
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        seen.append(None)
    assert window.game.id == "pocket"


def test_a_dialog_is_closed_only_by_a_request_that_leaves_its_game(launch):
    window = launch("klondike", 1)
    choose_from_menu(window, "Game", "Options")
    options = dialog()
    window.handle_request(Request("klondike"))
    assert options.isVisible()
    window.handle_request(Request("whitehead"))
    assert (QApplication.activeModalWidget(), window.game.id) == (None, "whitehead")


def test_a_file_that_the_finder_opens_reaches_the_running_program(tmp_path):
    script = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from cardsuite.core.catalogue import Catalogue
from cardsuite.shell.launch import launch
from cardsuite.shell.startup.request import Request
from cardsuite.shell.window import MainWindow

def start(window, request, start=MainWindow.start):
    start(window, request)
    QTimer.singleShot(0, lambda: QApplication.sendEvent(qApp, QFileOpenEvent(sys.argv[1])))
    watch = QTimer(window, interval=20)
    watch.timeout.connect(lambda: window.game and (print(window.game.id), qApp.exit()))
    watch.start()

MainWindow.start = start
launch(Catalogue(), Request())
"""
    sample = ROOT / "tests/samples/poker-1/poker/Draw Poker.cardsuite"
    command = [sys.executable, "-c", script, shutil.copy(sample, tmp_path)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.stdout.split()[:1] == ["draw"]
