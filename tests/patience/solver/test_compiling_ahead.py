"""Compiling in the background. The searches' own cache is shared with the other tests."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cardsuite.patience.solver import FAMILIES, compiling_ahead, family_of
from cardsuite.patience.solver.compiling_ahead import compile_missing, missing_families
from cardsuite.workers.child import python_command
from tests.patience.support import GAMES

_WINDOW = """
import os, sys, pathlib
from cardsuite.cli.main import main
from cardsuite.patience.solver import compiling_ahead

def start(command):
    print(command[-1], "numba" in sys.modules, flush=True)
    os._exit(0)

compiling_ahead.SOLVER, compiling_ahead.ChildProcess = pathlib.Path(sys.argv[1]), start
main(["play", "golf"])
"""
_RECEIPT_ONLY = """
import pathlib, sys
from cardsuite.patience.solver import compiling_ahead as ahead
ahead.CodeCache(pathlib.Path(*sys.argv[1:])).write(ahead._RECEIPT, ahead._compiler(), b"")
"""


@pytest.fixture
def solver(tmp_path, monkeypatch):
    """A solver's folder in which nothing is compiled."""
    monkeypatch.delenv("CARDSUITE_COMPILE_AHEAD")
    monkeypatch.setattr(compiling_ahead, "SOLVER", tmp_path / "solver")
    for family in FAMILIES:
        (tmp_path / "solver" / family).mkdir(parents=True)
    return tmp_path / "solver"


def children(monkeypatch, *command):
    """The families for which a process is started. It runs `command`, and not the compiler."""
    started = []

    def command_for(_, family):
        started.append(family)
        return [*command, family]

    monkeypatch.setattr(compiling_ahead, "python_command", command_for)
    return started


def test_the_open_games_family_comes_first_and_none_comes_twice(solver, monkeypatch):
    started = children(monkeypatch, sys.executable, "-c", _RECEIPT_ONLY, str(solver))
    games = iter([GAMES["golf"], GAMES["freecell"], GAMES["golf"]])
    compile_missing(lambda: next(games, None))
    assert started[:3] == ["clearing", "freecell", "klondike"]
    compile_missing(lambda: None)
    assert sorted(started) == sorted(FAMILIES)
    (solver / "freecell/search.py").write_text("edited")
    assert missing_families() == ["freecell"]


def test_a_compiler_that_fails_is_tried_once_a_launch(solver, monkeypatch):
    started = children(monkeypatch, str(solver / "no such program"))
    compile_missing(lambda: None)
    assert started == missing_families() == list(FAMILIES)


def test_nothing_is_compiled_when_it_is_switched_off(solver, monkeypatch):
    started = children(monkeypatch, str(solver / "no such program"))
    monkeypatch.setenv("CARDSUITE_COMPILE_AHEAD", "0")
    compile_missing(lambda: None)
    assert not started


def test_nothing_is_compiled_that_could_not_be_kept(solver, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    monkeypatch.setattr(Path, "mkdir", refuse)
    assert not missing_families()


def test_the_window_starts_a_compiler_without_loading_one(solver):
    said = subprocess.check_output([sys.executable, "-c", _WINDOW, solver], text=True, timeout=120)
    assert said.split() == ["clearing", "False"]


def test_a_family_is_compiled_by_a_real_child():
    receipts = (compiling_ahead.SOLVER / "clearing/__pycache__").glob("all-compiled.*")
    for receipt in receipts:
        receipt.unlink()
    command = python_command(f"{compiling_ahead.__name__}:compile_family", "clearing")
    subprocess.run(command, check=True)
    assert "clearing" not in missing_families()


def test_every_family_has_a_supplied_game_to_be_compiled_with():
    assert {family_of(game.rules()) for game in GAMES.values()} >= set(FAMILIES)
