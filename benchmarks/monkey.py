"""Random clicks, drags, keys and resizes in one window, across all games. Linux only.

Some of the deeds take the game further, so that the others fall in mid-game. The seed fixes
the choices and the deals, but not when a thread or a timer ends, so two runs drift apart.
Tables with friends are on the loopback address, and a `Fence` keeps them there.
Ctrl+C ends a run early, with its report.
"""

import argparse
import ctypes
import faulthandler
import gc
import os
import random
import signal
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from benchmarks import gestures
from benchmarks.company import Friend, choose_a_table, send_guests_to_every_table
from benchmarks.inputs import LEFT, PLAIN, Key, buttons_in, catch_up, click, press
from benchmarks.playing import choose_a_format, cut_pause_short, play_on, room_of
from benchmarks.startup import resident_megabytes
from benchmarks.stored import faults_in
from benchmarks.witness import Witness, name_of
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.errors import BadInputError
from cardsuite.core.folders import Folders
from cardsuite.core.own_games import HOST, JOIN
from cardsuite.decks.locations import DEFAULT_BACK, DEFAULT_FACES
from cardsuite.network.ui.page import FriendsPage
from cardsuite.palace.career import floors
from cardsuite.palace.career.career import ROOMS
from cardsuite.palace.career.register import Register
from cardsuite.patience import Patience
from cardsuite.patience.options import OPTIONS
from cardsuite.poker.session.options import TABLE_CHOICES
from cardsuite.poker.ui.play.seated_view import SeatedView
from cardsuite.shell.memory import keep_one_heap, stop_reading_sources
from cardsuite.shell.startup.request import Request
from cardsuite.shell.window import MainWindow
from cardsuite.table.host import SUITE

_VISITED_AGAIN = (*["palace"] * 5, *[HOST, JOIN, "no-limit-holdem"] * 2)
"""In each round. The Palace has many rooms, and at no limit a knockout soon comes to its end."""
_ROOMS = cycle(ROOMS)
_SPELL = 100
"""Deeds."""


