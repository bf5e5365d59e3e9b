"""Kill the program at random moments of play, and see what the next start finds. Linux only.

A child runs the real command and plays in its window, several times as fast as a person. It tells
the state of the game in its memory after each input and before each save. What is then on the disk
must be a state that it told, and lack at most one action: one input, with the opponents' replies,
which follow at once. All kills share one home, so each child takes up what the last one left.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.patience_driver import SAVE_FORMAT
from benchmarks.playing import stay_and_play
from benchmarks.stored import faults_in, fingerprint, in_memory, on_disk
from cardsuite.cli.main import main as cardsuite
from cardsuite.core.documents import Document, Format
from cardsuite.core.folders import Folders
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.palace.career.register import Register
from cardsuite.poker.session import journal
from cardsuite.poker.session.options import GENERAL
from cardsuite.shell.window import MainWindow

SCENES = {
    "patience": ("klondike", "thirty-six", "whitehead"),
    "draw": ("draw",),
    "room": ("holdem", "seven-stud", "omaha", "five-draw", "no-limit-holdem", "stud-hi-lo"),
    "poker": ("palace",),
    "tournament": ("palace",),
    "slots": ("palace",),
    "pocket": ("pocket",),
}
"""The games to choose from. The Palace's scenes are named after its rooms."""
_PACE = 70
"""Milliseconds between inputs."""
_LONGEST_PLAY = 1.5
_LONGEST_WRITE = 0.004


class Kill(NamedTuple):
    actions: int
    missing: int
    waited: float
    """For how many seconds the first missing action had been on its way to the disk."""
    in_mid_write: bool
    faults: list[str]


def prepare(home: Path, scene: str) -> None:
    """Each of the Palace's scenes has a career of its own, which waits in its room."""
    store = Store(Folders(home, home), print)
    Settings(store).change(GENERAL, speed_in=9, speed_out=9)
    if SCENES[scene] == ("palace",):
        register = Register(store)
        known = [each for each in register.accounts() if each.career.face.name == scene]
        account = known[0] if known else register.enrol(scene, "woman-1", 1)
        register.switch_to(account)
        career = account.career
        if not career.table:
            career.bankroll += 5_000
            career.granted += 5_000
            career.room = scene
        account.save()
    store.flush()


def kill_once(home: Path, scene: str, chance: random.Random) -> Kill:
    """One kill in eight falls in the start-up. Half of the rest are aimed at a save."""
    prepare(home, scene)
    game, early = chance.choice(SCENES[scene]), chance.random() < 1 / 8
    states, drafts = [on_disk(home, game)], _drafts(home)
    command = [sys.executable, "-m", "benchmarks.kills", "--child", game, str(chance.random())]
    places = dict.fromkeys(("HOME", "CARDSUITE_HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"), str(home))
    env = {"QT_QPA_PLATFORM": "offscreen", **os.environ, **places, "CARDSUITE_AUDIO": "none"}
    root = Path(__file__).parent.parent
    with subprocess.Popen(command, cwd=root, env=env, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        try:
            told = [child.stdout.readline() for _ in range(1 if early else 4)]
            end = time.monotonic() + chance.uniform(0, 0.3 if early else _LONGEST_PLAY)
            if early or chance.random() < 0.5:
                time.sleep(max(end - time.monotonic(), 0))
            else:
                while time.monotonic() < end and told[-1]:
                    told.append(child.stdout.readline())
                time.sleep(chance.uniform(0, _LONGEST_WRITE))
            faults = [] if child.poll() is None else ["the program ended by itself"]
        finally:
            child.kill()
        killed, times, inputs = time.monotonic(), [0.0], [""]
        told += child.stdout.readlines()
    for state, when, input_number in map(str.split, "".join(told).splitlines()[1:]):
        if state != states[-1]:
            states.append(state)
            times.append(float(when))
            inputs.append(input_number)
    faults += faults_in(home) + [log.read_text() for log in home.glob("logs/*")]
    found = on_disk(home, game)
    behind = states[::-1].index(found) if found in states else 0
    if found not in states:
        faults.append("what is stored was never played")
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
        if windows and windows[0].view:
            tell(in_memory(windows[0]))

    def play() -> None:
        nonlocal inputs
        inputs += 1
        stay_and_play(windows[0], chance)
        look()

    def playing(*_: object) -> int:
        windows.extend(w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow))
        windows[0].resize(640, 480)
        timer = QTimer(interval=_PACE)
        timer.timeout.connect(play)
        timer.start()
        QTimer.singleShot(60_000, lambda: os._exit(1))
        return run()

    def saving(store: Store, path: Path, form: Format, body: Document) -> None:
        if not windows and form == SAVE_FORMAT:  # Patience deals before its view exists.
            tell(fingerprint(body["current"] | {"milliseconds": 0}))
        if form != journal.FORMAT:  # A hand is recorded in mid-action, before it is paid.
            look()
        save(store, path, form, body)

    run, save = QApplication.exec, Store.save
    QApplication.exec, Store.save = playing, saving  # type: ignore[method-assign, assignment]
    tell("starting")
    sys.argv[1:] = ["play", game]
    return cardsuite()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--child", nargs=2, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.child:
        return play_until_killed(*asked.child)
    chance, faults, longest = random.Random(asked.seed), 0, 0.0
    counts: dict[str, Counter[str]] = {scene: Counter() for scene in SCENES}
    with tempfile.TemporaryDirectory() as home:
        for number in range(asked.kills):
            scene = list(SCENES)[number % len(SCENES)]
            kill = kill_once(Path(home), scene, chance)
            counts[scene].update(kills=1, actions=kill.actions, mid_write=kill.in_mid_write)
            counts[scene][f"lost {kill.missing}"] += 1
            longest = max(longest, kill.waited)
            if kill.missing > 1:
                kill.faults.append(f"{kill.missing} actions in {kill.waited:.3f} s are missing")
            faults += len(kill.faults)
            for fault in kill.faults:
                print(f"kill {number + 1}, {scene}: {fault}", flush=True)
    for scene, count in (*counts.items(), ("all", sum(counts.values(), Counter[str]()))):
        print(f"{scene:11}", ", ".join(f"{name}: {n}" for name, n in sorted(count.items())))
    print(f"No action older than {longest * 1000:.0f} ms was lost. {faults} faults")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
