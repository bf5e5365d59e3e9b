import wave
from array import array

from cardsuite.sound.mixer import RATE


def write_wav(path, level, seconds=0.05, rate=RATE, channels=1):
    """A sound of one steady level, by which a test can tell it from others."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes((array("h", [level]) * (round(seconds * rate) * channels)).tobytes())
    return path
