"""Made-up speech: the harmonics of a gliding pitch, shaped by three moving formants."""

from typing import NamedTuple

import numpy as np

from tools.art.sounds.waves import RATE, Rng, Wave, band, faded, mix, noise

VOICE_RATE = 12_000


class Voice(NamedTuple):
    """`size` scales the formants, `pace` is syllables a second, `lilt` and `quaver` are semitones.

    `onsets` and `vowels` are the sounds that the speaker favours.
    """

    pitch: float
    size: float
    pace: float
    lilt: float
    onsets: str
    vowels: str
    quaver: float = 0.05
    breath: float = 0.02
    gravel: float = 0


VOICES = {
    "dusty": Voice(150, 1.02, 6, 3.5, "dyhbn", "aaeiu", quaver=0.5, gravel=0.3),
    "mabel": Voice(285, 1.18, 5.5, 3, "dlmnw", "uuioe", quaver=0.7),
    "bruno": Voice(105, 0.92, 6.5, 4, "bmlbd", "aaoe"),
    "jo": Voice(215, 1.14, 7.5, 2.5, "ydbgn", "aeao"),
    "eddie": Voice(132, 1.06, 8, 2, "nysdw", "eeai", gravel=0.15),
    "zora": Voice(175, 1.08, 4.5, 3, "smlwh", "ouua", quaver=0.3, breath=0.04),
    "tally": Voice(116, 1, 6.5, 0.7, "dbdng", "ieeo"),
    "kit": Voice(245, 1.2, 8.5, 2, "dgsbl", "iaei"),
    "baron": Voice(88, 0.9, 5, 3, "hbwgb", "ooau", gravel=0.25),
    "opal": Voice(310, 1.16, 4.5, 4, "hlwmy", "ouea", quaver=0.25),
    "maestro": Voice(165, 1, 6, 5, "lmlbd", "aaio", quaver=0.45),
    "nova": Voice(200, 1.12, 6, 1.6, "nmldy", "eoia"),
    "sphinx": Voice(155, 1.1, 4, 1.2, "mshln", "aoue", breath=0.045),
    "penny": Voice(182, 1.06, 7.5, 3, "bdwyn", "ieao", quaver=0.2),
}

_VOWELS = {
    "a": (720, 1180, 2500),
    "e": (500, 1800, 2500),
    "i": (310, 2150, 2850),
    "o": (490, 860, 2450),
    "u": (330, 850, 2300),
}
# Where each consonant holds the formants, and how much voice it lets through.
_ONSETS = {
    "b": ((220, 800, 2200), 0.05),
    "d": ((220, 1700, 2600), 0.05),
    "g": ((220, 1900, 2200), 0.05),
    "h": ((560, 1400, 2500), 0.02),
    "l": ((340, 1100, 2750), 0.55),
    "m": ((250, 950, 2200), 0.4),
    "n": ((250, 1500, 2600), 0.4),
    "s": ((280, 1600, 2600), 0.02),
    "w": ((290, 650, 2200), 0.45),
    "y": ((270, 2150, 2950), 0.5),
}
# A consonant's noise: its seconds, strength, and lowest and highest pitch.
_HISSES = {
    "d": (0.015, 0.2, 2200, 4000),
    "g": (0.02, 0.2, 1400, 2600),
    "h": (0.06, 0.14, 600, 2400),
    "s": (0.06, 0.14, 2800, 4500),
}
# The pitch through a statement, a question and an exclamation, in lilts.
_TUNES = ((0.2, 0.6, 0, -0.1, -1), (0, 0.3, -0.4, -0.4, 1.2), (-0.3, 0.2, 1.1, 0.3, -0.8))
_WIDTHS = (110, 140, 220)
_SECONDS = 0.9


def babble(rng: Rng, voice: Voice, tune: int) -> Wave:
    """About a second of it, to one of three tunes."""
    count = round(_SECONDS * voice.pace)
    lengths = rng.uniform(0.8, 1.1, count) * np.where(np.arange(count) % 2, 0.85, 1.15)
    lengths[-1] *= 1.8
    lengths *= _SECONDS / lengths.sum()
    knots: list[tuple[float, ...]] = []
    hisses, start = [], 0.02
    for n, length in enumerate(lengths):
        onset = voice.onsets[rng.randint(len(voice.onsets))]
        vowel = _VOWELS[voice.vowels[rng.randint(len(voice.vowels))]]
        closed, leak = _ONSETS[onset]
        shut = min(0.045, 0.25 * length)
        stress = rng.uniform(0, 0.4) * (-1) ** n
        force = 0.9 + stress / 2
        knots += [
            (start, leak, 0, *closed),
            (start + shut, leak, 0, *closed),
            (start + 1.8 * shut, force, stress, *vowel),
            (start + length - 0.6 * shut, 0.8 * force, stress, *vowel),
        ]
        if onset in _HISSES:
            seconds, strength, low, high = _HISSES[onset]
            hiss = faded(noise(rng, seconds, low, high), seconds / 3, seconds / 2)
            hisses.append((max(0, start + 1.2 * shut - seconds), strength * hiss))
        start += length
    return mix([(0, _voiced(rng, voice, _TUNES[tune], np.array(knots))), *hisses])


def _voiced(rng: Rng, voice: Voice, tune: tuple[float, ...], knots: Wave) -> Wave:
    """Each knot is a time, a loudness, a stress and three formants."""
    t = np.arange(round((_SECONDS + 0.04) * VOICE_RATE)) / VOICE_RATE
    force, stress, *formants = (np.interp(t, knots[:, 0], column) for column in knots.T[1:])

    def through(values: Wave | tuple[float, ...]) -> Wave:
        return np.asarray(np.interp(t, np.linspace(0, t[-1], len(values)), values))

    # A perfectly steady pitch sounds like a buzzer.
    jitter = through(rng.normal(0, 0.1 + voice.gravel / 2, 70))
    semitones = voice.lilt * (through(tune) + stress) + voice.quaver * np.sin(38 * t) + jitter
    pitch = voice.pitch * 2 ** (semitones / 12)
    phase = 2 * np.pi * np.cumsum(pitch) / VOICE_RATE
    tone, power = np.zeros(len(t)), np.zeros(len(t))
    for n in range(1, int(4200 / pitch.max()) + 1):
        gain = np.full(len(t), n**-0.9)
        for formant, width in zip(formants, _WIDTHS, strict=True):
            ratio = n * pitch / (formant * voice.size)
            gain /= np.hypot(1 - ratio**2, ratio * width / formant)
        tone += gain * np.sin(n * phase + 0.15 * n * n)
        power += gain**2 / 2
    tone *= (1 + voice.gravel * np.sin(phase / 2)) / np.sqrt(power)
    tone += 2 * voice.breath * rng.standard_normal(len(t)) * (0.5 + 0.5 * np.sin(phase))
    stepped = np.repeat(tone * force, RATE // VOICE_RATE)
    return faded(band(stepped, 60, 4000, 4), 0.03, 0.12)
