"""The speaker, heard through miniaudio's null backend."""

import os
import subprocess
import sys
import threading
import time
from array import array
from pathlib import Path

import miniaudio
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from cardsuite.sound import device, output
from cardsuite.sound.library import Library
from cardsuite.sound.mixer import RATE, Mixer
from cardsuite.sound.speaker import SOUND, Sound, Speaker
from tests.sound.support import write_wav
from tests.support import press


def resting():
    return not any(thread.name == "sound" for thread in threading.enumerate())


@pytest.fixture
def heard(monkeypatch):
    """Every sample that reaches the device, silence apart."""
    samples, take = [], Mixer.take

    def listen(mixer, frames):
        block = take(mixer, frames)
        samples.extend(filter(None, array("h", block)))
        return block

    monkeypatch.setattr(Mixer, "take", listen)
    return samples


@pytest.fixture
def speaker(qtbot, home, stored_settings, heard, monkeypatch):
    monkeypatch.setenv("CARDSUITE_AUDIO", "null")
    write_wav(home / "sounds/Short.wav", 1000)
    write_wav(home / "sounds/Long.wav", 2000, seconds=10)
    stored_settings.apply(SOUND, Sound(volume=100))
    speaker = Speaker(home / "sounds", stored_settings)
    yield speaker
    speaker.close()
    qtbot.waitUntil(resting)


@pytest.fixture
def finish(qtbot, speaker):
    def finish():
        speaker.close()
        qtbot.waitUntil(resting)

    return finish


def test_a_supplied_sound_plays(qtbot, speaker, heard):
    speaker.play("DealCard")
    qtbot.waitUntil(lambda: len(heard) > 1000)
    assert speaker.available


def test_an_opponent_has_a_voice(qtbot, home, speaker, heard):
    write_wav(home / "sounds/ada/Short.wav", 7)
    speaker.play("Short", "Ada")
    qtbot.waitUntil(lambda: set(heard) == {7})


def test_sounds_overlap(qtbot, speaker, heard):
    speaker.play("Long")
    speaker.play("Short")
    qtbot.waitUntil(lambda: 3000 in heard)


