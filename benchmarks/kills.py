"""Kill the program at random moments of play, and see what the next start finds. Linux only.

A child runs the real command and plays in its window, several times as fast as a person. It tells
the state of the game in its memory after each input and before each save. What is then on the disk
must be a state that it told, and lack at most one action: one input, with the opponents' replies,
which follow at once. A hosted table, with its automatic guests, must also lack nothing that it has
told them. The kills of a scene share one home, so each child takes up what the last one left.
"""

import argparse
import faulthandler
import logging
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.company import choose_a_table, send_guests_to_every_table
from benchmarks.fence import Fence
from benchmarks.patience_driver import SAVE_FORMAT
from benchmarks.playing import choose_a_format, cut_pause_short, room_of, stay_and_play
from benchmarks.stored import digest, faults_in, fingerprint, in_memory, on_disk
from benchmarks.witness import Logged
from cardsuite.cli.main import main as cardsuite
from cardsuite.core.catalogue import Catalogue
from cardsuite.core.documents import Document, Format
from cardsuite.core.folders import Folders, player_folders
from cardsuite.core.own_games import HOST
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.network.host.record import SavedTable, save_table, table_path
from cardsuite.network.server import hosting
from cardsuite.network.server.hosting import Hosting
from cardsuite.network.ui.table_view import FriendsTable
from cardsuite.palace.career import floors
from cardsuite.palace.career.career import ROOMS
from cardsuite.palace.career.register import Register
from cardsuite.patience import Patience
from cardsuite.poker.session import journal
from cardsuite.poker.session.options import GENERAL, TABLE_CHOICES
from cardsuite.poker.ui.play.seated_view import SeatedView
from cardsuite.shell.window import MainWindow

SCENES = {
    "patience": tuple(game.id for game in Catalogue().games() if isinstance(game, Patience)),
    "draw": ("draw",),
    "room": tuple(TABLE_CHOICES),
    "knockout": tuple(TABLE_CHOICES),
    "hosted": (HOST,),
    "poker": ("palace",),
    "tournament": ("palace",),
    "palace-knockout": ("palace",),
    "slots": ("palace",),
    "pocket": ("pocket",),
}
"""The games of each. The Palace's scenes, but for its knockout, are named after its rooms."""
_TURNS = {"hosted": 12} | dict.fromkeys(("draw", "poker", "tournament", "palace-knockout"), 4)
_TURNS |= {"slots": 2, "pocket": 2}
"""How many kills a scene of one game has in a round."""
_PUBLISHED = "published"
_PACE = 70
"""Milliseconds between inputs."""
_STEPS = 8
"""So many of a poker table's pauses are cut short before an input."""
_LONGEST_PLAY = 1.5
_LONGEST_WRITE = 0.004


class Kill(NamedTuple):
    actions: int
    missing: int
    waited: float
    """For how many seconds the first missing action had been on its way to the disk."""
    in_mid_write: bool
    faults: list[str]


def prepare(home: Path, scene: str, game: str, chance: random.Random) -> None:
    """Each of the Palace's scenes has a career of its own, which waits in its room."""
    store = Store(Folders(home, home), print)
    (settings := Settings(store)).change(GENERAL, speed_in=9, speed_out=9)
    if game in TABLE_CHOICES:
        choose_a_format(settings, game, chance, knockout=scene == "knockout")
    elif game == HOST:
        choose_a_table(settings, chance)
        if chance.random() < 0.3:  # So that other games are hosted too.
            store.remove(table_path(store, "window"))
    elif game == "palace":
        register = Register(store)
        known = [each for each in register.accounts() if each.career.face.name == scene]
        account = known[0] if known else register.enrol(scene, "woman-1", 1)
        register.switch_to(account)
        career = account.career
        if not career.table:
            career.bankroll += 5_000
            career.granted += 5_000
            career.room = scene if scene in ROOMS else "tournament"
            if scene == "palace-knockout":
                career.bankroll += floors.TOP.fee
                career.granted += floors.TOP.fee
                career.floor = career.highest = floors.TOP
                career.enter_tournament(floors.KNOCKOUT)
        account.save()
    store.flush()


