"""The program in a process of its own."""

import json
import subprocess
import sys
from contextlib import contextmanager

import pytest

from cardsuite.shell.startup import system_check
from tests.support import cardsuite

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's displays")
_NO_SCREEN = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "QT_QPA_PLATFORM": None}


@contextmanager
def running(*arguments):
    with subprocess.Popen([sys.executable, "-m", "cardsuite", *arguments]) as program:
        try:
            yield program
        finally:
            program.kill()


def saved_deal(home, id):
    path = home / f"saves/{id}.json"
    return path.exists() and json.loads(path.read_text())["current"]["deal"]


def test_a_second_launch_hands_over_and_a_killed_one_blocks_nothing(home, qtbot, tmp_path):
    home.mkdir()
    (home / "running.lock").touch()
    with running("play", "klondike", "--deal", "11") as first:
        qtbot.waitUntil(lambda: saved_deal(home, "klondike") == 11, timeout=20_000)
        assert cardsuite("play", "whitehead", "--deal", "12", TMPDIR=tmp_path).returncode == 0
        qtbot.waitUntil(lambda: saved_deal(home, "whitehead") == 12, timeout=20_000)
        assert first.poll() is None
    with running("play", "westcliff", "--deal", "13"):
        qtbot.waitUntil(lambda: saved_deal(home, "westcliff") == 13, timeout=20_000)


@linux_only
@pytest.mark.parametrize("changes", [{}, {"QT_QPA_PLATFORM": "xcb"}])
def test_without_a_display_it_says_what_to_do(changes):
    result = cardsuite(**_NO_SCREEN | changes)
    assert result.returncode == 2
    (line,) = result.stderr.splitlines()
    assert "display" in line
    assert "install xvfb" in line


@linux_only
@pytest.mark.parametrize(
    ("library", "package"), [("libEGL.so.1", "libegl1"), ("libxcb-cursor.so.0", "libxcb-cursor0")]
)
def test_without_a_library_it_names_the_package(tmp_path, library, package):
    (tmp_path / library).write_bytes(b"")
    result = cardsuite(**_NO_SCREEN | {"QT_QPA_PLATFORM": "xcb"}, LD_LIBRARY_PATH=tmp_path)
    assert result.returncode == 2
    (line,) = result.stderr.splitlines()
    assert f"sudo apt install {package} " in line


_UNTIL_THE_FIRST_FRAME = """
import os, sys
from cardsuite.cli.main import main
from cardsuite.shell.window import MainWindow

MainWindow._finish_starting = lambda _: (print(*sys.modules, flush=True), os._exit(0))
main(sys.argv[1:])
"""


@pytest.mark.parametrize("arguments", [[], ["play", "klondike"], ["--last-game"]])
def test_the_first_frame_does_not_wait_for_the_search_for_plugins(arguments):
    command = [sys.executable, "-c", _UNTIL_THE_FIRST_FRAME, *arguments]
    modules = subprocess.check_output(command, text=True, timeout=60).split()
    assert "cardsuite.core.catalogue" in modules
    assert "importlib.metadata" not in modules


def test_a_deck_that_cannot_be_used_is_bad_input(tmp_path):
    (tmp_path / "x.bmp").write_text("no picture")
    result = cardsuite("play", "klondike", "--deck", tmp_path / "x.bmp")
    assert result.returncode == 2
    assert "x.bmp cannot be used: it is not an image" in result.stderr


@linux_only
def test_the_set_up_says_what_it_installs_before_it_does(monkeypatch, capsys):
    from installer import libraries

    lacking, calls = ["libxcb-cursor.so.0"], []

    def call(command, **_):
        calls.append((capsys.readouterr().err, command))
        return 0

    monkeypatch.setattr(libraries, "missing_libraries", lambda: [] if calls else lacking)
    monkeypatch.setattr(libraries.subprocess, "call", call)
    monkeypatch.setattr(libraries.shutil, "which", lambda name: None)
    libraries.install_missing_libraries()
    assert (calls, system_check.libraries_advice(lacking) in capsys.readouterr().err) == ([], True)
    monkeypatch.setattr(libraries.shutil, "which", lambda name: name)
    libraries.install_missing_libraries()
    assert "libxcb-cursor0" in calls[0][0]
    assert calls[-1][1][-1] == "libxcb-cursor0"
