"""Which file is played for an event, and which files are skipped."""

import os
import random
import struct

import pytest

from cardsuite.sound.library import MOST_BYTES, MOST_SECONDS, Library, read_wav
from cardsuite.sound.mixer import RATE
from tests.sound.support import write_wav

OURS, PLAYERS, VOICES = 1000, 2000, 3000


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "sounds"


@pytest.fixture
def picked(folder, tmp_path):
    write_wav(tmp_path / "supplied/Fold/1.wav", OURS)
    library = Library(folder, tmp_path / "supplied")
    return lambda voice="", event="Fold": max(library.pick(event, voice), default=None)


def test_each_level_replaces_the_next_as_files_come_and_go(folder, picked):
    assert picked("Ada") == OURS
    write_wav(folder / "Fold/a.wav", PLAYERS)
    assert picked("Ada") == PLAYERS
    own = write_wav(folder / "Ada/Fold/a.wav", VOICES)
    assert (picked("Ada"), picked("Bob"), picked()) == (VOICES, PLAYERS, PLAYERS)
    own.unlink()
    assert picked("Ada") == PLAYERS


def test_a_rewritten_file_is_read_again(folder, picked):
    write_wav(folder / "Fold.wav", 1)
    assert picked() == 1
    write_wav(folder / "Fold.wav", 2, seconds=0.1)
    assert picked() == 2


@pytest.mark.parametrize(
    "name", ["FOLD/A.WAV", "fold.Wav", "zoË/fOLD/é.wav", "ZOË/Fold.wav", "Zoe\u0308/Fold.wav"]
)
def test_a_folder_or_a_single_file_is_found_in_any_case(folder, picked, name):
    write_wav(folder / name, PLAYERS)
    assert picked("Zoë") == PLAYERS


def test_every_take_has_its_turn(folder, picked):
    for level, name in enumerate(["Fold.wav", "Fold/a.wav", "Fold/b.wav"]):
        write_wav(folder / name, level)
    write_wav(folder / "Fold/b.wav.old", 9)
    assert {picked() for _ in range(100)} == {0, 1, 2}


@pytest.mark.parametrize("voice", ["..", "../other", "a/b", "*", "\0", "x" * 5000, "\ud800"])
def test_a_name_is_never_a_path(folder, picked, voice):
    for name in ["../Fold.wav", "../other/Fold.wav", "a/b/Fold.wav", "a/Fold.wav"]:
        write_wav(folder / name, VOICES)
    assert picked(voice) == OURS


def test_an_unknown_event_is_silent(picked):
    assert picked(event="Juggle") is None


def test_a_file_in_place_of_the_folder_is_ignored(folder, picked):
    folder.write_text("")
    assert picked("Ada") == OURS


def enormous(path):
    os.truncate(write_wav(path, 9), MOST_BYTES + 1)


UNREADABLE = {
    "empty": lambda path: path.write_bytes(b""),
    "text": lambda path: path.write_text("not a sound " * 99),
    "cut in the header": lambda path: os.truncate(write_wav(path, 9), 30),
    "no samples": lambda path: write_wav(path, 9, seconds=0),
    "enormous": enormous,
    "long": lambda path: write_wav(path, 9, seconds=MOST_SECONDS + 1, rate=8000),
    "small but hours long": lambda path: write_wav(path, 9, seconds=40_000, rate=1),
    "a folder": lambda path: path.mkdir(),
}


@pytest.mark.parametrize("spoil", UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_file_is_skipped(folder, picked, spoil):
    (folder / "Fold").mkdir(parents=True)
    spoil(folder / "Fold/bad.wav")
    assert picked() == OURS
    write_wav(folder / "Fold/good.wav", PLAYERS)
    assert {picked() for _ in range(10)} == {PLAYERS}


def test_a_damaged_header_raises_nothing(tmp_path):
    good = write_wav(tmp_path / "good.wav", 9).read_bytes()
    luck = random.Random(1)
    for n in range(200):
        data = bytearray(good)
        data[luck.randrange(44)] = luck.choice([0, 1, 127, 255])
        (tmp_path / f"{n}.wav").write_bytes(data)
        assert len(read_wav(tmp_path / f"{n}.wav")) <= MOST_SECONDS * RATE


@pytest.mark.parametrize(("rate", "channels"), [(11_025, 1), (44_100, 2), (96_000, 2)])
def test_any_rate_keeps_its_length_and_level(tmp_path, rate, channels):
    samples = read_wav(write_wav(tmp_path / "a.wav", 5000, 0.5, rate, channels))
    assert len(samples) == pytest.approx(RATE / 2, rel=0.01)
    assert samples[RATE // 4] == pytest.approx(5000, rel=0.02)


@pytest.mark.parametrize(
    ("tag", "sample"), [(1, b"\xc0"), (1, b"\0\0\x40"), (3, struct.pack("<f", 0.5))]
)
def test_8_bit_24_bit_and_float_files_are_read(tmp_path, tag, sample):
    width, data = len(sample), sample * 100
    form = struct.pack("<IHHIIHH", 16, tag, 1, RATE, RATE * width, width, 8 * width)
    body = b"WAVEfmt " + form + b"data" + struct.pack("<I", len(data)) + data
    (tmp_path / "a.wav").write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)
    assert read_wav(tmp_path / "a.wav")[50] == pytest.approx(16_384, rel=0.02)
