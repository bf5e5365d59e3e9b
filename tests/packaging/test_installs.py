"""Installed copies run outside the checkout, with all their art."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

_OFFLINE = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation"]
_OPENS_A_GAME = """
import sys
from PySide6.QtWidgets import QApplication
import cardsuite
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.folders import RESOURCES, player_folders
from cardsuite.shell.startup.request import Request
from cardsuite.shell.window import MainWindow

application = QApplication([])
window = MainWindow(player_folders(), Catalogue())
window.start(Request("thirty-six", 1))
window.host.decks.drawing_worker.wait(30)
board = window.view.board
back = board.grab(board.area(board.position.rules.stock, 1).toRect()).toImage()
colours = {back.pixel(x, back.height() // 2) for x in range(back.width())}
print(cardsuite.__file__, RESOURCES, board.pictures.complete and len(colours) > 20, sep="\\n")
window.close()
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def pip(*arguments):
    run(sys.executable, "-m", "pip", *arguments, *_OFFLINE)


def from_a_wheel(folder):
    pip("wheel", ROOT, "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def from_a_git_url(folder):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    made = shutil.ignore_patterns(".git", ".venv", ".*_cache", "build", "dist")
    shutil.copytree(ROOT, folder, ignore=made)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


def files(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("source", [from_a_wheel, from_a_git_url])
def test_an_installed_copy_runs_with_all_its_art(source, tmp_path):
    site = tmp_path / "site"
    pip("install", source(tmp_path / "source"), "--target", site)
    for art in ("resources", "decks"):
        assert files(site / "cardsuite/supplied" / art) == files(ROOT / art)
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    package, resources, drawn = run(sys.executable, "-c", _OPENS_A_GAME, **elsewhere).splitlines()
    assert package.startswith(str(site))
    assert resources.startswith(str(site))
    assert drawn == "True"
    assert "klondike" in run(next(site.glob("bin/cardsuite*")), "games", **elsewhere)