class Monkey:
    def __init__(self, window: MainWindow, witness: Witness, friend: Friend, seed: int) -> None:
        self._friend = friend
        self._window, self._witness, self._chance = window, witness, random.Random(seed)
        self._holding = False

    def visit(self, game: str, deeds: int) -> None:
        """Spells of play, which get far, alternate with spells that are mostly mischief."""
        window, chance = self._window, self._chance
        mischief = chance.choice((0.1, 0.2, 0.4))
        self._change_options()
        for done in range(deeds):
            here = window.game.id if window.game else ""
            if here != game and chance.random() < 0.1:
                self.go_to(game)
            self._witness.did(self._deed(mischief if done // _SPELL % 2 else 0.97))
            catch_up()
            self._witness.look()
        if game == JOIN:
            self._leave()
            self._friend.go_home()

    def go_to(self, game: str) -> None:
        """By way of the picker, which is the game without an id."""
        window, chance = self._window, self._chance
        self._leave()
        request = Request(game)
        if game == "palace" and chance.random() < 0.8:
            _choose_a_guest(window, chance)
        elif game in TABLE_CHOICES and chance.random() < 0.8:
            window.host.store.remove(window.host.store.folders.save_of(game))
            window.host.store.flush()
            choose_a_format(window.host.settings, game, chance, knockout=chance.random() < 0.6)
        elif game == HOST:
            choose_a_table(window.host.settings, chance)
        elif game == JOIN and chance.random() < 0.9:
            request = Request(JOIN, invitation=self._friend.invitation(chance), name="Hana")
        if game:
            window.handle_request(request)
        catch_up()
        if game in (HOST, JOIN) and chance.random() < 0.8:
            self._sit_down()

    def _leave(self) -> None:
        """A host is asked what is to become of the table."""
        window = self._window
        self._let_go()
        for _ in range(100):
            while top := QApplication.activePopupWidget() or next(iter(self._others()), None):
                top.close()
                catch_up()
            self._activate(window)
            if window.picker:
                return
            window.open_picker()
            if question := QApplication.activeModalWidget():
                click(self._chance.choice(buttons_in(question)))
            catch_up()
        self._witness.note("the game cannot be left")

    def _sit_down(self) -> None:
        if dialog := QApplication.activeModalWidget():
            self._activate(dialog)
            press(dialog, Key.Key_Return)
        end = time.monotonic() + 2
        while isinstance(room_of(self._window), FriendsPage) and time.monotonic() < end:
            time.sleep(0.005)
            catch_up()

    def rest(self) -> None:
        """Memory is always read in the same state: a small window, idle at the picker.

        The deck is the default, since faces that are bitmaps hold about 20 MB while in use.
        """
        self._window.showNormal()
        self._window.resize(640, 480)
        self.go_to("")
        self._window.host.decks.choose(DEFAULT_BACK, DEFAULT_FACES)
        self._window.open_picker()  # The window tidies up only after a change of page.
        catch_up()
        gc.collect()
        end = time.monotonic() + 2
        while time.monotonic() < end:
            catch_up()
            time.sleep(0.01)

    def _deed(self, purpose: float) -> str:
        window, chance = self._window, self._chance
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if isinstance(top, QFileDialog):
            top.reject()
            return "cancel"
        if self._holding and not top and chance.random() < 0.7:
            gesture: gestures.Gesture = chance.choice(
                [gestures.key] * 7 + [gestures.shortcut] * 2 + [gestures.resize]
            )
            gesture(window, chance)
            return f"{gesture.__name__} in mid-drag"
        self._let_go()
        others = self._others()
        target = top or (chance.choice(others) if others and chance.random() > purpose else window)
        if target is not QApplication.activePopupWidget():
            self._activate(target)
        if target is window:
            if chance.random() < purpose:
                if self._play():
                    return "play"
                if chance.random() < purpose:
                    return "wait"
                gestures.key(window, chance)
                return "key out of turn"
            if chance.random() < 0.03:
                bar = window.menuBar()
                click(bar, bar.actionGeometry(chance.choice(bar.actions())).center())
                return "menu"
        elif chance.random() < 0.03 + purpose**4 / 3:
            target.close()
            return "close"
        (gesture,) = chance.choices(list(gestures.WEIGHTS), list(gestures.WEIGHTS.values()))
        if target is QApplication.activePopupWidget() and chance.random() < 0.6:
            gesture = gestures.button_click
        gesture(target, chance)
        return gesture.__name__

    def _play(self) -> bool:
        """At a poker table, the pauses are cut short until it is the player's turn."""
        end = time.monotonic() + 0.015
        while (room := room_of(self._window)) and time.monotonic() < end:
            if not isinstance(room, SeatedView) or (room.playback.idle and room.bar.buttons):
                break
            cut_pause_short(room)
        self._holding = self._chance.random() < 0.04
        return play_on(self._window, self._chance, let_go=not self._holding)

    def _let_go(self) -> None:
        if QApplication.mouseButtons() & LEFT:
            QTest.mouseRelease(self._window.windowHandle(), LEFT, PLAIN, QPoint(300, 300))
        self._holding = False

    def _others(self) -> list[QWidget]:
        shown = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        others = [each for each in shown if each is not self._window and "Tip" not in name_of(each)]
        return sorted(others, key=name_of)

    def _activate(self, window: QWidget) -> None:
        if QApplication.activeWindow() is not window:
            window.activateWindow()
            QApplication.processEvents()

    def _change_options(self) -> None:
        """The dialogs alone would seldom get through to OK."""
        host, pick = self._window.host, self._chance.choice
        games = [game for game in host.catalogue.games() if isinstance(game, Patience)]
        rules = [f"{game.id}/{rule}" for game in games for rule in game.house_rules]
        switches = ("click_to_move", "turn_up", "send_home", "inverse_hints")
        host.settings.change(SUITE, animate=pick((True, False)))
        host.settings.change(
            OPTIONS,
            drag=pick(("full", "outline")),
            hints=pick((0, 1, 2)),
            house_rules=tuple(rule for rule in rules if pick((True, False))),
            **{switch: pick((True, False)) for switch in switches},
        )


def _choose_a_guest(window: MainWindow, chance: random.Random) -> None:
    """No monkey would earn the upper floors, so a rich player waits in each room."""
    register, room = Register(window.host.store), next(_ROOMS)
    known = [each for each in register.accounts() if each.career.face.name == room]
    account = known[0] if known else register.enrol(room, "woman-1", chance.getrandbits(40))
    career = account.career
    if not known:
        career.bankroll = career.granted = 100 * floors.FINAL_BANKROLL
        career.reputation, career.floor, career.highest = 2000, floors.TOP, floors.TOP
    if not career.table:  # The last visit may have wandered off.
        career.room = room
        if room == "tournament" and floors.KNOCKOUT in career.floor.tournaments:
            with suppress(BadInputError):  # The money may be gone.
                career.enter_tournament(
                    chance.choice((floors.KNOCKOUT, *career.floor.variants[-1:]))
                )
    account.save()
    register.switch_to(account)


def _megabytes_of_files() -> float:
    """The resident pages of libraries and fonts, which are read in as they are first used."""
    pages = int(Path("/proc/self/statm").read_text().split()[2])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _allocated_megabytes() -> float:
    """What is in use of the C library's heap. The rest of the heap is free, but may be resident."""

    class Figures(ctypes.Structure):
        _fields_ = (("each", ctypes.c_size_t * 10),)

    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = Figures
    _, _, _, _, mapped, _, _, in_use, _, _ = mallinfo().each
    return float(mapped + in_use) / 1e6


def run(home: Path, deeds: int, stay: int, seed: int, games: list[str]) -> list[str]:
    """Returns the faults."""
    random.seed(seed)
    window = MainWindow(Folders(home, home), Catalogue())
    witness = Witness(window, home)
    window.resize(640, 480)
    window.start(Request())
    send_guests_to_every_table()
    monkey, began = Monkey(window, witness, Friend(home / "friend"), seed), time.monotonic()
    listed = [game.id for game in window.host.catalogue.games()]
    games = games or ["", *listed, *_VISITED_AGAIN]
    round_: list[str] = []
    stopped: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: stopped.append(number))
    for done in range(0, deeds, stay):
        faulthandler.dump_traceback_later(180, exit=True)
        round_ = round_ or random.Random(seed + done).sample(games, len(games))
        monkey.go_to(game := round_.pop())
        monkey.visit(game, min(stay, deeds - done))
        if stopped or (done + stay) % max(deeds // 10, 1000) < stay:
            monkey.rest()
            print(
                f"{witness.deeds.total():7,} deeds, {time.monotonic() - began:4.0f} s: "
                f"{resident_megabytes(os.getpid()):.0f} MB resident, "
                f"{_megabytes_of_files():.0f} MB of it from files, "
                f"{_allocated_megabytes():.0f} MB allocated, "
                f"{len(QApplication.allWidgets()):,} widgets, "
                f"{len(gc.get_objects()):,} Python objects",
                flush=True,
            )
        if stopped:
            break
    window.shut_down()
    witness.report(games)
    return witness.faults + faults_in(home)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="ids; by default all, the picker, host and join")
    parser.add_argument("--deeds", type=int, default=100_000)
    parser.add_argument("--stay", type=int, default=500, help="deeds in each visit to a game")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    faulthandler.enable()
    keep_one_heap()
    stop_reading_sources()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, CARDSUITE_HOME=home, XDG_DATA_HOME=home, XDG_DATA_DIRS=home)
        os.environ.update(XDG_CONFIG_HOME=home, CARDSUITE_AUDIO="none")
        os.environ.update(PATH=home)  # So that no typed name is a program's.
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        application = QApplication(["monkey", "-style", "fusion"])
        application.setQuitOnLastWindowClosed(False)
        faults = run(Path(home), asked.deeds, asked.stay, asked.seed, asked.games)
    print(f"{len(faults)} faults", *faults, sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
