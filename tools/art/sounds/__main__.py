"""Rewrite every supplied sound: `python -m tools.art.sounds`."""

import wave

from tools.art.sounds.outputs import FOLDER, recordings

for old in FOLDER.rglob("*.wav"):
    old.unlink()
for name, (rate, samples) in recordings().items():
    target = FOLDER / name
    target.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(target), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(samples.tobytes())
