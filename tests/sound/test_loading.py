import subprocess
import sys

_PROGRAM = """
import sys
from cardsuite.sound.loading import load_miniaudio
assert load_miniaudio().PlaybackDevice
assert "numpy" not in sys.modules
import numpy
"""


def test_sound_does_not_load_numpy_nor_keep_it_from_others():
    subprocess.run([sys.executable, "-c", _PROGRAM], check=True)