def test_a_volley_of_one_event_is_no_louder_than_one(qtbot, speaker, heard, monkeypatch):
    monkeypatch.setattr(output, "TOGETHER_SECONDS", 5)
    for _ in range(52):
        speaker.play("Short")
    qtbot.waitUntil(lambda: len(heard) >= RATE // 20)
    assert set(heard) == {1000}


def test_the_volume_is_read_at_each_play(qtbot, speaker, stored_settings, heard):
    stored_settings.change(SOUND, volume=50)
    speaker.play("Short")
    qtbot.waitUntil(lambda: set(heard) == {250})


@pytest.mark.parametrize("volume", [-1, 101, "loud"])
def test_a_stored_volume_out_of_range_gives_way_to_the_default(volume):
    sound, faults = SOUND.read({"volume": volume, "on": False})
    assert sound == Sound(on=False)
    assert len(faults) == 1


@pytest.mark.parametrize(
    ("sound", "active", "minimised", "plays"),
    [
        (Sound(), True, False, True),
        (Sound(on=False), True, False, False),
        (Sound(volume=0), True, False, False),
        (Sound(), False, False, False),
        (Sound(in_background=True), False, False, True),
        (Sound(in_background=True), False, True, False),
        (Sound(in_background=True), True, True, False),
    ],
)
def test_when_it_plays(qtbot, speaker, stored_settings, heard, sound, active, minimised, plays):
    stored_settings.apply(SOUND, sound)
    speaker.set_window_state(active, minimised)
    speaker.play("Short")
    if plays:
        qtbot.waitUntil(lambda: bool(heard))
    else:
        assert resting()


def test_minimising_ends_what_is_playing(qtbot, speaker, heard, monkeypatch):
    monkeypatch.setattr("cardsuite.sound.speaker.IDLE_SECONDS", 0.2)
    speaker.play("Long")
    qtbot.waitUntil(lambda: bool(heard))
    speaker.set_window_state(False, True)
    qtbot.waitUntil(resting)
    assert heard[-1] < 100


def test_an_idle_device_closes_and_opens_again(qtbot, speaker, heard, monkeypatch):
    monkeypatch.setattr("cardsuite.sound.speaker.IDLE_SECONDS", 0.3)
    for times in (1, 2):
        speaker.play("Short")
        qtbot.waitUntil(resting)
        assert len(heard) == times * RATE // 20


def test_closing_lets_a_short_sound_finish(speaker, heard, finish):
    speaker.play("Short")
    finish()
    assert heard == [1000] * (RATE // 20)


def test_closing_cuts_a_long_sound_short_and_takes_no_more(speaker, heard, finish):
    speaker.play("Long")
    finish()
    assert 0 < len(heard) <= 0.6 * RATE
    speaker.play("Short")
    assert resting()


def test_nothing_waits_for_a_slow_device(speaker, heard, finish, monkeypatch):
    ready = threading.Event()

    def slow(*arguments):
        assert ready.wait(5)
        return device.open_device(*arguments)

    monkeypatch.setattr(output, "open_device", slow)
    monkeypatch.setattr(output, "LATE_SECONDS", 0.01)
    speaker.play("Short")
    speaker.probe()
    speaker.close()
    time.sleep(0.05)
    ready.set()
    finish()
    assert not heard


def test_a_device_that_appears_enables_the_sound_though_nothing_is_played(
    launch, qtbot, heard, monkeypatch
):
    monkeypatch.setenv("CARDSUITE_AUDIO", "null")
    monkeypatch.setattr("cardsuite.sound.speaker.RETRY_MS", 20)
    monkeypatch.setattr(output, "open_device", lambda *_: None)
    window = launch("klondike", sections=[(SOUND, {"on": False})])
    (switch,) = (each for each in window.findChildren(QAction) if each.text() == "&Sound")
    qtbot.waitUntil(lambda: not switch.isEnabled())

    monkeypatch.setattr(output, "open_device", device.open_device)
    qtbot.waitUntil(switch.isEnabled)
    press(window, Qt.Key.Key_S)
    qtbot.waitUntil(lambda: bool(heard))


def test_a_device_that_stops_is_opened_again(qtbot, speaker, heard, monkeypatch):
    opened = []

    def noting(*arguments):
        opened.append(device.open_device(*arguments))
        return opened[-1]

    monkeypatch.setattr(output, "open_device", noting)
    monkeypatch.setattr(output, "STALLED_SECONDS", 0.05)
    speaker.play("Long")
    qtbot.waitUntil(lambda: bool(heard))
    opened[0].close()
    qtbot.wait(100)
    speaker.play("Short")
    qtbot.waitUntil(lambda: heard[-1] == 1000)


def test_a_fault_is_reported_and_the_next_sound_plays(qtbot, speaker, heard, monkeypatch):
    faults = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", lambda kind, *_: faults.append(kind))
        patch.setattr(Library, "pick", lambda *_: 1 / 0)
        speaker.play("Long")
        qtbot.waitUntil(lambda: faults == [ZeroDivisionError])
    speaker.play("Short")
    qtbot.waitUntil(lambda: bool(heard))


def test_the_null_backend_is_not_a_device(monkeypatch):
    monkeypatch.setattr(miniaudio, "get_enabled_backends", lambda: {miniaudio.Backend.NULL})
    assert device.open_device(Mixer().take, "") is None


PROGRAM = """
import sys, time
from pathlib import Path
from PySide6.QtCore import QCoreApplication, QTimer
from cardsuite.core.folders import player_folders
from cardsuite.core.settings import Settings
from cardsuite.core.storage import Store
from cardsuite.sound.speaker import Speaker
app = QCoreApplication()
folders = player_folders()
speaker = Speaker(folders.data / "sounds", Settings(Store(folders, print)))
"""


def run(lines, audio):
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM + lines],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"CARDSUITE_AUDIO": audio},
        capture_output=True,
        text=True,
        timeout=15,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def test_start_up_loads_nothing_heavy():
    heavy = "{'miniaudio', 'ctypes', 'cardsuite.sound.output'}"
    assert run(f"print({heavy} & set(sys.modules))", "") == "set()"


def test_numpy_can_be_imported_while_the_sound_thread_loads_its_library():
    lines = """
import threading
loading, imported = threading.Event(), threading.Event()

def pause(event, details):
    if event == "import" and details[0] == "_miniaudio":
        loading.set()
        imported.wait(10)

sys.addaudithook(pause)
speaker.play("DealCard")
assert loading.wait(10)
import numpy
imported.set()
print(numpy.ones(3).sum())
"""
    assert run(lines, "null") == "3.0"


def test_looking_for_the_real_device_writes_nothing_to_stderr():
    run("speaker.probe(); time.sleep(1)", "")


def test_the_environment_can_hide_the_device():
    lines = "speaker.changed.connect(app.quit); QTimer.singleShot(0, speaker.probe); app.exec()"
    assert run(f"{lines}; print(speaker.available)", "none") == "False"


STUCK = "import miniaudio; miniaudio.PlaybackDevice.close = lambda _: time.sleep(60)"


@pytest.mark.parametrize("ending", ["speaker.close()", "pass", "del speaker", STUCK])
def test_the_process_ends_with_a_sound_playing(home, ending):
    write_wav(home / "sounds/Long.wav", 2000, seconds=19)
    ended = run(f"speaker.play('Long'); time.sleep(0.6); {ending}; print(time.time())", "null")
    assert time.time() - float(ended) < 3


def test_sound_does_not_load_numpy():
    code = (
        "import sys; from cardsuite.sound.device import open_device;"
        "open_device(lambda frames: bytes(2 * frames), 'null').close();"
        "print('miniaudio' in sys.modules, 'numpy' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert done.stdout == "True False\n"
