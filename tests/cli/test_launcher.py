"""`install-launcher`, and what its menu entry runs."""

import json
import shutil
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from cardsuite.cli import main as command_line
from cardsuite.cli.main import main
from cardsuite.core.folders import player_folders
from cardsuite.desktop.entry import ENTRY_FILE, LAST_GAME
from cardsuite.poker.session.saved_games import shortcut_path
from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="launchers are for Linux")


@pytest.fixture
def share(tmp_path):
    return tmp_path / "share"


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"{', '.join(missing)} is not installed")


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def ours(share):
    return {path: path.read_bytes() for path in share.rglob("cardsuite.*")}


def test_installing_twice_and_removing_touch_only_our_files(share, capsys):
    other = share / "applications/other.desktop"
    other.parent.mkdir(parents=True)
    other.write_text("[Desktop Entry]\n")
    assert main(["install-launcher", "--json"]) == 0
    report, first = json.loads(capsys.readouterr().out), ours(share)
    assert report["installed"]
    assert sorted(report["files"]) == sorted(map(str, first))
    assert {path.suffix for path in first} == {".desktop", ".xml", ".svg"}
    assert main(["install-launcher"]) == 0
    assert ours(share) == first
    assert main(["install-launcher", "--remove"]) == 0
    assert not ours(share)
    assert other.exists()


def test_removing_what_was_never_installed_makes_nothing(share, capsys):
    assert main(["install-launcher", "--remove"]) == 0
    assert "no launcher" in capsys.readouterr().out
    assert not share.exists()


@pytest.mark.parametrize("named", ["", "relative"])
def test_an_unusable_data_home_counts_as_unset(named, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, value in {"XDG_DATA_HOME": named, "HOME": str(tmp_path), "PATH": ""}.items():
        monkeypatch.setenv(name, value)
    assert main(["install-launcher"]) == 0
    assert (tmp_path / ".local/share" / ENTRY_FILE).exists()


def test_missing_indexers_are_named(monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["install-launcher"]) == 0
    assert "update-mime-database" in capsys.readouterr().err


@pytest.mark.parametrize("folder", ["my games", "a\\b \"c\" 'd' $HOME `e` #;é", "100%f a=b"])
def test_the_desktop_starts_a_program_at_any_path(folder, share, tmp_path, monkeypatch, qtbot):
    need("gio", "desktop-file-validate")
    program, heard, save = tmp_path / folder / "python", tmp_path / "heard", tmp_path / "a b.phh"
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" > "{heard}"\n')
    program.chmod(0o755)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", str(program))
        assert main(["install-launcher"]) == 0
    assert output("desktop-file-validate", share / ENTRY_FILE) == ""
    output("gio", "launch", share / ENTRY_FILE, save)
    qtbot.waitUntil(heard.exists)
    assert heard.read_text().splitlines() == ["-P", "-m", "cardsuite", "--from-desktop", str(save)]


def test_the_desktop_gives_us_our_files_and_no_others(share, tmp_path):
    need("gio", "update-mime-database", "update-desktop-database")
    main(["install-launcher"])
    opened = []
    for name in ("a.cardsuite", "a.phh", "a.json", "a.txt"):
        (tmp_path / name).write_text("{}")
        kind = output("gio", "info", "-a", "standard::content-type", tmp_path / name).split()[-1]
        if "cardsuite.desktop" in output("gio", "mime", kind):
            opened.append(name)
    assert opened == ["a.cardsuite", "a.phh"]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("platform", "win32", "for Linux desktops"),
        ("platform", "darwin", "for Linux desktops"),
        ("executable", "/two\nlines/python", "cannot hold the path"),
        ("executable", "/not\udcffutf8/python", "cannot hold the path"),
    ],
)
def test_what_cannot_be_done_is_refused(name, value, cause, share, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, name, value)
        assert main(["install-launcher"]) == 2
    assert cause in capsys.readouterr().err
    assert not share.exists()


def test_a_folder_that_cannot_be_written_is_named(share, capsys):
    share.write_text("a file")
    assert main(["install-launcher"]) == 2
    assert f"{share / ENTRY_FILE} cannot be changed" in capsys.readouterr().err


def test_last_game_resumes_a_kept_game_without_a_shortcut(home, launch, monkeypatch):
    (home / "poker").mkdir(parents=True)
    shutil.copy(ROOT / "tests/samples/poker-1/poker/Draw Poker.cardsuite", home / "poker")
    window = launch("klondike")
    monkeypatch.setattr(
        command_line, "_open_window", lambda _, request: window.handle_request(request)
    )
    main(["--from-desktop", "--last-game"])
    window.host.store.flush()
    assert window.game.id == "draw"
    assert json.loads((home / "saves/draw.json").read_text())["file"] == "Draw Poker.cardsuite"


@pytest.mark.parametrize("sound", [True, False])
def test_last_game_follows_the_players_shortcut_if_it_is_sound(sound, monkeypatch):
    shortcut, asked = shortcut_path(player_folders()), []
    shortcut.parent.mkdir(parents=True)
    shortcut.write_bytes(LAST_GAME.read_bytes() if sound else b"{")
    monkeypatch.setattr(command_line, "_open_window", lambda _, request: asked.append(request))
    main(["--last-game"])
    assert [each.saved_game for each in asked] == [str(shortcut if sound else LAST_GAME)]


def test_last_game_takes_no_command(capsys):
    assert main(["--last-game", "games"]) == 2
    assert "--last-game" in capsys.readouterr().err


def test_a_double_click_on_a_damaged_save_shows_why(tmp_path, qtbot, monkeypatch):
    shown = []

    def read():
        boxes = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMessageBox)]
        shown.extend(box.text() for box in boxes if box.isVisible())

    monkeypatch.setattr(QApplication.instance(), "exec", read)
    damaged = tmp_path / "cut.cardsuite"
    damaged.write_bytes(LAST_GAME.read_bytes()[:20])
    assert main([str(damaged)]) == 2
    assert not shown
    assert main(["--from-desktop", str(damaged)]) == 2
    assert f"{damaged} cannot be opened" in shown[0]