def kill_once(home: Path, scene: str, game: str, chance: random.Random) -> Kill:
    """One kill in eight falls in the start-up. Half of the rest are aimed at a save."""
    prepare(home, scene, game, chance)
    early = chance.random() < 1 / 8
    states, drafts = [on_disk(home, game)], _drafts(home)
    command = [sys.executable, "-m", "benchmarks.kills", "--child", game, str(chance.random())]
    places = dict.fromkeys(("HOME", "CARDSUITE_HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"), str(home))
    env = {"QT_QPA_PLATFORM": "offscreen", **os.environ, **places, "CARDSUITE_AUDIO": "none"}
    first_lines = 40 if game == HOST else 4  # A hosted table tells much before its first hand.
    root = Path(__file__).parent.parent
    with subprocess.Popen(command, cwd=root, env=env, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        try:
            told = [child.stdout.readline() for _ in range(1 if early else first_lines)]
            end = time.monotonic() + chance.uniform(0, 0.3 if early else _LONGEST_PLAY)
            if early or chance.random() < 0.5:
                time.sleep(max(end - time.monotonic(), 0))
            else:
                while time.monotonic() < end and told[-1]:
                    told.append(child.stdout.readline())
                time.sleep(chance.uniform(0, _LONGEST_WRITE))
            faults = [] if child.poll() is None else [f"the program ended with {child.returncode}"]
        finally:
            child.kill()
        killed, times, inputs = time.monotonic(), [0.0], [""]
        told += child.stdout.readlines()
    published = 0
    for state, when, input_number in map(str.split, "".join(told).splitlines()[1:]):
        if state == _PUBLISHED:
            published = len(states)
        elif state != states[-1]:
            states.append(state)
            times.append(float(when))
            inputs.append(input_number)
    faults += faults_in(home) + [log.read_text() for log in home.glob("logs/*")]
    found = on_disk(home, game)
    behind = states[::-1].index(found) if found in states else 0
    if found not in states:
        faults.append("what is stored was never played")
    elif len(states) - behind < published:
        faults.append("the guests were told of what is not stored")
    waited = killed - times[-behind] if behind else 0
    missing = len(set(inputs[len(inputs) - behind :]))
    return Kill(len(set(inputs[1:])), missing, waited, bool(_drafts(home) - drafts), faults)


def _drafts(home: Path) -> set[tuple[Path, int]]:
    return {(path, path.stat().st_mtime_ns) for path in home.rglob("*.part")}


def play_until_killed(game: str, seed: str) -> int:
    chance, told, windows = random.Random(seed), [""], list[MainWindow]()
    random.seed(seed)
    inputs = 0

    def tell(state: str) -> None:
        if state != told[0]:
            told[0] = state
            os.write(1, f"{state} {time.monotonic()} {inputs}\n".encode())

    def look() -> None:
        if windows and windows[0].view and game != HOST:
            tell(in_memory(windows[0]))

    def play() -> None:
        nonlocal inputs
        inputs += 1
        for _ in range(_STEPS):
            if isinstance(room := room_of(windows[0]), SeatedView) and not room.playback.idle:
                cut_pause_short(room)
        if isinstance(room, FriendsTable) and room.is_over:
            windows[0].open_game(HOST)
        stay_and_play(windows[0], chance)
        look()

    def playing(*_: object) -> int:
        windows.extend(w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow))
        windows[0].resize(640, 480)
        timer = QTimer(interval=_PACE)
        timer.timeout.connect(play)
        timer.start()
        QTimer.singleShot(
            30_000, lambda: _give_up(f"play has stopped at {_whereabouts(windows[0])}")
        )
        return run()

    def saving(store: Store, path: Path, form: Format, body: Document) -> None:
        if not windows and form == SAVE_FORMAT:  # Patience deals before its view exists.
            tell(fingerprint(body["current"] | {"milliseconds": 0}))
        if form != journal.FORMAT:  # A hand is recorded in mid-action, before it is paid.
            look()
        save(store, path, form, body)

    def saving_table(store: Store, path: Path, table: SavedTable) -> None:
        tell(digest(table))
        save_table(store, path, table)

    def opening(hosted: Hosting, *arguments: Any) -> None:
        def publishing() -> None:
            tell(digest(SavedTable(hosted.table.record, hosted.table.state)))
            tell(_PUBLISHED)

        open_table(hosted, *arguments)
        hosted.table.on_commit.insert(0, publishing)

    faulthandler.enable()
    logging.getLogger().addHandler(Logged(_give_up))
    Fence(player_folders().data, _give_up)
    send_guests_to_every_table()
    open_table, Hosting.open = Hosting.open, opening  # type: ignore[method-assign, assignment]
    hosting.save_table = saving_table  # type: ignore[attr-defined]
    run, save = QApplication.exec, Store.save
    QApplication.exec, Store.save = playing, saving  # type: ignore[method-assign, assignment]
    tell("starting")
    sys.argv[1:] = ["play", game]
    return cardsuite()


def _whereabouts(window: MainWindow) -> str:
    room, dialog = room_of(window), QApplication.activeModalWidget()
    phase = f" ({room.room.phase})" if isinstance(room, FriendsTable) else ""
    return f"{type(dialog or room).__name__}{phase}"


def _give_up(fault: str) -> None:
    print(fault, file=sys.stderr, flush=True)
    os._exit(1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", help=f"of {', '.join(SCENES)}; by default all")
    parser.add_argument("--kills", type=int, default=240)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--child", nargs=2, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.child:
        return play_until_killed(*asked.child)
    chance, faults, longest = random.Random(asked.seed), 0, 0.0
    counts: dict[str, Counter[str]] = {scene: Counter() for scene in SCENES}
    round_ = [(s, game) for s, games in SCENES.items() for game in games * _TURNS.get(s, 1)]
    round_ = [each for each in round_ if each[0] in (asked.scenes or SCENES)]
    played = set()
    with tempfile.TemporaryDirectory() as home:
        for number in range(asked.kills):
            scene, game = round_[number % len(round_)]
            kill = kill_once(Path(home, scene), scene, game, chance)
            if kill.actions > 1:
                played.add((scene, game))
            counts[scene].update(kills=1, actions=kill.actions, mid_write=kill.in_mid_write)
            counts[scene][f"lost {kill.missing}"] += 1
            longest = max(longest, kill.waited)
            if kill.missing > 1:
                kill.faults.append(f"{kill.missing} actions in {kill.waited:.3f} s are missing")
            faults += len(kill.faults)
            for fault in kill.faults:
                print(f"kill {number + 1}, {scene}, {game}: {fault}", flush=True)
    counts = {scene: count for scene, count in counts.items() if count}
    for scene, count in (*counts.items(), ("all", sum(counts.values(), Counter[str]()))):
        print(f"{scene:16}", ", ".join(f"{name}: {n}" for name, n in sorted(count.items())))
    idle = (f"{game} ({scene})" for scene, game in sorted({*round_} - played))
    print("Never killed in play:", ", ".join(idle) or "none")
    print(f"No action older than {longest * 1000:.0f} ms was lost. {faults} faults")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
