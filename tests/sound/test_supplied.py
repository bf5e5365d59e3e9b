"""The supplied sounds are complete, clean, and what the script makes."""

import wave

import numpy as np
import pytest

from cardsuite.core.folders import RESOURCES
from cardsuite.palace.cast.characters import CHARACTERS
from cardsuite.sound.library import Library, read_wav
from tests.sound.support import write_wav
from tools.art.sounds.outputs import FOLDER, recordings
from tools.art.sounds.voices import VOICES
from tools.art.sounds.waves import loudness

EVENTS = """
    Shuffle Redeal DealCard MinBet MedBet MaxBet GoodHand GreatHan WinHand Tied CloseSd Smoke
    HeSteal SheSteal HeGone SheGone WinGame LoseGame NoDitch Wait LoadSave SoundOn BeerWare Quit
    Check Fold Call RakePot PlaceCard TurnCard CardHome Refused Undo Stuck
    AllIn ReelSpin ReelStop SlotWin Jackpot KeyClick Door YourTurn Elevator Cashier Prize Fanfare
"""
FILES = sorted(FOLDER.rglob("*.*"))


def stored(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        return file.getframerate(), samples.astype(int)


def test_every_event_has_a_sound_and_a_line_in_the_manual(tmp_path):
    library = Library(tmp_path, RESOURCES / "sounds")
    manual = (FOLDER.parents[1] / "docs/sounds.md").read_text("utf-8")
    assert {path.name for path in FOLDER.iterdir()} == {*EVENTS.split(), "voices"}
    for event in EVENTS.split():
        assert library.pick(event), event
        assert f"`{event}`" in manual


def test_committed_files_are_what_the_script_makes():
    made = recordings()
    assert {FOLDER / name for name in made} == set(FILES)
    for name, (rate, samples) in made.items():
        stored_rate, stored_samples = stored(FOLDER / name)
        assert (stored_rate, len(stored_samples)) == (rate, len(samples)), name
        assert np.abs(stored_samples - samples).max() <= 1, "run `python -m tools.art.sounds`"


def test_every_take_is_clean_and_of_a_like_loudness():
    for path in FILES:
        _, samples = stored(path)
        assert np.abs(samples).max() < 0.75 * 2**15, path
        assert max(abs(samples[0]), *np.abs(samples[-20:])) <= 2, path
        assert abs(samples.mean()) < 2**15 / 1000, path
        assert -27 < loudness(np.array(read_wav(path)) / 2**15) < -15, path


def test_quit_fits_in_the_time_that_closing_allows():
    for path in (FOLDER / "Quit").iterdir():
        rate, samples = stored(path)
        assert np.abs(samples[rate // 2 :]).max(initial=0) == pytest.approx(0, abs=300)


def test_they_are_small():
    assert sum(path.stat().st_size for path in FILES) < 5_500_000
    assert sum(path.stat().st_size for path in FOLDER.glob("voices/*/*/*")) < 1_500_000


def test_each_character_speaks_in_a_voice_of_their_own(tmp_path):
    library = Library(tmp_path, RESOURCES / "sounds")
    manual = (FOLDER.parents[1] / "docs/sounds.md").read_text("utf-8")
    for who in CHARACTERS:
        own = [read_wav(path) for path in FOLDER.glob(f"voices/{who}/Talk/*")]
        assert len(own) == 3
        assert library.pick("Talk", who) in own
        assert f"`{who}`" in manual
    assert not library.pick("Talk", "Ada")
    assert library.pick("Fold", "dusty")


def test_the_players_sounds_replace_a_supplied_voice(tmp_path):
    write_wav(tmp_path / "Talk.wav", 7)
    assert max(Library(tmp_path, RESOURCES / "sounds").pick("Talk", "dusty")) == 7


@pytest.mark.parametrize("who", CHARACTERS)
def test_a_voice_is_heard_at_its_pitch(who):
    rate, samples = stored(FOLDER / f"voices/{who}/Talk/1.wav")
    pitches = []
    for start in range(0, len(samples) - 480, 240):
        frame = samples[start : start + 480].astype(float)
        if frame.std() > samples.std():
            likeness = np.correlate(frame, frame, "full")[479:]
            shortest = rate // 450
            pitches.append(rate / (shortest + likeness[shortest : rate // 60].argmax()))
    assert np.median(pitches) == pytest.approx(VOICES[who].pitch, rel=0.2)
