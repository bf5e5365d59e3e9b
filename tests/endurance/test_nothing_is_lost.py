"""Kills, a second launch, a full disk and a read-only home, in every kind of game."""

import errno
import os
import sys
from random import Random

import pytest

from benchmarks.kills import SCENES, kill_once, prepare
from benchmarks.playing import cut_pause_short, room_of, stay_and_play
from benchmarks.stored import faults_in, in_memory, on_disk
from cardsuite.core import writer
from cardsuite.palace.career.register import Register
from cardsuite.poker.ui.play.view import PlayView
from cardsuite.shell.startup.request import Request
from tests.support import notice

GAMES = {"patience": "klondike", "room": "holdem", "knockout": "no-limit-holdem"}
TROUBLES = {
    "full": (os, "fsync", errno.ENOSPC),
    "read-only": (writer, "write_whole", errno.EROFS),
}


def play(window, chance, changes):
    """Until the game has changed so often, and waits for the player."""
    for _ in range(100):
        before = in_memory(window)
        stay_and_play(window, chance)
        while isinstance(room := room_of(window), PlayView) and not room.playback.idle:
            cut_pause_short(room)
        if not (changes := changes - (in_memory(window) != before)):
            return in_memory(window)
    raise AssertionError("the game does not go on")


def break_the_disk(patch, trouble):
    owner, name, number = TROUBLES[trouble]

    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    patch.setattr(owner, name, refuse)


@pytest.mark.parametrize("scene", [each for each in SCENES if each != "hosted"])
def test_a_bad_disk_and_a_second_launch_lose_nothing(scene, launch, home, qtbot, monkeypatch):
    game, chance = GAMES.get(scene, SCENES[scene][0]), Random(1)
    prepare(home, scene, game, chance)
    window = launch(game, 5, size=(640, 480))
    for trouble in TROUBLES:
        written = play(window, chance, 1)
        window.host.store.flush()
        with monkeypatch.context() as patch:
            break_the_disk(patch, trouble)
            played = play(window, chance, 2)
            qtbot.waitUntil(lambda: "cannot save" in notice(window))
            for request in (Request(), Request("westcliff"), Request(game)):
                window.handle_request(request)
            window.host.store.flush()
            assert (in_memory(window), on_disk(home, game)) == (played, written)
            assert not list(home.rglob("*.part"))
    window.shut_down()
    assert (on_disk(home, game), faults_in(home)) == (played, [])


def test_careers_that_the_disk_refused_are_still_in_the_book(store, monkeypatch):
    Register(store).enrol("Ada", "woman-1")
    store.flush()
    break_the_disk(monkeypatch, "full")
    for name in ("Bea", "Cy"):
        Register(store).enrol(name, "woman-1")
    assert [each.career.face.name for each in Register(store).accounts()] == ["Ada", "Bea", "Cy"]


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark is for Linux")
@pytest.mark.parametrize("scene", ["knockout", "hosted", "slots"])
def test_a_kill_leaves_a_true_moment_of_the_game(home, scene):
    """How many actions are missing depends on the disk's speed, and is left to the benchmark."""
    kill = kill_once(home, scene, GAMES.get(scene, SCENES[scene][0]), Random(5))
    assert kill.actions
    assert not kill.faults
