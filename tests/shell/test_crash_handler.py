import json
import subprocess
import sys
import tempfile
import threading

import pytest

from cardsuite.shell.startup import crash_handler
from cardsuite.shell.startup.crash_handler import MOST_BYTES, MOST_LOGS, CrashHandler

_TROUBLED_RUN = """
import json, threading
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from cardsuite.core.catalogue import Catalogue
from cardsuite.shell.launch import launch
from cardsuite.shell.startup.request import Request
from cardsuite.shell.window import MainWindow

def draw(window):
    QTest.keyClick(window.view.board, Qt.Key.Key_D)

def make_trouble(window):
    draw(window)
    window.view.board.paint_under = lambda *_: int("in painting")
    for _ in range(50):
        QTimer.singleShot(0, lambda: int("in a slot"))
    (thread := threading.Thread(target=int, args=["on a thread"])).start()
    thread.join()
    QTimer.singleShot(200, lambda: go_on(window))

def go_on(window):
    told = [window.notices.banner.label.text()]
    window.notices.banner.buttons["OK"].click()
    draw(window)
    print(json.dumps([told, bool(window.notices.banner)]))
    window.close()

MainWindow._finish_starting = make_trouble
raise SystemExit(launch(Catalogue(), Request("blind-alley", 1)))
"""


def fail(reporter, error, line=0):
    try:
        exec("\n" * line + "raise error", {"error": error})
    except Exception:
        reporter.report(*sys.exc_info())


def test_the_program_logs_errors_says_so_once_and_goes_on(home):
    run = [sys.executable, "-c", _TROUBLED_RUN]
    ended = subprocess.run(run, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 0, ended.stderr
    (told,), more = json.loads(ended.stdout)
    (log,) = (home / "logs").iterdir()
    assert (str(log) in told, more) == (True, False)
    saved = json.loads((home / "saves/blind-alley.json").read_text())
    assert json.dumps(saved["current"]).count("draw") == 2
    for place in ("in painting", "in a slot", "on a thread"):
        assert log.read_text().count(f"10: '{place}'") == 1


def test_the_game_is_saved_before_the_player_is_told(tmp_path):
    done = []
    fail(CrashHandler(tmp_path, lambda: done.append("saved"), done.append), KeyError())
    assert done[0] == "saved"
    assert "your game is saved" in done[1]


def test_a_save_that_hangs_is_not_waited_for_or_claimed(tmp_path, monkeypatch):
    monkeypatch.setattr(crash_handler, "_SAVE_TIMEOUT", 0.01)
    told, released = [], threading.Event()
    fail(CrashHandler(tmp_path, released.wait, told.append), KeyError())
    released.set()
    assert "may not be saved" in told[0]


def test_logs_are_bounded_in_number_and_size(tmp_path):
    for _ in range(MOST_LOGS + 3):
        fail(reporter := CrashHandler(tmp_path, list, len), KeyError())
    for line in range(30):
        fail(reporter, KeyError("long" * 50_000), line)
    assert len(list((tmp_path / "logs").iterdir())) == MOST_LOGS
    assert MOST_BYTES / 2 < reporter.log.stat().st_size <= MOST_BYTES


@pytest.mark.parametrize(("temporary", "words"), [(".", "cardsuite-error-"), ("data", "No log")])
def test_the_log_goes_to_the_temporary_folder_if_it_must(tmp_path, monkeypatch, temporary, words):
    (data := tmp_path / "data").write_text("a file where the folder should be")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / temporary))
    told = []
    fail(CrashHandler(data, list, told.append), KeyError("lost"))
    assert words in told[0]
    assert all("lost" in log.read_text() and str(log) in told[0] for log in tmp_path.glob("*.log"))
